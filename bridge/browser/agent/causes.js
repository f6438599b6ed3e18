// Watches the ways in which a page starts work, and reports each to work.js. A twin has no need of it.

import { intercept, listen, nativeTimeout, nextTask, now, watchClass, watchMethod, within } from "./hooks.js";
import { background, begin, end, follow, resume, tickerMs } from "./work.js";

/** @typedef {import("./work.js").Cause} Cause */

// A longer timer hides a toast or ends a session; a shorter one is part of the reaction.
const shortMs = 500;
// An interval this quick is an animation.
const frameMs = 20;
const sourceOf = Function.prototype.toString;

/**
 * Watches a pair of functions that schedule a callback and cancel it.
 * @param {string} set
 * @param {string[]} clears
 * @param {(delay: number) => boolean} counts
 * @param {boolean} [repeats]
 */
function watchScheduler(set, clears, counts, repeats = false) {
  /** @type {Map<number, Cause>} */
  const scheduled = new Map();
  intercept(window, set, {
    apply(schedule, self, [callback, ...rest]) {
      if (typeof callback !== "function") return Reflect.apply(schedule, self, [callback, ...rest]);
      let cause = counts(Number(rest[0]) || 0) ? begin(sourceOf.call(callback)) : background;
      const start = now();
      /** @param {unknown[]} args */
      const run = (...args) => {
        resume(cause);
        if (!repeats || now() - start > tickerMs) {
          scheduled.delete(id);
          end(cause);
          cause = background;
        }
        return Reflect.apply(callback, window, args);
      };
      const id = /** @type {number} */ (Reflect.apply(schedule, self, [run, ...rest]));
      if (cause !== background) scheduled.set(id, cause);
      return id;
    },
  });
  for (const clear of clears) {
    watchMethod(window, clear, (_, __, [id]) => {
      end(scheduled.get(id) ?? background);
      scheduled.delete(id);
    });
  }
}
watchScheduler("setTimeout", ["clearTimeout", "clearInterval"], (delay) => delay <= shortMs);
watchScheduler("setInterval", ["clearTimeout", "clearInterval"], (delay) => delay <= frameMs, true);
watchScheduler("requestAnimationFrame", ["cancelAnimationFrame"], () => true);
watchScheduler("requestIdleCallback", ["cancelIdleCallback"], () => true);

/**
 * Resolves at the first of these events.
 * @param {EventTarget} target
 * @param {string[]} types
 */
const eventOf = (target, ...types) =>
  new Promise((resolve) => {
    for (const type of types) listen(target, type, resolve, { once: true, capture: true });
  });

/** @param {string | null} type */
const isStream = (type) => /event-stream|ndjson|x-mixed-replace/.test(type ?? "");

/**
 * Counts each call of a method that gives a promise. The page gets a promise
 * of its own, so a rejection that it does not handle is still reported.
 * @param {any} owner
 * @param {string} name
 * @param {(self: any, args: any[]) => Cause} [causeOf]
 */
function watchPromises(owner, name, causeOf = () => begin()) {
  intercept(owner, name, {
    apply(method, self, args) {
      const promise = /** @type {Promise<unknown>} */ (Reflect.apply(method, self, args));
      follow(promise, causeOf(self, args));
      return promise.then();
    },
  });
}
watchPromises(window, "fetch", (_, [target]) => begin(`fetch ${target?.url ?? target}`));
for (const name of ["json", "text", "blob", "arrayBuffer", "formData", "bytes"]) {
  watchPromises(Response.prototype, name, (response) =>
    isStream(response.headers.get("content-type")) ? background : begin(),
  );
  watchPromises(Blob.prototype, name);
}
// A body that is read piece by piece is followed for as long as a ticker would be.
watchPromises(ReadableStreamDefaultReader.prototype, "read", () => briefly(begin("read")));
// Some of these classes are missing outside a secure context.
const classes = /** @type {any} */ (window);
watchPromises(classes.Scheduler?.prototype, "postTask", (_, [, options]) =>
  options?.delay > shortMs ? background : begin("task"),
);
// A lock may be held for as long as the page lives.
watchPromises(classes.LockManager?.prototype, "request", () => briefly(begin()));
for (const [owner, names] of [
  [window, "createImageBitmap"],
  [WebAssembly, "compile compileStreaming instantiate instantiateStreaming"],
  [HTMLImageElement.prototype, "decode"],
  [Element.prototype, "requestFullscreen"],
  [Document.prototype, "exitFullscreen"],
  [classes.SubtleCrypto?.prototype, "decrypt deriveBits deriveKey digest encrypt generateKey importKey sign verify"],
  [classes.CacheStorage?.prototype, "delete has keys match open"],
  [classes.Cache?.prototype, "add addAll delete keys match matchAll put"],
  [classes.CookieStore?.prototype, "delete get getAll set"],
]) {
  for (const name of names.split(" ")) watchPromises(owner, name);
}

