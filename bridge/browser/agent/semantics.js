// Roles and names on a twin's page, where Chromium's own are switched off: keeping its accessibility tree up to date
// takes a quarter of a step. A test holds these to what Chromium gives for the same screens.

/** @type {Record<string, string>} */
const roleByTag = {
  article: "article",
  aside: "complementary",
  button: "button",
  dialog: "dialog",
  fieldset: "group",
  figure: "figure",
  form: "form",
  h1: "heading",
  h2: "heading",
  h3: "heading",
  h4: "heading",
  img: "image",
  li: "listitem",
  main: "main",
  nav: "navigation",
  ol: "list",
  option: "option",
  p: "paragraph",
  table: "table",
  td: "cell",
  textarea: "textbox",
  th: "columnheader",
  tr: "row",
  ul: "list",
};

/** @type {Record<string, string>} */
const roleByType = {
  button: "button",
  image: "button",
  number: "spinbutton",
  range: "slider",
  reset: "button",
  search: "searchbox",
  submit: "button",
};

/**
 * Gives nothing for an element with no role that says more than its tag.
 * @param {Element} element
 * @returns {string | undefined}
 */
export function plainRole(element) {
  const given = element.getAttribute("role")?.split(" ")[0];
  if (given) return given === "img" ? "image" : given;
  const tag = element.localName;
  if (tag === "a") return element.hasAttribute("href") ? "link" : undefined;
  if (element instanceof HTMLInputElement) return element.list ? "combobox" : roleByType[element.type];
  if (element instanceof HTMLSelectElement) return element.multiple || element.size > 1 ? "listbox" : "combobox";
  return tag === "section" && authoredName(element) ? "region" : roleByTag[tag];
}

const namedByContent =
  /^(button|cell|checkbox|columnheader|gridcell|heading|link|menuitem.*|option|radio|row|rowheader|switch|tab|treeitem)$/;
// What is in these is theirs alone, and no part of a name around them.
const keepsContent = /^(article|dialog|figure|grid|group|listbox|main|menu|navigation|tablist|toolbar|tree)$/;

/** @type {Record<string, string>} */
const captions = { button: "", reset: "Reset", submit: "Submit" };

/** @type {Record<string, (text: string) => string>} */
const transforms = {
  uppercase: (text) => text.toUpperCase(),
  lowercase: (text) => text.toLowerCase(),
  capitalize: (text) => text.replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (letter) => letter.toUpperCase()),
};

/** @param {Element} control */
export function plainName(control) {
  const { labels } = /** @type {HTMLInputElement} */ (control);
  const byContent = namedByContent.test(plainRole(control) ?? "") || control.localName === "summary";
  return (
    authoredName(control) ||
    [...(labels ?? [])]
      .map((label) => authoredName(label) || contentName(label, control))
      .join(" ")
      .trim() ||
    (control instanceof HTMLInputElement && control.type in captions && (control.value || captions[control.type])) ||
    (byContent && contentName(control, control).trim()) ||
    (control.getAttribute("title") ?? control.getAttribute("placeholder") ?? control.ariaPlaceholder ?? "")
  );
}

/**
 * @param {Element} element
 * @returns {string}
 */
function authoredName(element) {
  const sources = element.hasAttribute("aria-labelledby") ? element.ariaLabelledByElements : null;
  const referred = sources?.map((source) => source.ariaLabel ?? contentName(source, element)).join(" ");
  return referred?.trim() || element.getAttribute("aria-label")?.trim() || (element.getAttribute("alt") ?? "");
}

/**
 * @param {Element} parent
 * @param {Element} named the control, which is no part of its own label
 * @returns {string}
 */
function contentName(parent, named) {
  const transform = transforms[getComputedStyle(parent).textTransform] ?? String;
  let name = "";
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) name += transform(node.data);
    else if (node instanceof Element) name += partName(node, named);
  }
  return `${pseudoText(parent, "::before")}${name}${pseudoText(parent, "::after")}`;
}

/**
 * What an element adds to the name around it, with spaces unless it runs on in the line.
 * @param {Element} part
 * @param {Element} named
 */
function partName(part, named) {
  if (part === named) return " ";
  if (part.getAttribute("aria-hidden") === "true") return "";
  const { display, visibility } = getComputedStyle(part);
  if (display === "none" || visibility !== "visible") return "";
  if (part instanceof HTMLSelectElement) return ` ${part.selectedOptions[0]?.label ?? ""} `;
  if (part.matches("textarea, input:not([type=checkbox], [type=radio], [type=password])"))
    return ` ${/** @type {HTMLInputElement} */ (part).value} `;
  const authored = authoredName(part);
  if (authored || part.localName === "br" || keepsContent.test(plainRole(part) ?? "")) return ` ${authored} `;
  const content = contentName(part, named);
  if (!content.trim() && part.hasAttribute("title")) return ` ${part.getAttribute("title")} `;
  return display === "inline" ? content : ` ${content} `;
}

/**
 * @param {Element} element
 * @param {string} pseudo
 */
function pseudoText(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const text = /"([^"]*)"$/.exec(style.content)?.[1] ?? "";
  return text && style.display !== "inline" ? ` ${text} ` : text;
}
