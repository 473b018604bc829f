import { byId, make, mayAnimate, set, write } from "../dom.js";
import { sound } from "../sounds.js";
import { gettext, listOf, ngettext, pgettext } from "../wording.js";
import { everyTick, timeLeft } from "./clock.js";
import { throwConfetti } from "./confetti.js";
import { tellCountdown } from "./countdown.js";
import { hasDeclined } from "./seating.js";
import { nameOf } from "./plate.js";

function whileWaiting(view) {
  const missing = view.waiting_for.filter((seat) => !hasDeclined(view, seat)).map((seat) => view.seats[seat].name && nameOf(view, seat));
  const present = view.seats.flatMap((_, seat) => (view.waiting_for.includes(seat) ? [] : nameOf(view, seat)));
  const company = present.length ? gettext("Play with %(names)s.", { names: listOf(present) }) : "";
  if (hasDeclined(view, view.you)) return [gettext("You can still join"), company];
  if (view.waiting_for.includes(view.you)) return [gettext("You are invited"), company];
  if (view.you === null && missing.includes(null)) return [gettext("There is a seat for you"), company];
  if (missing.includes(null)) return [gettext("Waiting for a player"), gettext("Send someone this link.")];
  if (!missing.length) return [gettext("Waiting for a player"), gettext("The host decides what becomes of a declined seat.")];
  if (view.declined.length) return [gettext("Waiting for %(names)s", { names: listOf(missing) }), ""];
  const start = ngettext("The game starts when they accept.", "The game starts when they accept.", missing.length);
  return [gettext("Waiting for %(names)s", { names: listOf(missing) }), start];
}

function whenOver(view) {
  if (!view.result) return [view.imported ? gettext("Unfinished") : gettext("No game"), view.summary];
  const { winners } = view.result;
  if (!winners.length) return [pgettext("result", "Draw"), view.summary];
  if (winners.includes(view.you)) return [gettext("You won!"), view.summary];
  if (winners.length > 2) return [gettext("A shared win"), view.summary];
  const names = listOf(winners.map((seat) => nameOf(view, seat)));
  return [ngettext("%(names)s won", "%(names)s won", winners.length, { names }), view.summary];
}

/** @returns {[string, string]} a headline, and a line under it */
function describe(table, { advice, tellHint }) {
  const { view, history } = table;
  if (view.status === "waiting") return whileWaiting(view);
  if (view.status !== "playing") return whenOver(view);
  const name = nameOf(view, view.turn);
  const theirs = table.playing && view.awaits_step ? gettext("Your turn to press Play") : gettext("%(name)s to play", { name });
  const headline = view.turn === view.you ? gettext("Your turn") : theirs;
  if (!history.isLive) return [headline, gettext("You are looking at an earlier move.")];
  if (view.departed.includes(view.you)) {
    const reason = view.clocks?.[view.you] === 0 ? gettext("You ran out of time") : gettext("You resigned");
    return [reason, gettext("The others play on: %(name)s to play.", { name })];
  }
  if (view.hint) return [headline, view.hint.action ? tellHint(view) : gettext("Looking for a hint…")];
  return [headline, table.playing ? advice(view) : gettext("You are watching.")];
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
    const mood = view.summary ? "over" : (view.legal_actions.length > 0 || (table.playing && view.awaits_step)) && "act";
    byId("paused").hidden = !view.paused;
    set(byId("status"), { "data-mood": mood, "data-won": view.result?.winners.includes(view.you) });
    set(document.body, { "data-waiting": view.status === "waiting" });
  });

  table.on("view", (previous) => {
    if (table.view.status !== previous.status) sound(table.view.summary ? "end" : "turn");
    const hasWon = previous.status === "playing" && table.view.result?.winners.includes(table.view.you);
    if (hasWon && mayAnimate()) throwConfetti();
    if (previous.status === "waiting" && table.view.status !== "waiting") scrollTo(0, 0);
  });

  everyTick(table, () => {
    const { view } = table;
    byId("countdown").hidden = view.abort_in === null;
    if (view.abort_in === null) return;
    const seconds = Math.ceil(timeLeft(view, view.abort_in) / 1000);
    write(byId("countdown"), tellCountdown(view, seconds));
  });

  table.on("announce", (text) => {
    const announcer = byId("announcer");
    announcer.append(make("p", {}, text));
    if (announcer.childElementCount > 10) announcer.firstElementChild.remove();
  });
}
