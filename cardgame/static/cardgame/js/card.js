import { make } from "../../club/js/dom.js";

export const SUITS = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
const RANKS = {
  A: "ace", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven",
  8: "eight", 9: "nine", T: "ten", J: "jack", Q: "queen", K: "king",
};

/** @param {string} code such as "8C" */
export const rankName = (code) => RANKS[code[0]];

export const cardName = (code) => `${rankName(code)} of ${SUITS[code[1]]}`;

export const countCards = (count) => `${count} card${count === 1 ? "" : "s"}`;

/** By suit, colours alternating, then by rank. The eights go last. */
export function sortCards(codes) {
  const place = ([rank, suit]) => (rank === "8") * 100 + "SHCD".indexOf(suit) * 13 + "A23456789TJQK".indexOf(rank);
  return [...codes].sort((one, other) => place(one) - place(other));
}

/** @param {string | null} code null for a card lying face down */
export function makeCard(code, tag = "span") {
  if (!code) return make("span", { class: "card back" });
  const [rank, suit] = code;
  return make(
    tag,
    { class: "card", role: tag === "span" && "img", "aria-label": cardName(code), "data-card": code, "data-suit": suit },
    make("span", { class: "corner" }, rank === "T" ? "10" : rank, make("span", { class: "suit" })),
    make("span", { class: "suit pip" }),
  );
}
