// Scrolling, and what a person would scroll.

import { isFrame } from "./frames.js";
import { areaOf, centreOf, nowhere } from "./geometry.js";
import { Layout } from "./layout.js";
import { closest, contains, elementAt, events, isHeard, page } from "./tree.js";

/** @typedef {{dx: number, dy: number, amount?: number}} Move a direction, and pixels if not most of the pane */

const wheels = events("wheel");
const scrolls = events("scroll scrollend");
// A page that overflows by less than this is a layout with a pane inside, not a long page.
const slack = 40;

const pagePane = () => document.scrollingElement ?? document.documentElement;

/** @param {Element | undefined} pane */
export function positionOf(pane) {
  return {
    x: Math.round(Math.abs(pane?.scrollLeft ?? 0)),
    y: Math.round(Math.abs(pane?.scrollTop ?? 0)),
    max_x: pane ? Math.max(0, pane.scrollWidth - pane.clientWidth) : 0,
    max_y: pane ? Math.max(0, pane.scrollHeight - pane.clientHeight) : 0,
  };
}

/**
 * How far a person can scroll an element along an axis.
 * @param {Element} element
 * @param {Layout} layout
 * @param {boolean} across
 */
function reach(element, layout, across) {
  const overflow = across ? "overflowX" : "overflowY";
  if (element === pagePane()) {
    const own = layout.style(document.documentElement)[overflow];
    if (/hidden|clip/.test(own === "visible" && document.body ? layout.style(document.body)[overflow] : own)) return 0;
  } else if (!/auto|scroll/.test(layout.style(element)[overflow])) return 0;
  return positionOf(element)[across ? "max_x" : "max_y"];
}

/**
 * The pane that a scroll without a target moves: in the open dialog, else the page, else the largest pane.
 * @param {Layout} layout one that has been asked about all that is on screen
 * @param {import("./text.js").Placed[]} layers
 * @param {Element[]} frames those that can scroll
 * @param {boolean} across
 * @returns {Element | undefined}
 */
export function mainPane(layout, layers, frames, across) {
  if (!document.documentElement) return undefined;
  /** @param {Element} element */
  const isFree = (element) => {
    const box = layout.seenBox(element);
    return box && layout.freePoint(element, box, (hit) => (contains(element, hit) ? "yes" : "no")).point;
  };
  /** @param {Element[]} panes */
  const largest = (panes) =>
    panes
      .filter((pane) => isFrame(pane) || reach(pane, layout, across) > 0)
      .sort((a, b) => areaOf(layout.seenBox(b) ?? nowhere) - areaOf(layout.seenBox(a) ?? nowhere))
      .find(isFree);
  const panes = [...layout.panes, ...frames];
  const dialogs = layers.flatMap(({ element }) =>
    element.matches("dialog, [role$=dialog]") ? [element] : [...element.querySelectorAll(":scope > [role$=dialog]")],
  );
  const dialog = dialogs.findLast(
    (each) => (each.matches(":modal, [aria-modal=true]") || isInFront(each)) && isFree(each),
  );
  const whole = pagePane();
  if (dialog) {
    const pane =
      largest(panes.filter((each) => contains(dialog, each))) ??
      largest(panes.filter((each) => contains(each, dialog)));
    return pane ?? (closest(dialog, (e) => layout.style(e).position === "fixed") ? dialog : whole);
  }
  return reach(whole, layout, across) > slack ? whole : (largest(panes) ?? whole);
}

/**
 * Whether a dialog that does not call itself modal acts as one: it, or its veil, is over the middle of the screen.
 * @param {Element} dialog
 */
function isInFront(dialog) {
  const middle = elementAt({ x: innerWidth / 2, y: innerHeight / 2 });
  return middle !== null && (contains(dialog, middle) || getComputedStyle(middle).position === "fixed");
}

/**
 * Scrolls as a wheel over this element would: the nearest pane that can still go that way moves.
 * A page that handles the wheel itself must get a real one, and the answer says where and how far.
 * @param {Element} element
 * @param {Move} move
 * @param {import("./geometry.js").Point} [point] where the agent pointed, if it did
 * @returns {{moved: boolean, wheel?: {x: number, y: number}, point?: import("./geometry.js").Point}}
 */
export function scrollFrom(element, { dx, dy, amount }, point) {
  const layout = new Layout();
  /** @param {Element} pane */
  const step = (pane) => {
    const box = (pane !== pagePane() && layout.seenBox(pane)) || layout.screen;
    // The overlap keeps in view what fixed bars hid.
    return amount ?? Math.round(0.7 * (dx ? box.right - box.left : box.bottom - box.top));
  };
  /** @param {Element} pane */
  const canMove = (pane) => {
    const at = positionOf(pane)[dx ? "x" : "y"];
    const end = reach(pane, layout, dx !== 0);
    return end > 0 && (dx + dy > 0 ? at < end : at > 0);
  };
  const pane = (point ? closest(element, canMove) : element) ?? pagePane();
  const distance = step(pane);
  const stuck = reach(pane, layout, dx !== 0) === 0;
  if ((point || stuck) && (isHeard(element, wheels) || element.closest("select:open"))) {
    return { moved: true, wheel: { x: dx * distance, y: dy * distance }, point: point ?? centreOf(layout.screen) };
  }
  page.watchesLayout ||= isHeard(pane, scrolls);
  const moved = !stuck && canMove(pane);
  if (!stuck) pane.scrollBy({ left: dx * distance, top: dy * distance, behavior: "instant" });
  return { moved };
}
