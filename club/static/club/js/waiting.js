/** The games that wait for this person: a count in the tab's title, and a notification. */
import { byId, toast } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { Socket } from "./socket.js";
import { sound } from "./sounds.js";
import { gettext } from "./wording.js";

const REFRESH_MS = 60_000;
// Long enough to take in the result of the game before.
const SUMMONS_MS = 3000;

/** Ids, as last heard. The document gets a "games-changed" event each time. */
export const waiting = { turns: [], invitations: [] };

export function watchWaitingGames() {
  const title = document.title;
  let known = null;
  const socket = new Socket(() => "me", ({ turns: moves, steps = [], invitations, summons, call }) => {
    const turns = [...moves, ...steps];
    if (summons && location.pathname !== `/games/${summons}`) goTo(summons);
    else if (putOff) setTimeout(() => mustStay() || location.assign(putOff), SUMMONS_MS);
    if (call && location.pathname !== call) join(call);
    Object.assign(waiting, { turns, invitations });
    const ids = [...turns, ...invitations];
    document.title = ids.length ? `(${ids.length}) ${title}` : title;
    Object.assign(byId("waiting-count"), { hidden: !ids.length, textContent: ids.length });
    for (const id of ids.filter((each) => known && !known.includes(each))) {
      alertTo(id, turns.includes(id) ? gettext("It is your turn") : gettext("You are invited to a game"));
    }
    known = ids;
    document.dispatchEvent(new Event("games-changed"));
  });
  setInterval(() => socket.send({ type: "refresh" }), REFRESH_MS);
  offerNotifications();
}

let putOff = null;
const mustStay = () => "mustStay" in document.body.dataset;

/** A game has been started for them. They are taken there, once the one on show is over. */
function goTo(id) {
  putOff = `/games/${id}`;
  toast(mustStay() ? gettext("Your next game is ready. Finish this one first.") : gettext("Your next game is starting…"));
  setTimeout(() => mustStay() || location.assign(putOff), SUMMONS_MS);
}

function join(path) {
  toast(mustStay() ? gettext("A lesson is starting. Finish this game first.") : gettext("A lesson is starting…"));
  putOff ??= path;
  setTimeout(() => mustStay() || location.assign(putOff), SUMMONS_MS);
}

function alertTo(id, text) {
  const path = `/games/${id}`;
  if (location.pathname !== path) sound("turn");
  if (!document.hidden || !preference("notify") || window.Notification?.permission !== "granted") return;
  try {
    const notification = new Notification(text, { body: "Parlour", tag: id });
    notification.onclick = () => {
      window.focus();
      if (location.pathname !== path) location.assign(path);
    };
  } catch {
    // Phones allow notifications only from a service worker.
  }
}

function offerNotifications() {
  const choice = byId("notify-choice");
  choice.hidden = !(isSecureContext && window.Notification);
  choice.addEventListener("change", async ({ target }) => {
    if (!target.checked || (await Notification.requestPermission()) === "granted") return;
    prefer("notify", (target.checked = false));
    toast(gettext("This browser blocks notifications from Parlour. Allow them in its site settings."));
  });
}
