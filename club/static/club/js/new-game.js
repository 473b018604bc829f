import { followChoices } from "./choices.js";
import { byId } from "./dom.js";

const form = byId("new-game");

followChoices(form, () => {
  const seats = [...form.querySelectorAll("[data-seat] select:enabled")];
  const lastTaken = seats.findLastIndex((seat) => seat.value);
  seats.forEach((seat, index) => (seat.parentElement.hidden = index > lastTaken + 1));
  byId("listed").hidden = byId("listed").control.disabled = !seats.some((seat) => seat.value === "null");
  byId("rated").hidden = byId("rated").control.disabled = seats.some((seat) => seat.value.startsWith("computer:"));
});

form.addEventListener("sending", ({ detail: game }) => {
  game.shuffle_seats = game.first === "random";
  if (game.first === "them") game.seats.push(game.seats.shift());
  delete game.first;
});
