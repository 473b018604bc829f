import { byId, make } from "../../club/js/dom.js";
import { localMove } from "./notation.js";
import { sideToMove } from "./position.js";

export function mountMoveList(table) {
  const start = table.view.options.position;
  const skipped = start ? sideToMove(start) : 0;
  const firstNumber = start ? Number(start.split(" ")[5]) : 1;
  table.on("moves", () => {
    const cells = table.history.moves.map(({ number, san }) =>
      make("button", { "data-position": number, tabindex: -1 }, localMove(san)),
    );
    if (skipped && cells.length) cells.unshift(make("span", {}, "…"));
    const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) =>
      make("li", {}, make("span", {}, `${firstNumber + row}.`), ...cells.slice(2 * row, 2 * row + 2)),
    );
    byId("move-list").replaceChildren(...rows);
  });
}
