import { byId, make } from "../../club/js/dom.js";
import { letterOf, nameOf } from "../../club/js/table/plate.js";
import { gettext, pgettext } from "../../club/js/wording.js";

/** The score sheet of a game of several deals. */
export function mountScores(table) {
  const sheet = byId("scores");
  if (!sheet) return;
  const row = (heading, points) =>
    make("tr", {}, make("th", { scope: "row" }, heading), ...points.map((each) => make("td", {}, String(each))));
  table.on("frame", () => {
    const { view } = table;
    const { scores, score_sheet: deals } = table.history.state;
    const names = [pgettext("round of cards", "Deal"), ...view.seats.map((_, seat) => letterOf(view, seat) ?? nameOf(view, seat))];
    sheet.replaceChildren(
      make("thead", {}, make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)))),
      make("tbody", {}, ...deals.map(({ points }, index) => row(String(index + 1), points.map((each) => each || "–")))),
      make("tfoot", {}, row(gettext("Total"), scores)),
    );
  });
}
