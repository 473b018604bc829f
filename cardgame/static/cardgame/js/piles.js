import { byId, make, set, write } from "../../club/js/dom.js";
import { gettext, ngettext, pgettext } from "../../club/js/wording.js";
import { SUIT_LABELS, countCards } from "./card-names.js";
import { makeCard } from "./card.js";

/** The draw pile, the top card, and the suit to follow. */
export function mountPiles(table) {
  table.on("frame", () => {
    const { top, suit, draw_pile: toDraw, discard_pile: discarded, direction } = table.history.state;
    write(byId("draw-pile").querySelector(".pile-count"), ngettext("%(count)s left", "%(count)s left", toDraw));
    const label = ngettext("Draw pile: %(count)s left", "Draw pile: %(count)s left", toDraw);
    set(byId("draw-pile"), { "data-empty": !toDraw, "aria-label": label });
    byId("discard-pile").hidden = byId("follow").hidden = !top;
    if (!top) return;
    const note = direction < 0 ? gettext("Reversed") : countCards(discarded);
    byId("discard-pile").replaceChildren(makeCard(top), note);
    const named = top[0] === "8";
    const heading = named ? gettext("Named suit") : pgettext("the suit to play", "Follow");
    set(byId("follow"), { "data-suit": suit, "data-named": named });
    byId("follow").replaceChildren(make("small", {}, heading), make("span", { class: "suit" }), SUIT_LABELS[suit]);
  });
}
