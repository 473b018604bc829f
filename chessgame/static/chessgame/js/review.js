/** After the game: the computer's review. */
import { byId, make, makeSvg, set, sleep, write } from "../../club/js/dom.js";
import { decimal, gettext, sentences } from "../../club/js/wording.js";
import { isDeadEnd } from "./after-game.js";
import { playOn, tryIt } from "./play-on.js";

const POLL_MS = 800;
const MATE = 10_000;
const MARKS = {
  inaccuracy: (moves) => gettext("%(played)s is an inaccuracy: %(better)s was better.", moves),
  mistake: (moves) => gettext("%(played)s is a mistake: %(better)s was better.", moves),
  blunder: (moves) => gettext("%(played)s is a blunder: %(better)s was better.", moves),
};
const ROWS = {
  inaccuracy: gettext("Inaccuracies"),
  mistake: gettext("Mistakes"),
  blunder: gettext("Blunders"),
  average_loss: gettext("Pawns lost a move"),
};

function tellScore(score) {
  if (Math.abs(score) === MATE) return score > 0 ? gettext("White has a forced win.") : gettext("Black has a forced win.");
  if (Math.abs(score) < 30) return gettext("The position is level.");
  const lead = decimal(Math.abs(score) / 100, 1);
  return score > 0 ? gettext("White leads by %(lead)s pawns.", { lead }) : gettext("Black leads by %(lead)s pawns.", { lead });
}

function drawGraph(moves, count, position) {
  const x = (number) => (400 * number) / count;
  const y = ({ expectation }) => 100 * (1 - expectation);
  const line = (x1, y1, x2, y2, more) => makeSvg("line", { x1, y1, x2, y2, ...more });
  const curve = moves.map((move) => `${x(move.number)},${y(move)}`).join(" ");
  const dots = moves.filter((move) => move.mark).map((move) => line(x(move.number), y(move), x(move.number), y(move), { "data-mark": move.mark }));
  byId("review-graph").replaceChildren(
    makeSvg("polygon", { points: `0,100 0,50 ${curve} ${x(moves.length)},100` }),
    line(0, 50, 400, 50),
    line(x(position), 0, x(position), 100, { class: "cursor" }),
    ...dots,
  );
}

function drawSummary(players) {
  const figure = (player, key) => (key in MARKS ? String(player[key]) : decimal(player[key] / 100, 2));
  byId("review-summary").replaceChildren(
    make("tr", {}, make("td"), ...[gettext("White"), gettext("Black")].map((side) => make("th", { scope: "col" }, side))),
    ...Object.entries(ROWS).map(([key, label]) =>
      make("tr", {}, make("th", { scope: "row" }, label), ...players.map((player) => make("td", {}, figure(player, key)))),
    ),
  );
}

export function mountReview(table, board) {
  let review = { status: "none", moves: [] };
  let mistake;

  function draw() {
    const { status, moves, players, reviewer } = review;
    const { view, history } = table;
    byId("review-start").hidden = status !== "none";
    set(byId("review-progress"), { hidden: status !== "running", max: view.move_count, value: moves.length || null });
    byId("review-results").hidden = !moves.length;
    byId("verdicts").hidden = !moves.length && status !== "running";
    set(byId("main"), { "data-reviewed": !byId("verdicts").hidden });
    if (!moves.length) return;
    drawGraph(moves, view.move_count, history.position);
    drawSummary(players);
    write(byId("review-by"), gettext("Reviewed by %(reviewer)s.", { reviewer }));
    for (const entry of byId("move-list").querySelectorAll("[data-position]")) {
      set(entry, { "data-mark": moves[entry.dataset.position - 1]?.mark });
    }
    const [last, next] = [moves[history.position - 1], moves[history.position]];
    const named = ({ number, better_san }) => ({ played: history.moves[number - 1]?.san ?? "…", better: better_san });
    // An arrow belongs on the position in which its move can be played.
    board.point(next?.better);
    const verdict = last?.mark && MARKS[last.mark](named(last));
    const arrow = next?.mark && gettext("The arrow, %(better)s, is better than %(played)s, which came next.", named(next));
    const standing = isDeadEnd(table) ? view.summary : last && !(verdict && arrow) && tellScore(last.score);
    write(byId("review-remark"), sentences(verdict, standing, arrow));
    const marked = [last, next].filter((move) => move?.mark);
    mistake = marked.find(({ number }) => history.moves[number - 1]?.seat === view.you) ?? marked[0];
    byId("try-better").hidden = !mistake;
    if (mistake) write(byId("try-better"), tryIt(mistake));
  }

  byId("try-better").addEventListener("click", () => playOn(table, mistake));
  byId("review-graph").addEventListener("click", ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    table.history.show(Math.round(((clientX - left) / width) * table.view.move_count));
  });
  for (const type of ["frame", "moves"]) table.on(type, draw);
  return async function follow(first) {
    review = first;
    draw();
    while (review.status === "running") {
      await sleep(POLL_MS);
      review = await table.get("/review").catch(() => review);
      draw();
    }
  };
}
