// Tells the bridge when an HTML5 drag has begun and when it has ended.

import { listen, nextFrame, within } from "./hooks.js";

/** @type {Event | undefined} */
let begun;
/** @type {Promise<unknown> | undefined} */
let ended;

function forgetDrag() {
  begun = undefined;
  ended = undefined;
}
listen(window, "pointerdown", forgetDrag, true);
listen(
  window,
  "dragstart",
  (/** @type {DragEvent} */ event) => {
    begun = event;
    // On the source itself, which hears the end even if the drop took it out of the page.
    ended = new Promise((resolve) => listen(event.composedPath()[0], "dragend", resolve, { once: true }));
  },
  true,
);

export const isDragging = () => begun?.defaultPrevented === false;

/** The browser confirms a drop before the page has heard of it. */
export const dragEnded = () => (ended ? within(ended, 500) : nextFrame());
