// Makes one tap of a drag: the tap in the target's data-drop, with the fields in the dragged element's data-drag.
// A world that drags imports this module from its app.js.

import { enqueue, exchange } from "./kit.js";

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * Gives the class "over" to this element alone.
 * @param {Element | null} target
 */
export function highlight(target) {
  const lit = document.querySelector(".over");
  if (lit === target) return;
  lit?.classList.remove("over");
  target?.classList.add("over");
}

/**
 * What is being dragged. `ended` tells a drop that waits for it whether a trusted dragend came.
 * @type {{held: HTMLElement, ended: PromiseWithResolvers<boolean>} | undefined}
 */
let drag;

/** @param {boolean} trusted */
function endDrag(trusted) {
  drag?.ended.resolve(trusted);
  drag = undefined;
  highlight(null);
}

/**
 * What would take the drag if it ended here. A target takes nothing that it holds already.
 * @param {DragEvent} event
 */
function targetOf(event) {
  const target = within(event, "[data-drop]");
  return drag && event.isTrusted && !target?.contains(drag.held) ? target : null;
}

document.addEventListener("dragstart", (event) => {
  const held = within(event, "[data-drag]");
  if (!held || !event.isTrusted || !event.dataTransfer) return;
  event.dataTransfer.setData("text/plain", held.dataset.key ?? "");
  event.dataTransfer.effectAllowed = "move";
  drag = { held, ended: Promise.withResolvers() };
});

for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
  document.addEventListener(type, (event) => {
    if (!drag) return;
    const target = targetOf(event);
    highlight(target);
    if (target) event.preventDefault();
  });
}

document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) highlight(null);
});

document.addEventListener("drop", (event) => {
  event.preventDefault();
  const target = targetOf(event);
  highlight(null);
  if (!drag || !target) return;
  const { held, ended } = drag;
  const gesture = { tap: JSON.parse(target.dataset.drop ?? ""), fields: JSON.parse(held.dataset.drag ?? "") };
  // Queued at the drop, so that the page is busy until the dragend has come and the outcome is drawn.
  enqueue(async () => (await ended.promise) && exchange(gesture));
});

document.addEventListener("dragend", (event) => endDrag(event.isTrusted));
// A press means that any drag is over, so a lost dragend cannot hold up the queue.
document.addEventListener("pointerdown", () => endDrag(false));
