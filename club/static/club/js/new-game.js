import { byId } from "./dom.js";

const form = byId("new-game");

/** Shows only the choices that matter, given the others. */
function update() {
  for (const group of form.querySelectorAll("[data-when]")) {
    const [name, value] = group.dataset.when.split("=");
    group.hidden = group.disabled = form.elements[name].value !== value;
  }
  const seats = [...form.querySelectorAll("[data-seat] select")];
  const lastTaken = seats.findLastIndex((seat) => seat.value);
  seats.forEach((seat, index) => (seat.parentElement.hidden = index > lastTaken + 1));
  byId("listed").hidden = !seats.some((seat) => seat.value === "null");
}

form.addEventListener("change", update);
addEventListener("pageshow", update);
update();

form.addEventListener("sending", ({ detail: game }) => {
  game.shuffle_seats = game.first === "random";
  if (game.first === "them") game.seats.push(game.seats.shift());
  delete game.first;
});
