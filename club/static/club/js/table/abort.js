import { byId } from "../dom.js";
import { gettext } from "../wording.js";

/**
 * Calls off a game that has begun. At a larger table, someone who only wants to go is asked first.
 * @param {import("./table.js").Table} table
 */
export async function abort(table) {
  if (table.view.seats.length <= 2) return table.send("abort");
  byId("leaving-means").textContent = othersPlayOn(table.view)
    ? gettext("If you just leave, it counts as a loss and the others play on.")
    : gettext("If you just leave, it counts as a loss.");
  const dialog = /** @type {HTMLDialogElement} */ (byId("confirm-abort"));
  const call = await table.ask(dialog, () => table.playing && table.view.can_abort);
  if (call) await table.send(call);
}

/**
 * One seat alone has won, and computers do not play on by themselves.
 * @param {import("./table.js").View} view
 */
function othersPlayOn({ seats, you, departed }) {
  /** @type {{kind: string}[]} */
  const all = seats;
  const others = all.filter((_, seat) => seat !== you && !departed.includes(seat));
  return others.length > 1 && others.some(({ kind }) => kind !== "computer");
}
