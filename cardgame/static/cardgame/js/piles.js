import { byId, make, set, write } from "../../club/js/dom.js";
import { SUITS, countCards, makeCard } from "./card.js";

/** The draw pile, the top card, and the suit to follow. */
export function mountPiles(table) {
  table.on("frame", () => {
    const { top, suit, draw_pile: toDraw, discard_pile: discarded, direction } = table.history.state;
    write(byId("draw-pile").querySelector(".pile-count"), `${toDraw} left`);
    set(byId("draw-pile"), { "data-empty": !toDraw, "aria-label": `Draw pile: ${toDraw} left` });
    byId("discard-pile").hidden = byId("follow").hidden = !top;
    if (!top) return;
    const note = direction < 0 ? "Reversed" : countCards(discarded);
    byId("discard-pile").replaceChildren(makeCard(top), note);
    const named = top[0] === "8";
    const name = SUITS[suit][0].toUpperCase() + SUITS[suit].slice(1);
    set(byId("follow"), { "data-suit": suit, "data-named": named });
    byId("follow").replaceChildren(make("small", {}, named ? "Named suit" : "Follow"), make("span", { class: "suit" }), name);
  });
}
