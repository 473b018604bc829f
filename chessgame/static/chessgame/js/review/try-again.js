/** Asks for a better move at each of one side's mistakes. */

import { post } from "../../../club/js/api.js";
import { byId, set, sleep, write } from "../../../club/js/dom.js";
import { gettext, sentences } from "../../../club/js/wording.js";
import { turnIn } from "../analysis/words.js";
import { localMove } from "../notation.js";

/** @import { Row } from "../analysis/tree.js" */
/** @import { Game, Reviewed } from "./review.js" */

const AGAIN_MS = 1000;
/** @type {Record<string, (moves: Record<string, string>) => string>} */
const VERDICTS = {
  best: (moves) => gettext("Yes! %(move)s is the best move.", moves),
  good: (moves) => gettext("Yes! %(move)s is good too. The computer chose %(best)s.", moves),
  played: (moves) => gettext("%(move)s is what was played. Look for another move.", moves),
  worse: (moves) => gettext("%(move)s is not good enough. Try again.", moves),
  shown: (moves) => gettext("%(best)s was better.", moves),
};

/**
 * Inaccuracies count only for a side that made nothing worse.
 * @param {Reviewed[]} moves
 * @param {number} seat
 */
function mistakesOf(moves, seat) {
  const marked = moves.filter((move) => move.better && move.seat === seat);
  const grave = marked.filter(({ mark }) => mark !== "inaccuracy");
  return grave.length ? grave : marked;
}

/**
 * @param {import("../analysis/analysis.js").Analysis} analysis
 * @param {import("../analysis/stage.js").Stage} stage
 * @param {Game} game
 * @returns {(moves: Reviewed[]) => void} offers it, once the review is done
 */
export function mountTryAgain(analysis, stage, game) {
  const starts = [...byId("try-again").querySelectorAll("button")];
  /** @type {Reviewed[]} */
  let reviewed = [];
  /** @type {Reviewed[]} */
  let mistakes = [];
  let [place, found] = [0, 0];

  /** @param {"asking" | "settled" | "finished" | null} state */
  function enter(state, words = "") {
    analysis.exercise = state === "asking" ? attempt : null;
    set(byId("main"), { "data-trying": state });
    write(byId("trying-words"), words);
    if (state !== "asking") stage.overlay("mistake", []);
  }

  function ask() {
    const mistake = mistakes[place];
    const node = mistake && analysis.root.at(game.moves.slice(0, mistake.number));
    if (!mistake) return finish();
    // The reader has deleted it.
    if (!node?.parent) return next();
    const progress = { number: place + 1, count: mistakes.length };
    write(byId("trying-title"), gettext("Mistake %(number)s of %(count)s", progress));
    const task = gettext("%(move)s was played here. Find a better move.", {
      move: localMove(node.san),
    });
    enter("asking", sentences(turnIn(node.parent.fen), task));
    stage.overlay("mistake", [{ code: `R${node.uci.slice(0, 4)}` }]);
    analysis.go(node.parent);
    byId("trying").focus({ preventScroll: true });
  }

  function next() {
    place += 1;
    ask();
  }

  function finish() {
    const counts = { found, count: mistakes.length };
    write(byId("trying-title"), gettext("That was the last one"));
    enter("finished", gettext("You found a better move for %(found)s of %(count)s.", counts));
    analysis.go(analysis.node);
  }

  /**
   * @param {string} words
   * @param {Row} step
   */
  function settle(words, step) {
    const { number, why } = mistakes[place];
    const move = localMove(analysis.node.child(game.moves[number - 1])?.san);
    const fault = why && gettext("What was wrong with %(move)s? %(why)s", { move, why });
    enter("settled", sentences(words, fault));
    analysis.add(step);
  }

  /** @param {Row} step */
  async function attempt(step) {
    const [mistake, { node }] = [mistakes[place], analysis];
    const moves = { move: localMove(step.san), best: localMove(mistake.better_san) };
    write(byId("trying-words"), gettext("Looking at %(move)s…", moves));
    const isAsked = () => analysis.exercise && node === analysis.node;
    const judge = () =>
      post(`games/${game.id}/review/attempts`, { number: mistake.number, move: step.uci }).catch(
        (error) => error,
      );
    let answer = await judge();
    // The engine has the lowest priority, so on a busy server it may need asking again.
    while (answer.verdict === "unknown" && isAsked()) answer = await sleep(AGAIN_MS).then(judge);
    if (!isAsked()) return;
    const { verdict, message } = answer;
    const words = message ?? VERDICTS[verdict](moves);
    if (!["best", "good"].includes(verdict)) return write(byId("trying-words"), words);
    found += 1;
    settle(words, step);
  }

  starts.forEach((button, seat) => {
    button.addEventListener("click", () => {
      [mistakes, place, found] = [mistakesOf(reviewed, seat), 0, 0];
      stage.orient(seat ? 1 : 0);
      ask();
      scrollTo(0, 0);
    });
  });
  byId("trying-show").addEventListener("click", () => {
    const { better_san: best, line } = mistakes[place];
    settle(VERDICTS.shown({ best }), line[0]);
  });
  byId("trying-next").addEventListener("click", next);
  byId("trying-stop").addEventListener("click", () => {
    enter(null);
    analysis.go(analysis.node);
  });

  return (moves) => {
    reviewed = moves;
    starts.forEach((button, seat) => {
      button.hidden = (game.you ?? seat) !== seat || !mistakesOf(moves, seat).length;
    });
  };
}
