// Patches the page in place to match new HTML. An element stays the same element while its key does.

/**
 * What makes an element itself. A control that calls a tool or leads somewhere
 * else is another control, so a row's button never comes to mean another row.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const key =
    node.getAttribute("data-key") ??
    node.getAttribute("id") ??
    node.getAttribute("data-tap") ??
    node.getAttribute("href") ??
    node.getAttribute("name");
  const choice = node.matches("option, [type=radio], [type=checkbox]") ? node.getAttribute("value") : "";
  return `${node.nodeName} ${key ?? ""} ${choice}`;
}

/**
 * Makes the children of `live` match those of `next`, which is used up.
 * @param {ParentNode & Node} live
 * @param {ParentNode & Node} next
 * @param {Element | null} typing a field being typed in, whose text is newer than the server's
 */
export function patchChildren(live, next, typing) {
  /** @type {Map<string, ChildNode[]>} */
  const old = new Map();
  for (let node = live.lastChild; node; node = node.previousSibling) {
    const key = keyOf(node);
    old.get(key)?.push(node) ?? old.set(key, [node]);
  }
  const wanted = [...next.childNodes].map((node) => {
    const kept = old.get(keyOf(node))?.pop();
    if (kept) patchNode(kept, node, typing);
    return kept ?? node;
  });
  // Removing first means that a kept node is moved, and loses its focus, only when the order changed.
  for (const nodes of old.values()) for (const node of nodes) node.remove();
  let cursor = live.firstChild;
  for (const node of wanted) {
    if (node === cursor) cursor = cursor.nextSibling;
    else live.insertBefore(node, cursor);
  }
}

/**
 * @param {Node} live
 * @param {Node} next
 * @param {Element | null} typing
 */
function patchNode(live, next, typing) {
  if (live.isEqualNode(next)) return;
  if (!(live instanceof Element && next instanceof Element)) {
    live.nodeValue = next.nodeValue;
    return;
  }
  const drawn = drawnValue(live);
  for (const name of live.getAttributeNames()) {
    if (!next.hasAttribute(name) && !(name === "open" && live instanceof HTMLDialogElement)) live.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  patchChildren(live, next, typing);
  // What a person entered stays, unless the server now draws another value.
  if (live !== typing && drawnValue(live) !== drawn) resetField(live);
}

/**
 * The value that the server drew a field with.
 * @param {Element} field
 */
function drawnValue(field) {
  if (field instanceof HTMLInputElement) return `${field.defaultChecked} ${field.defaultValue}`;
  if (field instanceof HTMLTextAreaElement) return field.defaultValue;
  if (field instanceof HTMLSelectElement) return field.querySelector("[selected]")?.getAttribute("value");
  return undefined;
}

/**
 * Puts a field back to the value that the server drew.
 * @param {Element} field
 */
export function resetField(field) {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.max(
      0,
      [...field.options].findIndex((option) => option.defaultSelected),
    );
  } else if (field instanceof HTMLInputElement && (field.type === "checkbox" || field.type === "radio")) {
    field.checked = field.defaultChecked;
  } else if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    if (field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}
