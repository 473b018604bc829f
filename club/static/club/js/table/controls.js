/** The buttons beside a game: joining, leaving, offers and the rematch. */
import { ask, byId, make, set, toast } from "../dom.js";
import { nameOf } from "./plate.js";

const OFFERS = {
  draw: { theirs: "offers a draw.", mine: "You offered a draw." },
  takeback: { theirs: "asks to take back a move.", mine: "You asked to take back your move." },
};

/** Each button by its `data-do`: when it shows, and what it does. */
function buttons(table, view = table.view) {
  const waiting = view.status === "waiting";
  const seated = view.you !== null;
  const hosting = "host" in byId("status").dataset;
  const invited = view.waiting_for.includes(view.you);
  const seatFree = view.seats.some((seat) => seat.name === null);
  const mayOffer = (type) =>
    table.playing && view.move_count > 0 && !view.offers.some((offer) => offer.type === type);
  return {
    join: [invited || (waiting && !seated && seatFree), () => table.send("join")],
    decline: [waiting && seated && !hosting, () => table.send("decline")],
    withdraw: [waiting && hosting, () => table.send("abort")],
    copy: [true, copyLink],
    abort: [table.playing && view.can_abort, () => table.send("abort")],
    resign: [table.playing && !view.can_abort, () => resign(table)],
    draw: [mayOffer("draw") && !view.can_abort, () => table.send("offers", { type: "draw" })],
    takeback: [mayOffer("takeback"), () => table.send("offers", { type: "takeback" })],
    rematch: [seated && view.result !== null, () => rematch(table)],
    leave: [view.summary !== null, () => {}],
  };
}

async function resign(table) {
  if (await ask(byId("confirm-resign"))) table.send("resign");
}

async function rematch(table) {
  const next = await table.send("rematch");
  if (next) location.assign(`/games/${next.id}`);
}

async function copyLink() {
  const field = byId("invitation-link").querySelector("input");
  field.select();
  // The clipboard API needs HTTPS, which a classroom's server seldom has.
  await (navigator.clipboard?.writeText(field.value) ?? document.execCommand("copy"));
  toast("The link is copied.");
}

function makeOffer(table, { id, type, seat }) {
  const button = (label, answer, style = "") => {
    const element = make("button", { class: `button ${style}` }, label);
    element.addEventListener("click", () => table.send(`offers/${id}/${answer}`));
    return element;
  };
  const mine = seat === table.view.you;
  const text = mine ? OFFERS[type].mine : `${nameOf(table.view, seat)} ${OFFERS[type].theirs}`;
  const answers = mine ? [button("Withdraw", "decline")] : [button("Accept", "accept", "primary"), button("Decline", "decline")];
  table.emit("announce", text);
  const offer = make("div", { class: "offer cluster fill", "data-offer": id }, make("p", {}, text));
  if (table.playing) offer.append(...answers);
  return offer;
}

function drawOffers(table, previous) {
  const { view } = table;
  const place = byId("offers");
  const ids = view.offers.map((offer) => String(offer.id));
  for (const shown of [...place.children]) if (!ids.includes(shown.dataset.offer)) shown.remove();
  for (const offer of view.offers) {
    if (place.querySelector(`[data-offer="${offer.id}"]`)) continue;
    place.append(makeOffer(table, offer));
    if (table.playing && offer.seat !== view.you) place.scrollIntoView({ block: "nearest" });
  }
  const lapsed = previous.offers.some((offer) => offer.seat === view.you && !ids.includes(String(offer.id)));
  if (lapsed && table.playing && view.move_count >= previous.move_count) toast("Your offer no longer stands.");
}

export function mountControls(table) {
  const elements = document.querySelectorAll("[data-do]");
  for (const element of elements) {
    element.addEventListener("click", () => buttons(table)[element.dataset.do][1]());
  }
  table.on("view", (previous) => {
    const { view } = table;
    const available = buttons(table);
    for (const element of elements) set(element, { hidden: !available[element.dataset.do][0] });
    const label = (name, text) => (document.querySelector(`[data-do=${name}]`).textContent = text);
    label("rematch", view.rematch ? "Join the rematch" : "Rematch");
    label("decline", view.waiting_for.includes(view.you) ? "Decline" : "Leave the table");
    byId("invitation-link").hidden = !(view.status === "waiting" && !available.join[0] && view.seats.some((seat) => !seat.name));
    drawOffers(table, previous);
  });
}
