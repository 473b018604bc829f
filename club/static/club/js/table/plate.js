import { make, set, write } from "../dom.js";
import { makeClock } from "./clock.js";

/** A seat's name for people. Computers are lettered where a table has several. */
export function nameOf(view, seat) {
  const { name, kind } = view.seats[seat];
  if (kind !== "computer") return name ?? "Open seat";
  const computers = view.seats.filter((each) => each.kind === "computer");
  if (computers.length === 1) return `Computer (level ${name.split(":")[1]})`;
  return `Computer ${"ABCDEF"[computers.indexOf(view.seats[seat])]}`;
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
  const tag = make("span", { class: "tag" }, "bot");
  const rating = make("span", { class: "rating small" });
  const clock = table.view.clock && makeClock(table, seat);
  const plate = make("div", { class: "plate", "data-seat": seat }, name, tag, rating, ...extras, clock);
  table.on("view", () => {
    const { view } = table;
    write(name, nameOf(view, seat));
    name.title = view.seats[seat].name?.replace("computer:", "Level ") ?? "";
    write(rating, tellRating(view.ratings?.[seat]));
    tag.hidden = view.seats[seat].kind !== "bot";
    set(plate, { "data-to-act": view.turn === seat, "data-departed": view.departed.includes(seat) });
  });
  return plate;
}
