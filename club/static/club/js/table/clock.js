import { make, set, write } from "../dom.js";
import { sound } from "../sounds.js";
import { gettext } from "../wording.js";

const TENTHS_BELOW_MS = 10_000;
const two = (number) => String(number).padStart(2, "0");

/** @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days) return gettext("%(days)s d %(hours)s h", { days, hours });
  if (hours) return `${hours}:${two(minutes)}:${two(seconds % 60)}`;
  const tenths = ms < TENTHS_BELOW_MS ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${minutes}:${two(seconds % 60)}${tenths}`;
}

/** What is left of a time in a view. It is worked out, not counted, so a hidden tab stays right. */
export const timeLeft = (view, ms) => Math.max(0, ms - (performance.now() - view.receivedAt));

/** Calls `draw` whenever a time on show may have changed. */
export function everyTick(table, draw) {
  table.on("view", draw);
  setInterval(draw, 50);
}

/** One seat's clock. */
export function makeClock(table, seat) {
  const element = make("span", { class: "clock", role: "timer" });
  const { initial } = table.view.clock;
  const lowBelow = initial ? Math.min(60_000, Math.max(10_000, initial * 125)) : 3_600_000;
  let warned = false;
  everyTick(table, () => {
    const { view } = table;
    const running = view.ticking && view.turn === seat;
    const ms = running ? timeLeft(view, view.clocks[seat]) : view.clocks[seat];
    const low = ms < lowBelow;
    write(element, formatTime(ms));
    set(element, { "data-running": running, "data-low": low });
    if (low && running && seat === view.you && !warned) {
      warned = true;
      sound("low");
      table.emit("announce", gettext("Your time is running low."));
    }
    warned &&= low;
  });
  return element;
}
