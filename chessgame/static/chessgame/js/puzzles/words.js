/** What is said to a solver. */

import { gettext, ngettext, sentences } from "../../../club/js/wording.js";
import { numberAt, turnIn } from "../analysis/words.js";
import { localMove } from "../notation.js";
import { nounOf } from "../piece-names.js";
import { sideToMove } from "../position.js";

/** @import { Solver, Standing, Step } from "./solver.js" */

/** Numbered from the puzzle's start, as on a worksheet's key. @param {Step[]} steps */
export function lineInWords(steps) {
  const first = steps.length ? 1 - sideToMove(steps[0].fen) : 0;
  return steps.map(({ san }, ply) => numberAt(first + ply, ply === 0) + localMove(san)).join(" ");
}

/**
 * @param {Solver} solver
 * @param {{fen: string, prompt: string}} task
 * @returns {[headline: string, words: string]}
 */
export function verdictOn({ state, detour, hint, you }, { fen, prompt }) {
  if (state === "wrong") return [gettext("That is not it."), refuted(detour)];
  if (state === "shown") return [gettext("Here is the answer."), comingBack(you)];
  if (state === "solved") {
    const isClean = you.result === "first";
    return [isClean ? gettext("Solved!") : gettext("You got there!"), comingBack(you)];
  }
  if (state === "right") return [gettext("Right!"), hinted(hint) || gettext("Keep going.")];
  return [turnIn(fen), hinted(hint) || prompt || gettext("Find the best move.")];
}

/** @param {Solver["hint"]} hint */
function hinted(hint) {
  if (!hint) return "";
  const squares = { from: hint.square, to: hint.move?.slice(2, 4) ?? "" };
  if (hint.move?.[4]) {
    const piece = nounOf(hint.move[4]);
    return gettext("Move from %(from)s to %(to)s, and choose the %(piece)s.", {
      ...squares,
      piece,
    });
  }
  if (hint.move) return gettext("Move from %(from)s to %(to)s.", squares);
  return gettext("Move the piece on %(from)s.", squares);
}

/** @param {Step[]} detour */
function refuted([own, reply]) {
  if (!reply) return gettext("%(move)s ends the game in a draw.", { move: localMove(own.san) });
  const moves = { move: localMove(own.san), reply: localMove(reply.san) };
  const mates = reply.san?.endsWith("#") && gettext("Checkmate.");
  return sentences(gettext("%(move)s is answered by %(reply)s.", moves), mates);
}

/** @param {Standing} you */
function comingBack({ back_in_days: days }) {
  if (!days) return "";
  if (days === 1) return gettext("It comes back tomorrow.");
  return ngettext("It comes back in %(count)s day.", "It comes back in %(count)s days.", days);
}
