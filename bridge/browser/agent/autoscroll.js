// The browser scrolls a pane by a little each frame while a selection or a drag is at its edge.
// How far would depend on the machine's pace, so on a twin's page the panes are put back.

import { listen } from "./hooks.js";

/** @type {Map<Element, ScrollToOptions>} where the panes under a held pointer stood */
const pinned = new Map();
let dragging = false;

/** @param {Event} event */
function pin({ target }) {
  for (let pane = /** @type {Element | null} */ (target); pane; pane = pane.parentElement)
    if (!pinned.has(pane)) pinned.set(pane, { left: pane.scrollLeft, top: pane.scrollTop });
}

function putBack() {
  if (dragging) for (const [pane, place] of pinned) pane.scrollTo(place);
}

function letGo() {
  putBack();
  pinned.clear();
  dragging = false;
}

export function stopAutoscroll() {
  /** @type {(types: string, listener: (event: Event) => void) => void} */
  const on = (types, listener) => {
    for (const type of types.split(" ")) listen(window, type, listener, true);
  };
  on("pointerdown dragover", pin);
  on("selectstart dragstart", () => {
    dragging = pinned.size > 0; // keys start selections too
  });
  on("scroll", putBack);
  on("pointerup drop dragend", letGo);
}
