// A twin's page, which says by itself when it is at rest.
//
// The browser brings hover and focus up to date with its next frame. An agent can be quicker than that, and a replay
// always is, so neither is left to it: the same steps must give the same screens at any pace.

import { frameWithin, listen, now, within } from "./hooks.js";
import { hoverRulesIn } from "./hover.js";
import { elementAt } from "./tree.js";

/**
 * @typedef {object} Twin the handle that the page offers
 * @property {() => Promise<unknown> | undefined} busy
 * @property {(first: object) => void} begin
 * @property {(reaction: object) => void} receive
 * @property {() => void} refresh
 * @property {() => boolean} back
 */

/** @returns {Twin | undefined} */
export const twin = () => /** @type {any} */ (window).sandworldTwin;

/** @type {import("./geometry.js").Point | undefined} */
let pointer;
/** @param {PointerEvent} event */
function notePointer({ isTrusted, x, y }) {
  if (isTrusted) pointer = { x, y };
}
listen(window, "pointermove", notePointer, { capture: true, passive: true });

/** Whether something else has come under the pointer, on a page where that shows. */
const hoverLags = () =>
  pointer && hoverRulesIn(document).length > 0 && elementAt(pointer)?.matches(":not(:hover), :has(:hover)");

/**
 * Gives whether the page came to rest in time.
 * @param {Twin} handle
 * @param {number} deadline
 */
export async function settleTwin(handle, deadline) {
  for (let work = handle.busy(); work && now() < deadline; work = handle.busy()) await within(work, deadline - now());
  if (handle.busy()) return false;
  if (hoverLags()) await frameWithin(deadline - now());
  return true;
}

/** Takes the focus from a control that has been disabled or hidden. */
export function dropLostFocus() {
  const focus = document.activeElement;
  if (focus instanceof HTMLElement && (focus.matches(":disabled") || !focus.checkVisibility())) focus.blur();
}
