// The keys of a combobox: the arrows move through its suggestions, and Enter takes one.

/** @param {KeyboardEvent} event */
function steer(event) {
  const field = /** @type {HTMLInputElement} */ (event.currentTarget);
  /** @type {HTMLElement[]} */
  const options = [...document.querySelectorAll(`#${field.getAttribute("aria-controls")} [role=option]`)].map(
    (option) => /** @type {HTMLElement} */ (option),
  );
  const active = options.findIndex((option) => option.ariaSelected === "true");
  const next = { ArrowDown: active + 1, ArrowUp: Math.max(active, 0) - 1 }[event.key];
  if (event.key === "Enter") {
    event.preventDefault();
    // Among namesakes, Enter alone must not guess.
    options[options.length === 1 ? 0 : active]?.click();
  } else if (next !== undefined && options.length) {
    event.preventDefault();
    const chosen = options[(next + options.length) % options.length];
    for (const option of options) option.ariaSelected = String(option === chosen);
    field.setAttribute("aria-activedescendant", chosen.id);
  }
}

// Only comboboxes listen for keys, so that text reaches every other field in one piece.
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.role === "combobox") target.addEventListener("keydown", steer);
});
