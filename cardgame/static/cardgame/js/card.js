import { make } from "../../club/js/dom.js";
import { cardName, cornerOf } from "./card-names.js";

/** By suit, colours alternating, then by rank. The eights go last. */
export function sortCards(codes) {
  const place = ([rank, suit]) => (rank === "8") * 100 + "SHCD".indexOf(suit) * 13 + "A23456789TJQK".indexOf(rank);
  return [...codes].sort((one, other) => place(one) - place(other));
}

/** @param {string | null} code null for a card lying face down */
export function makeCard(code, tag = "span") {
  if (!code) return make("span", { class: "card back" });
  const [rank, suit] = code;
  const corner = (kind) => make("span", { class: kind }, cornerOf(rank), make("span", { class: "suit" }));
  return make(
    tag,
    { class: "card", role: tag === "span" && "img", "aria-label": cardName(code), "data-card": code, "data-suit": suit },
    corner("corner"),
    make("span", { class: "pips" }),
    corner("corner turned"),
  );
}
