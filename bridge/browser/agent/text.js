// The text that a person can see now, in reading order.

import { shownValue } from "./describe.js";
import { centreOf, encloses, holds, intersect, isSeeable, overlaps } from "./geometry.js";
import { alphaOf, isDrawn } from "./layout.js";
import { closest, contains } from "./tree.js";

/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {{element: Element, box: Rect}} Placed */

const range = new Range();

/** Collects visible text into lines. */
export class Transcript {
  text = "";
  /** where in the text the last piece begins */
  lastStart = 0;
  /** @type {Rect[]} where the text is drawn, so that marks can keep off it */
  boxes = [];
  /** @type {{box: Rect, block: Element | null, cell: Element | null} | undefined} */
  #last;
  #spaced = false;

  /**
   * @param {Layout} layout
   * @param {Placed[]} layers the positioned elements on screen, which are what can cover text
   */
  constructor(layout, layers) {
    this.layout = layout;
    this.layers = layers;
  }

  space() {
    this.#spaced = true;
  }

  lineBreak() {
    if (this.#last) this.#last.block = null;
    this.#spaced = true;
  }

  /**
   * Adds the seen part of a text node, and tells whether there was any.
   * @param {Text} node
   * @param {Element} parent
   */
  addText(node, parent) {
    const style = this.layout.style(parent);
    const boxed =
      style.display === "contents" ? closest(parent, (e) => this.layout.style(e).display !== "contents") : parent;
    if (!boxed || !isDrawn(boxed) || (boxed instanceof HTMLDetailsElement && !boxed.open)) return false;
    if (alphaOf(style.color) === 0 && style.backgroundClip !== "text" && !(parent instanceof SVGElement)) return false;
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    const clip = this.layout.clipInside(boxed);
    const seen = lines.map((line) => intersect(line, clip)).filter(isSeeable);
    if (!seen.length) return false;
    const holes = seen.flatMap((line) => this.#holesOver(line, boxed));
    const whole = !holes.length && lines.every((line) => encloses(clip, line));
    const text = whole ? node.data : seenWords(node, clip, holes);
    if (!text.trim()) return false;
    const keepsBreaks = text.includes("\n") && style.whiteSpaceCollapse !== "collapse";
    this.#add(keepsBreaks ? text : text.replace(/\s+/g, " "), boxed, seen);
    return true;
  }

  /**
   * Adds what a field shows, and tells whether it shows anything.
   * @param {Element} field
   * @param {Rect} box
   */
  addField(field, box) {
    const isButton = field.matches("[type=submit], [type=button], [type=reset]");
    const text = isButton ? /** @type {HTMLInputElement} */ (field).value : shownValue(field);
    if (!text || !isDrawn(field) || field.matches("[type=range], [type=color]")) return false;
    if (this.#holesOver(box, field).some((hole) => holds(hole, centreOf(box)))) return false;
    this.#add(` ${text} `, field, [box]);
    return true;
  }

  /**
   * Adds a frame's text as lines of their own.
   * @param {string} text
   */
  addLines(text) {
    if (text) this.text += `${this.text ? "\n" : ""}${text}`;
    if (text) this.#last = undefined;
  }

  /**
   * @param {string} text
   * @param {Element} element
   * @param {Rect[]} boxes
   */
  #add(text, element, boxes) {
    const block = closest(element, (e) => !/^(inline|contents|ruby)/.test(this.layout.style(e).display));
    const cell = element.closest("td, th, [role$=cell], [role$=header]");
    this.text += this.#separator(boxes[0], block, cell, /^\s/.test(text));
    this.lastStart = this.text.length;
    this.text += (cell ? text.replace(/\s+/g, " ") : text).trim();
    this.#last = { box: boxes[boxes.length - 1], block, cell };
    this.#spaced = /\s$/.test(text);
    this.boxes.push(...boxes);
  }

  /**
   * @param {Rect} box
   * @param {Element | null} block
   * @param {Element | null} cell
   * @param {boolean} spaced
   */
  #separator(box, block, cell, spaced) {
    const last = this.#last;
    if (!last) return this.text ? "\n" : "";
    if (cell !== last.cell) {
      if (!cell) return "\n";
      if (last.cell && cell.previousElementSibling === last.cell) return "\t";
      // A tab for each cell, the empty ones too, keeps the columns in step.
      const cells = [...(cell.parentElement?.children ?? [])];
      if (cell.parentElement !== last.cell?.parentElement) return `\n${"\t".repeat(cells.indexOf(cell))}`;
      return "\t".repeat(Math.max(1, cells.indexOf(cell) - cells.indexOf(last.cell)));
    }
    const middle = (box.top + box.bottom) / 2;
    const follows = middle > last.box.top && middle < last.box.bottom && box.left >= last.box.right - 1;
    if (block !== last.block && !follows && !cell) return "\n";
    return spaced || this.#spaced || block !== last.block || box.left - last.box.right > 2 ? " " : "";
  }

  /**
   * The opaque things that lie over a line of an element's text.
   * @param {Rect} line
   * @param {Element} element
   * @returns {Rect[]}
   */
  #holesOver(line, element) {
    /** @type {Rect[]} */
    const holes = this.layout.holes.filter((hole) => hole.opaque && overlaps(hole, line));
    for (const layer of this.layers) {
      if (!overlaps(layer.box, line) || contains(layer.element, element)) continue;
      // What the pointer passes through is missing from the stack, so its depth cannot be told.
      if (this.layout.style(element).pointerEvents === "none" || holes.some((hole) => encloses(hole, line))) break;
      const point = centreOf(intersect(layer.box, line));
      for (const above of stackAt(point, layer.element, this.layout)) {
        if (contains(above, element)) break;
        const box = above.getBoundingClientRect();
        if (!holds(box, point) || !this.layout.isOpaque(above)) continue;
        holes.push(box);
        break;
      }
    }
    return holes;
  }
}

