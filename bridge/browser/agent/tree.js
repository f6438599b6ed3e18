// The page as it is drawn: shadow roots and slots flattened, and who listens to what.

import { listen, watchClass, watchMethod } from "./hooks.js";

/** @type {WeakMap<Element, ShadowRoot>} */
const closedRoots = new WeakMap();
/** @type {WeakMap<Node, HTMLSlotElement>} */
const closedSlots = new WeakMap();

/** @param {ShadowRoot} root */
export function rememberRoot(root) {
  if (root.mode === "closed") closedRoots.set(root.host, root);
}
watchMethod(Element.prototype, "attachShadow", rememberRoot);

/** @param {Element} element */
export const shadowOf = (element) => element.shadowRoot ?? closedRoots.get(element);

/**
 * The nodes drawn in a slot, if it is one and has any.
 * @param {Element} element
 */
export function slotted(element) {
  if (!(element instanceof HTMLSlotElement)) return undefined;
  const nodes = element.assignedNodes();
  for (const node of nodes) if (!(/** @type {Element} */ (node).assignedSlot)) closedSlots.set(node, element);
  return nodes.length ? nodes : undefined;
}

/**
 * @param {Element | Text} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  const parent = node.assignedSlot ?? closedSlots.get(node) ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

/**
 * The element itself or its nearest ancestor that passes a test.
 * @param {Element | null} element
 * @param {(element: Element) => unknown} test
 */
export function closest(element, test) {
  while (element && !test(element)) element = parentOf(element);
  return element;
}

/** @type {(outer: Element, inner: Element | null) => boolean} */
export const contains = (outer, inner) =>
  outer.contains(inner) ||
  (outer.getRootNode() !== inner?.getRootNode() && closest(inner, (e) => e === outer) !== null);

/**
 * The innermost element that a click at this point would reach.
 * @param {import("./geometry.js").Point} point
 */
export function elementAt({ x, y }) {
  let hit = document.elementFromPoint(x, y);
  for (let root = hit && shadowOf(hit); hit && root; root = shadowOf(hit)) {
    let inner = root.elementFromPoint(x, y);
    // Slotted text answers with its host; what it is drawn in is next in the stack.
    if (inner === hit) inner = root.elementsFromPoint(x, y).find((e) => e.getRootNode() === root) ?? null;
    if (!inner) break;
    hit = inner;
  }
  return hit;
}

export function focusedElement() {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element;
}

/** @type {WeakMap<EventTarget, Map<string, Set<unknown>>>} */
const listeners = new WeakMap();

watchMethod(EventTarget.prototype, "addEventListener", (_, target, [type, listener, options]) => {
  target ??= window;
  const types = listeners.get(target) ?? new Map();
  listeners.set(target, types.set(type, (types.get(type) ?? new Set()).add(listener)));
  const forget = () => types.get(type).delete(listener);
  if (options?.once) listen(target, type, forget, { once: true });
  if (options?.signal) listen(options.signal, "abort", forget);
  if (type === "scroll" || type === "scrollend") page.watchesLayout = true;
});
watchMethod(EventTarget.prototype, "removeEventListener", (_, target, [type, listener]) => {
  listeners
    .get(target ?? window)
    ?.get(type)
    ?.delete(listener);
});

/** What is known of the page's habits. */
export const page = { watchesLayout: false };
for (const name of ["IntersectionObserver", "ResizeObserver"]) {
  watchClass(name, () => {
    page.watchesLayout = true;
  });
}

/**
 * Whether the page listens on this target for any of these events.
 * @param {EventTarget} target
 * @param {Events} events
 */
export function listensFor(target, { types, handlers }) {
  const added = listeners.get(target);
  if (added && types.some((type) => added.get(type)?.size)) return true;
  for (const name of handlers) if (/** @type {any} */ (target)[name]) return true;
  return false;
}

/** @typedef {{types: string[], handlers: string[]}} Events */

/**
 * @param {string} names event types, separated by spaces
 * @returns {Events}
 */
export const events = (names) => ({ types: names.split(" "), handlers: names.split(" ").map((type) => `on${type}`) });

/**
 * Whether such an event on the element would reach a listener of the page.
 * @param {Element} element
 * @param {Events} kinds
 */
export function isHeard(element, kinds) {
  const heard = closest(element, (e) => listensFor(e, kinds) || listensFor(e.getRootNode(), kinds));
  return heard !== null || listensFor(window, kinds);
}
