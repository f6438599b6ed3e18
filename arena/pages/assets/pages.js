// A classic script, since a static copy opened from a file cannot load modules.

/**
 * Shows one frame of a viewer at a time.
 * @param {Element} viewer
 * @param {boolean} alone whether the address may remember its step
 * @returns {(key: string) => boolean} takes a key, and says whether it moved
 */
function stepThrough(viewer, alone) {
  const frames = [...viewer.querySelectorAll("article")];
  const buttons = [...viewer.querySelectorAll("button")];
  let current = 0;
  /** @param {number} wanted */
  const show = (wanted) => {
    current = Math.max(0, Math.min(frames.length - 1, wanted));
    frames.forEach((frame, i) => {
      frame.hidden = i !== current;
      buttons[i].ariaCurrent = i === current ? "step" : null;
      buttons[i].tabIndex = i === current ? 0 : -1;
    });
    frames[current + 1]?.querySelector("img")?.setAttribute("loading", "eager");
  };
  /** @param {number} wanted */
  const go = (wanted) => {
    show(wanted);
    buttons[current]?.focus({ preventScroll: true });
    if (alone) history.replaceState(null, "", `#step-${current + 1}`);
  };
  for (const [i, button] of buttons.entries()) button.addEventListener("click", () => go(i));
  show((Number(location.hash.replace("#step-", "")) || 1) - 1);
  return (key) => {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: frames.length }[key];
    if (wanted !== undefined) go(wanted);
    return wanted !== undefined;
  };
}

const viewers = [...document.querySelectorAll(".viewer")];
const steppers = viewers.map((viewer) => stepThrough(viewer, viewers.length === 1));
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const focused = viewers.findIndex((viewer) => viewer.contains(document.activeElement));
  if (steppers[Math.max(0, focused)]?.(event.key)) event.preventDefault();
});

for (const form of document.querySelectorAll("form")) {
  const { confirm: question } = form.dataset;
  if (question) form.addEventListener("submit", (event) => confirm(question) || event.preventDefault());
}

/**
 * @param {string} kind
 * @param {string} text
 */
function banner(kind, text) {
  return Object.assign(document.createElement("p"), { className: `banner ${kind}`, textContent: text });
}

/**
 * Sends a form of the play page to its episode, and gives what to show of the answer.
 * @param {HTMLFormElement} form
 * @param {string} episode
 */
async function send(form, episode) {
  const body = JSON.stringify(Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== "")));
  const response = await fetch(`/episodes/${episode}/${form.name}`, { method: "POST", body });
  const answer = await response.json();
  if (!response.ok) return [banner("mixed", answer.detail)];
  if (form.name === "ask") return [banner("void", `The user replies: ${answer.reply}`)];
  /** @type {{id: string, passed: boolean, detail: string}[]} */
  const checks = answer.checks;
  return [
    banner(answer.passed ? "pass" : "fail", answer.passed ? "Passed." : `Failed. Score: ${answer.score.toFixed(2)}.`),
    ...checks.filter((check) => !check.passed).map((check) => banner("fail", `${check.id}: ${check.detail}`)),
  ];
}

const playing = document.querySelector("[data-episode]");
playing?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const shown = await send(form, playing.getAttribute("data-episode") ?? "").catch(() => [
    banner("mixed", "The server cannot be reached."),
  ]);
  playing.querySelector("[role=status]")?.replaceChildren(...shown);
});
