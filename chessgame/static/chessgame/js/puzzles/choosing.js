/** The ticked puzzles go into a new set, or into the one that is chosen. */
import { byId, set } from "../../../club/js/dom.js";

const form = byId("choosing");
const menu = /** @type {HTMLSelectElement | null} */ (byId("chosen-set"));

function update() {
  form.dataset.api = menu?.value ? `chess/sets/${menu.value}/edit` : "chess/sets";
  for (const box of form.querySelectorAll("input")) box.name = menu?.value ? "add[]" : "puzzles[]";
  set(byId("add"), { disabled: !form.querySelector("input:checked") });
}

if (menu) {
  form.addEventListener("change", update);
  addEventListener("pageshow", update);
  update();
}
