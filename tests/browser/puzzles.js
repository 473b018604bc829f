/** Two scripted puzzles on one page, with no table and no socket. */
import { Board } from "../../chessgame/js/board/board.js";

/** @import { Position } from "../../chessgame/js/board/source.js" */

/**
 * @param {string} id
 * @param {(Position & {answer?: string})[]} steps each but the last has the move that leads on
 */
function mountPuzzle(id, steps) {
  const element = document.createElement("div");
  Object.assign(element, { id, className: "preview", ariaLabel: id });
  document.querySelector("main")?.prepend(element);
  let step = 0;
  /** @type {string[]} */
  const tried = [];
  /** @param {string} move */
  function act(move) {
    tried.push(move);
    element.dataset.tried = tried.join(" ");
    if (move === steps[step].answer) step += 1;
  }
  return new Board(element, { position: () => steps[step], act }, { bottom: steps[0].side ?? 0 });
}

export const ladder = mountPuzzle("ladder", [
  { fen: "8/7k/R7/1R6/8/8/8/K7 w", side: 0, legal: ["b5b7", "a6a7", "a1a2"], answer: "b5b7" },
  { fen: "7k/1R6/R7/8/8/8/8/K7 w", side: 0, legal: ["a6a8"], last: "h7h8", answer: "a6a8" },
  { fen: "R6k/1R6/8/8/8/8/8/K7 b", side: 0, last: "a6a8", check: true },
]);

export const fork = mountPuzzle("fork", [
  { fen: "1k6/8/8/8/8/8/2K1p1Q1/8 b", side: 1, legal: ["e2e1q", "e2e1n"], answer: "e2e1n" },
  { fen: "1k6/8/8/8/8/8/2K3Q1/4n3 w", last: "e2e1n", check: true },
]);
