// The work that an action started, and the wait for it to end.
//
// Work is ours if it is begun by input, by loading, or by the callback of work that is ours.
// All else is background: intervals, streams, long timers, and what was going on before.

import { listen, nextFrame, nextTask, now, within } from "./hooks.js";
import { page } from "./tree.js";

/** @typedef {{step: number, chain?: Map<string, number>}} Cause `chain` has the callbacks that led to it, with when each was first set */

// Long enough for a scripted animation or a few retries, and well short of the cap on settling.
export const tickerMs = 1000;

/** @type {Set<Cause>} */
const unfinished = new Set();
let step = 0;
let stepStart = 0;
let looked = false;
/** @type {Cause | undefined} the work whose callback is running; background work has a past step */
let running;
let stirred = true;
/** @type {(() => void) | undefined} */
let wake;
/** @type {ShadowRoot[]} */
export let shadowRoots = [];
/** @type {Map<unknown, number>} how often each element has animated in this step */
const animated = new Map();

/** @type {Cause} */
export const background = { step: -1 };

/** Forgets the work of earlier steps. Input does this, at its first event after an observation. */
export function beginStep() {
  if (looked) {
    step++;
    stepStart = now();
    unfinished.clear();
    animated.clear();
  }
  looked = false;
  running = undefined;
  stirred = true;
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
  listen(window, type, (event) => event.isTrusted && beginStep(), { capture: true, passive: true });
}

export function endStep() {
  looked = true;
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
  if (running && running.step !== step) return background;
  let chain = running?.chain;
  if (source !== undefined) {
    const since = chain?.get(source);
    if (since === undefined) chain = new Map(chain).set(source, now());
    else if (now() - since > tickerMs) return background;
  }
  return ours(chain);
}

/** @param {Cause["chain"]} [chain] */
function ours(chain) {
  const cause = { step, chain };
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
  if (cause.step === step) stirred = true;
  nextTask().then(() => {
    if (running === marker) running = undefined;
  });
}

/** @param {Cause} cause */
export function end(cause) {
  if (unfinished.delete(cause) && !unfinished.size) wake?.();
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
  for (const animation of [document, ...shadowRoots].flatMap((root) => root.getAnimations())) {
    const effect = /** @type {KeyframeEffect} */ (animation.effect);
    const endless = !Number.isFinite(effect.getComputedTiming().endTime) || animation.timeline !== document.timeline;
    const earlier = !animation.pending && Number(animation.startTime) < stepStart - 20;
    if (animation.playState !== "running" || endless || earlier || followed.has(animation)) continue;
    followed.add(animation);
    // An element that is set moving again and again is driven by a ticker.
    const rounds = animated.get(effect.target) ?? 0;
    if (rounds < 3)
      follow(animation.finished.finally(() => animated.set(effect.target, rounds + 1)).then(nextFrame), ours());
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
 * Waits for our work to end.
 * @param {number} deadline
 * @param {boolean} fresh whether an action came before this, which may have had no input for this frame
 * @returns {Promise<{settled: boolean, waited: boolean}>}
 */
export async function settle(deadline, fresh) {
  if (fresh && looked) beginStep();
  let waited = false;
  while (stirred || unfinished.size) {
    if (now() >= deadline) {
      followAnimations();
      return { settled: unfinished.size === 0, waited };
    }
    if (unfinished.size) {
      waited = true;
      await within(new Promise((resolve) => (wake = () => resolve(undefined))), deadline - now());
    }
    stirred = false;
    // Scroll listeners and layout observers are called with the next frame, and autofocus is given with it.
    await (hasNewAutofocus() || page.watchesLayout ? nextFrame() : nextTask());
    followAnimations();
  }
  return { settled: true, waited };
}
