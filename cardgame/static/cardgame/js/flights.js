import { byId, mayAnimate } from "../../club/js/dom.js";
import { makeCard } from "./card.js";

const FLIGHT_MS = 320;
const STAGGER_MS = 70;

/** Sends a copy of a card from a rectangle to an element, which is hidden until it lands. */
function fly(code, from, landing, delay = 0) {
  if (!from || !landing) return;
  const to = landing.getBoundingClientRect();
  const card = makeCard(code);
  card.classList.add("flight");
  card.ariaHidden = "true";
  card.style.setProperty("--card-width", `${to.width}px`);
  document.body.append(card);
  const start = `${from.x + (from.width - to.width) / 2}px ${from.y + (from.height - to.height) / 2}px`;
  const frames = { translate: [start, `${to.x}px ${to.y}px`], scale: [from.height / to.height, 1] };
  const timing = { duration: FLIGHT_MS, delay, easing: "ease-out", fill: "backwards" };
  card.animate(frames, timing).onfinish = () => card.remove();
  landing.animate({ opacity: [0, 0] }, timing);
}

/**
 * Shows cards moving between piles and hands, by comparing each view with the one before.
 * @param {import("./hand.js").Hand} hand
 * @param {HTMLElement[]} fans
 */
export function mountFlights(table, hand, fans) {
  let takeOff = null;

  // Where a card starts is measured before the table is drawn again, and where it lands after.
  table.on("view", ({ move_count: count, turn: seat, state: before, departed }) => {
    const { view, history } = table;
    const { state } = view;
    const dealtAgain = view.status === "playing" && state.score_sheet.length !== before.score_sheet.length;
    if (view.move_count !== count + 1 || dealtAgain || !history.isLive || !mayAnimate()) return;
    if (view.departed.length < departed.length) return;
    const mine = seat === view.you;
    const gained = state.hand_sizes[seat] - before.hand_sizes[seat];
    if (state.top !== before.top) {
      const from = (mine ? hand.cardElement(state.top) : fans[seat].querySelector(".card"))?.getBoundingClientRect();
      takeOff = () => fly(state.top, from, byId("discard-pile").firstElementChild);
    } else if (gained > 0) {
      const from = byId("draw-pile").firstElementChild.getBoundingClientRect();
      takeOff = () => {
        const landings = mine ? state.hand.map((code) => hand.cardElement(code)) : [...fans[seat].querySelectorAll(".card")];
        landings.slice(-gained).forEach((card, index) => fly(card.dataset.card, from, card, index * STAGGER_MS));
      };
    }
  });

  table.on("frame", () => {
    takeOff?.();
    takeOff = null;
  });
}
