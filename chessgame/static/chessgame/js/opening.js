import { byId, write } from "../../club/js/dom.js";

/** @param {{eco: string, name: string} | null | undefined} opening */
export const titleOf = (opening) => (opening ? `${opening.eco} ${opening.name}` : "");

/**
 * A push brings each new name. It is asked for only after a gap.
 * @param {import("../../club/js/table/table.js").Table} table
 */
export function followOpening(table) {
  const place = byId("opening");

  async function ask() {
    const { version } = table.view;
    const { opening } = await table.get("/opening");
    if (version === table.view.version) write(place, titleOf(opening));
    else await ask();
  }

  table.on("view", (/** @type {Record<string, any>} */ previous) => {
    const { changes, version, move_count: count } = table.view;
    if (version === previous.version) return;
    const isWhole = version === previous.version + 1 && (changes || count === previous.move_count);
    if (changes?.caption !== undefined) write(place, changes.caption);
    else if (!isWhole) ask().catch(() => {});
  });
}
