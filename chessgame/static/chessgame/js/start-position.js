/** A new game's starting position. Shutting its section gives the usual start, and keeps the text. */
import { byId } from "../../club/js/dom.js";

const section = /** @type {HTMLDetailsElement} */ (byId("start-position"));
const form = /** @type {HTMLFormElement} */ (section.closest("form"));
let hasEditor = false;

async function load() {
  if (!section.open || hasEditor) return;
  hasEditor = true;
  (await import("./editor/editor.js")).mountEditor(form);
}

section.addEventListener("toggle", load);
load();
form.addEventListener("sending", (event) => {
  if (!section.open) delete (/** @type {CustomEvent} */ (event).detail.options.position);
});
