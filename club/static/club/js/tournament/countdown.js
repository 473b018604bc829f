/** An arena's time left, by the server's clock. */
import { byId, write } from "../dom.js";

const TICK_MS = 250;
/** @type {(element: Element, attribute: string) => number} */
const timeIn = (element, attribute) => Date.parse(element.getAttribute(attribute) ?? "");
const ahead = timeIn(byId("server-time"), "data-time") - Date.now();

function tick() {
  const place = byId("time-left");
  if (!place) return;
  const left = timeIn(place, "datetime") - Date.now() - ahead;
  const seconds = Math.max(0, Math.ceil(left / 1000));
  write(place, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  document.querySelector("[data-until-the-end]")?.toggleAttribute("hidden", seconds === 0);
}

tick();
setInterval(tick, TICK_MS);
