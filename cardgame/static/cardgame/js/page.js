import { sound } from "../../club/js/sounds.js";
import { openTable } from "../../club/js/table/frame.js";
import { mountStandIns } from "../../club/js/table/stand-ins.js";
import { gettext } from "../../club/js/wording.js";
import { mountAccount } from "./account.js";
import { CardTable } from "./card-table.js";
import { mountDealEnd } from "./deal-end.js";
import { mountFlights } from "./flights.js";
import { mountPiles } from "./piles.js";
import { mountScores } from "./scores.js";
import { mountSeats } from "./seats.js";
import { tellHint, tellMove, whatFits } from "./telling.js";
import { mountTurn } from "./turn.js";

/** Computers and bots act at once. The page holds each step long enough to be followed. */
function pace(next, shown, backlog) {
  const newDeal = shown.state.score_sheet.length > 0 && shown.state.discard_pile === 1 && !shown.state.draws;
  if (shown.turn === shown.you) return 0;
  if (backlog > 40) return 30;
  // The next player's clock may be running already.
  if (next.clock?.initial) return backlog > 4 ? 80 : 300;
  if (newDeal) return 2500;
  return shown.state.draws ? 500 : 900;
}

function advice({ turn, you, awaits_step: awaitsStep, state, options }) {
  if (awaitsStep) return gettext("Press Play to let the computer take its turn.");
  if (turn === you) return whatFits(state);
  return options.target_score ? gettext("The first to empty their hand scores.") : gettext("The first to empty their hand wins.");
}

const table = new CardTable(pace);
const hand = mountTurn(table);
const fans = mountSeats(table);
mountPiles(table);
mountFlights(table, hand, fans);
mountAccount(table);
mountStandIns(table);
mountScores(table, mountDealEnd(table));

table.on("view", (previous) => {
  const { view } = table;
  for (const link of document.querySelectorAll("[data-review]")) link.hidden = !(view.result && view.you !== null && view.move_count);
  if (view.move_count > previous.move_count) sound(view.state.top === previous.state.top ? "draw" : "move");
});

openTable(table, { advice, tellHint, tell: tellMove });
