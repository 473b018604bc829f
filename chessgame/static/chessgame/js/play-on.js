/** A new game against the computer, from a position. */
import { byId, write } from "../../club/js/dom.js";
import { sideToMove } from "./position.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("play-on-dialog"));
const form = /** @type {HTMLFormElement} */ (dialog.firstElementChild);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * Asks for the level and the side.
 * @param {string} fen
 * @param {string} rules
 * @param {number | null} [side] to suggest, if not the one to move
 */
export function playOn(fen, rules, side) {
  field("options.position").value = fen;
  field("options.rules").value = rules;
  field("side").value = String(side ?? sideToMove(fen));
  write(byId("play-on-problem"), "");
  dialog.showModal();
}

form.addEventListener("sending", (event) => {
  if (field("side").value === "1") /** @type {CustomEvent} */ (event).detail.seats.reverse();
});
byId("play-on-cancel").addEventListener("click", () => dialog.close());
addEventListener("pagehide", () => dialog.close());
