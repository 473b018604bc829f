/** The buttons beside a game: joining, leaving, making offers and the rematch. */
import { byId, copy, set } from "../dom.js";
import { gettext } from "../wording.js";
import { abort } from "./abort.js";
import { hasDeclined } from "./seating.js";
import { neverBegan, rematch } from "./offers.js";

/** Each button by its `data-do`: when it shows, and what it does. */
function buttons(table, view = table.view) {
  const waiting = view.status === "waiting";
  const seated = view.you !== null;
  const hosting = "host" in byId("status").dataset;
  const invited = view.waiting_for.includes(view.you);
  const seatFree = view.seats.some((seat) => seat.name === null);
  const hasMoved = view.move_count > (view.turn === view.you ? 1 : 0);
  // Someone who left a larger table may have no seat in its rematch.
  const leftOut = view.rematch && view.seats.length > 2 && view.departed.includes(view.you);
  const mayOffer = (type) => table.playing && hasMoved && !view.offers.some((offer) => offer.type === type);
  return {
    join: [invited || (waiting && !seated && seatFree), () => table.send("join")],
    decline: [invited && !hosting && !hasDeclined(view, view.you), () => decline(table)],
    "get-up": [waiting && seated && !invited && !hosting, () => table.send("leave")],
    withdraw: [waiting && hosting, () => table.send("abort")],
    hint: [table.playing && view.can_hint, () => table.send("hint")],
    copy: [true, () => copy(byId("invitation-link").querySelector("input").value, gettext("The link is copied."))],
    abort: [table.playing && view.can_abort, () => abort(table)],
    resign: [table.playing && (!view.can_abort || view.seats.length > 2), () => resign(table)],
    draw: [mayOffer("draw") && !view.can_abort, () => table.send("offers", { type: "draw" })],
    takeback: [mayOffer("takeback") && view.can_take_back, () => table.send("offers", { type: "takeback" })],
    rematch: [seated && view.result !== null && !view.tournament && !leftOut, () => rematch(table)],
    again: [hosting && neverBegan(view), () => rematch(table)],
    leave: [view.summary !== null || view.departed.includes(view.you), () => {}],
  };
}

const decline = (table) => table.send("decline", { reason: byId("decline-reason").querySelector("input").value.trim() });

async function resign(table) {
  if (await table.ask(byId("confirm-resign"), () => table.playing)) table.send("resign");
}

export function mountControls(table) {
  const elements = document.querySelectorAll("[data-do]");
  for (const element of elements) {
    element.addEventListener("click", () => buttons(table)[element.dataset.do][1]());
  }
  byId("decline-reason").addEventListener("submit", (event) => {
    event.preventDefault();
    decline(table);
  });
  table.on("view", () => {
    const { view } = table;
    const available = buttons(table);
    for (const element of elements) set(element, { hidden: !available[element.dataset.do][0] });
    for (const row of [byId("controls"), byId("status-buttons")]) row.hidden = !row.querySelector(":scope > :not([hidden])");
    const label = (name, text) => (document.querySelector(`[data-do=${name}]`).textContent = text);
    label("rematch", view.rematch ? gettext("Go to the rematch") : gettext("Rematch"));
    label("again", view.rematch ? gettext("Go to the new table") : gettext("Set the table again"));
    byId("decline-reason").hidden = !available.decline[0];
    byId("invitation-link").hidden = !(view.status === "waiting" && !available.join[0] && view.seats.some((seat) => !seat.name));
  });
}
