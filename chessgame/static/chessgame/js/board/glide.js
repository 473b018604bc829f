/** Pieces glide between two positions: forwards or back, the rook with its king. */
import { mayAnimate } from "../../../club/js/dom.js";
import { ownerOf } from "../position.js";

/** @import { Pieces } from "../position.js" */

const GLIDE_MS = 200;
// Castling moves two, and a premove may follow it at once. More is another position altogether.
const MOST_GLIDING = 3;

/** @type {(these: Pieces, those: Pieces) => [string, string][]} */
const onlyIn = (these, those) => [...these].filter(([at, letter]) => those.get(at) !== letter);

/**
 * @param {Pieces} before
 * @param {Pieces} after
 * @returns {string[][]} each piece's two squares
 */
function journeys(before, after) {
  const left = onlyIn(before, after);
  return onlyIn(after, before).flatMap(([to, letter]) => {
    /** @param {string} other a pawn before or after its promotion */
    const becomes = (other) => ownerOf(other) === ownerOf(letter) && /p/i.test(other + letter);
    const same = left.findIndex(([, other]) => other === letter);
    const index = same < 0 ? left.findIndex(([, other]) => becomes(other)) : same;
    return index < 0 ? [] : [[left.splice(index, 1)[0][0], to]];
  });
}

/**
 * @param {import("./squares.js").Squares} squares already showing `after`
 * @param {Pieces} before
 * @param {Pieces} after
 * @param {string} [carried] the square to which a hand has brought its piece
 */
export function glide(squares, before, after, carried) {
  const found = journeys(before, after);
  if (found.length > MOST_GLIDING || !mayAnimate()) return;
  for (const [from, to] of found.filter(([, to]) => to !== carried)) {
    const [start, end] = [from, to].map((name) => squares.cells[name].getBoundingClientRect());
    const offset = `${start.x - end.x}px ${start.y - end.y}px`;
    const frames = { translate: [offset, "0 0"], zIndex: [3, 3] };
    squares.pieceOn(to)?.animate(frames, { duration: GLIDE_MS, easing: "ease-out" });
  }
}
