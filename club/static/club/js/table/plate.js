/** Who sits in a seat: their face, name, rating and clock. */
import { byId, make, set, write } from "../dom.js";
import { gettext } from "../wording.js";
import { makeClock } from "./clock.js";

/** @import { Table, View } from "./table.js" */

// Level 101 is step 1 of the computer that matches its player.
const BEFORE_THE_STEPS = 100;

/**
 * Only the pages of those who may read full names hold any.
 * @type {Map<string, string>}
 */
const fullNames = new Map(Object.entries(JSON.parse(byId("full-names")?.textContent ?? "{}")));

/** @param {{name: string, display_name?: string | null}} account */
export const called = ({ name, display_name: shown }) => fullNames.get(name) ?? shown ?? name;

/** @param {string} name a computer's, in the API */
function strengthOf(name) {
  const level = Number(name.split(":")[1]);
  return level > BEFORE_THE_STEPS
    ? gettext("Computer (step %(step)s)", { step: level - BEFORE_THE_STEPS })
    : gettext("Computer (level %(level)s)", { level });
}

/**
 * A seat's name for people.
 * @param {View} view
 * @param {number} seat
 * @returns {string}
 */
export function nameOf(view, seat) {
  const { name, kind } = view.seats[seat];
  const { display_name } = view.faces[seat];
  if (kind === "computer") return display_name ?? strengthOf(name);
  return called({ name, display_name }) ?? gettext("Open seat");
}

/**
 * What marks those who are not the club's own people.
 * @param {{kind: string, guest?: boolean}} player
 */
export const tagOf = ({ kind, guest }) =>
  (kind === "bot" && gettext("bot")) || (guest && gettext("guest")) || "";

/** @param {{rating: number, provisional: boolean, change: number | null} | null} rating */
function tellRating(rating) {
  if (!rating) return "";
  const { change } = rating;
  const moved = change === null ? "" : ` ${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  return `${rating.rating}${rating.provisional ? "?" : ""}${moved}`;
}

/** @param {string | null} avatar */
function pictureOf(avatar) {
  if (!avatar) return make("span", { class: "face" });
  const src = new URL(`../../faces/${avatar}.svg`, import.meta.url).href;
  return make("img", { class: "face", src, alt: "" });
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {...Node} extras shown after the name
 */
export function makePlate(table, seat, ...extras) {
  const portrait = make("span", { class: "portrait" });
  const name = make("span", { class: "plate-name" });
  const tag = make("span", { class: "tag" });
  const rating = make("span", { class: "rating small" });
  const clock = table.view.clock && makeClock(table, seat);
  const parts = [portrait, name, tag, rating, ...extras, clock];
  const plate = make("div", { class: "plate", "data-seat": seat }, ...parts);
  /** @type {string | null | undefined} */
  let pictured;
  table.on("view", () => {
    const { view } = table;
    const player = { ...view.seats[seat], ...view.faces[seat] };
    if (player.avatar !== pictured) portrait.replaceChildren(pictureOf(player.avatar));
    pictured = player.avatar;
    write(name, nameOf(view, seat));
    name.title = player.kind === "computer" ? strengthOf(player.name) : (player.name ?? "");
    write(rating, tellRating(view.ratings?.[seat]));
    write(tag, tagOf(player));
    tag.hidden = !tag.textContent;
    set(plate, {
      "data-to-act": view.turn === seat,
      "data-departed": view.departed.includes(seat),
      "data-won": view.result?.winners.includes(seat),
    });
  });
  return plate;
}
