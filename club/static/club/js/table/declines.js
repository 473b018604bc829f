/** Tells a waiting table who has declined and why, and lets its host fill the seat. */
import { byId } from "../dom.js";
import { gettext, sentences } from "../wording.js";
import { nameOf } from "./plate.js";

/** @import { Table } from "./table.js" */
/** @typedef {{seat: number, reason: string}} Decline */

/** @param {Table} table */
export function mountDeclines(table) {
  /** @type {Map<string, Element>} kept while they stand, so that a half-typed name survives */
  const notes = new Map();
  table.on("view", () => {
    const { status, declined, seats } = table.view;
    /** @type {Decline[]} */
    const declines = status === "waiting" ? declined : [];
    const standing = new Map(
      declines.map((each) => [JSON.stringify([each, seats[each.seat].name]), each]),
    );
    for (const [key, note] of notes) {
      if (standing.has(key)) continue;
      note.remove();
      notes.delete(key);
    }
    for (const [key, decline] of standing) {
      if (!notes.has(key)) notes.set(key, byId("declines").appendChild(makeNote(table, decline)));
    }
  });
}

/**
 * @param {Table} table
 * @param {Decline} decline
 */
function makeNote(table, { seat, reason }) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("declined-seat"));
  const note = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
  const { you } = table.view;
  const news =
    seat === you
      ? gettext("You declined.")
      : gettext("%(name)s declined.", { name: nameOf(table.view, seat) });
  note.ariaLabel = news;
  note.querySelector("strong")?.append(news);
  if (reason) note.querySelector("q")?.append(reason);
  else note.querySelector("q")?.remove();
  offerRefills(table, seat, note);
  table.emit("announce", sentences(news, reason));
  return note;
}

/**
 * Only the host's page has these controls.
 * @param {Table} table
 * @param {number} seat
 * @param {HTMLElement} note
 */
function offerRefills(table, seat, note) {
  // Seats move up when one is removed. The version keeps a second tap from hitting another.
  /** @param {string | null} player */
  const refill = (player) => table.send(`seats/${seat}`, { player, version: table.view.version });
  const remove = () => table.send(`seats/${seat}/remove`, { version: table.view.version });
  /** @type {[value: string, possible: boolean, choose: () => unknown][]} */
  const choices = [
    ["anyone", true, () => refill(null)],
    ["computer", !table.view.rated, () => refill("computer:1")],
    ["remove", table.view.seats.length > 2, remove],
  ];
  for (const [value, possible, choose] of choices) {
    const button = note.querySelector(`button[value=${value}]`);
    if (possible) button?.addEventListener("click", choose);
    else button?.remove();
  }
  const form = note.querySelector("form");
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    refill(String(new FormData(form).get("player")).trim());
  });
}
