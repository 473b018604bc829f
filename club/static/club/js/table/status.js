import { byId, make, set, write } from "../dom.js";
import { sound } from "../sounds.js";
import { everyTick, timeLeft } from "./clock.js";
import { nameOf } from "./plate.js";

const list = new Intl.ListFormat("en-GB");

function whileWaiting(view) {
  const missing = view.waiting_for.map((seat) => view.seats[seat].name);
  const present = view.seats.flatMap((_, seat) => (view.waiting_for.includes(seat) ? [] : nameOf(view, seat)));
  const company = present.length ? `Play with ${list.format(present)}.` : "";
  if (view.waiting_for.includes(view.you)) return ["You are invited", company];
  if (view.you === null && missing.includes(null)) return ["There is a seat for you", company];
  if (missing.includes(null)) return ["Waiting for a player", "Send someone this link."];
  return [`Waiting for ${list.format(missing)}`, "The game starts when they accept."];
}

function whenOver(view) {
  if (!view.result) return [view.imported ? "Unfinished" : "No game", view.summary];
  const { winners } = view.result;
  if (!winners.length) return ["Draw", view.summary];
  if (winners.includes(view.you)) return ["You won!", view.summary];
  return [`${list.format(winners.map((seat) => nameOf(view, seat)))} won`, view.summary];
}

/** @returns {[string, string]} a headline, and a line under it */
function describe(table, { advice, tellHint }) {
  const { view, history } = table;
  if (view.status === "waiting") return whileWaiting(view);
  if (view.status !== "playing") return whenOver(view);
  const headline = view.turn === view.you ? "Your turn" : `${nameOf(view, view.turn)} to play`;
  if (!history.isLive) return [headline, "You are looking at an earlier move."];
  if (view.departed.includes(view.you)) {
    return [view.clocks?.[view.you] === 0 ? "You ran out of time" : "You resigned", `The others play on: ${headline}.`];
  }
  if (view.hint) return [headline, view.hint.action ? `Hint: ${tellHint(view)}.` : "Looking for a hint…"];
  return [headline, table.playing ? advice(view) : "You are watching."];
}

/**
 * Says how the game stands, to the eye and to screen readers.
 * @param {import("./frame.js").Words} words
 */
export function mountStatus(table, words) {
  table.on("frame", () => {
    const { view } = table;
    const [headline, subline] = describe(table, words);
    write(byId("headline"), headline);
    write(byId("subline"), subline);
    const mood = view.summary ? "over" : view.legal_actions.length > 0 && "act";
    byId("paused").hidden = !view.paused;
    const urgent = view.paused || (table.history.isLive && view.summary !== null);
    set(byId("status"), { "data-mood": mood, "data-leads": view.status === "waiting", "data-urgent": urgent });
  });

  table.on("view", (previous) => {
    if (table.view.status !== previous.status) sound(table.view.summary ? "end" : "turn");
  });

  everyTick(table, () => {
    const { view } = table;
    byId("countdown").hidden = view.abort_in === null;
    if (view.abort_in === null) return;
    const seconds = Math.ceil(timeLeft(view, view.abort_in) / 1000);
    const limit = seconds > 120 ? "in time" : `within ${seconds} s`;
    write(byId("countdown"), `The game is ${view.tournament ? "forfeited" : "called off"} unless this turn is played ${limit}.`);
  });

  table.on("announce", (text) => {
    const announcer = byId("announcer");
    announcer.append(make("p", {}, text));
    if (announcer.childElementCount > 10) announcer.firstElementChild.remove();
  });
}
