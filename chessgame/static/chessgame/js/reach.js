import { ownerOf } from "./position.js";

/**
 * Whether a gesture has the shape of this piece's moves, whatever stands in the way. It only tells
 * a premove from a change of mind: the server's list decides what is played.
 */
export function mightReach(letter, from, to) {
  const across = Math.abs(to.charCodeAt(0) - from.charCodeAt(0));
  const ahead = (to[1] - from[1]) * (ownerOf(letter) ? -1 : 1);
  const along = Math.abs(ahead);
  const rank = ownerOf(letter) ? 9 - from[1] : Number(from[1]);
  const shapes = {
    p: (ahead === 1 && across <= 1) || (ahead === 2 && !across && rank === 2),
    n: across * along === 2,
    b: across === along,
    r: !across || !along,
    q: across === along || !across || !along,
    k: Math.max(across, along) === 1 || (from[0] === "e" && rank === 1 && !along && across === 2),
  };
  return from !== to && shapes[letter.toLowerCase()];
}