/**
 * The elements at a point of a layer, from the top down. The first few mostly decide, and cost a fifth of the whole list.
 * @param {import("./geometry.js").Point} point
 * @param {Element} layer
 * @param {Layout} layout
 */
function* stackAt({ x, y }, layer, layout) {
  const root = /** @type {Document} */ (layer.getRootNode());
  let above = root.elementFromPoint(x, y);
  if (above) yield above;
  // Such a layer is drawn as one, so nothing from outside it lies between its parts.
  if (/^(fixed|sticky)$/.test(layout.style(layer).position) && layer.contains(above))
    for (; above && above !== layer; above = above.parentElement) yield above.parentElement ?? layer;
  yield* root.elementsFromPoint(x, y);
}

/**
 * The words of a text node whose middles are inside the clip and under no hole.
 * @param {Text} node
 * @param {Rect} clip
 * @param {Rect[]} holes
 */
function seenWords(node, clip, holes) {
  // Scripts without spaces wrap at any character, so each of theirs is a word.
  const words = [...node.data.matchAll(/\s*(?:[\u3000-\u9fff]|[^\s\u3000-\u9fff]+)\s*/g)];
  /** @param {RegExpExecArray} word */
  const boxOf = (word) => {
    range.setStart(node, word.index + word[0].search(/\S/));
    range.setEnd(node, word.index + word[0].trimEnd().length);
    return range.getBoundingClientRect();
  };
  // A long text is mostly off screen: find its first seen line by halving.
  let first = 0;
  for (let end = words.length; first < end; ) {
    const middle = (first + end) >> 1;
    if (boxOf(words[middle]).bottom <= clip.top) first = middle + 1;
    else end = middle;
  }
  let text = "";
  for (const word of words.slice(first)) {
    const box = boxOf(word);
    if (box.top >= clip.bottom) break;
    const seen = intersect(box, clip);
    const readable = isSeeable(seen) && seen.bottom - seen.top >= Math.min(box.height / 2, 10);
    if (readable && !holes.some((hole) => holds(hole, centreOf(seen)))) text += word[0];
  }
  return text;
}
