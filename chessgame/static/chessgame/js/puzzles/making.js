/** A teacher plays a puzzle's answers on the board, and hears what the engine makes of them. */
import { get } from "../../../club/js/api.js";
import { byId, make, set, sleep, toast, write } from "../../../club/js/dom.js";
import { patiently } from "../../../club/js/retrying.js";
import { gettext } from "../../../club/js/wording.js";
import { positionOf, spoken } from "../analysis/words.js";
import { Board } from "../board/board.js";
import { listenToTyping } from "../notation.js";
import { sideToMove } from "../position.js";
import { lineInWords } from "./words.js";

/** @import { Step } from "./solver.js" */

const ASK_AGAIN_MS = 1500;

const data = JSON.parse(byId("data").textContent ?? "");
const form = /** @type {HTMLFormElement} */ (byId("saving"));
/** @type {Step[][]} the solution first. Moves are added to the last */
const lines = [data.solution, ...data.other_answers];
/** @type {Step[][] | null} */
let seconds = data.second_solutions;
/** @type {Map<string, string[]>} */
const legalIn = new Map();

const last = () => lines[lines.length - 1];
// Once it is saved, its solution stays as it is.
const isOpen = () => !data.id || lines.length > 1;
/** @returns {Step} */
const here = () => (isOpen() && last().at(-1)) || { fen: data.fen };

/** @returns {import("../board/source.js").Position} */
function position() {
  const legal = isOpen() ? legalIn.get(here().fen) : [];
  return { ...positionOf(here()), legal, side: sideToMove(here().fen) };
}

/** @param {string} move */
async function play(move) {
  const query = new URLSearchParams({ position: here().fen, move });
  const step = await get(`chess/board/move?${query}`).catch((error) => toast(error.message));
  if (!step || query.get("position") !== here().fen) return false;
  last().push(step);
  write(byId("announcer"), spoken(step));
  await change();
  return true;
}

/** @param {() => unknown} [edit] */
async function change(edit) {
  edit?.();
  draw();
  const { fen } = here();
  if (legalIn.has(fen)) return;
  const query = new URLSearchParams({ position: fen });
  /** @type {{moves: Step[]}} */
  const { moves } = await patiently(() => get(`chess/board?${query}`));
  legalIn.set(
    fen,
    moves.map(({ uci }) => uci ?? ""),
  );
  board.update();
}

/**
 * @param {string} title
 * @param {Step[]} line
 * @param {[label: string, act: () => unknown]} [action]
 */
function row(title, line, action) {
  const moves = make("b", { translate: "no" }, lineInWords(line));
  const text = make("div", { class: "row-text" }, make("span", { class: "small" }, title), moves);
  const button = action ? make("button", { class: "button" }, action[0]) : null;
  button?.addEventListener("click", () => action?.[1]());
  return make("li", { class: "row" }, text, button);
}

function drawCheck() {
  if (!data.id) return;
  /** @param {Step[]} line */
  const accept = (line) => change(() => lines.push(line)).then(() => form.requestSubmit());
  const title = gettext("The engine finds a second solution:");
  const rows = seconds?.map((line) => row(title, line, [gettext("Accept it"), () => accept(line)]));
  const calm = seconds
    ? gettext("Saved. The engine finds no other solution.")
    : gettext("Saved. The engine is looking for a second solution…");
  const list = rows?.length && make("ul", { class: "problem rows" }, ...rows);
  byId("check").replaceChildren(list || make("p", { class: "notice" }, calm));
}

function draw() {
  const others = lines.slice(1).map((line, index) => {
    const remove = () => change(() => lines.splice(index + 1, 1));
    return row(gettext("Also accepted"), line, [gettext("Remove"), remove]);
  });
  byId("lines").replaceChildren(row(gettext("The solution"), lines[0]), ...others);
  const guide = gettext("Play the answer on the board, for both sides. Any mate is accepted too.");
  write(byId("guide"), isOpen() ? guide : "");
  byId("typed-move").hidden = !isOpen();
  set(byId("undo"), { disabled: !isOpen() || !last().length });
  set(byId("another"), { disabled: !last().length });
  board.update();
}

const board = new Board(byId("board"), { position, act: play }, { bottom: sideToMove(data.fen) });
byId("undo").addEventListener("click", () => change(() => last().pop()));
byId("another").addEventListener("click", () => change(() => lines.push([])));
listenToTyping(play);
form.addEventListener("sending", (event) => {
  const [solution, ...others] = lines.map((line) => line.map(({ uci }) => uci));
  const sent = /** @type {CustomEvent} */ (event).detail;
  sent.other_answers = others.filter((line) => line.length);
  if (!data.id) Object.assign(sent, { position: data.fen, solution });
});

change();
drawCheck();
while (seconds === null) {
  await sleep(ASK_AGAIN_MS);
  seconds = (await patiently(() => get(`chess/puzzles/${data.id}/answer`))).second_solutions;
  if (seconds) drawCheck();
}
