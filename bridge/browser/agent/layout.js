// Where elements can be seen, and where a click would reach them.

import { centreOf, holds, intersect, isSeeable, ninths, nowhere, subtract, viewportRect } from "./geometry.js";
import { closest, contains, elementAt, parentOf } from "./tree.js";

/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./geometry.js").Point} Point */

/**
 * A part of this frame that the page around it covers.
 * @typedef {Rect & {opaque: boolean, by: string}} Hole
 */
/**
 * How much of this frame the page around it shows.
 * @typedef {{clip: Rect, holes: Hole[]}} Window
 */

/** The page's layout at one moment. It remembers what it reads, so it must not outlive a task. */
export class Layout {
  /** @type {Map<Element, CSSStyleDeclaration>} */
  #styles = new Map();
  /** @type {Map<Element, Rect>} */
  #insides = new Map();
  /** @type {Element[]} elements seen so far that a person can scroll */
  panes = [];

  /** @param {Window} [shown] */
  constructor(shown) {
    this.screen = shown ? intersect(shown.clip, viewportRect()) : viewportRect();
    this.holes = shown?.holes ?? [];
  }

  /** @param {Element} element */
  style(element) {
    let style = this.#styles.get(element);
    if (!style) {
      style = getComputedStyle(element);
      this.#styles.set(element, style);
    }
    return style;
  }

  /**
   * The area outside which an element is cut off.
   * @param {Element} element
   * @returns {Rect}
   */
  clipAround(element) {
    const style = this.style(element);
    const { position } = style;
    let holder = parentOf(element);
    if (position === "absolute" || position === "fixed") {
      if (element.matches(":modal, :popover-open")) return this.screen;
      if (/^rect\(([01])px, \1px, \1px, \1px\)$/.test(style.clip) || style.clipPath === "inset(50%)") return nowhere;
      // Such an element escapes the overflow of ancestors below the one that it is placed in.
      holder = closest(holder, (e) => this.#places(e, position));
    } else if (holder instanceof HTMLSelectElement && holder.matches(":open")) {
      return this.screen;
    }
    return holder ? this.clipInside(holder) : this.screen;
  }

  /**
   * @param {Element} element
   * @param {string} position
   */
  #places(element, position) {
    const style = this.style(element);
    if (position === "absolute" && style.position !== "static") return true;
    return style.transform !== "none" || style.filter !== "none" || /paint|layout|strict|content/.test(style.contain);
  }

  /**
   * The area outside which an element's content is cut off.
   * @param {Element} element
   * @returns {Rect}
   */
  clipInside(element) {
    let clip = this.#insides.get(element);
    if (clip) return clip;
    clip = this.clipAround(element);
    const style = this.style(element);
    if (style.overflow !== "visible" && !this.#isViewport(element) && !/^(inline|contents)$/.test(style.display)) {
      const box = element.getBoundingClientRect();
      const across = style.overflowX === "visible" ? clip : box;
      const down = style.overflowY === "visible" ? clip : box;
      clip = intersect(clip, { left: across.left, right: across.right, top: down.top, bottom: down.bottom });
      if (/auto|scroll/.test(style.overflow)) this.panes.push(element);
    }
    this.#insides.set(element, clip);
    return clip;
  }

  /**
   * The overflow of the root, or else of the body, belongs to the viewport.
   * @param {Element} element
   */
  #isViewport(element) {
    const root = document.documentElement;
    return element === root || (element === document.body && this.style(root).overflow === "visible");
  }

  /**
   * The part of an element that is not cut off, if a person could see it.
   * @param {Element} element
   * @param {Rect} [box]
   */
  seenBox(element, box = element.getBoundingClientRect()) {
    const seen = intersect(box, this.clipAround(element));
    return isSeeable(seen) ? seen : undefined;
  }

  /**
   * Finds where a click would reach an element, or else what is in the way.
   * @param {Element} element
   * @param {Rect} box its seen box
   * @param {(hit: Element) => "yes" | "no" | "rather not"} reaches
   * @returns {{point?: Point, cover?: Element | string}}
   */
  freePoint(element, box, reaches) {
    const lines = this.style(element).display === "inline" ? [...element.getClientRects()] : [];
    let parts = lines.length > 1 ? lines.map((line) => intersect(line, box)).filter(isSeeable) : [box];
    /** @type {{point?: Point, cover?: Element | string}} */
    const found = {};
    for (const hole of this.holes) {
      parts = parts.flatMap((part) => subtract(part, hole));
      if (!parts.length) return { cover: hole.by };
    }
    let cutUp = false;
    // Enough tries for a few covers, or for all the parts of an oddly shaped element.
    for (let tries = 0, part = parts.shift(); part && tries < 16; tries++, part = parts.shift()) {
      const point = centreOf(part);
      const hit = elementAt(point);
      if (!hit) continue;
      const answer = reaches(hit);
      if (answer === "yes") return { point };
      if (answer === "rather not") found.point ??= point;
      else found.cover ??= hit;
      if (answer === "no" && hit.matches(":modal") && !contains(hit, element)) break;
      const hole = hit.getBoundingClientRect();
      if (holds(hole, point) && !contains(hit, element)) {
        parts = [part, ...parts].flatMap((rest) => subtract(rest, hole));
      } else if (!cutUp) {
        // A pseudo-element or a gap in the shape has no box to subtract.
        cutUp = true;
        parts.push(...ninths(part));
      }
    }
    return found;
  }

  /**
   * Whether nothing behind an element shows through it.
   * @param {Element} element
   * @param {string} [pseudo]
   */
  isOpaque(element, pseudo) {
    const style = pseudo ? getComputedStyle(element, pseudo) : this.style(element);
    if (closest(element, (e) => e !== document.documentElement && Number(this.style(e).opacity) < 0.9)) return false;
    if (!pseudo && (/^(img|video|iframe)$/.test(element.localName) || isInOpenList(element))) return true;
    const { backgroundImage: image } = style;
    return alphaOf(style.backgroundColor) >= 0.9 || (image.includes("gradient") && !image.includes("rgba"));
  }
}

/** @param {Element} element */
export const isInOpenList = (element) => element.localName === "option" && element.matches("select:open *");

/** @param {string} colour a computed colour */
export const alphaOf = (colour) => Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1);

/** @param {Element} element */
export const isDrawn = (element) =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true, contentVisibilityAuto: true });
