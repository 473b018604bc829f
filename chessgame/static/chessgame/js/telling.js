/** What only chess can say at a table. */
import { nameOf } from "../../club/js/table/plate.js";
import { gettext } from "../../club/js/wording.js";
import { moveInWords } from "./move-words.js";
import { piecesOf, squaresOf } from "./position.js";

/** @import { View } from "../../club/js/table/table.js" */
/** @typedef {{seat: number, san: string, action: string}} Move */

/** @param {View} view */
export function advice({ state, turn, you }) {
  if (!state.check) return you ? gettext("You play Black.") : gettext("You play White.");
  return turn === you ? gettext("Check! Your king is attacked.") : gettext("Check!");
}

/** @param {View} view */
export function tellHint({ hint, state }) {
  const [from, to] = squaresOf(hint.action);
  const move = { from, to };
  /** @type {Record<string, string>} */
  const promotions = {
    q: gettext("Hint: move the pawn from %(from)s to %(to)s, and make a queen.", move),
    r: gettext("Hint: move the pawn from %(from)s to %(to)s, and make a rook.", move),
    b: gettext("Hint: move the pawn from %(from)s to %(to)s, and make a bishop.", move),
    n: gettext("Hint: move the pawn from %(from)s to %(to)s, and make a knight.", move),
  };
  /** @type {Record<string, string>} */
  const moves = {
    k: gettext("Hint: move the king from %(from)s to %(to)s.", move),
    q: gettext("Hint: move the queen from %(from)s to %(to)s.", move),
    r: gettext("Hint: move the rook from %(from)s to %(to)s.", move),
    b: gettext("Hint: move the bishop from %(from)s to %(to)s.", move),
    n: gettext("Hint: move the knight from %(from)s to %(to)s.", move),
    p: gettext("Hint: move the pawn from %(from)s to %(to)s.", move),
  };
  return promotions[hint.action[4]] ?? moves[piecesOf(state.fen).get(from)?.toLowerCase() ?? "p"];
}

/** @type {(view: View, move: Move) => string} */
export const tellMove = (view, move) => moveInWords(nameOf(view, move.seat), move);
