// The desktop's own gestures: dragging files, dragging windows, and uploads.
// A tap in data-drop takes a dragged file's name, and one in data-upload takes a real file.

import { enqueue, exchange, send } from "/play/kit/kit.js";

/** No wanted file comes near this size, so a larger one is cut here and rejected like any other. */
const mostBytes = 256 << 10;

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * The file being dragged. `ended` tells a drop that waits for it whether a trusted dragend came.
 * @type {{tile: HTMLElement, ended: PromiseWithResolvers<boolean>} | undefined}
 */
let drag;

/** @param {boolean} trusted */
function endDrag(trusted) {
  drag?.ended.resolve(trusted);
  drag = undefined;
  highlight(null);
}

/**
 * What would take the drag if it ended here. A file's own window takes nothing.
 * @param {DragEvent} event
 */
function targetOf(event) {
  if (!event.isTrusted) return null;
  if (!drag) return event.dataTransfer?.types.includes("Files") ? within(event, "[data-upload]") : null;
  const target = within(event, "[data-drop]");
  return target?.contains(drag.tile) ? null : target;
}

/** @param {Element | null} target */
function highlight(target) {
  const lit = document.querySelector(".over");
  if (lit === target) return;
  lit?.classList.remove("over");
  target?.classList.add("over");
}

document.addEventListener("dragstart", (event) => {
  const tile = within(event, "[role=option]");
  if (!tile || !event.isTrusted || !event.dataTransfer) return;
  event.dataTransfer.setData("text/plain", tile.dataset.key ?? "");
  event.dataTransfer.effectAllowed = "move";
  drag = { tile, ended: Promise.withResolvers() };
});

for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
  document.addEventListener(type, (event) => {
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
  if (!target) return;
  if (!drag) return upload(target, [...(event.dataTransfer?.files ?? [])]);
  const gesture = { tap: JSON.parse(target.dataset.drop ?? ""), fields: { name: [drag.tile.dataset.key ?? ""] } };
  const { ended } = drag;
  // Queued at the drop, so that the page is busy until the dragend has come and the move is drawn.
  enqueue(async () => (await ended.promise) && exchange(gesture));
});

document.addEventListener("dragend", (event) => endDrag(event.isTrusted));
// A press means that any drag is over, so a lost dragend cannot hold up the queue.
document.addEventListener("pointerdown", () => endDrag(false));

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
