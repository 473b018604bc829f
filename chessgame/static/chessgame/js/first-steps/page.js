/** One of the first steps. Pictures, colours and sounds say all that the words do. */
import { post } from "../../../club/js/api.js";
import { byId, set, sleep, toast, write } from "../../../club/js/dom.js";
import { patiently } from "../../../club/js/retrying.js";
import { sound } from "../../../club/js/sounds.js";
import { gettext, listOf, ngettext } from "../../../club/js/wording.js";
import { Board } from "../board/board.js";
import { enter } from "../states.js";
import { mountSpeaking } from "./speaking.js";

/**
 * @typedef {object} Walk as the server tells it
 * @property {"continue" | "solved" | "wrong"} status
 * @property {string} fen
 * @property {boolean} check
 * @property {string[]} legal
 * @property {string[]} stars
 * @property {string | null} reply
 * @property {number | null} score
 */

const PAUSE_MS = 700;

const step = JSON.parse(byId("data").textContent ?? "");
const task = byId("words").textContent ?? "";
/** @type {Walk} */
let walk = step.start;
/** @type {string[]} */
let moves = [];
let isGuided = step.is_guided;
let hasBegun = !step.lead_in;

/** @returns {import("../board/source.js").Position} */
function position() {
  if (!hasBegun) return { fen: step.before, ply: 0 };
  const { fen, check, legal } = walk;
  return { fen, check, legal, side: 0, ply: moves.length + 1, last: moves.at(-1) ?? step.lead_in };
}

/** The next move of the shortest way, while the learner is on it. */
function guide() {
  const isOnTheWay = moves.every((move, index) => move === step.way[index]);
  return isOnTheWay && walk.status === "continue" ? step.way[moves.length] : null;
}

function words() {
  if (walk.status === "solved") return gettext("Well done!");
  if (walk.reply) return gettext("That is check, but Black gets out of it. Try again!");
  return walk.status === "wrong" ? gettext("Not that one. Try again!") : task;
}

function drawStars() {
  for (const [name, cell] of Object.entries(board.squares.cells)) {
    const hasStar = walk.stars.includes(name);
    set(cell, { "data-star": hasStar, "aria-description": hasStar && gettext("star") });
  }
  const where = gettext("Stars on %(squares)s.", { squares: listOf(walk.stars) });
  write(byId("announcer"), walk.stars.length ? where : "");
}

function draw() {
  const { status, reply, score } = walk;
  const arrow = (reply && `R${reply}`) || (isGuided && hasBegun && guide() && `G${guide()}`);
  board.update();
  board.draw(arrow ? [{ code: arrow.slice(0, 5) }] : []);
  drawStars();
  const label = ngettext("%(count)s star", "%(count)s stars", score ?? 0);
  for (const stars of document.querySelectorAll(".stars")) {
    set(stars, { "data-stars": score, "aria-label": label });
  }
  write(byId("words"), words());
  byId("again").classList.toggle("primary", status === "wrong");
  if (status === "continue") enter("playing");
  else enter(status, byId(status === "solved" ? "next" : "again"));
}

/** @param {string} move */
async function play(move) {
  const sofar = moves;
  const call = () => post(`chess/first-steps/${step.id}/attempts`, { moves: [...sofar, move] });
  /** @param {Error} error */
  const complain = (error) => toast(error.message);
  const next = await patiently(call, complain).catch(complain);
  if (!next || moves !== sofar) return;
  const gotStar = next.stars.length < walk.stars.length;
  [walk, moves] = [next, [...sofar, move]];
  sound(next.status === "solved" ? "end" : gotStar ? "turn" : "move");
  draw();
}

function restart() {
  [walk, moves] = [step.start, []];
  draw();
}

const board = new Board(byId("board"), { position, act: play });
byId("again").addEventListener("click", restart);
byId("board").addEventListener("pointerdown", () => walk.status === "wrong" && restart(), true);
byId("hint").addEventListener("click", () => {
  isGuided = true;
  return guide() ? draw() : restart();
});
mountSpeaking(words);
draw();
if (!hasBegun) {
  await sleep(PAUSE_MS);
  hasBegun = true;
  draw();
}
