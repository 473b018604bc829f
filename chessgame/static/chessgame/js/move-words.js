import { gettext, sentences } from "../../club/js/wording.js";
import { nounOf } from "./piece-names.js";
import { squaresOf } from "./position.js";

/** @typedef {{san: string, action: string}} Move */

/**
 * A move in words, as SAN is hard to listen to.
 * @param {string} name of whoever made it
 * @param {Move} move
 */
export function moveInWords(name, move) {
  return sentences(
    tellDeed(name, move),
    move.san.endsWith("+") && gettext("Check."),
    move.san.endsWith("#") && gettext("Checkmate."),
  );
}

/**
 * @param {string} name
 * @param {Move} move
 */
function tellDeed(name, { san, action }) {
  if (san.startsWith("O-O-O")) return gettext("%(name)s: castles queenside.", { name });
  if (san.startsWith("O-O")) return gettext("%(name)s: castles kingside.", { name });
  const [from, to] = squaresOf(action);
  const piece = nounOf(action[4] ?? ("KQRBN".includes(san[0]) ? san[0] : "p"));
  const parts = { name, piece, from, to };
  const takes = san.includes("x");
  if (action[4]) {
    return takes
      ? gettext("%(name)s: pawn %(from)s takes %(to)s, promotes to %(piece)s.", parts)
      : gettext("%(name)s: pawn %(from)s to %(to)s, promotes to %(piece)s.", parts);
  }
  return takes
    ? gettext("%(name)s: %(piece)s %(from)s takes %(to)s.", parts)
    : gettext("%(name)s: %(piece)s %(from)s to %(to)s.", parts);
}
