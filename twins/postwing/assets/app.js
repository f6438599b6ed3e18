// Postwing's own gestures: Enter in an address field, attaching files, and dragging events onto slots.

import { within } from "/play/kit/drag.js";
import { enqueue, exchange, send } from "/play/kit/kit.js";
import "./editor.js";

// The toolbar and the suggestions act on a field, which must keep its focus and its selection.
document.addEventListener("mousedown", (event) => {
  if (within(event, "[data-keeps-focus]")) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  const field = document.activeElement?.getAttribute("name");
  if (field && event.submitter?.hasAttribute("data-enter")) send({ draft: { entered: [field] } });
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.files)) return;
  const files = [...target.files];
  target.value = "";
  enqueue(async () => {
    for (const file of files) {
      if (file.size > Number(target.dataset.mostBytes)) return exchange({ draft: { oversized: [file.name] } });
      const content = btoa(Array.from(await file.bytes(), (byte) => String.fromCharCode(byte)).join(""));
      // The number is above that of any file in the form, so this one comes last.
      await exchange({ draft: { "files.99.name": [file.name], "files.99.content_base64": [content] } });
    }
  });
});

// A week is drawn with one tap for all of its slots, which keeps it small. Each gets its own copy once a drag
// is under way, and then lies above the events so that a taken time can be dropped on too.
document.addEventListener(
  "dragenter",
  (event) => {
    const week = document.querySelector(".week:not(.dragging)");
    if (!(week instanceof HTMLElement) || event.dataTransfer?.types.includes("Files")) return;
    const tap = JSON.parse(week.dataset.move ?? "");
    for (const slot of week.querySelectorAll("button")) {
      const query = new URLSearchParams(slot.dataset.go?.split("?")[1]);
      slot.dataset.drop = JSON.stringify({ ...tap, args: { date: query.get("on"), start: query.get("at") } });
    }
    week.classList.add("dragging");
  },
  true,
);

document.addEventListener("dragend", () => document.querySelector(".dragging")?.classList.remove("dragging"));
