// What is on screen: controls, text and scroll position, with those of child frames.

import { copiedSince } from "./clipboard.js";
import { aimAt, faceOf, isDelegate, isInert, isWidget } from "./controls.js";
import { describe, describeCover, nameOf } from "./describe.js";
import { downloadsSince } from "./downloads.js";
import { askShownFrame } from "./frames.js";
import { areaOf, centreOf, holds, intersect, overlaps, subtract } from "./geometry.js";
import { isDrawn, Layout } from "./layout.js";
import { isKnown, refOf } from "./refs.js";
import { mainPane, positionOf } from "./scroll.js";
import { Transcript } from "./text.js";
import { contains, elementAt, focusedElement } from "./tree.js";
import { Walk } from "./walk.js";
import { watchRoots } from "./work.js";

/** @typedef {import("./geometry.js").Rect} Rect */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {ReturnType<typeof describe> & {ref: string, box: Rect, point: Point, span: number[], mark?: Rect}} Control */
/**
 * @typedef {object} Scan
 * @property {Control[]} controls
 * @property {string} text
 * @property {Rect[]} textBoxes
 * @property {ReturnType<typeof positionOf>} scroll
 * @property {number} downloads how many the page has asked for since the bridge last heard
 * @property {ReturnType<typeof copiedSince>} copied what it has put on the clipboard since then
 */
/**
 * The times of the last look and of the last copy that reached the bridge. A look that a dialog cut short did not.
 * @typedef {{look: number, copy: number}} Heard
 */

/**
 * @param {object} options
 * @param {import("./layout.js").Window} [options.shown]
 * @param {boolean} [options.across] whether the pane wanted is the one that scrolls sideways
 * @param {boolean} [options.marks] whether boxes will be drawn
 * @param {Heard} [options.heard]
 * @returns {Promise<{found: Scan, pane?: Element}>}
 */
export async function scan({ shown, across = false, marks = false, heard = { look: 0, copy: 0 } }) {
  const layout = new Layout(shown);
  const { items, layers, roots } = new Walk(layout);
  watchRoots(roots);
  const framed = await scanFrames(items, layout, heard);
  const transcript = new Transcript(layout, layers);
  /** @type {Map<import("./walk.js").Item, Control[]>} */
  const controls = new Map();
  let copied = copiedSince(heard.copy);
  let downloads = downloadsSince(heard.look);

  for (const item of items) {
    if (item.kind === "space") transcript.space();
    else if (item.kind === "break") transcript.lineBreak();
    else if (item.kind === "control") item.span = [transcript.text.length, transcript.text.length];
    else if (item.kind === "text" && transcript.addText(item.node, item.parent)) claim(item.owner, transcript);
    else if (item.kind === "field") {
      const box = layout.seenBox(item.element, item.box);
      if (box && transcript.addField(item.element, box)) claim(item.owner, transcript);
    } else if (item.kind === "frame") {
      const inner = framed.get(item.element);
      if (!inner) continue;
      controls.set(item, inner.controls);
      transcript.addLines(inner.text);
      const offset = transcript.text.length - inner.text.length;
      for (const control of inner.controls) control.span = control.span.map((at) => at + offset);
      transcript.boxes.push(...inner.textBoxes);
      if (inner.copied && inner.copied.time > (copied?.time ?? 0)) copied = inner.copied;
      downloads += inner.downloads;
    }
  }

  // Inner controls are settled first, since they decide whether the element around them is one.
  const focus = focusedElement();
  const candidates = new Set(items.flatMap((item) => (item.kind === "control" ? [item.element] : [])));
  for (const item of items.toReversed()) {
    if (item.kind !== "control") continue;
    const control = listed(item, layout, focus, (e) => candidates.has(e));
    if (control) controls.set(item, [control]);
    if (control && marks) control.mark = clearOfBars(control, item.element, layers, layout);
    if (item.owner && (control || item.nests)) item.owner.nests = true;
  }

  const longFrames = [...framed]
    .filter(([, inner]) => inner.scroll[across ? "max_x" : "max_y"] > 0)
    .map(([frame]) => frame);
  const pane = mainPane(layout, layers, longFrames, across);
  const found = {
    controls: items.flatMap((item) => controls.get(item) ?? []),
    text: transcript.text,
    textBoxes: transcript.boxes,
    scroll: (pane && framed.get(pane)?.scroll) ?? positionOf(pane),
    downloads,
    copied,
  };
  return { found, pane };
}

