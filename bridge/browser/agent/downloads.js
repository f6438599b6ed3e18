// The downloads that the page asks for. The browser reports them later.

import { clock, listen } from "./hooks.js";

/** @type {number[]} */
const downloadTimes = [];
const { navigation } = /** @type {any} */ (window);
if (navigation)
  listen(navigation, "navigate", (event) => event.downloadRequest !== null && downloadTimes.push(clock()));

/** @param {number} time */
export const downloadsSince = (time) => downloadTimes.filter((asked) => asked > time).length;
