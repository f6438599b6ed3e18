// A clipboard for each session. The browser has only one, which would carry text between episodes.

import { clock, listen, watchMethod } from "./hooks.js";
import { focusedElement } from "./tree.js";

let clipboard = "";
let lastCopy = { text: "", time: 0 };

/** @param {string} text */
function copy(text) {
  clipboard = text;
  lastCopy = { text, time: clock() };
}

/** @param {number} time */
export const copiedSince = (time) => (lastCopy.time > time ? lastCopy : undefined);

/** @param {string} text the session's clipboard, which outlives this document */
export function loadClipboard(text) {
  clipboard = text;
}

for (const type of ["copy", "cut"]) {
  listen(window, type, (/** @type {ClipboardEvent} */ event) => {
    const text = event.defaultPrevented ? event.clipboardData?.getData("text/plain") : String(getSelection());
    if (text && !focusedElement()?.matches("[type=password]")) copy(text);
  });
}
watchMethod(window.Clipboard?.prototype, "writeText", (_, __, [text]) => copy(String(text)));

listen(
  window,
  "paste",
  (/** @type {ClipboardEvent} */ event) => {
    if (!event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", clipboard);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
    if (focusedElement()?.dispatchEvent(paste) && clipboard) document.execCommand("insertText", false, clipboard);
  },
  true,
);
