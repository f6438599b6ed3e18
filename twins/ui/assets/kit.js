// Turns taps into tool calls and shows the screen that the server draws next.
// The attributes that it acts on are listed in docs/authoring.md.

import { patchChildren, resetField } from "./patch.js";

/** @typedef {{tool: string, args: object, then?: string, says?: string}} Tap */
/** @typedef {Record<string, string[]>} Fields */
/**
 * @typedef {object} Gesture
 * @property {string} [go] the view to go to
 * @property {Tap} [tap] the tool call to make
 * @property {Fields} [fields] laid over the tap's arguments
 * @property {Fields} [draft] laid over the page's draft
 * @property {Element} [source] the form or field that the tap came from
 * @property {Element} [typing] the field whose typing caused this
 * @property {boolean} [restoring] it goes back to an earlier view
 */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Map<string, number>} */
const scrollByView = new Map();
let view = "/";
let unfinished = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs work after all earlier work. The page is settled when none is left.
 * @template T
 * @param {() => Promise<T>} work
 */
export function enqueue(work) {
  unfinished++;
  const done = queue.then(work);
  queue = done.catch(reportError).finally(() => unfinished--);
  return done;
}

/**
 * Sends a gesture and shows its outcome. Gives whether the world accepted it.
 * @param {Gesture} gesture
 */
export function send(gesture) {
  return enqueue(() => exchange(gesture));
}

/**
 * `send`, for work that is in the queue already.
 * @param {Gesture} gesture
 */
export function exchange(gesture) {
  const { go, tap, fields, source } = gesture;
  const drafts = [...app.querySelectorAll("form")].filter((form) => form.hasAttribute("data-draft"));
  const spends = drafts.some((form) => form === source);
  const draft = Object.assign({}, ...drafts.map((form) => fieldsOf(form)), gesture.draft);
  return post(JSON.stringify({ view, go, tap, fields, draft, spends }), (next) => show(next, gesture));
}

/**
 * @param {any} next the server's reaction
 * @param {Gesture} gesture
 */
async function show(next, { tap, source, typing, restoring }) {
  if (next.error) throw new Error(next.error);
  const moved = pathOf(next.view) !== pathOf(view);
  const turned = moved || pageOf(next.view) !== pageOf(view);
  if (moved) scrollByView.set(view, scrollY);
  if (next.view !== view) noteView(next.view, moved && !restoring);
  view = next.view;
  if (document.title !== next.title) document.title = next.title;
  const template = document.createElement("template");
  template.innerHTML = next.html;
  patchChildren(app, template.content, typing ?? null);

  // A field that is its own tap shows the world's value; a form is cleared once it is accepted.
  if (moved) app.querySelectorAll("input, select, textarea").forEach(resetField);
  else if (source instanceof HTMLFormElement) next.refused || [...source.elements].forEach(resetField);
  else if (source) [source, ...app.querySelectorAll("[type=radio][data-tap]")].forEach(resetField);
  if (turned) scrollTo(0, (restoring && scrollByView.get(view)) || 0);
  present(turned);
  if (next.refused) [...app.querySelectorAll("[role=alert]")].pop()?.scrollIntoView({ block: "nearest" });
  if (moved || tap) promote();
  if (next.download) download(next.download);
  return !next.refused;
}

/** @returns {((gesture: string) => void) | undefined} the way to the server in the bridge's own browser */
const bridgeLine = () => /** @type {any} */ (window).sandworldLine;

/** @type {string[]} the views to go back to in the bridge's browser, where no one sees an address and a new one takes time */
const trail = [];

/**
 * @param {string} next
 * @param {boolean} leaves whether going back will lead to the present view
 */
function noteView(next, leaves) {
  if (!bridgeLine()) history[leaves ? "pushState" : "replaceState"](null, "", `#${next}`);
  else if (leaves) trail.push(view);
}

/** @type {((reaction: object) => void) | undefined} */
let receive;

/**
 * In the bridge's browser a gesture goes over the bridge's own line, which is quicker than a request.
 * @param {string} body
 * @param {(reaction: object) => Promise<boolean>} react
 * @returns {Promise<boolean>}
 */
async function post(body, react) {
  const line = bridgeLine();
  if (line) {
    return new Promise((resolve) => {
      receive = (reaction) => resolve(react(reaction));
      line(body);
    });
  }
  const response = await fetch(location.pathname, { method: "POST", body });
  return react(response.ok ? await response.json() : { error: await response.text() });
}

/** @param {string} of a view */
const pathOf = (of) => of.split("?")[0];
/** @param {string} of a view */
const pageOf = (of) => new URLSearchParams(of.split("?")[1]).get("page");

/**
 * Opens new dialogs and moves the focus as a fresh page would.
 * @param {boolean} fresh
 */
function present(fresh) {
  // The browser's validation bubbles fade on a timer; the world's refusals are shown instead.
  for (const form of document.forms) form.noValidate = true;
  for (const dialog of app.querySelectorAll("dialog")) {
    if (dialog.open) continue;
    dialog.tabIndex = -1;
    dialog.showModal();
    if (!dialog.querySelector("[autofocus]")) dialog.focus();
    dialog.removeAttribute("tabindex");
  }
  if (fresh) /** @type {HTMLElement | null} */ (app.querySelector("[autofocus]"))?.focus({ preventScroll: true });
}

