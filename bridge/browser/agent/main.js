// The bridge's agent in a frame. It answers requests, and passes on those that are for a child frame.

import { loadClipboard } from "./clipboard.js";
import { controlOf, faceOf } from "./controls.js";
import { checkedOf, isSecret, nameOf, roleOf, shownValue, textOf } from "./describe.js";
import { dragEnded, isDragging } from "./drag.js";
import { choose, findOption, inspect, readyField, setPicker } from "./fields.js";
import { askFrame, askShownFrame, isFrame, joinFrames, Placement } from "./frames.js";
import { clock, nextFrame, now, stringify } from "./hooks.js";
import { Layout } from "./layout.js";
import { elementOf, refOf } from "./refs.js";
import { aim, scan } from "./scan.js";
import { scrollFrom } from "./scroll.js";
import { elementAt, focusedElement, rememberRoot } from "./tree.js";
import { afterLook, beginTwin, drawFromNowOn, settleTwin, twin } from "./twin.js";
import { noteInput, settle, shadowRoots } from "./work.js";

/**
 * A request names its element by `ref`, else by `point`, else means the focus.
 * @typedef {{op: string, ref?: string, point?: import("./geometry.js").Point} & Record<string, any>} Request
 */

/**
 * Waits until this frame and those in it are at rest together.
 * @param {Request} request
 */
async function settleAll({ wait, acted }) {
  const deadline = now() + wait;
  const exact = twin();
  if (exact) return { settled: await settleTwin(exact, deadline), waited: false };
  let waited = false;
  for (let first = true; ; first = false) {
    const frames = [document, ...shadowRoots.filter((root) => root.isConnected)]
      .flatMap((root) => [...root.querySelectorAll("iframe, frame")])
      .filter(isFrame);
    const own = await settle(deadline, acted);
    const inner = await Promise.all(
      frames.map((frame) => askFrame(frame, { op: "settle", wait: deadline - now(), acted })),
    );
    const results = [own, ...inner.filter(Boolean)];
    const again = results.some((result) => result.waited) || frames.some((frame) => !frame.isConnected);
    waited ||= again;
    // One frame's work may have set another going.
    if (!frames.length || !(again || first) || now() >= deadline) {
      return { settled: results.every((result) => result.settled), waited };
    }
  }
}

/** @type {Record<string, (request: Request) => unknown>} */
const onFrame = {
  settle: settleAll,
  scan: async ({ shown, heard }) => (await scan({ shown, heard })).found,
  async look(request) {
    if (request.first) beginTwin(request.first, request.unpictured);
    const { settled } = await settleAll(request);
    const time = clock();
    const { textBoxes, ...found } = (await scan({ marks: request.marks, heard: request.heard })).found;
    if (twin()) await afterLook();
    /** @param {import("./geometry.js").Rect} r */
    const edges = (r) => [Math.round(r.left), Math.round(r.top), Math.round(r.right), Math.round(r.bottom)];
    return {
      ...found,
      controls: found.controls.map((control) => ({
        ...control,
        box: undefined,
        edges: edges(control.box),
        mark: request.marks && edges(control.mark ?? control.box),
      })),
      textEdges: request.marks ? textBoxes.map(edges) : undefined,
      title: document.title,
      settled,
      time,
      closing: window.closed,
    };
  },
  async scrollMain(request) {
    noteInput();
    const { pane } = await scan({ across: request.move.dx !== 0 });
    if (!isFrame(pane ?? null)) return pane && scrollFrom(pane, request.move);
    return relay(/** @type {HTMLIFrameElement} */ (pane), request);
  },
  receive: () => {},
  back: () => twin()?.back(),
  refresh: () => twin()?.refresh(),
  draw: drawFromNowOn,
  frames: () => nextFrame().then(nextFrame),
  dragEnded: async () => void (await dragEnded()),
};

/** @type {Record<string, (element: any, request: Request) => unknown>} */
const onElement = {
  aim: (element, { name, shown }) => aim(element, name, shown),
  inspect,
  dragState: () => ({ dragging: isDragging() }),
  readyField: (element, { append }) => readyField(element, append),
  loadClipboard: (_, { text }) => loadClipboard(text),
  findOption: (element, { text }) => findOption(element, text),
  setPicker(element, { text }) {
    noteInput();
    return setPicker(element, text);
  },
  choose(element, { text }) {
    noteInput();
    return choose(element.closest("select"), text);
  },
  scroll(element, { move, point }) {
    noteInput();
    return scrollFrom((point && elementAt(point)) ?? element, move, point);
  },
  read(element) {
    const face = faceOf(element, new Layout()) ?? element;
    const value = shownValue(element) ?? "";
    const text = isSecret(element) || element.matches("input, textarea, select") ? value : textOf(face);
    return {
      ref: refOf(element),
      role: roleOf(element),
      name: nameOf(element, face),
      text,
      value,
      checked: String(checkedOf(element) ?? false),
    };
  },
};

/**
 * Passes a request to a frame, and gives its answer in our terms.
 * @param {import("./frames.js").FrameElement} frame
 * @param {Request} request
 */
async function relay(frame, request) {
  const place = new Placement(frame);
  const inner = { ...request, point: request.point && place.pointIn(request.point) };
  const { answer } =
    request.op === "aim"
      ? await askShownFrame(frame, new Layout(request.shown), inner, ({ point }) => (point ? [point] : []))
      : { answer: await askFrame(frame, inner) };
  if (answer?.point) answer.point = place.pointOut(answer.point);
  if (answer?.ref) answer.ref = `${refOf(frame)}/${answer.ref}`;
  // A wheel that a frame has no use for moves the page around it.
  if (request.op === "scroll" && !answer?.moved) return onElement.scroll(frame, request);
  return answer;
}

/**
 * Gives undefined when the element is gone.
 * @param {Request} request
 */
async function answer(request) {
  if (request.op in onFrame) return onFrame[request.op](request);
  const [ref, ...deeper] = request.ref?.split("/") ?? [];
  const element = (ref ? elementOf(ref) : request.point ? elementAt(request.point) : focusedElement()) ?? null;
  if (isFrame(element) && (!ref || deeper.length))
    return relay(element, { ...request, ref: deeper.join("/") || undefined });
  return element
    ? onElement[request.op](request.point ? controlOf(element, new Layout()) : element, request)
    : undefined;
}

/** @param {string} secret known to all agents of one browser context, and to no page */
export function start(secret) {
  joinFrames(secret, answer);
  /** @param {Request} request */
  const call = async (request) => {
    if (request.reaction) twin()?.receive(request.reaction);
    return stringify((await answer(request)) ?? null);
  };
  Object.defineProperty(window, "sandworldAgent", { value: Object.freeze({ answer, call, rememberRoot }) });
}
