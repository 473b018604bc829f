/** The running account of who drew and played what. */
import { byId, make } from "../../club/js/dom.js";
import { nameOf } from "../../club/js/table/plate.js";
import { SUITS, cardName, countCards } from "./card.js";

const list = new Intl.ListFormat("en-GB");
const DEEDS = { pass: "passed", resignation: "resigned", timeout: "ran out of time" };

export function tellMove(view, move) {
  const who = (seat) => (seat === view.you ? "You" : nameOf(view, seat));
  const [code, suit] = move.action.split(":");
  let deed = DEEDS[code];
  if (code === "draw") {
    const named = move.cards?.length <= 2 && list.format(move.cards.map((card) => `the ${cardName(card)}`));
    deed = `drew ${named || countCards(move.count)}`;
  }
  deed ??= `played the ${cardName(code)}${suit && !move.deal_result ? ` and named ${SUITS[suit]}` : ""}`;
  const result = view.options.target_score && move.deal_result;
  return [
    move.reshuffled && "The discards were shuffled.",
    `${who(move.seat)} ${deed}.`,
    move.skipped !== undefined && `${who(move.skipped)} missed a turn.`,
    move.reversed && "Play turned round.",
    result && `${list.format(result.winners.map(who))} won the deal and ${Math.max(...result.points)} points.`,
  ].filter(Boolean).join(" ");
}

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
