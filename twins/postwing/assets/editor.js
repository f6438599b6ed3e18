// The rich-text editor. The form's body field always holds its content, in the Markdown subset that richtext.go reads.

import { within } from "/play/kit/drag.js";

/** @typedef {{bullet: boolean, text: string, stars: number, gap: string}} Line its open style counts bold 2, italic 1 */

/**
 * Changes a line's style. Stars keep close to their words: closing ones come before a gap, opening ones after it.
 * @param {Line} line
 * @param {number} stars
 */
function restyle(line, stars) {
  line.text += "*".repeat(line.stars & ~stars) + line.gap + "*".repeat(stars & ~line.stars);
  line.stars = stars;
  line.gap = "";
}

/**
 * @param {Line} line
 * @param {string} text
 * @param {Element} parent
 */
function addText(line, text, parent) {
  const { fontWeight, fontStyle } = getComputedStyle(parent);
  line.bullet = parent.closest("li") !== null;
  for (const character of text) {
    if (/\s/.test(character)) {
      if (line.text) line.gap = " ";
      continue;
    }
    restyle(line, (Number(fontWeight) >= 600 ? 2 : 0) + (fontStyle === "italic" ? 1 : 0));
    line.text += /[\\*]/.test(character) || (character === "-" && !line.text) ? `\\${character}` : character;
  }
}

/** @param {Element} editor */
function markdownOf(editor) {
  /** @type {string[]} */
  const lines = [];
  /** @type {Line} */
  const line = { bullet: false, text: "", stars: 0, gap: "" };
  const endLine = () => {
    lines.push((line.bullet ? "- " : "") + line.text + "*".repeat(line.stars));
    Object.assign(line, { bullet: false, text: "", stars: 0, gap: "" });
  };
  /** @param {Element} parent */
  const visit = (parent) => {
    const isBlock = parent === editor || parent.matches("div, p, ul, li");
    if (parent.matches("br") || (isBlock && line.text)) endLine();
    for (const node of parent.childNodes) {
      if (node instanceof Element) visit(node);
      else addText(line, node.textContent ?? "", parent);
    }
    if (isBlock && line.text) endLine();
  };
  visit(editor);
  return lines.join("\n");
}

function showStyles() {
  for (const button of document.querySelectorAll("[data-command]")) {
    button.ariaPressed = String(document.queryCommandState(button.getAttribute("data-command") ?? ""));
  }
}

document.addEventListener("selectionchange", showStyles);

document.addEventListener("input", (event) => {
  const editor = within(event, ".editor");
  if (!editor) return;
  document.querySelector("[name=body]")?.setAttribute("value", markdownOf(editor));
  showStyles();
});

document.addEventListener("click", (event) => {
  const command = within(event, "[data-command]")?.dataset.command;
  const editor = document.querySelector(".editor");
  if (!command || !(editor instanceof HTMLElement)) return;
  editor.focus();
  document.execCommand(command);
  showStyles();
});

// Only the styles that a message can hold get into the editor.
document.addEventListener("beforeinput", (event) => {
  if (event.inputType === "formatUnderline") event.preventDefault();
});

document.addEventListener("paste", (event) => {
  if (!within(event, ".editor")) return;
  event.preventDefault();
  document.execCommand("insertText", false, event.clipboardData?.getData("text/plain"));
});
