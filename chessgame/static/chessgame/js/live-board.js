import { Board } from "./board/board.js";

/**
 * @param {Record<string, any>} state a view's
 * @param {number} ply
 */
const positionOf = ({ fen, last_move: last, check }, ply) => ({ fen, last, check, ply });

/**
 * A board whose source is a game being played, watched or replayed.
 * @param {HTMLElement} element
 * @param {import("../../club/js/table/table.js").Table} table
 */
export function mountLiveBoard(element, table) {
  const { history } = table;
  /** @type {import("./board/source.js").Source} */
  const source = {
    position: () => ({
      ...positionOf(table.view.state, table.view.move_count),
      legal: table.view.legal_actions,
      side: table.playing ? table.view.you : null,
      suggested: table.view.hint?.action,
    }),
    earlier: () =>
      history.isLive
        ? null
        : { ...positionOf(history.state, history.position), faded: !table.view.summary },
    act: (move) => table.act(move),
  };
  const board = new Board(element, source, {
    bottom: table.view.you ?? 0,
    premoves: true,
    pawnsPromote: table.view.options.rules === "standard",
  });
  table.on("frame", () => board.update());
  return board;
}
