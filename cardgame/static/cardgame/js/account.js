/** The running account of who drew and played what. */
import { byId, make } from "../../club/js/dom.js";
import { tellMove } from "./telling.js";

/** The moves, with each run of draws by one seat joined into one. */
function lines(moves) {
  const joined = [];
  for (const move of moves) {
    const last = joined.at(-1);
    if (move.action === "draw" && last?.action === "draw" && last.seat === move.seat) {
      const cards = move.cards && [...last.cards, ...move.cards];
      joined.splice(-1, 1, { ...last, ...move, count: last.count + move.count, cards });
    } else joined.push(move);
  }
  return joined;
}

/** The line that led to the position on show. */
export function tellLatest({ view, history }) {
  const latest = lines(history.moves.slice(0, history.position)).at(-1);
  return latest ? tellMove(view, latest) : "";
}

export function mountAccount(table) {
  table.on("moves", () => {
    const items = lines(table.history.moves).map((move) =>
      make("li", {}, make("button", { "data-position": move.number, tabindex: -1 }, tellMove(table.view, move))),
    );
    byId("account").replaceChildren(...items);
  });
}
