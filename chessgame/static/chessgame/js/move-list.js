import { byId, make } from "../../club/js/dom.js";
import { nameOf } from "../../club/js/table/plate.js";
import { nounOf, sideToMove } from "./position.js";

export function mountMoveList(table) {
  const start = table.view.options.position;
  const skipped = start ? sideToMove(start) : 0;
  const firstNumber = start ? Number(start.split(" ")[5]) : 1;
  table.on("moves", () => {
    const cells = table.history.moves.map(({ number, san }) =>
      make("button", { "data-position": number, tabindex: -1 }, san),
    );
    if (skipped && cells.length) cells.unshift(make("span", {}, "…"));
    const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) =>
      make("li", {}, make("span", {}, `${firstNumber + row}.`), ...cells.slice(2 * row, 2 * row + 2)),
    );
    byId("move-list").replaceChildren(...rows);
  });
}

/** A move in words, as SAN is hard to listen to. */
export function tellMove(view, { seat, san, action }) {
  const piece = nounOf(/^[KQRBN]/.test(san) ? san[0] : "p");
  const words = san.startsWith("O-O")
    ? `castles ${san.startsWith("O-O-O") ? "queenside" : "kingside"}`
    : `${piece} ${action.slice(0, 2)} ${san.includes("x") ? "takes" : "to"} ${action.slice(2, 4)}`;
  const promotion = action[4] ? `, promotes to ${nounOf(action[4])}` : "";
  const check = { "+": ", check", "#": ", checkmate" }[san.at(-1)] ?? "";
  return `${nameOf(view, seat)}: ${words}${promotion}${check}.`;
}
