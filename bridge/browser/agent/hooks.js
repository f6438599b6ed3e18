// The browser's own functions, kept from before the page can replace them, and the means to watch its calls.

import { startDrawing } from "./drawing.js";

const addListener = EventTarget.prototype.addEventListener;
export const nativeTimeout = setTimeout.bind(window);
const nativeClearTimeout = clearTimeout.bind(window);
export const stringify = JSON.stringify;
export const now = performance.now.bind(performance);
/** The time that the bridge and all frames share. */
export const clock = Date.now;

/**
 * Listens without counting as one of the page's listeners.
 * @param {EventTarget} target
 * @param {string} type
 * @param {(event: any) => void} listener
 * @param {AddEventListenerOptions | boolean} [options]
 */
export const listen = (target, type, listener, options) => addListener.call(target, type, listener, options);

/**
 * Puts a handler in front of a method or a constructor. A proxy keeps its name, its statics and its look.
 * @param {any} owner
 * @param {string} name
 * @param {ProxyHandler<any>} handler
 */
export function intercept(owner, name, handler) {
  if (owner?.[name]) owner[name] = new Proxy(owner[name], handler);
}

/**
 * Hears of each call of a method, after it returns.
 * @param {any} owner
 * @param {string} name
 * @param {(result: any, self: any, args: any[]) => void} watcher
 */
export function watchMethod(owner, name, watcher) {
  intercept(owner, name, {
    apply(method, self, args) {
      const result = Reflect.apply(method, self, args);
      watcher(result, self, args);
      return result;
    },
  });
}

/**
 * Hears of each object that a global class makes.
 * @param {string} name
 * @param {(made: any) => void} watcher
 */
export function watchClass(name, watcher) {
  intercept(window, name, {
    construct(type, args, subtype) {
      const made = Reflect.construct(type, args, subtype);
      watcher(made);
      return made;
    },
  });
}

const channel = new MessageChannel();
const postTask = channel.port2.postMessage.bind(channel.port2);
/** @type {(() => void)[]} */
const afterTasks = [];
channel.port1.onmessage = () => afterTasks.shift()?.();

/**
 * Resolves after the tasks that are queued now, with none of a timer's delay.
 * @returns {Promise<void>}
 */
export const nextTask = () =>
  new Promise((resolve) => {
    afterTasks.push(resolve);
    postTask(0);
  });

/**
 * Waits for a promise, but no longer than this.
 * @template T
 * @param {Promise<T>} promise
 * @param {number} ms
 * @returns {Promise<T | undefined>}
 */
export function within(promise, ms) {
  return new Promise((resolve, reject) => {
    const timer = nativeTimeout(resolve, ms);
    promise.then(resolve, reject).finally(() => nativeClearTimeout(timer));
  });
}

const NativeObserver = IntersectionObserver;

/**
 * Resolves when the next frame's listeners and observers have run: a new observer is told last.
 * A frame that is out of sight is never drawn, so the wait is bounded.
 */
export const nextFrame = () => frameWithin(100);

/** @param {number} ms */
export async function frameWithin(ms) {
  startDrawing();
  /** @type {IntersectionObserver | undefined} */
  let observer;
  const told = new Promise((resolve) => {
    observer = new NativeObserver(resolve);
    if (document.documentElement) observer.observe(document.documentElement);
  });
  await within(told, ms);
  observer?.disconnect();
  await nextTask();
}
