// Talks to the agents in child frames, and moves points between their viewports and ours.

import { describeCover } from "./describe.js";
import { holds, nowhere, viewportRect } from "./geometry.js";
import { listen, now, within } from "./hooks.js";
import { contains, elementAt } from "./tree.js";

/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {HTMLIFrameElement | HTMLFrameElement} FrameElement */

// A frame that is this slow to answer is left out, so that it cannot hold up the page around it.
const answerMs = 1000;

// Nothing announces that a frame's document has gone, so a wait for its answer checks this often.
const checkMs = 20;

/** @type {WeakMap<object, object>} the last greeting from each frame's window; every document sends one */
const greetings = new WeakMap();
/** @type {Map<number, (result: any) => void>} */
const awaited = new Map();
let lastQuestion = 0;
let password = "";

/**
 * Lets the agents of this page's frames reach each other. Only they know the
 * secret, so a page cannot read another origin's frame through them.
 * @param {string} secret
 * @param {(request: any) => unknown} answer
 */
export function joinFrames(secret, answer) {
  password = secret;
  listen(
    window,
    "message",
    async (/** @type {MessageEvent} */ event) => {
      const { data } = event;
      if (data?.sandworld !== secret) return;
      event.stopImmediatePropagation();
      const source = /** @type {Window} */ (event.source);
      if (data.request) source.postMessage({ sandworld: secret, id: data.id, result: await answer(data.request) }, "*");
      else if (data.id) awaited.get(data.id)?.(data.result);
      else if (source) greetings.set(source, data);
    },
    true,
  );
  if (window.parent !== window) window.parent.postMessage({ sandworld: secret }, "*");
}

/**
 * @param {Element | null} element
 * @returns {element is FrameElement}
 */
export const isFrame = (element) => element instanceof HTMLIFrameElement || element instanceof HTMLFrameElement;

/**
 * Sends a request to a frame's agent. Gives undefined if it has none, or its document goes before it answers.
 * @param {FrameElement} frame
 * @param {{wait?: number} & Record<string, unknown>} request
 * @returns {Promise<any>}
 */
export async function askFrame(frame, request) {
  const child = /** @type {any} */ (frame.contentWindow);
  const patience = answerMs + (request.wait ?? 0);
  // document.write drops a frame's listeners, so one of our own origin is called directly.
  if (frame.contentDocument) return answerOf(frame, child.sandworldAgent?.answer(request), patience);
  const mute = frame.hasAttribute("sandbox") && !frame.getAttribute("sandbox")?.includes("allow-scripts");
  if (!greetings.has(child) || mute) return undefined;
  const id = ++lastQuestion;
  const answer = new Promise((resolve) => awaited.set(id, resolve));
  child.postMessage({ sandworld: password, id, request }, "*");
  return answerOf(frame, answer, patience).finally(() => awaited.delete(id));
}

/**
 * @param {FrameElement} frame
 * @param {Promise<unknown> | undefined} promised
 * @param {number} patience
 */
async function answerOf(frame, promised, patience) {
  const occupant = () => frame.contentDocument ?? (frame.contentWindow && greetings.get(frame.contentWindow));
  const asked = occupant();
  const arrival = Promise.resolve(promised).then((answer) => ({ answer }));
  for (const deadline = now() + patience; occupant() === asked && now() < deadline; ) {
    const arrived = await within(arrival, checkMs);
    if (arrived) return arrived.answer;
  }
  return undefined;
}

/** Where a frame's viewport lies in ours. */
export class Placement {
  /** @param {FrameElement} frame */
  constructor(frame) {
    const box = frame.getBoundingClientRect();
    const style = getComputedStyle(frame);
    this.scale = frame.offsetWidth ? box.width / frame.offsetWidth : 1;
    this.x = box.left + (frame.clientLeft + Number.parseFloat(style.paddingLeft)) * this.scale;
    this.y = box.top + (frame.clientTop + Number.parseFloat(style.paddingTop)) * this.scale;
  }

  /** @type {(p: Point) => Point} */
  pointOut = (p) => ({ x: this.x + p.x * this.scale, y: this.y + p.y * this.scale });
  /** @type {(p: Point) => Point} */
  pointIn = (p) => ({ x: (p.x - this.x) / this.scale, y: (p.y - this.y) / this.scale });
  /** @type {(r: Rect) => Rect} */
  rectOut = (r) => mapRect(r, this.pointOut);
  /** @type {(r: Rect) => Rect} */
  rectIn = (r) => mapRect(r, this.pointIn);
}

/** @type {(r: Rect, map: (p: Point) => Point) => Rect} */
function mapRect(r, map) {
  const from = map({ x: r.left, y: r.top });
  const to = map({ x: r.right, y: r.bottom });
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/**
 * Asks a frame for something that depends on how much of it shows. If this page
 * covers a point of the answer, the frame is told of the cover and asked again.
 * @param {FrameElement} frame
 * @param {Layout} layout
 * @param {Record<string, unknown>} request
 * @param {(answer: any) => Point[]} pointsOf
 */
export async function askShownFrame(frame, layout, request, pointsOf) {
  const place = new Placement(frame);
  const clip = layout.seenBox(frame) ?? nowhere;
  const holes = [...layout.holes];
  for (let round = 0; ; round++) {
    const shown = { clip: place.rectIn(clip), holes: holes.map((hole) => ({ ...hole, ...place.rectIn(hole) })) };
    const answer = await askFrame(frame, { ...request, shown });
    const known = holes.length;
    for (const point of answer ? pointsOf(answer).map(place.pointOut) : []) {
      const hit = holes.some((hole) => holds(hole, point)) ? frame : elementAt(point);
      if (!hit || hit === frame) continue;
      const box = hit.getBoundingClientRect();
      // A backdrop, or a frame that takes no clicks, has no box of its own to go by.
      const boxed = holds(box, point) && !contains(hit, frame);
      const { left, top, right, bottom } = boxed ? box : viewportRect();
      holes.push({ left, top, right, bottom, opaque: boxed && layout.isOpaque(hit), by: describeCover(hit) });
    }
    if (holes.length === known || round === 4) return { answer, place };
  }
}
