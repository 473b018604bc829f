/** Letting a computer take the seat of someone who has left, and taking one's own seat back. */
import { byId, make } from "../dom.js";
import { gettext } from "../wording.js";
import { nameOf } from "./plate.js";

/** @import { Table, View } from "./table.js" */

const LOOK_AGAIN_MS = 20_000;

/** @param {Table} table */
export function mountStandIns(table) {
  const place = byId("stand-ins");
  let drawn = "";

  /** @type {(label: string, call: string) => HTMLElement} */
  function button(label, call) {
    const element = make("button", { class: "button" }, label);
    element.addEventListener("click", () => table.send(call));
    return element;
  }

  /** @param {number} seat */
  function offer(seat) {
    const label = gettext("Let a computer play for %(name)s", { name: nameOf(table.view, seat) });
    return button(label, `seats/${seat}/stand-in`);
  }

  table.on("view", () => {
    const { view } = table;
    const isReplaced =
      view.status === "playing" &&
      view.faces.some(
        (/** @type {{kept_for: string}} */ face) => face.kept_for === document.body.dataset.name,
      );
    const content = JSON.stringify([view.vacated, isReplaced]);
    if (content === drawn) return;
    drawn = content;
    place.hidden = !(isReplaced || view.vacated.length);
    place.replaceChildren(...view.vacated.map(offer));
    if (isReplaced) place.append(button(gettext("Take my seat back"), "join"));
  });

  // Going offline makes no new version of the game, so nothing is pushed.
  setInterval(async () => {
    const { view } = table;
    const waits = table.playing && view.turn !== view.you && view.seats[view.turn].kind === "human";
    const isLong = performance.now() - view.receivedAt > LOOK_AGAIN_MS / 2;
    if (!(waits && isLong) || view.rated || document.hidden) return;
    /** @type {View | null} */
    const now = await table.get("").catch(() => null);
    if (now && now.version === table.view.version) table.receive(now, undefined);
  }, LOOK_AGAIN_MS);
}
