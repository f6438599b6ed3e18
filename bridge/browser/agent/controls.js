// Which elements a person could tell are operable, and where to click them.

import { areaOf, viewportRect } from "./geometry.js";
import { handCursors } from "./hover.js";
import { isDrawn } from "./layout.js";
import { closest, contains, events, listensFor, parentOf } from "./tree.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./geometry.js").Rect} Rect */

const nativeWidgets = new Set(["button", "input", "select", "textarea", "summary", "option", "canvas"]);
const widgetRoles = new Set(
  `button checkbox combobox link menuitem menuitemcheckbox menuitemradio option radio searchbox slider
  spinbutton switch tab textbox treeitem`.split(/\s+/),
);
const keyPresses = events("keydown");
const presses = events("click mousedown pointerdown mouseup pointerup dblclick contextmenu drop");

/**
 * A native or an ARIA widget.
 * @param {Element} element
 */
export function isWidget(element) {
  const tag = element.localName;
  if (nativeWidgets.has(tag) || (tag === "a" && element.matches(":any-link"))) return true;
  if ((tag === "video" || tag === "audio") && element.hasAttribute("controls")) return true;
  const role = element.getAttribute("role")?.split(" ")[0];
  if (role && widgetRoles.has(role)) return true;
  if (role && /^(gridcell|row|columnheader|separator)$/.test(role) && element.hasAttribute("tabindex")) return true;
  return isEditor(element);
}

/**
 * The root of a rich-text editor.
 * @param {Element} element
 */
export function isEditor(element) {
  if (element === document.body && document.designMode === "on") return true;
  if (!element.hasAttribute("contenteditable")) return false;
  return element instanceof HTMLElement && element.isContentEditable && !element.parentElement?.isContentEditable;
}

/**
 * Operable only through a script, or so its cursor says.
 * @param {Element} element
 * @param {Layout} layout
 * @param {string} hoverCursors a selector for what gets a hand cursor on hover
 */
export function isScripted(element, layout, hoverCursors) {
  if (element === document.body || element === document.documentElement) return false;
  if (listensFor(element, presses) || element.getAttribute("draggable") === "true") return true;
  if (Number(element.getAttribute("tabindex") ?? -1) >= 0 && listensFor(element, keyPresses)) return true;
  const { cursor } = layout.style(element);
  if (!handCursors.has(cursor)) return hoverCursors !== "" && element.matches(hoverCursors);
  // The cursor is inherited, so the control is where it begins.
  const parent = parentOf(element);
  return !parent || parent === document.body || layout.style(parent).cursor !== cursor;
}

/**
 * A list that listens does so for its rows.
 * @param {Element | undefined} list
 * @param {Element} element
 */
export const isRowOf = (list, element) =>
  list?.matches("ul, ol, table, tbody") &&
  element.matches("li, tbody > tr") &&
  element.parentElement?.childElementCount !== 1;

/**
 * Whether a scripted element merely hears the clicks of the controls inside it.
 * @param {Element} element
 * @param {Rect} box
 * @param {boolean} hasOwnText
 */
export function isDelegate(element, box, hasOwnText) {
  if (element.getAttribute("draggable") === "true") return false;
  const isAppRoot = element.parentElement === document.body && element.childElementCount > 0 && isHeardWidely(element);
  return (
    !hasOwnText || isAppRoot || element.matches("dialog, [role$=dialog]") || areaOf(box) > areaOf(viewportRect()) / 2
  );
}

// Frameworks listen for every kind of event on their root; no control listens for these as well as for clicks.
const rootOnly = events("compositionstart animationend");
/** @param {Element} element */
const isHeardWidely = (element) => listensFor(element, rootOnly);

/**
 * A field that is hidden while something else is drawn in its place.
 * @param {Element} field
 * @param {Layout} layout
 */
function isDisguised(field, layout) {
  const box = field.getBoundingClientRect();
  if (!isDrawn(field) || box.width < 3 || box.height < 3 || box.right < -scrollX || box.bottom < -scrollY - 1000)
    return true;
  if (!field.matches("[type=checkbox], [type=radio], [type=file]")) return false;
  const seen = layout.seenBox(field, box);
  return !seen || Number(layout.style(field).opacity) < 0.1;
}

/**
 * The element that is drawn for a control: itself, or the label of a disguised field.
 * @param {Element} control
 * @param {Layout} layout
 * @returns {Element | undefined}
 */
export function faceOf(control, layout) {
  const { labels } = /** @type {HTMLInputElement} */ (control);
  if (labels?.length && isDisguised(control, layout)) {
    const label = [...labels].find((each) => isDrawn(each) && layout.seenBox(each));
    if (label) return label;
  }
  if (isDrawn(control)) return control;
  // A transparent field laid over its own drawing still takes the click.
  const parent = parentOf(control);
  const overlays = control.matches("select, input:is([type=checkbox], [type=radio], [type=file], [type=range])");
  return overlays && control.checkVisibility({ visibilityProperty: true }) && parent && isDrawn(parent)
    ? control
    : undefined;
}

/**
 * Where a click would operate a control, or what is in the way.
 * @param {Element} control
 * @param {Element} face
 * @param {Rect} box
 * @param {Layout} layout
 * @param {(element: Element) => boolean} isControl
 */
export function aimAt(control, face, box, layout, isControl) {
  return layout.freePoint(face, box, (hit) => {
    if (hit === face || hit === control) return "yes";
    if (contains(face, hit)) {
      const inner = closest(hit, (e) => e === face || isControl(e));
      return inner === face || inner === control ? "yes" : "rather not";
    }
    if (hit.closest("label")?.control === control) return "yes";
    // Disabled controls often let the pointer through, and are there all the same.
    return isDisabled(control) && contains(hit, face) && !isInert(face) ? "yes" : "no";
  });
}

/** @param {Element} element */
export const isDisabled = (element) => element.matches(":disabled") || element.closest("[aria-disabled=true]") !== null;

/** @param {Element} element */
export const isInert = (element) => closest(element, (e) => e.hasAttribute("inert")) !== null;

/**
 * The control that a click on this element operates.
 * @param {Element} hit
 * @param {Layout} layout
 */
export function controlOf(hit, layout) {
  const widget = closest(hit, (e) => isWidget(e) || (e instanceof HTMLLabelElement && e.control));
  if (widget) return widget instanceof HTMLLabelElement ? (widget.control ?? widget) : widget;
  return closest(hit, (e) => isScripted(e, layout, "")) ?? hit;
}
