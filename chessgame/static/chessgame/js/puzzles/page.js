/** The page on which a puzzle is solved. */
import { byId, isPageKey, set, write } from "../../../club/js/dom.js";
import { sound } from "../../../club/js/sounds.js";
import { gettext } from "../../../club/js/wording.js";
import { spoken } from "../analysis/words.js";
import { Board } from "../board/board.js";
import { listenToTyping } from "../notation.js";
import { enter } from "../states.js";
import { Solver } from "./solver.js";
import { lineInWords, verdictOn } from "./words.js";

/** @import { Puzzle, Step } from "./solver.js" */

/** @type {Puzzle} */
const puzzle = JSON.parse(byId("data").textContent ?? "");
const task = { fen: puzzle.board.fen, prompt: byId("words").dataset.prompt ?? "" };
const solver = new Solver(puzzle, draw);
const source = { position: () => solver.position(), act: solver.play.bind(solver) };
const board = new Board(byId("board"), source, { bottom: solver.side });
/** @type {Record<string, string | undefined>} the button that each state leads to */
const HEIRS = { wrong: "retry", solved: "next", shown: "next" };
let entered = "";

function shapes() {
  const { state, hint, detour, shown } = solver;
  if (state === "wrong") return detour[1] === shown ? [`R${shown.uci?.slice(0, 4)}`] : [];
  if (state === "shown") return shown.uci && solver.line.includes(shown) ? [`B${shown.uci}`] : [];
  return hint ? [`G${hint.move ?? hint.square}`] : [];
}

function drawRating() {
  const { rating, rating_change: change } = solver.you;
  write(byId("rating"), String(rating));
  write(byId("rating-change"), change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "");
  set(byId("rating-change"), { "data-fell": (change ?? 0) < 0 });
}

/** @param {Step} [made] */
function draw(made) {
  const { state, hint } = solver;
  const [headline, words] = verdictOn(solver, task);
  board.update();
  board.draw(shapes().map((code) => ({ code: code.slice(0, 5) })));
  if (state !== entered) enter(state, byId(HEIRS[state] ?? "") ?? undefined);
  entered = state;
  write(byId("headline"), headline);
  write(byId("words"), words);
  write(byId("hint-words"), hint ? gettext("Next hint") : gettext("Hint"));
  write(byId("line"), lineInWords(solver.line));
  set(byId("main"), { "data-busy": solver.isBusy });
  drawRating();
  if (!made) return;
  write(byId("announcer"), spoken(made));
  sound(state === "solved" ? "end" : made.san?.includes("x") ? "capture" : "move");
}

byId("hint").addEventListener("click", () => solver.askForHint());
byId("give-up").addEventListener("click", () => solver.giveUp());
byId("retry").addEventListener("click", () => solver.retry());
byId("again").addEventListener("click", () => solver.restart());
// A child who has seen the refutation reaches for the board, not for a button.
byId("board").addEventListener("pointerdown", () => solver.retry(), { capture: true });
listenToTyping((move) => {
  solver.retry();
  return solver.play(move);
});
document.addEventListener("keydown", (event) => {
  const button = { h: "hint", n: "next" }[event.key];
  if (button && isPageKey(event) && byId(button).hasAttribute("data-now")) byId(button).click();
});
solver.begin();
