/** The end of a deal: the hands behind its points, shown in place of the table. */
import { byId, make, set, write } from "../../club/js/dom.js";
import { nameOf } from "../../club/js/table/plate.js";
import { gettext, ngettext, sentences } from "../../club/js/wording.js";
import { makeCard, sortCards } from "./card.js";
import { isDealtAgain } from "./card-table.js";
import { tellDeal } from "./telling.js";

/** @import { View } from "../../club/js/table/table.js" */
/** @import { CardTable } from "./card-table.js" */
/** @typedef {Record<string, any>} Move as the API gives it */

// The hands go by themselves for a spectator, and sooner for a player whose clock may be running.
const WATCHED_MS = 8000;
const AGAINST_THE_CLOCK_MS = 5000;
const SHORT_OF_TIME_MS = 30_000;

/**
 * @param {string} name
 * @param {string} note
 * @param {string[]} codes
 */
function row(name, note, codes) {
  const cards = sortCards(codes).map((code) => makeCard(code));
  return make(
    "li",
    {},
    make("div", {}, make("b", {}, name), make("small", {}, note)),
    make("div", { class: "shown-cards" }, ...cards),
  );
}

/**
 * The card that ended the deal, and each hand that was left.
 * @param {View} view
 * @param {Move} move
 */
function rows(view, move) {
  /** @type {{cards: string[], points: number}[]} */
  const hands = move.hands_left ?? [];
  const left = hands.flatMap(({ cards, points }, seat) => {
    const worth = ngettext("%(count)s point", "%(count)s points", points);
    return cards.length ? [row(nameOf(view, seat), worth, cards)] : [];
  });
  if (move.deal_result.reason !== "empty_hand") return left;
  const last = [move.action.slice(0, 2)];
  return [row(nameOf(view, move.seat), gettext("played the last card"), last), ...left];
}

/**
 * @param {CardTable} table
 * @returns {(deal: number) => void} shows a deal that has ended, counting from 0
 */
export function mountDealEnd(table) {
  const panel = byId("deal-end");
  const button = byId("deal-end-close");
  const felt = /** @type {HTMLElement} */ (panel.parentElement);
  /** @type {number | null} */
  let shown = null;
  let timer = 0;

  function draw() {
    if (shown === null) return;
    const { view, history } = table;
    const result = view.state.score_sheet[shown];
    const blocked =
      result.reason === "blocked" && gettext("Play was blocked, so the lowest hand won.");
    const move = history.moves.filter((each) => each.deal_result)[shown];
    write(byId("deal-end-title"), gettext("End of deal %(number)s", { number: shown + 1 }));
    write(byId("deal-end-result"), sentences(tellDeal(view, result), blocked));
    byId("deal-end-hands").replaceChildren(...(move ? rows(view, move) : []));
  }

  /**
   * @param {number} deal
   * @param {string} label for the button that closes it
   * @param {boolean} takesFocus
   */
  function open(deal, label, takesFocus) {
    clearTimeout(timer);
    shown = deal;
    write(button, label);
    panel.hidden = false;
    set(felt, { "data-deal-end": true });
    draw();
    if (!takesFocus) return;
    button.focus({ preventScroll: true });
    felt.scrollIntoView({ block: "nearest" });
  }

  function close() {
    const hadFocus = panel.contains(document.activeElement);
    clearTimeout(timer);
    shown = null;
    panel.hidden = true;
    set(felt, { "data-deal-end": false });
    // A key that is pressed twice only chooses a card there.
    const card = byId("hand").querySelector("[tabindex='0']");
    if (hadFocus && card instanceof HTMLElement) card.focus({ preventScroll: true });
    table.goOn();
  }

  table.on("view", (/** @type {View} */ previous) => {
    const { view } = table;
    const hurried = view.ticking && view.clocks[view.you] < SHORT_OF_TIME_MS && table.playing;
    if (isDealtAgain(previous, view) && !hurried) {
      const typing = document.activeElement?.matches("input:not([type=checkbox])");
      open(view.state.score_sheet.length - 1, gettext("Next deal"), table.playing && !typing);
      if (!table.playing) timer = setTimeout(close, WATCHED_MS);
      else if (view.clock?.initial) timer = setTimeout(close, AGAINST_THE_CLOCK_MS);
    } else if (shown !== null && (hurried || view.status !== previous.status)) close();
  });
  table.on("moves", draw);
  // Whoever steps through the game wants to see the table.
  let position = table.history.position;
  table.on("frame", () => {
    const { history } = table;
    if (shown !== null && !history.isLive && history.position !== position) close();
    position = history.position;
  });
  button.addEventListener("click", close);
  return (deal) => open(deal, gettext("Back to the table"), true);
}
