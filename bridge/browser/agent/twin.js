// A twin's page, which says by itself when it is at rest.
//
// The browser brings hover and focus up to date with its next frame. An agent can be quicker than that, and a replay
// always is, so neither is left to it: the same steps must give the same screens at any pace.

import { stopAutoscroll } from "./autoscroll.js";
import { startDrawing } from "./drawing.js";
import { frameWithin, listen, now, watchMethod, within } from "./hooks.js";
import { hoverRulesIn } from "./hover.js";
import { elementAt, page } from "./tree.js";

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

// A frame is sure to come, but on a crowded machine it comes late.
const frameLimitMs = 4000;

watchMethod(window, "requestAnimationFrame", startDrawing);

/**
 * Draws an episode's first screen.
 * @param {object} first
 * @param {boolean} unpictured
 */
export function beginTwin(first, unpictured) {
  // Should drawing start, Chromium skips the pixels of what is this faint, and lays it out and hit-tests it as ever.
  if (unpictured) document.documentElement.style.opacity = "0.0001";
  else startDrawing();
  listen(window, "pointermove", notePointer, { capture: true, passive: true });
  stopAutoscroll();
  twin()?.begin(first);
}

/** @type {import("./geometry.js").Point | undefined} */
let pointer;
/** @param {PointerEvent} event */
function notePointer({ isTrusted, x, y }) {
  if (isTrusted) pointer = { x, y };
}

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
  if (hoverLags()) await frameWithin(frameLimitMs);
  return true;
}

/** Lets frames begin, and waits for the first ones to reach the compositor. */
export async function drawFromNowOn() {
  if (startDrawing()) await frameWithin(frameLimitMs).then(() => frameWithin(frameLimitMs));
}

/** Does what the frame after an observation would. */
export async function afterLook() {
  const focus = document.activeElement;
  if (focus instanceof HTMLElement && (focus.matches(":disabled") || !focus.checkVisibility())) focus.blur();
  const framed = [...document.querySelectorAll("select:open, :popover-open, [autofocus]")];
  if (page.watchesLayout || framed.some((element) => element.checkVisibility())) await drawFromNowOn();
}