/**
 * Gives the text just added to the control that it is in.
 * @param {import("./walk.js").Candidate | undefined} owner
 * @param {Transcript} transcript
 */
function claim(owner, { text, lastStart }) {
  if (!owner) return;
  owner.span = [owner.text ? owner.span[0] : lastStart, text.length];
  owner.text = true;
}

/**
 * @param {import("./walk.js").Candidate} item
 * @param {Layout} layout
 * @param {Element | null} focus
 * @param {(element: Element) => boolean} isControl
 * @returns {Control | undefined}
 */
function listed(item, layout, focus, isControl) {
  const control = (item.element instanceof HTMLLabelElement && item.element.control) || item.element;
  const face = faceOf(control, layout);
  if (face !== item.element) return undefined;
  const box = layout.seenBox(face, areaOf(item.box) ? item.box : contentBox(face));
  if (!box || (!item.widget && item.nests && isDelegate(face, box, item.text === true))) return undefined;
  const { point } = aimAt(control, face, box, layout, isControl);
  return point && Object.assign(describe(control, face, focus), { ref: refOf(control), box, point, span: item.span });
}

/**
 * The part of a control's box to mark: its outline must not run through a bar or a window that lies over it.
 * @param {Control} control
 * @param {Element} face
 * @param {import("./text.js").Placed[]} layers
 * @param {Layout} layout
 */
function clearOfBars({ box, point }, face, layers, layout) {
  for (const layer of layers) {
    if (!overlaps(layer.box, box) || holds(layer.box, point) || contains(layer.element, face)) continue;
    const rest = subtract(box, layer.box);
    if (rest.length !== 1 || contains(face, layer.element) || !layout.isOpaque(layer.element)) continue;
    if (contains(layer.element, elementAt(centreOf(intersect(box, layer.box))))) box = rest[0];
  }
  return box;
}

/**
 * A link or a list around floated or placed content has no size of its own.
 * @param {Element} face
 */
function contentBox(face) {
  const box = face.getBoundingClientRect();
  if (areaOf(box)) return box;
  const content = new Range();
  content.selectNodeContents(face);
  return content.getBoundingClientRect();
}

/**
 * Scans the frames on screen, and gives their findings in our viewport's pixels.
 * @param {import("./walk.js").Item[]} items
 * @param {Layout} layout
 * @param {Heard} heard
 */
async function scanFrames(items, layout, heard) {
  /** @type {Map<Element, Scan>} */
  const scans = new Map();
  /** @param {Scan} inner */
  const pointsOf = (inner) => [...inner.controls.map((control) => control.point), ...inner.textBoxes.map(centreOf)];
  for (const item of items) {
    if (item.kind !== "frame" || !isDrawn(item.element) || !layout.seenBox(item.element)) continue;
    const { answer, place } = await askShownFrame(item.element, layout, { op: "scan", heard }, pointsOf);
    if (!answer) continue;
    const hasFocus = focusedElement() === item.element;
    for (const control of /** @type {Control[]} */ (answer.controls)) {
      control.ref = `${refOf(item.element)}/${control.ref}`;
      control.box = place.rectOut(control.box);
      control.point = place.pointOut(control.point);
      if (!hasFocus) control.focused = undefined;
    }
    scans.set(item.element, { ...answer, textBoxes: answer.textBoxes.map(place.rectOut) });
  }
  return scans;
}

/**
 * Where to click a control that was listed under this name, or why that cannot be done now.
 * @param {Element} control
 * @param {string} name
 * @param {import("./layout.js").Window} [shown]
 * @returns {{point?: Point, cover?: string, stale?: string}}
 */
export function aim(control, name, shown) {
  const layout = new Layout(shown);
  const face = faceOf(control, layout);
  if (!face) return { stale: "it is hidden now" };
  const box = layout.seenBox(face, contentBox(face));
  if (!box) return { stale: "it is out of view now; scroll back to it" };
  const { point, cover } = aimAt(control, face, box, layout, (e) => isWidget(e) || isKnown(e));
  if (!point && cover && (typeof cover === "string" || !contains(cover, face) || !isInert(face)))
    return { cover: describeCover(cover) };
  if (!point) return { stale: "it is inert now" };
  // An inert control has no name, so this comes after the cover.
  return nameOf(control, face) === name ? { point } : { point, stale: "it has another name now" };
}