// In the interruptions look, the promotion opens after this many calls and changes of screen.
let untilPromotion = 2;

function promote() {
  if (app.querySelector("dialog") || --untilPromotion !== 0) return;
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[data-interruption]"))?.showModal();
}

/** @param {{name: string, content_base64: string}} file */
function download({ name, content_base64 }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(content_base64), (c) => c.charCodeAt(0))]));
  link.download = name;
  link.click();
}

/**
 * The values of a form or of one field. An unticked checkbox is there too, empty.
 * @param {Element} source
 * @param {Element | null} [button] the button that was pressed
 */
function fieldsOf(source, button) {
  /** @type {Fields} */
  const fields = Object.create(null);
  const controls = source instanceof HTMLFormElement ? [...source.elements] : [source];
  for (const control of /** @type {HTMLInputElement[]} */ (controls)) {
    if (!control.name || control.disabled || (control instanceof HTMLButtonElement && control !== button)) continue;
    if (control.type === "radio" && !control.checked) continue;
    if (control === button || !fields[control.name]) fields[control.name] = [];
    if (control.type !== "checkbox" || control.checked) fields[control.name].push(control.value);
  }
  return fields;
}

/**
 * @param {Element} element
 * @returns {Tap}
 */
export function tapOf(element) {
  return JSON.parse(element.getAttribute("data-tap") ?? "null");
}

/**
 * The view that a filter form stands for.
 * @param {HTMLFormElement} form
 * @param {Element | null} [button]
 */
function filteredView(form, button) {
  const [path, fixed] = (form.getAttribute("data-filter") ?? "").split("?");
  const query = new URLSearchParams(fixed);
  for (const [name, values] of Object.entries(fieldsOf(form, button))) {
    query.delete(name);
    for (const value of values) if (value) query.append(name, value);
  }
  query.sort();
  return query.size ? `${path}?${query}` : path;
}

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest(
    "a[href^='#'], button, input, select, textarea, label, [data-go], [data-tap]:not(form)",
  );
  const interruption = target.closest("[data-interruption]");
  if (interruption) {
    if (control) interruption.remove();
    return;
  }
  if (target instanceof HTMLDialogElement) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (event.x < left || event.x > right || event.y < top || event.y > bottom) send({ go: target.dataset.close });
    return;
  }
  if (!control || control.matches("input, select, textarea, label")) return;
  const submits = control instanceof HTMLButtonElement && control.form && control.getAttribute("type") === "submit";
  const go = control.getAttribute("data-go") ?? control.getAttribute("href")?.slice(1);
  /** @type {Gesture | false} */
  const gesture =
    (control.hasAttribute("data-tap") && !submits && { tap: tapOf(control) }) ||
    (control.hasAttribute("data-redraw") && { draft: fieldsOf(control, control) }) ||
    (go !== undefined && { go });
  if (!gesture) return;
  event.preventDefault();
  send(gesture);
});

// A middle click would open a tab, and only this one has the bridge's line.
document.addEventListener("auxclick", (event) => bridgeLine() && event.preventDefault());

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const tap = tapOf(event.submitter?.hasAttribute("data-tap") ? event.submitter : form);
  if (tap) send({ tap, fields: fieldsOf(form, event.submitter), source: form });
  else if (form.hasAttribute("data-filter")) send({ go: filteredView(form, event.submitter) });
});

document.addEventListener("change", ({ target }) => {
  const field = /** @type {Element} */ (target);
  if (field.hasAttribute("data-tap")) send({ tap: tapOf(field), fields: fieldsOf(field), source: field });
});

document.addEventListener("input", ({ target }) => {
  const { form } = /** @type {HTMLInputElement} */ (target);
  const typing = /** @type {Element} */ (target);
  if (!form || typing.hasAttribute("data-tap") || !typing.closest("[data-live]")) return;
  send({ go: form.hasAttribute("data-filter") ? filteredView(form) : undefined, typing });
});

document.addEventListener(
  "cancel",
  (event) => {
    if (!(event.target instanceof HTMLDialogElement && app.contains(event.target))) return;
    event.preventDefault();
    send({ go: event.target.dataset.close });
  },
  true,
);

const restore = () => send({ go: location.hash.slice(1) || "/", restoring: true });
history.scrollRestoration = "manual";
addEventListener("popstate", restore);

// The bridge's handle on the page: its exact signal of completion.
Object.assign(window, {
  sandworldTwin: {
    busy: () => (unfinished ? queue : undefined),
    // The page may have shown another episode before. The bridge wipes the other stores.
    async prepare() {
      sessionStorage.clear();
      window.name = "";
      history.replaceState(null, "", location.pathname); // a link that is dropped in a field shows this address
      await queue;
    },
    begin(/** @type {{title: string, html: string}} */ first) {
      document.title = first.title;
      app.innerHTML = first.html;
      present(true);
    },
    back() {
      const go = trail.pop();
      if (go) send({ go, restoring: true });
      return go !== undefined;
    },
    refresh: () => void send({}),
    receive: (/** @type {object} */ reaction) => receive?.(reaction),
  },
});

// Every weight is loaded now, so that no later screen is first drawn in a stand-in font.
enqueue(() => Promise.all([...document.fonts].map((font) => font.load())));
if (location.hash) restore();
else present(true);
