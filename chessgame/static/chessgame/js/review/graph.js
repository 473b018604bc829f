/** Who stood better, move by move; and the count of each side's mistakes. */
import { byId, make, makeSvg } from "../../../club/js/dom.js";
import { decimal, gettext } from "../../../club/js/wording.js";
import { SIDES } from "../analysis/words.js";

/** @import { Reviewed } from "./review.js" */

const [WIDTH, HEIGHT] = [400, 100];
const ROWS = {
  inaccuracy: gettext("Inaccuracies"),
  mistake: gettext("Mistakes"),
  blunder: gettext("Blunders"),
  average_loss: gettext("Pawns lost a move"),
};

/** @type {(x1: number, y1: number, x2: number, y2: number, more?: object) => Element} */
const line = (x1, y1, x2, y2, more) => makeSvg("line", { x1, y1, x2, y2, ...more });

/**
 * @param {Reviewed[]} moves
 * @param {number} count how many the game has
 * @param {number} ply where the cursor stands
 */
export function drawGraph(moves, count, ply) {
  const across = (/** @type {number} */ number) => (WIDTH * number) / count;
  const points = moves.map(({ number, expectation, mark }) => {
    return { x: across(number), y: HEIGHT * (1 - expectation), mark };
  });
  const curve = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const outline = `0,${HEIGHT} 0,${HEIGHT / 2} ${curve} ${across(moves.length)},${HEIGHT}`;
  const marked = points.filter(({ mark }) => mark);
  byId("review-graph").replaceChildren(
    makeSvg("polygon", { points: outline }),
    line(0, HEIGHT / 2, WIDTH, HEIGHT / 2),
    line(across(ply), 0, across(ply), HEIGHT, { class: "cursor" }),
    ...marked.map(({ x, y, mark }) => line(x, y, x, y, { "data-mark": mark })),
  );
}

/** @param {Record<string, number>[]} players */
export function drawSummary(players) {
  const rows = Object.entries(ROWS).map(([key, label]) => {
    const figures = players.map((each) =>
      key === "average_loss" ? decimal(each[key] / 100, 2) : each[key],
    );
    const cells = figures.map((figure) => make("td", {}, String(figure)));
    return make("tr", {}, make("th", { scope: "row" }, label), ...cells);
  });
  const sides = SIDES.map((side) => make("th", { scope: "col" }, side));
  byId("review-summary").replaceChildren(make("tr", {}, make("td"), ...sides), ...rows);
}
