/** What only Crazy Eights can say at a table. */
import { nameOf } from "../../club/js/table/plate.js";
import { gettext, listOf, ngettext, sentences } from "../../club/js/wording.js";
import { ANY_OF_RANK, SUITS, theCard } from "./card-names.js";

/** @import { View } from "../../club/js/table/table.js" */
/** @typedef {Record<string, any>} Move as the API gives it */

/**
 * What may follow the top card, in words. Which cards do is for the server to say.
 * @param {{top: string, suit: string, penalty: number}} state
 */
export function whatFits({ top, suit, penalty }) {
  if (penalty) {
    return ngettext(
      "Play a two, or take %(count)s card.",
      "Play a two, or take %(count)s cards.",
      penalty,
    );
  }
  const parts = { suit: SUITS[suit], any_of_rank: ANY_OF_RANK[top[0]] };
  return top[0] === "8"
    ? gettext("Play %(suit)s or an eight.", parts)
    : gettext("Play %(suit)s, %(any_of_rank)s or an eight.", parts);
}

/** @param {View} view */
export function tellHint({ hint }) {
  const [code, suit] = hint.action.split(":");
  if (code === "draw") return gettext("Hint: take a card.");
  if (code === "pass") return gettext("Hint: pass.");
  const parts = { card: theCard(code), suit: SUITS[suit] };
  return suit
    ? gettext("Hint: play %(card)s and name %(suit)s.", parts)
    : gettext("Hint: play %(card)s.", parts);
}

/**
 * @param {View} view
 * @param {Move} move
 */
export function tellMove(view, move) {
  return sentences(
    move.reshuffled && gettext("The discards were shuffled."),
    tellDeed(move, move.seat === view.you, nameOf(view, move.seat)),
    move.skipped !== undefined && tellSkip(view, move.skipped),
    move.reversed && gettext("Play turned round."),
    view.options.target_score && move.deal_result && tellDeal(view, move.deal_result),
  );
}

/**
 * @param {Move} move
 * @param {boolean} mine
 * @param {string} name
 */
function tellDeed(move, mine, name) {
  const [code, suit] = move.action.split(":");
  switch (code) {
    case "pass":
      return mine ? gettext("You passed.") : gettext("%(name)s passed.", { name });
    case "resignation":
      return mine ? gettext("You resigned.") : gettext("%(name)s resigned.", { name });
    case "timeout":
      return mine
        ? gettext("You ran out of time.")
        : gettext("%(name)s ran out of time.", { name });
    case "return":
      return ngettext(
        "%(name)s joined with %(count)s card.",
        "%(name)s joined with %(count)s cards.",
        move.count,
        { name },
      );
    case "draw":
      return tellDraw(move, mine, name);
  }
  const parts = { name, card: theCard(code), suit: SUITS[suit] };
  if (suit && !move.deal_result) {
    return mine
      ? gettext("You played %(card)s and named %(suit)s.", parts)
      : gettext("%(name)s played %(card)s and named %(suit)s.", parts);
  }
  return mine
    ? gettext("You played %(card)s.", parts)
    : gettext("%(name)s played %(card)s.", parts);
}

/**
 * @param {Move} move
 * @param {boolean} mine
 * @param {string} name
 */
function tellDraw({ cards, count }, mine, name) {
  if (cards?.length && cards.length <= 2) {
    const parts = { name, cards: listOf(cards.map(theCard)) };
    return mine
      ? gettext("You drew %(cards)s.", parts)
      : gettext("%(name)s drew %(cards)s.", parts);
  }
  return mine
    ? ngettext("You drew %(count)s card.", "You drew %(count)s cards.", count)
    : ngettext("%(name)s drew %(count)s card.", "%(name)s drew %(count)s cards.", count, { name });
}

/**
 * @param {View} view
 * @param {number} seat
 */
function tellSkip(view, seat) {
  if (seat === view.you) return gettext("You missed a turn.");
  return gettext("%(name)s missed a turn.", { name: nameOf(view, seat) });
}

/**
 * @param {View} view
 * @param {{winners: number[], points: number[]}} result
 */
export function tellDeal(view, { winners, points }) {
  const count = Math.max(...points);
  const others = winners.filter((seat) => seat !== view.you).map((seat) => nameOf(view, seat));
  if (!others.length) {
    return ngettext(
      "You won the deal and %(count)s point.",
      "You won the deal and %(count)s points.",
      count,
    );
  }
  if (winners.length === 1) {
    return ngettext(
      "%(name)s won the deal and %(count)s point.",
      "%(name)s won the deal and %(count)s points.",
      count,
      { name: others[0] },
    );
  }
  if (winners.includes(view.you)) {
    return ngettext(
      "You shared the deal with %(names)s and won %(count)s point.",
      "You shared the deal with %(names)s and won %(count)s points.",
      count,
      { names: listOf(others) },
    );
  }
  return ngettext(
    "%(names)s won the deal and %(count)s point.",
    "%(names)s won the deal and %(count)s points.",
    count,
    { names: listOf(others) },
  );
}
