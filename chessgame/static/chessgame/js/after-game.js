/** The buttons after a game. What they do is fetched only when it is wanted. */
import { offline } from "../../club/js/api.js";
import { byId, set, toast } from "../../club/js/dom.js";

const DEAD_ENDS = [
  "checkmate",
  "king_captured",
  "stalemate",
  "fifty_moves",
  "insufficient_material",
];

/** @param {import("../../club/js/table/table.js").Table} table */
export function mountAfterGame(table) {
  const { history } = table;
  const board = `/games/${table.view.id}/analysis`;

  async function review() {
    if (await table.send("review")) location.assign(board);
  }

  async function playFromHere() {
    const { playOn } = await import("./play-on.js");
    playOn(history.state.fen, table.view.options.rules, table.view.you);
  }

  function draw() {
    const isDeadEnd = history.isLive && DEAD_ENDS.includes(table.view.ending?.code);
    set(byId("play-on"), { disabled: isDeadEnd });
    set(byId("analyse"), { href: `${board}?ply=${history.position}` });
  }

  byId("review").hidden = false;
  byId("review-start").hidden = !table.view.move_count;
  byId("review-start").addEventListener("click", review);
  byId("play-on").addEventListener("click", () => {
    playFromHere().catch(() => toast(offline().message));
  });
  draw();
  table.on("frame", draw);
}
