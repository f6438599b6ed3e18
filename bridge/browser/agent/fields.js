// Getting fields ready for input, and the edits that no key can make.

import { aimAt, isDisabled, isEditor, isScripted, isWidget } from "./controls.js";
import { isSecret, nameOf, roleOf, squeeze, textOf } from "./describe.js";
import { isDrawn, Layout } from "./layout.js";
import { refOf } from "./refs.js";
import { closest, events, focusedElement, isHeard, listensFor } from "./tree.js";

const keyEvents = events("keydown keypress keyup");
const drops = events("drop");
/** The fields that are filled by picking, with an example of the value that each takes. */
const pickers = /** @type {Record<string, string>} */ ({
  date: "2031-03-09",
  time: "17:45",
  "datetime-local": "2031-03-09T17:45",
  month: "2031-03",
  week: "2031-W10",
  color: "#1a73e8",
  range: "50",
});
const setInputValue = /** @type {(value: string) => void} */ (
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set
);

/**
 * How an element takes input.
 * @param {Element} element
 */
export function inspect(element) {
  const input = element instanceof HTMLInputElement ? element : undefined;
  const multiline = element instanceof HTMLTextAreaElement || closest(element, isEditor) !== null;
  let kind = "other";
  if (input?.type === "file") kind = "file";
  else if (input && input.type in pickers) kind = "picker";
  else if (multiline || (input && !/^(checkbox|radio|button|submit|reset|image)$/.test(input.type))) kind = "text";
  else if (element.closest("select")) kind = "select";
  const role = roleOf(element);
  return {
    kind,
    ref: refOf(element),
    role,
    multiline,
    name: nameOf(element, element),
    disabled: isDisabled(element),
    readOnly: /** @type {HTMLInputElement} */ (element).readOnly === true,
    secret: isSecret(element),
    focused: focusedElement() === element && document.hasFocus(),
    hearsKeys: isHeard(element, keyEvents),
    takesDrops: closest(element, (e) => listensFor(e, drops)) !== null,
    hearsDrops: isHeard(element, drops),
    opensList: role === "combobox" || /listbox|menu|true/.test(element.ariaHasPopup ?? ""),
    expanded: element.ariaExpanded === "true",
    hasDatalist: Boolean(input?.list),
    multiple: input?.multiple,
    scripted: isScripted(element, new Layout(), ""),
  };
}

/**
 * Selects a field's content so that typing replaces it, or puts the caret at its end.
 * @param {Element} field
 * @param {boolean} append
 */
export function readyField(field, append) {
  const editor = closest(field, isEditor);
  // Moving the caret would drop a style that was just switched on for the text to come.
  if (editor && (append || !editor.textContent) && hasCaretAtEnd(editor)) return inspect(field);
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
  else if (editor) getSelection()?.selectAllChildren(editor);
  if (append) getSelection()?.modify("move", "forward", "documentboundary");
  return inspect(field);
}

/** @param {Node} editor */
function hasCaretAtEnd(editor) {
  const caret = getSelection();
  let last = editor;
  while (last.lastChild) last = last.lastChild;
  if (!caret?.isCollapsed) return false;
  // A line break holds an empty last line open, and the caret is before it.
  if (last.nodeName === "BR")
    return caret.focusNode === last.parentNode && caret.focusNode?.childNodes[caret.focusOffset] === last;
  return caret.focusNode === last && caret.focusOffset === (last.nodeValue ?? "").length;
}

/** @param {Element} field */
function announce(field) {
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * Sets a date, time, colour or slider field. The prototype's setter gets past a framework's own, so it sees a change.
 * @param {HTMLInputElement} field
 * @param {string} text
 * @returns {{refusal?: string}}
 */
export function setPicker(field, text) {
  const trial = /** @type {HTMLInputElement} */ (field.cloneNode());
  trial.value = text.trim();
  const kept =
    field.type === "range"
      ? Number(trial.value) === Number(text)
      : field.type !== "color" || trial.value === text.toLowerCase();
  if (!kept || (trial.value === "" && text.trim() !== "")) {
    const limits =
      field.type === "range" ? `, from ${field.min || 0} to ${field.max || 100} in steps of ${field.step || 1}` : "";
    return { refusal: `a ${field.type} field takes a value such as ${pickers[field.type]}${limits}` };
  }
  field.focus({ preventScroll: true });
  setInputValue.call(field, trial.value);
  announce(field);
  return {};
}

/**
 * Finds an option by its label, else its value, else its label in any letter case.
 * @template T
 * @param {T[]} options
 * @param {string} wanted
 * @param {(option: T) => string} labelOf
 * @param {(option: T) => string | null} valueFor
 */
function matchOption(options, wanted, labelOf, valueFor) {
  /** @param {string} text */
  const plain = (text) => squeeze(text.replaceAll("\u00a0", " "));
  return (
    options.find((option) => plain(labelOf(option)) === plain(wanted)) ??
    options.find((option) => valueFor(option) === wanted) ??
    options.find((option) => plain(labelOf(option)).toLowerCase() === plain(wanted).toLowerCase())
  );
}

/**
 * Chooses in a native select.
 * @param {HTMLSelectElement} select
 * @param {string} wanted
 * @returns {{choices?: string[]}} the labels, if none is the wanted one
 */
export function choose(select, wanted) {
  const options = [...select.options].filter((option) => !option.matches(":disabled") && !option.hidden);
  const option = matchOption(
    options,
    wanted,
    (o) => o.label,
    (o) => o.value,
  );
  if (!option) return { choices: options.map((each) => each.label) };
  select.focus({ preventScroll: true });
  if (option.selected && select.selectedOptions.length === 1) return {};
  select.selectedIndex = option.index;
  announce(select);
  return {};
}

/**
 * Brings an option of an open ARIA list into view, and gives where to click it.
 * @param {Element} opener
 * @param {string} wanted
 */
export function findOption(opener, wanted) {
  const root = /** @type {Document} */ (opener.getRootNode());
  const ids = `${opener.getAttribute("aria-controls")} ${opener.getAttribute("aria-owns")}`.split(" ");
  const own = [...ids.map((id) => root.getElementById(id)), opener.closest("[role=listbox]")];
  /** @param {ParentNode | null} list */
  const optionsIn = (list) =>
    [...(list?.querySelectorAll("[role=option], [role^=menuitem]") ?? [])].filter((e) => isDrawn(e) && !isDisabled(e));
  const options = [...own, root, document].map(optionsIn).find((found) => found.length) ?? [];
  /** @param {Element} option */
  const labelOf = (option) => nameOf(option, option) || textOf(option);
  const option = matchOption(options, wanted, labelOf, (o) => o.getAttribute("data-value") ?? o.getAttribute("value"));
  option?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const layout = new Layout();
  const box = option && layout.seenBox(option);
  const point = box && aimAt(option, option, box, layout, isWidget).point;
  return point ? { point } : { choices: options.map(labelOf) };
}