/**
 * Gives up on work that may have no end, such as the wait for a reply on a socket.
 * @param {Cause} cause
 */
function briefly(cause) {
  if (cause !== background) nativeTimeout(() => end(cause), shortMs);
  return cause;
}

watchMethod(XMLHttpRequest.prototype, "send", (_, request) => {
  if (request.readyState === XMLHttpRequest.DONE) return;
  const cause = begin();
  listen(request, "loadend", () => end(cause), { once: true });
  requestCauses.set(request, cause);
});
/** @type {WeakMap<object, Cause>} */
const requestCauses = new WeakMap();
watchClass("XMLHttpRequest", (/** @type {XMLHttpRequest} */ request) => {
  listen(request, "readystatechange", () => {
    const cause = requestCauses.get(request);
    if (!cause) return;
    resume(cause);
    if (request.readyState === XMLHttpRequest.HEADERS_RECEIVED && isStream(request.getResponseHeader("content-type"))) {
      end(cause);
      requestCauses.set(request, background);
    }
  });
});

for (const name of ["readAsText", "readAsDataURL", "readAsArrayBuffer", "readAsBinaryString"]) {
  watchMethod(FileReader.prototype, name, (_, reader) => follow(eventOf(reader, "loadend")));
}
for (const name of ["open", "deleteDatabase"]) {
  watchMethod(IDBFactory.prototype, name, (request) => follow(eventOf(request, "success", "error", "blocked")));
}
watchMethod(Document.prototype, "startViewTransition", (transition) => follow(transition.finished));
intercept(HTMLCanvasElement.prototype, "toBlob", {
  apply(method, canvas, [callback, ...rest]) {
    /** @param {Blob | null} blob */
    const run = (blob) => {
      resume(cause);
      end(cause);
      callback(blob);
    };
    Reflect.apply(method, canvas, [run, ...rest]);
    const cause = begin();
  },
});
watchMethod(IDBDatabase.prototype, "transaction", (transaction) => follow(eventOf(transaction, "complete", "abort")));
watchMethod(MessagePort.prototype, "postMessage", () => follow(nextTask(), begin("port")));
for (const name of ["back", "forward", "go"]) {
  watchMethod(History.prototype, name, () => follow(within(eventOf(window, "popstate"), shortMs)));
}

// What a socket or a worker sends is background, except the first message after we sent it one.
for (const name of ["WebSocket", "EventSource", "Worker"]) {
  watchClass(name, (channel) =>
    listen(channel, "message", () => {
      const cause = requestCauses.get(channel) ?? background;
      requestCauses.delete(channel);
      resume(cause);
      end(cause);
    }),
  );
}
/** @type {(result: unknown, channel: object) => void} */
const awaitReply = (_, channel) => {
  if (!requestCauses.has(channel)) requestCauses.set(channel, briefly(begin("message")));
};
watchClass("WebSocket", (socket) => follow(eventOf(socket, "open", "close")));
watchMethod(WebSocket.prototype, "send", awaitReply);
watchMethod(Worker.prototype, "postMessage", awaitReply);
