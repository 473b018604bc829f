import { followChoices } from "./choices.js";
import { byId } from "./dom.js";

const form = byId("new-game");
const hasOdds = () => Boolean(byId("odds")?.value) && form.elements.pace.value === "minutes";

followChoices(form, () => {
  const seats = [...form.querySelectorAll("[data-seat] select:enabled")];
  const lastTaken = seats.findLastIndex((seat) => seat.value);
  seats.forEach((seat, index) => (seat.parentElement.hidden = index > lastTaken + 1));
  byId("listed").hidden = byId("listed").control.disabled = !seats.some((seat) => seat.value === "null");
  byId("rated").hidden = byId("rated").control.disabled = seats.some((seat) => seat.value.startsWith("computer:")) || hasOdds();
});

form.addEventListener("sending", ({ detail: game }) => {
  game.shuffle_seats = game.first === "random";
  if (hasOdds()) game.time_odds = [game.clock.initial, Math.round(60 * byId("odds").valueAsNumber)];
  if (game.first === "them") for (const list of [game.seats, game.time_odds]) list?.push(list.shift());
  delete game.first;
});
