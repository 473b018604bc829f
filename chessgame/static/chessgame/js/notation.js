/** Moves with the piece letters of the page's language. The server, and PGN, use English ones. */
import { byId } from "../../club/js/dom.js";
import { pgettext } from "../../club/js/wording.js";

const ENGLISH = "KQRBN";
// Translators: one character each, for king, queen, rook, bishop and knight.
const LOCAL = pgettext("piece letters", "KQRBN");

/** @type {(text: string, from: string, to: string) => string} */
const swap = (text, from, to) =>
  Array.from(text, (letter) => to[from.indexOf(letter)] ?? letter).join("");

/** @param {string} [san] */
export const localMove = (san = "") => swap(san, ENGLISH, LOCAL);

/**
 * Gives each move that is typed, in English letters. Those are taken too, where they are no
 * other piece's. A move that is refused stays in the field.
 * @param {(move: string) => Promise<unknown>} play says whether the move was taken
 */
export function listenToTyping(play) {
  const field = /** @type {HTMLInputElement} */ (byId("typed-move").firstElementChild);
  byId("typed-move").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value;
    field.value = "";
    if (await play(swap(text, LOCAL, ENGLISH))) return;
    field.value ||= text;
    field.select();
  });
}
