/** The class's answers: as arrows, and as a list that has names only where the server gave them. */

import { byId, make } from "../../../club/js/dom.js";
import { listOf, ngettext } from "../../../club/js/wording.js";
import { localMove } from "../notation.js";

/** @import { Pupil, Question, Tallied } from "./connection.js" */

/** @param {Pupil[]} pupils */
export const namesOf = (pupils) => listOf(pupils.map((each) => each.full_name || each.name));

/** @param {Question} question */
export const countIn = ({ answered = 0, size = 0 }) =>
  ngettext(
    "%(answered)s of %(count)s has answered.",
    "%(answered)s of %(count)s have answered.",
    size,
    {
      answered,
    },
  );

/**
 * Promotions to different pieces share an arrow.
 * @param {Tallied[]} tally
 * @returns {import("../board/shapes.js").Shape[]}
 */
export function arrowsOf(tally) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { uci, count } of tally) {
    counts.set(uci.slice(0, 4), (counts.get(uci.slice(0, 4)) ?? 0) + count);
  }
  const most = Math.max(...counts.values());
  return [...counts].reverse().map(([move, count]) => {
    return { code: `B${move}`, weight: 0.6 + (1.2 * count) / most, label: String(count) };
  });
}

/** @param {Tallied[]} tally */
export function drawTally(tally) {
  const total = tally.reduce((sum, { count }) => sum + count, 0);
  const rows = tally.map(({ san, count, pupils }) =>
    make(
      "li",
      {},
      make("b", { translate: "no" }, localMove(san)),
      make("meter", { value: count, max: total, "aria-hidden": "true" }),
      make("span", {}, ngettext("%(count)s answer", "%(count)s answers", count)),
      pupils ? make("span", { class: "names" }, namesOf(pupils)) : null,
    ),
  );
  byId("tally").replaceChildren(...rows);
}
