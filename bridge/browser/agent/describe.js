// A control's role, name and state. It fills in where the standard gives no role or name.

import { isDisabled, isEditor, isWidget } from "./controls.js";
import { plainName, plainRole } from "./semantics.js";
import { closest, shadowOf } from "./tree.js";

/** @typedef {Element & {computedName?: string, computedRole?: string}} Computed */

/** @type {(element: Computed) => string} */
const standardName = (element) => element.computedName ?? plainName(element);

const longestName = 300;
const longestValue = 10_000;
const mostOptions = 1000;

/** @param {string} text */
export const squeeze = (text) => text.replace(/[ \t\r\n\f]+/g, " ").trim();

/**
 * @param {Element} element
 * @returns {string}
 */
export function textOf(element) {
  if (!element.firstElementChild && getComputedStyle(element).fontSize === "0px") return "";
  const text = element instanceof HTMLElement ? element.innerText : element.textContent;
  return squeeze(
    text ||
      [...(shadowOf(element)?.children ?? [])]
        .filter((e) => e.checkVisibility())
        .map(textOf)
        .join(" "),
  );
}

/** @param {Computed} control */
export function roleOf(control) {
  const role = "computedRole" in control ? control.computedRole : plainRole(control);
  if (role && /^[a-z]+$/.test(role) && role !== "generic" && role !== "none") return role;
  // Chromium gives no ARIA role to a hidden field, nor to these.
  if (control instanceof HTMLInputElement) {
    if (control.type === "checkbox" || control.type === "radio") return control.role ?? control.type;
    return control.type === "file" || control.type === "color" ? "button" : "textbox";
  }
  if (isEditor(control)) return "textbox";
  return (
    { summary: "button", select: "combobox", canvas: "canvas", video: "video", audio: "audio" }[control.localName] ??
    control.role ??
    "generic"
  );
}

/**
 * @param {Element} control
 * @param {Element} face the element drawn for it
 */
export function nameOf(control, face) {
  // A no-break space at either end is padding, unless the author wrote it into a label.
  const standard = control.ariaLabel ? standardName(control) : standardName(control).trim();
  let name = standard.trim() && (standard.match(/[^ \t\r\n\f]+/g) ?? []).join(" ");
  if (control instanceof HTMLInputElement && control.type === "file") {
    // Chromium ends the name with the choice, which is the field's value.
    const files = [...(control.files ?? [])];
    const choice = files.length > 1 ? `${files.length} files` : (files[0]?.name ?? "No file chosen");
    if (name.endsWith(`: ${choice}`)) name = name.slice(0, -choice.length - 2);
  }
  // What takes no name from its content, or is hidden from assistive technology, is called by what it shows.
  if (!name && (face !== control || !isWidget(control) || control.closest("[aria-hidden=true]")) && !holdsValue(face)) {
    const labelled = control.matches("[aria-label], [alt], [title]")
      ? control
      : face.querySelector("[aria-label], [alt], [title]");
    name =
      textOf(face) ||
      squeeze(labelled?.ariaLabel ?? labelled?.getAttribute("alt") ?? labelled?.getAttribute("title") ?? "");
  }
  return cut(name, longestName);
}

/** @param {Element} element */
const holdsValue = (element) => element.matches("select, textarea") || isEditor(element);

/** @type {(text: string, length: number) => string} */
const cut = (text, length) => (text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text);

/** @type {WeakSet<Element>} */
const secrets = new WeakSet();

/**
 * A password stays one when the page's "show" button makes it a text field.
 * @param {Element} field
 */
export function isSecret(field) {
  if (field.matches("input:is([type=password], [autocomplete$=-password])")) secrets.add(field);
  return secrets.has(field);
}

/**
 * @param {Element} control
 * @returns {string | undefined}
 */
export function shownValue(control) {
  if (control instanceof HTMLSelectElement)
    return [...control.selectedOptions].map((option) => option.label).join(", ");
  if (control instanceof HTMLTextAreaElement) return cut(control.value, longestValue);
  if (control instanceof HTMLInputElement) {
    if (/^(checkbox|radio|button|submit|reset|image)$/.test(control.type)) return undefined;
    if (control.type === "file") return [...(control.files ?? [])].map((file) => file.name).join(", ");
    return cut(isSecret(control) ? "•".repeat(control.value.length) : control.value, longestValue);
  }
  if (isEditor(control)) return cut(/** @type {HTMLElement} */ (control).innerText.replace(/\n$/, ""), longestValue);
  if (/^(combobox|textbox|searchbox)$/.test(control.role ?? "")) return cut(textOf(control), longestValue);
  return control.ariaValueText ?? control.ariaValueNow ?? undefined;
}

/** @param {string | null} state */
const flag = (state) => (state === "true" ? true : state === "false" || state === "mixed" ? false : undefined);

/** @param {Element} control */
export function checkedOf(control) {
  if (control instanceof HTMLInputElement && (control.type === "checkbox" || control.type === "radio"))
    return control.checked;
  return flag(control.ariaChecked ?? control.ariaPressed);
}

/**
 * @param {Element} control
 * @param {Element} face
 * @param {Element | null} focus
 */
export function describe(control, face, focus) {
  const isSummary = control.localName === "summary";
  return {
    role: roleOf(control),
    name: nameOf(control, face),
    value: shownValue(control),
    checked: checkedOf(control),
    disabled: isDisabled(control) || undefined,
    expanded: isSummary ? control.parentElement?.hasAttribute("open") : flag(control.ariaExpanded),
    selected: control instanceof HTMLOptionElement ? control.selected : flag(control.ariaSelected),
    focused: control === focus || undefined,
    options:
      control instanceof HTMLSelectElement
        ? [...control.options]
            .filter((o) => !o.hidden)
            .slice(0, mostOptions)
            .map((o) => o.label)
        : undefined,
  };
}

/**
 * Names what is in the way of a click, as a person would: by the banner or dialog that it is part of.
 * @param {Element | string} cover
 */
export function describeCover(cover) {
  if (typeof cover === "string") return cover;
  const layer = closest(cover, (e) => getComputedStyle(e).position !== "static") ?? cover;
  const named = closest(cover, (e) => e === layer || e.matches("dialog, [role$=dialog]")) ?? cover;
  const dialog = named.querySelector("dialog, [role$=dialog]");
  const name = cut(squeeze(standardName(named) || (dialog && standardName(dialog)) || textOf(named)), 80);
  const role = roleOf(named);
  return `${role === "generic" ? named.localName : role}${name ? ` "${name}"` : named.id ? ` #${named.id}` : ""}`;
}
