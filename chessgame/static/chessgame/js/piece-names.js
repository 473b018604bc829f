import { gettext, pgettext } from "../../club/js/wording.js";

/** @type {Record<string, string>} */
const NOUNS = {
  k: pgettext("chess piece", "king"),
  q: pgettext("chess piece", "queen"),
  r: pgettext("chess piece", "rook"),
  b: pgettext("chess piece", "bishop"),
  n: pgettext("chess piece", "knight"),
  p: pgettext("chess piece", "pawn"),
};

/**
 * Whole, as a colour may have to agree with its piece.
 * @type {Record<string, string>}
 */
const NAMES = {
  K: gettext("white king"),
  Q: gettext("white queen"),
  R: gettext("white rook"),
  B: gettext("white bishop"),
  N: gettext("white knight"),
  P: gettext("white pawn"),
  k: gettext("black king"),
  q: gettext("black queen"),
  r: gettext("black rook"),
  b: gettext("black bishop"),
  n: gettext("black knight"),
  p: gettext("black pawn"),
};

/** @param {string} letter as in a FEN */
export const nounOf = (letter) => NOUNS[letter.toLowerCase()];

/** @param {string} letter as in a FEN */
export const describePiece = (letter) => NAMES[letter];
