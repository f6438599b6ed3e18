// The keyboard for drop-down menus. Which menus are open is part of the view, so the server draws them.

import { enqueue, exchange } from "/play/kit/kit.js";

const openMenus = () => [...document.querySelectorAll("[role=menu]")];

/**
 * Moves the focus through a menu's own items, around the ends.
 * @param {Element} menu
 * @param {number} step
 */
function moveFocus(menu, step) {
  const items = /** @type {HTMLElement[]} */ ([...menu.querySelectorAll(":scope > li > :enabled")]);
  const at = items.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  items.at(at < 0 ? Math.min(step, 0) : (at + step) % items.length)?.focus();
}

/** @param {Element} menu */
async function close(menu) {
  const opener = menu.parentElement?.querySelector("button");
  await exchange({ go: menu.getAttribute("data-close") ?? undefined });
  opener?.focus();
}

async function enterSubmenu() {
  const go = document.activeElement?.closest("[role=menuitem][data-go]")?.getAttribute("data-go");
  if (!go) return;
  await exchange({ go });
  moveFocus(openMenus()[1], 1);
}

/** @type {Record<string, (menus: Element[]) => unknown>} */
const keys = {
  ArrowDown: ([menu]) => moveFocus(document.activeElement?.closest("[role=menu]") ?? menu, 1),
  ArrowUp: ([menu]) => moveFocus(document.activeElement?.closest("[role=menu]") ?? menu, -1),
  ArrowRight: enterSubmenu,
  ArrowLeft: ([, submenu]) => submenu && close(submenu),
  Escape: ([menu]) => close(menu),
};

document.addEventListener("keydown", (event) => {
  const act = keys[event.key];
  if (!act || openMenus().length === 0) return;
  event.preventDefault();
  enqueue(async () => openMenus().length > 0 && act(openMenus()));
});
