import { byId, make, set, write } from "../../club/js/dom.js";
import { gettext, ngettext, pgettext } from "../../club/js/wording.js";
import { SUIT_LABELS, countCards } from "./card-names.js";
import { makeCard } from "./card.js";

/** Nobody names a suit for an eight that was turned up, or that ended the deal. */
function isSuitNamed({ state, moves, position }) {
  if (state.top[0] !== "8") return false;
  // Only the moves tell such an eight from one that a reshuffle has left alone on the pile.
  if (moves.length < position) return state.discard_pile > 1;
  const last = moves.slice(0, position).findLast((move) => move.deal_result || move.action.startsWith(state.top));
  return Boolean(last) && !last.deal_result;
}

/** The draw pile, the top card, and the suit to follow. */
export function mountPiles(table) {
  table.on("frame", () => {
    const { top, draw_pile: toDraw, discard_pile: discarded, direction } = table.history.state;
    write(byId("draw-pile").querySelector(".pile-count"), ngettext("%(count)s left", "%(count)s left", toDraw));
    const label = ngettext("Draw pile: %(count)s left", "Draw pile: %(count)s left", toDraw);
    set(byId("draw-pile"), { "data-empty": !toDraw, "aria-label": label });
    byId("discard-pile").hidden = byId("follow").hidden = !top;
    if (!top) return;
    const note = direction < 0 ? gettext("Reversed") : countCards(discarded);
    byId("discard-pile").replaceChildren(makeCard(top), note);
  });

  function drawSuit() {
    const { top, suit } = table.history.state;
    if (!top) return;
    const named = isSuitNamed(table.history);
    const heading = named ? gettext("Named suit") : pgettext("the suit to play", "Follow");
    set(byId("follow"), { "data-suit": suit, "data-named": named });
    byId("follow").replaceChildren(make("small", {}, heading), make("span", { class: "suit" }), SUIT_LABELS[suit]);
  }
  table.on("frame", drawSuit);
  table.on("moves", drawSuit);
}
