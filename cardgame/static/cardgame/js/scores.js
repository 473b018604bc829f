/** The score sheet of a game of several deals. Names go down the page, where they have room. */
import { byId, make } from "../../club/js/dom.js";
import { nameOf } from "../../club/js/table/plate.js";
import { gettext } from "../../club/js/wording.js";

/** @import { Table } from "../../club/js/table/table.js" */
/** @typedef {{winners: number[], points: number[]}} DealResult */

/**
 * @param {Table} table
 * @param {(deal: number) => void} showDeal
 */
export function mountScores(table, showDeal) {
  const totals = byId("scores");
  if (!totals) return;
  let drawn = "";

  /** @param {number} seat */
  function name(seat) {
    const departed = table.view.departed.includes(seat);
    return make(departed ? "s" : "span", { class: "score-name" }, nameOf(table.view, seat));
  }

  /** @type {(points: number, seat: number) => HTMLElement} */
  const total = (points, seat) =>
    make("tr", {}, make("th", { scope: "row" }, name(seat)), make("td", {}, String(points)));

  /** @type {(result: DealResult, index: number) => HTMLElement} */
  function deal({ winners, points }, index) {
    const label = gettext("Deal %(number)s", { number: index + 1 });
    const button = make("button", { class: "button" }, label);
    button.addEventListener("click", () => showDeal(index));
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, button),
      make("td", {}, ...winners.map(name)),
      make("td", {}, `+${Math.max(...points)}`),
    );
  }

  table.on("frame", () => {
    const { scores, score_sheet: deals } = table.history.state;
    // Drawing it again after every move would take the focus from its buttons.
    const content = JSON.stringify([deals.length, table.view.seats, table.view.departed]);
    if (content === drawn) return;
    drawn = content;
    totals.replaceChildren(...scores.map(total));
    byId("deals").replaceChildren(...deals.map(deal));
    byId("deal-list").hidden = !deals.length;
  });
}
