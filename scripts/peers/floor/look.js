/**
 * Waits for a text to be in the page, and lists what is on screen.
 * @param {string} shows
 */
async function look(shows) {
  const shown = () => document.body.innerHTML.includes(shows);
  if (!shown()) {
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => shown() && resolve(watcher.disconnect()));
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  }
  const controls = [...document.querySelectorAll("a, button, input, select")]
    .map((control) => ({ name: control.ariaLabel ?? control.textContent, box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.top < innerHeight && box.bottom > 0);
  return JSON.stringify([controls, document.body.innerText]);
}

Object.assign(globalThis, { look });
