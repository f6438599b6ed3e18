// Turns a MiniWoB++ page into one seeded, untimed episode that reports its reward to the site.

/**
 * What we use of the page's own `core` object.
 * @typedef {object} Core
 * @property {(mode: string) => void} setDataMode
 * @property {() => void} startEpisodeReal
 * @property {() => void} clearTimer
 * @property {(reward: number) => void} endEpisode
 * @property {number} EP_TIMER
 */

{
  const { episode, seed } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  /** @type {Core} */
  const core = Reflect.get(window, "core");

  const style = document.createElement("style");
  style.textContent = "#reward-display, #reward-reason, #click-canvas { display: none }";
  document.head.append(style);

  core.endEpisode = (reward) => {
    // Synchronous, so the site has the reward before the input that earned it returns, and so before any submit.
    const report = new XMLHttpRequest();
    report.open("POST", `/episodes/${episode}/reward`, false);
    report.send(JSON.stringify({ reward }));
    document.body.replaceChildren("The task has ended. Submit now.");
    document.body.style.background = "white";
  };

  // This runs after the page's own listener, which sets up its widgets.
  addEventListener("load", () => {
    Reflect.get(Math, "seedrandom").call(Math, Number(seed));
    core.setDataMode("train"); // the package's default
    core.startEpisodeReal();
    clearTimeout(core.EP_TIMER);
    core.clearTimer();
  });
}
