/** Cards and suits in words. Each form is its own message, as articles and endings vary by rank. */
import { gettext, ngettext, pgettext } from "../../club/js/wording.js";

/**
 * As in "Play hearts" and "named hearts".
 * @type {Record<string, string>}
 */
export const SUITS = {
  S: pgettext("suit to play or name", "spades"),
  H: pgettext("suit to play or name", "hearts"),
  C: pgettext("suit to play or name", "clubs"),
  D: pgettext("suit to play or name", "diamonds"),
};

/** @type {Record<string, string>} */
export const SUIT_LABELS = {
  S: gettext("Spades"),
  H: gettext("Hearts"),
  C: gettext("Clubs"),
  D: gettext("Diamonds"),
};

/** @type {Record<string, string>} */
const OF_SUIT = {
  S: pgettext("suit in the name of a card", "spades"),
  H: pgettext("suit in the name of a card", "hearts"),
  C: pgettext("suit in the name of a card", "clubs"),
  D: pgettext("suit in the name of a card", "diamonds"),
};

/**
 * A card's name alone.
 * @type {Record<string, (parts: {suit: string}) => string>}
 */
const NAMES = {
  A: (parts) => gettext("ace of %(suit)s", parts),
  2: (parts) => gettext("two of %(suit)s", parts),
  3: (parts) => gettext("three of %(suit)s", parts),
  4: (parts) => gettext("four of %(suit)s", parts),
  5: (parts) => gettext("five of %(suit)s", parts),
  6: (parts) => gettext("six of %(suit)s", parts),
  7: (parts) => gettext("seven of %(suit)s", parts),
  8: (parts) => gettext("eight of %(suit)s", parts),
  9: (parts) => gettext("nine of %(suit)s", parts),
  T: (parts) => gettext("ten of %(suit)s", parts),
  J: (parts) => gettext("jack of %(suit)s", parts),
  Q: (parts) => gettext("queen of %(suit)s", parts),
  K: (parts) => gettext("king of %(suit)s", parts),
};

/**
 * A card as the object of a sentence.
 * @type {Record<string, (parts: {suit: string}) => string>}
 */
const OBJECTS = {
  A: (parts) => pgettext("card played or drawn", "the ace of %(suit)s", parts),
  2: (parts) => pgettext("card played or drawn", "the two of %(suit)s", parts),
  3: (parts) => pgettext("card played or drawn", "the three of %(suit)s", parts),
  4: (parts) => pgettext("card played or drawn", "the four of %(suit)s", parts),
  5: (parts) => pgettext("card played or drawn", "the five of %(suit)s", parts),
  6: (parts) => pgettext("card played or drawn", "the six of %(suit)s", parts),
  7: (parts) => pgettext("card played or drawn", "the seven of %(suit)s", parts),
  8: (parts) => pgettext("card played or drawn", "the eight of %(suit)s", parts),
  9: (parts) => pgettext("card played or drawn", "the nine of %(suit)s", parts),
  T: (parts) => pgettext("card played or drawn", "the ten of %(suit)s", parts),
  J: (parts) => pgettext("card played or drawn", "the jack of %(suit)s", parts),
  Q: (parts) => pgettext("card played or drawn", "the queen of %(suit)s", parts),
  K: (parts) => pgettext("card played or drawn", "the king of %(suit)s", parts),
};

/**
 * An eight is missing, as it is followed by suit alone.
 * @type {Record<string, string>}
 */
export const ANY_OF_RANK = {
  A: pgettext("card to play", "any ace"),
  2: pgettext("card to play", "any two"),
  3: pgettext("card to play", "any three"),
  4: pgettext("card to play", "any four"),
  5: pgettext("card to play", "any five"),
  6: pgettext("card to play", "any six"),
  7: pgettext("card to play", "any seven"),
  9: pgettext("card to play", "any nine"),
  T: pgettext("card to play", "any ten"),
  J: pgettext("card to play", "any jack"),
  Q: pgettext("card to play", "any queen"),
  K: pgettext("card to play", "any king"),
};

/** @type {Record<string, string>} */
const CORNERS = {
  A: pgettext("corner of an ace", "A"),
  T: "10",
  J: pgettext("corner of a jack", "J"),
  Q: pgettext("corner of a queen", "Q"),
  K: pgettext("corner of a king", "K"),
};

/** @param {string} code such as "8C" */
export const cardName = (code) => NAMES[code[0]]({ suit: OF_SUIT[code[1]] });

/** @param {string} code */
export const theCard = (code) => OBJECTS[code[0]]({ suit: OF_SUIT[code[1]] });

/** @param {string} rank */
export const cornerOf = (rank) => CORNERS[rank] ?? rank;

/** @param {number} count */
export const countCards = (count) => ngettext("%(count)s card", "%(count)s cards", count);
