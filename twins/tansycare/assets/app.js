// Turns the wheels of a picker by scrolling, dragging and keys. They move in whole rows and never coast.

import { enqueue, exchange } from "/play/kit/kit.js";

/** @param {HTMLElement} wheel */
const chosenRow = (wheel) => /** @type {HTMLButtonElement} */ (wheel.querySelector("[aria-selected=true]"));

/** @param {Event} event */
const wheelOf = (event) => /** @type {HTMLElement} */ (event.currentTarget);

/**
 * @param {HTMLElement} wheel
 * @param {number} rows towards later values
 */
function turn(wheel, rows) {
  wheel.focus({ preventScroll: true }); // a row that had the focus may turn out of view
  // The starting row is read in the queue, so that quick turns add up.
  enqueue(async () => {
    const values = (wheel.dataset.values ?? "").split(" ");
    const from = values.indexOf(chosenRow(wheel).value);
    const to = Math.min(Math.max(from + rows, 0), values.length - 1);
    if (to !== from && wheel.isConnected) await exchange({ draft: { [wheel.dataset.name ?? ""]: [values[to]] } });
  });
}

/** @param {WheelEvent} event */
function roll(event) {
  event.preventDefault();
  const rows = Math.round(event.deltaY / chosenRow(wheelOf(event)).offsetHeight);
  turn(wheelOf(event), rows || Math.sign(event.deltaY));
}

/** @type {Record<string, number>} */
const rowsByKey = { ArrowUp: -1, ArrowDown: 1, PageUp: -5, PageDown: 5, Home: -Infinity, End: Infinity };

/** @param {KeyboardEvent} event */
function press(event) {
  if (!(event.key in rowsByKey)) return;
  event.preventDefault();
  turn(wheelOf(event), rowsByKey[event.key]);
}

/** @param {PointerEvent} start */
function grab(start) {
  const wheel = wheelOf(start);
  const held = new AbortController();
  const options = { signal: held.signal };
  /** @param {PointerEvent} event */
  const rowsTo = (event) => Math.round((start.y - event.y) / chosenRow(wheel).offsetHeight);
  // Once it is a drag the wheel takes the click, which would otherwise pick a row or close the sheet.
  addEventListener("pointermove", (event) => rowsTo(event) && wheel.setPointerCapture(event.pointerId), options);
  addEventListener("pointerup", (event) => turn(wheel, rowsTo(event)), options);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => held.abort(), options);
}

// Only the wheels listen, so that the rest of the page scrolls as usual.
function attach() {
  for (const wheel of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".wheel"))) {
    wheel.addEventListener("wheel", roll, { passive: false });
    wheel.addEventListener("keydown", press);
    wheel.addEventListener("pointerdown", grab);
  }
}

new MutationObserver(attach).observe(document.body, { childList: true, subtree: true });
attach();
