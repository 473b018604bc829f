import { byId, make, set, write } from "../dom.js";
import { gettext } from "../wording.js";
import { makeClock } from "./clock.js";

// Only the pages of those who may read full names hold any.
const fullNames = new Map(Object.entries(JSON.parse(byId("full-names")?.textContent ?? "{}")));
export const called = (login) => fullNames.get(login) ?? login;

const levelOf = ({ name }) => name.split(":")[1];

/** A computer's letter, where a table has several, by the rule of `computer_letters` on the server. */
function letterOf(view, seat) {
  const computers = view.seats.filter((each) => each.kind === "computer");
  const levelsTell = view.seats.length === 2 && view.seats[0].name !== view.seats[1].name;
  return computers.length > 1 && !levelsTell ? "ABCDEF"[computers.indexOf(view.seats[seat])] : undefined;
}

/** A seat's name for people. */
export function nameOf(view, seat) {
  const { name, kind } = view.seats[seat];
  if (kind !== "computer") return called(name) ?? gettext("Open seat");
  const letter = letterOf(view, seat);
  if (letter) return gettext("Computer %(letter)s", { letter });
  return gettext("Computer (level %(level)s)", { level: levelOf(view.seats[seat]) });
}

function tellRating(rating) {
  if (!rating) return "";
  const change = rating.change === null ? "" : ` ${rating.change < 0 ? "−" : "+"}${Math.abs(rating.change)}`;
  return `${rating.rating}${rating.provisional ? "?" : ""}${change}`;
}

/**
 * A seat's name, whose turn it is, and its clock.
 * @param {...Node} extras shown after the name
 */
export function makePlate(table, seat, ...extras) {
  const name = make("span", { class: "plate-name" });
  const tag = make("span", { class: "tag" }, gettext("bot"));
  const rating = make("span", { class: "rating small" });
  const clock = table.view.clock && makeClock(table, seat);
  const plate = make("div", { class: "plate", "data-seat": seat }, name, tag, rating, ...extras, clock);
  table.on("view", () => {
    const { view } = table;
    write(name, nameOf(view, seat));
    const player = view.seats[seat];
    name.title = player.kind === "computer" ? gettext("Level %(level)s", { level: levelOf(player) }) : (player.name ?? "");
    write(rating, tellRating(view.ratings?.[seat]));
    tag.hidden = view.seats[seat].kind !== "bot";
    set(plate, { "data-to-act": view.turn === seat, "data-departed": view.departed.includes(seat) });
  });
  return plate;
}
