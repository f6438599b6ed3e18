// Frames are a third of the work of a twin that no one takes pictures of. So its shell
// holds drawing back, until a picture or something on the page needs frames.

let drawing = false;

/** Gives whether drawing was held back until now. */
export function startDrawing() {
  const hold = drawing ? null : document.querySelector("script[data-holds-drawing]");
  drawing = true;
  hold?.removeAttribute("blocking");
  return hold !== null;
}
