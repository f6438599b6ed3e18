// Names for elements that the bridge can hold on to. No two documents share one.

const documentName = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
/** @type {WeakMap<Element, string>} */
const refs = new WeakMap();
/** @type {Map<string, WeakRef<Element>>} */
const referred = new Map();
const collected = new FinalizationRegistry((/** @type {string} */ ref) => referred.delete(ref));
let refCount = 0;

/** @param {Element} element */
export function refOf(element) {
  let ref = refs.get(element);
  if (!ref) {
    ref = `${documentName}.${++refCount}`;
    refs.set(element, ref);
    referred.set(ref, new WeakRef(element));
    collected.register(element, ref);
  }
  return ref;
}

/** @param {string} ref */
export function elementOf(ref) {
  const element = referred.get(ref)?.deref();
  return element?.isConnected ? element : undefined;
}

/**
 * Whether an element has been listed.
 * @param {Element} element
 */
export const isKnown = (element) => refs.has(element);
