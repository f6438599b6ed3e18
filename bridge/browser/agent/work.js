// The work that an action started, and the wait for it to end.
//
// Work is ours if it is begun by input, by loading, or by the callback of work that is ours.
// All else is background: intervals, streams, long timers, and what was going on before.

import { clock, listen, nextFrame, nextTask, now, watchMethod, within } from "./hooks.js";
import { page } from "./tree.js";

/**
 * @typedef {object} Cause
 * @property {number} origin the time on the clock when the first work that led to it began
 * @property {Map<string, number>} [chain] the callbacks that led to it, with when each was first set
 */

// Long enough for a scripted animation or a few retries, and well short of the cap on settling.
export const tickerMs = 1000;

/** @type {Set<Cause>} */
const unfinished = new Set();
// When the last action began. The bridge says so, as a frame may be set going with no input event of its own.
let actedAt = 0;
/** @type {Cause | undefined} the work whose callback is running */
let running;
// The page is at rest once a task has passed since it was last stirred.
let stirs = 1;
let stirsPassed = 0;
/** @type {Set<(value?: unknown) => void>} */
const sleepers = new Set();
/** @type {ShadowRoot[]} */
export let shadowRoots = [];
/** @type {Map<unknown, number>} how often each element has animated in this step */
const animated = new Map();

/** @type {Cause} */
export const background = { origin: -1 };

/** Says that the code about to run follows from the action, whatever ran before. */
export function noteInput() {
  running = undefined;
  stirs++;
}
for (const type of [
  "pointerout",
  "pointerover",
  "pointerdown",
  "pointermove",
  "pointerup",
  "keydown",
  "beforeinput",
  "wheel",
  "dragenter",
  "drop",
]) {
  listen(window, type, (event) => event.isTrusted && noteInput(), { capture: true, passive: true });
}
// A script's own click on a checkbox gives a trusted event of this kind too.
listen(window, "input", (event) => event.composedPath()[0].type === "file" && noteInput(), true);
for (const name of ["alert", "confirm", "prompt"]) watchMethod(window, name, noteInput);

/**
 * Forgets the work of the steps before this action.
 * @param {number} time
 */
function beginStep(time) {
  actedAt = time;
  for (const cause of unfinished) if (cause.origin < time) end(cause);
  animated.clear();
  stirs++;
}

/** @param {ShadowRoot[]} roots */
export function watchRoots(roots) {
  shadowRoots = roots;
}

/**
 * Begins a piece of work. What keeps starting itself again is a ticker once it has gone on for a second.
 * @param {string} [source] what tells a repeat, such as the callback's text
 * @returns {Cause}
 */
export function begin(source) {
  if (running && running.origin < actedAt) return background;
  let chain = running?.chain;
  if (source !== undefined) {
    const since = chain?.get(source);
    if (since === undefined) chain = new Map(chain).set(source, now());
    else if (now() - since > tickerMs) return background;
  }
  return ours({ origin: running?.origin ?? clock(), chain });
}

/** @param {Cause} cause */
function ours(cause) {
  unfinished.add(cause);
  return cause;
}

/**
 * Says that the code about to run, with the promises that it resolves, follows from this work.
 * @param {Cause} cause
 */
export function resume(cause) {
  const marker = { ...cause };
  running = marker;
  if (cause.origin >= actedAt) stirs++;
  nextTask().then(() => {
    if (running === marker) running = undefined;
  });
}

/** @param {Cause} cause */
export function end(cause) {
  if (!unfinished.delete(cause) || unfinished.size) return;
  for (const wake of sleepers) wake();
  sleepers.clear();
}

/**
 * Counts a promise as work, and what follows from it as that work's.
 * @param {Promise<unknown>} promise
 * @param {Cause} [cause]
 */
export function follow(promise, cause = begin()) {
  const done = () => {
    resume(cause);
    end(cause);
  };
  promise.then(done, done);
}

/** Finite animations and transitions are work too. They are found by asking, as nothing announces them in time. */
function followAnimations() {
  const stepStart = now() - (clock() - actedAt);
  for (const animation of [document, ...shadowRoots].flatMap((root) => root.getAnimations())) {
    const effect = /** @type {KeyframeEffect} */ (animation.effect);
    const endless = !Number.isFinite(effect.getComputedTiming().endTime) || animation.timeline !== document.timeline;
    const earlier = !animation.pending && Number(animation.startTime) < stepStart - 20;
    if (animation.playState !== "running" || endless || earlier || followed.has(animation)) continue;
    followed.add(animation);
    // An element that is set moving again and again is driven by a ticker.
    const rounds = animated.get(effect.target) ?? 0;
    if (rounds >= 3) continue;
    const finished = animation.finished.finally(() => animated.set(effect.target, rounds + 1));
    follow(finished.then(nextFrame), ours({ origin: clock() }));
  }
}
/** @type {WeakSet<Animation>} */
const followed = new WeakSet();

/** @type {Element | null} */
let autofocused = null;

function hasNewAutofocus() {
  const known = autofocused;
  autofocused = document.querySelector("[autofocus]");
  return autofocused !== null && autofocused !== known;
}

/**
 * Waits for our work to end. A wait that a dialog cut short may still be going on beside this one.
 * @param {number} deadline
 * @param {number} acted when the last action began
 * @returns {Promise<{settled: boolean, waited: boolean}>}
 */
export async function settle(deadline, acted) {
  if (acted !== actedAt) beginStep(acted);
  let waited = false;
  while (stirsPassed < stirs || unfinished.size) {
    if (now() >= deadline) {
      followAnimations();
      return { settled: unfinished.size === 0, waited };
    }
    if (unfinished.size) {
      waited = true;
      await within(new Promise((resolve) => sleepers.add(resolve)), deadline - now());
    }
    const seen = stirs;
    // Scroll listeners and layout observers are called with the next frame, and autofocus is given with it.
    const framed = hasNewAutofocus() || page.watchesLayout || window.onscroll || document.onscroll;
    await (framed ? nextFrame() : nextTask());
    followAnimations();
    stirsPassed = seen;
  }
  return { settled: true, waited };
}
