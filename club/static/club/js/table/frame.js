import { set } from "../dom.js";
import { gettext } from "../wording.js";
import { mountChat } from "./chat.js";
import { mountControls } from "./controls.js";
import { mountOffers } from "./offers.js";
import { mountStatus } from "./status.js";
import { mountStepper } from "./stepper.js";

/**
 * @typedef {object} Words what only the game itself can say
 * @property {(view: object) => string} advice what a player should know just now
 * @property {(view: object) => string} tellHint the hint in the view, as a sentence
 * @property {(view: object, move: object) => string} tell a move, for screen readers
 */

/**
 * Adds all that every game's page has, and starts the table. A game calls it last.
 * @param {import("./table.js").Table} table
 * @param {Words} words
 */
export async function openTable(table, words) {
  mountStatus(table, words);
  mountControls(table);
  if (table.view.status === "waiting") {
    const [declines, host] = await Promise.all([import("./declines.js"), import("./host.js")]);
    declines.mountDeclines(table);
    host.mountHost(table);
  }
  mountOffers(table);
  mountStepper(table);
  mountChat(table);

  table.on("view", () => set(document.body, { "data-must-stay": table.playing && Boolean(table.view.tournament || table.view.clock?.initial) }));

  let told = table.view.move_count;
  const announce = (move) => table.emit("announce", words.tell(table.view, move));
  table.on("moves", () => {
    const { moves } = table.history;
    if (table.view.move_count < told) table.emit("announce", gettext("The move was taken back."));
    moves.slice(told).slice(-10).forEach(announce);
    told = Math.max(moves.length, Math.min(told, table.view.move_count));
  });
  let position = null;
  table.on("frame", () => {
    const { history } = table;
    const move = history.moves[history.position - 1];
    if (!history.isLive && history.position !== position && move) announce(move);
    position = history.position;
  });
  table.start();
}
