// The board's own gestures: keyboard shortcuts, and the focus of inline editors.

import { within } from "/play/kit/drag.js";
import { send, tapOf } from "/play/kit/kit.js";

/** The open card, or else the one under the pointer, or else the one with the focus. */
function currentCard() {
  const ways = ["dialog [data-card]", "[data-card]:hover", "[data-card]:focus-within"];
  const card = ways.map((selector) => document.querySelector(selector)).find(Boolean);
  return card?.getAttribute("data-card");
}

/** @param {KeyboardEvent} event */
function stepBack(event) {
  const editor = document.querySelector("[data-cancel]");
  if (editor) {
    event.preventDefault(); // the dialog around the editor stays open
    send({ go: editor.getAttribute("data-cancel") ?? "" });
  } else if (within(event, ".more, .filters input") && event.target instanceof HTMLElement) {
    event.target.blur();
  }
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[data-interruption][open]"))
    return;
  if (event.key === "Escape") return stepBack(event);
  if (within(event, "input:not([type=checkbox]), select")) return;
  const shortcut = document.querySelector(`[data-shortcut="${CSS.escape(event.key.toLowerCase())}"]`);
  const card = currentCard() ?? "";
  if (!shortcut || (shortcut.hasAttribute("data-on-card") && !card)) return;
  event.preventDefault();
  const view = shortcut.getAttribute("data-to");
  send(view ? { go: view.replace("CARD", card) } : { tap: tapOf(shortcut), fields: { card_id: [card] } });
});

/** @type {Element | null} */
let shownEditor = null;

// An editor takes the focus as it appears, with its text selected.
new MutationObserver(() => {
  const field = document.querySelector(".editor input");
  if (field instanceof HTMLInputElement && field !== shownEditor) {
    field.focus();
    field.select();
  }
  shownEditor = field;
}).observe(document.body, { childList: true, subtree: true });
