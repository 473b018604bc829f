import { byId, make } from "../../club/js/dom.js";
import { gettext } from "../../club/js/wording.js";
import { makeCard } from "./card.js";
import { tellMove } from "./telling.js";

const SHOWN_MS = 5000;

/** The next deal follows at once, so a notice keeps the last card and the points on show. */
export function mountDealEnd(table) {
  const notice = byId("deal-end");
  let told = table.view.move_count;
  let timer;
  table.on("moves", () => {
    const { view, history } = table;
    const last = history.moves.slice(told).findLast((move) => move.deal_result);
    told = Math.max(told, history.moves.length);
    if (!last || view.summary) return;
    const card = /^.[SHDC]/.test(last.action) ? makeCard(last.action.slice(0, 2)) : "";
    notice.replaceChildren(card, make("p", {}, make("b", {}, gettext("New deal.")), " ", tellMove(view, last)));
    notice.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (notice.hidden = true), SHOWN_MS);
  });
}
