// The desktop's own gestures: dragging windows, and uploads. A tap in data-upload takes a real file.

import { highlight, within } from "/play/kit/drag.js";
import { enqueue, exchange, send } from "/play/kit/kit.js";

/** No wanted file comes near this size, so a larger one is cut here and rejected like any other. */
const mostBytes = 256 << 10;

/** @param {DragEvent} event */
const bringsFiles = (event) => event.isTrusted && event.dataTransfer?.types.includes("Files");

for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
  document.addEventListener(type, (event) => {
    if (!bringsFiles(event)) return;
    const board = within(event, "[data-upload]");
    highlight(board);
    if (board) event.preventDefault();
  });
}

document.addEventListener("drop", (event) => {
  const board = within(event, "[data-upload]");
  if (board && bringsFiles(event)) upload(board, [...(event.dataTransfer?.files ?? [])]);
});

/**
 * Offers real files to the board, and stops at one that is rejected so that the reason stays on screen.
 * @param {HTMLElement} board
 * @param {File[]} files
 */
function upload(board, files) {
  const tap = JSON.parse(board.dataset.upload ?? "");
  enqueue(async () => {
    for (const file of files) {
      const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
      const content_base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      if (!(await exchange({ tap: { ...tap, args: { name: file.name, content_base64 } } }))) return;
    }
  });
}

document.addEventListener("click", (event) => {
  if (within(event, "[data-choose]")) document.querySelector("input")?.click();
});

document.addEventListener("change", (event) => {
  const board = within(event, "[data-upload]");
  if (!board || !(event.target instanceof HTMLInputElement)) return;
  upload(board, [...(event.target.files ?? [])]);
  event.target.value = "";
});

/**
 * The title bar that is held, and the pointer's distance from its window's corner.
 * @type {{bar: HTMLElement, pane: HTMLElement, x: number, y: number, moved: boolean} | undefined}
 */
let grip;

document.addEventListener("pointerdown", (event) => {
  const bar = within(event, "[data-moved]");
  const pane = within(event, ".window");
  grip = undefined;
  if (!bar || !pane || event.button !== 0 || !event.isTrusted) return;
  grip = { bar, pane, x: event.x - pane.offsetLeft, y: event.y - pane.offsetTop, moved: false };
  bar.setPointerCapture(event.pointerId);
});

document.addEventListener("pointermove", (event) => {
  if (!grip) return;
  grip.moved = true;
  grip.pane.style.cssText = `--x:${event.x - grip.x}px;--y:${event.y - grip.y}px;z-index:99`;
});

document.addEventListener("pointerup", () => {
  if (!grip) return;
  const { bar, pane, moved } = grip;
  grip = undefined;
  if (!moved) return;
  // The click that follows would lead back to where the window was.
  bar.removeAttribute("data-go");
  send({ go: bar.dataset.moved?.replace("XX.YY", `${pane.offsetLeft}.${pane.offsetTop}`) });
});
