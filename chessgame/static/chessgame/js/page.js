import { byId, copy, isPageKey, toast } from "../../club/js/dom.js";
import { sound } from "../../club/js/sounds.js";
import { openTable } from "../../club/js/table/frame.js";
import { makePlate } from "../../club/js/table/plate.js";
import { Table } from "../../club/js/table/table.js";
import { gettext } from "../../club/js/wording.js";
import { mountAfterGame } from "./after-game.js";
import { mountLiveBoard } from "./live-board.js";
import { mountMoveList } from "./move-list.js";
import { listenToTyping } from "./notation.js";
import { followOpening } from "./opening.js";
import { boardText } from "./position.js";
import { makeSpoils } from "./spoils.js";
import { advice, tellHint, tellMove } from "./telling.js";

const table = new Table();
const board = mountLiveBoard(byId("board"), table);
const plates = [0, 1].map((seat) => makePlate(table, seat, makeSpoils(table, seat)));

function orient(seat) {
  board.orient(seat);
  byId("near").replaceChildren(plates[seat]);
  byId("far").replaceChildren(plates[1 - seat]);
}

const flip = () => orient(1 - board.bottom);
byId("flip").addEventListener("click", flip);
document.addEventListener("keydown", (event) => event.key.toLowerCase() === "f" && isPageKey(event) && flip());

const typed = byId("typed-move");
listenToTyping(async (move) => (table.history.isLive ? table.act(move) : toast(gettext("Go back to the latest move first."))));

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    const { fen } = table.history.state;
    copy(button.dataset.copy === "fen" ? fen : boardText(fen), gettext("The position is copied."));
  });
}

let isOver = false;
table.on("view", (previous) => {
  const { view } = table;
  typed.hidden = !table.playing;
  if (!isOver && byId("review") && view.summary && (view.move_count || view.options.position)) {
    isOver = true;
    mountAfterGame(table);
  }
  if (view.you !== previous.you) orient(view.you ?? 0);
  if (view.move_count > previous.move_count) {
    sound(view.state.captured.length > previous.state.captured.length ? "capture" : "move");
  }
});

orient(table.view.you ?? 0);
mountMoveList(table);
followOpening(table);
openTable(table, { advice, tellHint, tell: tellMove });
