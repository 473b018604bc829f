/** A new game against the computer, from a position of this one. */
import { byId, write } from "../../club/js/dom.js";
import { gettext } from "../../club/js/wording.js";
import { sideToMove } from "./position.js";

/** @typedef {{number: number, better: string, better_san: string}} MarkedMove */

const dialog = /** @type {HTMLDialogElement} */ (byId("play-on-dialog"));
const form = /** @type {HTMLFormElement} */ (dialog.firstElementChild);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {MarkedMove} mistake */
export const tryIt = (mistake) => gettext("Try %(move)s", { move: mistake.better_san });

/**
 * Asks for the level and the side.
 * @param {import("../../club/js/table/table.js").Table} table
 * @param {MarkedMove} [mistake] is to be played better: from before it, and by its own side
 */
export async function playOn(table, mistake) {
  if (mistake) await table.history.show(mistake.number - 1);
  if (mistake && table.history.position !== mistake.number - 1) return;
  const { fen } = table.history.state;
  field("options.position").value = fen;
  field("side").value = String((mistake ? null : table.view.you) ?? sideToMove(fen));
  byId("play-on-side").hidden = Boolean(mistake);
  form.dataset.fragment = mistake ? `#try=${mistake.better}` : "";
  write(byId("play-on-title"), mistake ? tryIt(mistake) : gettext("Play on from here"));
  write(byId("play-on-problem"), "");
  dialog.showModal();
}

form.addEventListener("sending", (event) => {
  if (field("side").value === "1") /** @type {CustomEvent} */ (event).detail.seats.reverse();
});
byId("play-on-cancel").addEventListener("click", () => dialog.close());
addEventListener("pagehide", () => dialog.close());
