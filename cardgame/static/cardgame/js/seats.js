import { byId, make, set, write } from "../../club/js/dom.js";
import { hasDeclined } from "../../club/js/table/seating.js";
import { makePlate } from "../../club/js/table/plate.js";
import { gettext, pgettext } from "../../club/js/wording.js";
import { countCards } from "./card-names.js";
import { makeCard, sortCards } from "./card.js";

const MOST_BACKS = 14;

/**
 * The other players, in playing order from the viewer's left, with their cards.
 * @returns {HTMLElement[]} each seat's fan of cards
 */
export function mountSeats(table) {
  const showHands = byId("show-hands");
  const seats = table.view.seats.map((_, seat) => {
    const fan = make("div", { class: "fan" });
    const count = make("span", { class: "held" });
    const box = make("div", { class: "opponent" }, make("div", { class: "holding" }, fan, count));
    return { plate: makePlate(table, seat), fan, count, box };
  });

  function arrange(you) {
    const order = seats.map((_, index) => seats[((you ?? -1) + 1 + index) % seats.length]);
    byId("own-seat").replaceChildren(you === null ? "" : order.pop().plate);
    for (const { box, plate } of order) box.prepend(plate);
    byId("opponents").replaceChildren(...order.map(({ box }) => box));
    set(byId("opponents"), { "data-crowded": order.length > 2 });
  }

  function draw() {
    const { hands, hand_sizes: sizes, top } = table.history.state;
    const open = Boolean(hands) && showHands.control.checked;
    showHands.hidden = !hands || !top;
    set(byId("opponents"), { "data-open": open });
    seats.forEach(({ box, fan, count }, seat) => {
      set(box, { "data-to-act": table.view.turn === seat });
      const codes = open ? sortCards(hands[seat]) : Array(Math.min(sizes[seat], MOST_BACKS)).fill(null);
      fan.replaceChildren(...codes.map((code) => make("span", {}, makeCard(code))));
      set(fan, { "data-open": open });
      const absence = hasDeclined(table.view, seat) ? pgettext("of a person", "declined") : gettext("not here yet");
      const away = table.view.waiting_for.includes(seat) ? absence : "";
      const gone = table.view.departed.includes(seat) && !sizes[seat];
      const holding = gone ? gettext("has left") : countCards(sizes[seat]);
      write(count, top ? holding : away);
    });
  }

  arrange(table.view.you);
  table.on("view", (previous) => table.view.you === previous.you || arrange(table.view.you));
  table.on("frame", draw);
  showHands.addEventListener("change", draw);
  return seats.map(({ fan }) => fan);
}
