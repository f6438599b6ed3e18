// One pass over the drawn tree, which notes what lies in the viewport.

import { isRowOf, isScripted, isWidget } from "./controls.js";
import { isFrame } from "./frames.js";
import { centreOf } from "./geometry.js";
import { hoverCursorSelector } from "./hover.js";
import { isInOpenList } from "./layout.js";
import { elementAt, shadowOf, slotted } from "./tree.js";

/** @typedef {import("./geometry.js").Rect} Rect */
/**
 * Something in the viewport. `owner` is the nearest control around it, and `span` is where a control is in the text.
 * @typedef {{kind: "control", element: Element, box: Rect, widget: boolean, owner?: Candidate, span: number[], text?: boolean, nests?: boolean}} Candidate
 * @typedef {Candidate
 *   | {kind: "text", node: Text, parent: Element, owner?: Candidate}
 *   | {kind: "field", element: Element, box: Rect, owner?: Candidate}
 *   | {kind: "frame", element: import("./frames.js").FrameElement}
 *   | {kind: "space" | "break"}} Item
 */

const smallestPane = 100;
const neverDrawn = new Set(["head", "script", "style", "template", "noscript", "defs", "symbol", "datalist"]);

export class Walk {
  /** @type {Item[]} */
  items = [];
  /** @type {import("./text.js").Placed[]} positioned elements */
  layers = [];
  /** @type {ShadowRoot[]} */
  roots = [];
  #hoverCursors = hoverCursorSelector(document);

  /** @param {import("./layout.js").Layout} layout */
  constructor(layout) {
    this.layout = layout;
    if (document.documentElement) this.#visit(document.documentElement, undefined);
  }

  /**
   * A descendant can be placed anywhere, so every element's box is read. All else is read only on screen.
   * @param {Element} element
   * @param {Candidate | undefined} owner
   */
  #visit(element, owner) {
    const box = element.getBoundingClientRect();
    const { screen } = this.layout;
    let onScreen =
      box.top <= screen.bottom && box.bottom >= screen.top && box.left <= screen.right && box.right >= screen.left;
    if (onScreen) {
      const tag = element.localName;
      if (neverDrawn.has(tag)) return;
      const style = this.layout.style(element);
      const empty = box.width === 0 || box.height === 0;
      if (empty && style.display === "none") return;
      if (tag === "br") this.items.push({ kind: "break" });
      // No element has the box of an open list, so its options stand for it.
      const listed = !empty && isInOpenList(element);
      if (listed && !element.contains(elementAt(centreOf(box)))) return void this.#note(element, box, owner);
      if (listed || (!empty && style.position !== "static")) this.layers.push({ element, box: box.toJSON() });
      if (box.height >= smallestPane) this.layout.clipInside(element); // so that it is known if it scrolls
      if (!empty || (element.firstElementChild && style.display !== "contents"))
        owner = this.#note(element, box, owner);
      if (isFrame(element)) return void this.items.push({ kind: "frame", element });
      if (tag === "input" || tag === "textarea" || (element instanceof HTMLSelectElement && isFolded(element))) {
        return void this.items.push({ kind: "field", element, box, owner });
      }
      // The shapes of an icon are not controls of their own.
      if (tag === "canvas" || (tag === "svg" && owner?.widget && !element.querySelector("text"))) return;
      if (tag === "svg" && element.getAttribute("aria-hidden") === "true" && !element.querySelector("text")) return;
    } else if (box.bottom < screen.top && element === document.body) {
      onScreen = true; // a body of the viewport's height lets its text run on below it
    }

    const root = shadowOf(element);
    if (root) return this.#visitRoot(root, element, onScreen, owner);
    const assigned = onScreen ? slotted(element) : undefined;
    if (assigned) for (const node of assigned) this.#visitNode(node, element, owner);
    else this.#visitChildren(element, element, onScreen, owner);
  }

  /**
   * @param {ShadowRoot} root
   * @param {Element} host
   * @param {boolean} onScreen
   * @param {Candidate | undefined} owner
   */
  #visitRoot(root, host, onScreen, owner) {
    const outer = this.#hoverCursors;
    if (onScreen) {
      this.roots.push(root);
      this.#hoverCursors = [outer, hoverCursorSelector(root)].filter(Boolean).join(",");
    }
    this.#visitChildren(root, host, onScreen, owner);
    this.#hoverCursors = outer;
  }

  /**
   * @param {Element | ShadowRoot} holder
   * @param {Element} parent
   * @param {boolean} onScreen
   * @param {Candidate | undefined} owner
   */
  #visitChildren(holder, parent, onScreen, owner) {
    if (onScreen)
      for (let node = holder.firstChild; node; node = node.nextSibling) this.#visitNode(node, parent, owner);
    else for (let child = holder.firstElementChild; child; child = child.nextElementSibling) this.#visit(child, owner);
  }

  /**
   * @param {Node} node
   * @param {Element} parent
   * @param {Candidate | undefined} owner
   */
  #visitNode(node, parent, owner) {
    if (node.nodeType === 1) this.#visit(/** @type {Element} */ (node), owner);
    else if (node.nodeType !== 3) return;
    else if (/\S/.test(/** @type {Text} */ (node).data))
      this.items.push({ kind: "text", node: /** @type {Text} */ (node), parent, owner });
    else if (this.items[this.items.length - 1]?.kind !== "space") this.items.push({ kind: "space" });
  }

  /**
   * Notes an element if it may be a control, and gives the owner of what is inside it.
   * @param {Element} element
   * @param {Rect} box
   * @param {Candidate | undefined} owner
   */
  #note(element, box, owner) {
    const widget = isWidget(element) || (element instanceof HTMLLabelElement && element.control !== null);
    if (owner?.widget && (!widget || /^(presentation|none)$/.test(element.role ?? ""))) return owner;
    if (!widget && !isRowOf(owner?.element, element) && !isScripted(element, this.layout, this.#hoverCursors))
      return owner;
    /** @type {Candidate} */
    const candidate = { kind: "control", element, box, widget, owner, span: [] };
    this.items.push(candidate);
    return candidate;
  }
}

/**
 * A select that shows only its choice.
 * @param {HTMLSelectElement} select
 */
const isFolded = (select) => !select.multiple && select.size <= 1 && !select.matches(":open");
