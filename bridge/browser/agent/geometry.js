// Rectangles and points, in CSS pixels of this frame's viewport.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Rect */
/** @typedef {{x: number, y: number}} Point */

export const nowhere = { left: 0, top: 0, right: 0, bottom: 0 };

/** @returns {Rect} */
export const viewportRect = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

/** @type {(a: Rect, b: Rect) => Rect} */
export const intersect = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** @type {(a: Rect, b: Rect) => boolean} */
export const overlaps = (a, b) => a.top < b.bottom && a.bottom > b.top && a.left < b.right && a.right > b.left;

/**
 * A box of one pixel is how pages hide things from all but screen readers.
 * @type {(r: Rect) => boolean}
 */
export const isSeeable = (r) => r.right - r.left > 1 && r.bottom - r.top > 1;

/** @type {(r: Rect) => number} */
export const areaOf = (r) => Math.max(0, r.right - r.left) * Math.max(0, r.bottom - r.top);

/** @type {(r: Rect) => Point} */
export const centreOf = (r) => ({ x: Math.floor((r.left + r.right) / 2), y: Math.floor((r.top + r.bottom) / 2) });

/** @type {(r: Rect, p: Point) => boolean} */
export const holds = (r, p) => p.x >= r.left && p.x < r.right && p.y >= r.top && p.y < r.bottom;

/** @type {(outer: Rect, inner: Rect) => boolean} */
export const encloses = (outer, inner) =>
  inner.left >= outer.left - 1 &&
  inner.right <= outer.right + 1 &&
  inner.top >= outer.top - 1 &&
  inner.bottom <= outer.bottom + 1;

/**
 * What is left of a rectangle around a hole, largest part first.
 * @param {Rect} r
 * @param {Rect} hole
 */
export function subtract(r, hole) {
  if (!overlaps(r, hole)) return [r];
  const { left, top, right, bottom } = r;
  return [
    { left, top, right, bottom: hole.top },
    { left, top: hole.bottom, right, bottom },
    { left, top, right: hole.left, bottom },
    { left: hole.right, top, right, bottom },
  ]
    .filter(isSeeable)
    .sort((a, b) => areaOf(b) - areaOf(a));
}

/**
 * The outer parts of a rectangle cut into nine.
 * @param {Rect} r
 * @returns {Rect[]}
 */
export function ninths(r) {
  const width = (r.right - r.left) / 3;
  const height = (r.bottom - r.top) / 3;
  return [0, 1, 2, 3, 5, 6, 7, 8].map((i) => {
    const left = r.left + (i % 3) * width;
    const top = r.top + Math.floor(i / 3) * height;
    return { left, top, right: left + width, bottom: top + height };
  });
}
