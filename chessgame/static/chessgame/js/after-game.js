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
export const isDeadEnd = ({ history, view }) =>
  history.isLive && DEAD_ENDS.includes(view.ending?.code);

/**
 * @param {import("../../club/js/table/table.js").Table} table
 * @param {import("./board/board.js").Board} board
 * @param {boolean} mayBeReviewed
 */
export function mountAfterGame(table, board, mayBeReviewed) {
  const start = byId("review-start");
  const complain = () => toast(offline().message);
  /** @type {((review: object) => void) | undefined} */
  let follow;

  /** @param {{status: string, moves: object[]} | null} review */
  async function show(review) {
    if (!review || (review.status === "none" && !review.moves.length)) return;
    const { mountReview } = await import("./review.js");
    follow ??= mountReview(table, board);
    follow(review);
  }

  byId("review").hidden = false;
  start.hidden = !table.view.move_count;
  start.addEventListener("click", () => table.send("review").then(show).catch(complain));
  byId("play-on").addEventListener("click", () => {
    import("./play-on.js").then(({ playOn }) => playOn(table), complain);
  });
  const offerPlayOn = () => set(byId("play-on"), { disabled: isDeadEnd(table) });
  offerPlayOn();
  table.on("frame", offerPlayOn);
  if (mayBeReviewed) table.get("/review").then(show).catch(complain);
}
