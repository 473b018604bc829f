/** The games that wait for this person: a count in the tab's title, and a notification. */
import { byId, toast } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { connect } from "./socket.js";
import { sound } from "./sounds.js";

const REFRESH_MS = 60_000;

export function watchWaitingGames() {
  const title = document.title;
  let known = null;
  const send = connect("me", ({ turns, invitations }) => {
    const waiting = [...turns, ...invitations];
    document.title = waiting.length ? `(${waiting.length}) ${title}` : title;
    Object.assign(byId("waiting-count"), { hidden: !waiting.length, textContent: waiting.length });
    for (const id of waiting.filter((each) => known && !known.includes(each))) {
      alertTo(id, turns.includes(id) ? "It is your turn" : "You are invited to a game");
    }
    known = waiting;
    document.dispatchEvent(new Event("games-changed"));
  });
  setInterval(() => send({ type: "refresh" }), REFRESH_MS);
  offerNotifications();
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
    toast("This browser blocks notifications from Parlour. Allow them in its site settings.");
  });
}
