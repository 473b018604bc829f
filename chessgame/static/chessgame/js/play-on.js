/** A new game against the computer, from a position of this one. */
import { byId, write } from "../../club/js/dom.js";
import { gettext } from "../../club/js/wording.js";
import { sideToMove } from "./position.js";

/** @import { Table } from "../../club/js/table/table.js" */
/** @typedef {{number: number, better: string, better_san: string}} MarkedMove */

/** @param {Table} table */
export function mountPlayOn(table) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("play-on-dialog"));
  const form = /** @type {HTMLFormElement} */ (dialog.firstElementChild);
  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  /** @type {MarkedMove | undefined} */
  let suggested;

  /** @param {MarkedMove} [mistake] is to be played better, so by its own side */
  async function open(mistake) {
    if (mistake) await table.history.show(mistake.number - 1);
    if (mistake && table.history.position !== mistake.number - 1) return;
    const { fen } = table.history.state;
    field("options.position").value = fen;
    field("side").value = String((mistake ? null : table.view.you) ?? sideToMove(fen));
    byId("play-on-side").hidden = Boolean(mistake);
    form.dataset.fragment = mistake ? `#try=${mistake.better}` : "";
    write(byId("play-on-title"), mistake ? tryIt(mistake) : gettext("Play on from here"));
    write(byId("play-on-problem"), "");
    dialog.showModal();
  }

  form.addEventListener("sending", (event) => {
    if (field("side").value === "1") /** @type {CustomEvent} */ (event).detail.seats.reverse();
  });
  byId("play-on").addEventListener("click", () => open());
  byId("try-better").addEventListener("click", () => open(suggested));
  byId("play-on-cancel").addEventListener("click", () => dialog.close());
  addEventListener("pagehide", () => dialog.close());

  return {
    /** @param {MarkedMove} [mistake] */
    suggest(mistake) {
      suggested = mistake;
      byId("try-better").hidden = !mistake;
      if (mistake) write(byId("try-better"), tryIt(mistake));
    },
  };
}

/** @param {MarkedMove} mistake */
const tryIt = (mistake) => gettext("Try %(move)s", { move: mistake.better_san });

/**
 * In the new game, the better move has its arrow until the player has moved.
 * @param {Table} table
 * @param {import("./board/board.js").Board} board
 */
export function pointAtMoveToTry(table, board) {
  const move = new URLSearchParams(location.hash.slice(1)).get("try");
  if (!move) return;
  table.on("view", () => {
    const { move_count: count, legal_actions: legal } = table.view;
    board.point(count === 0 && legal.includes(move) ? move : null);
  });
}
