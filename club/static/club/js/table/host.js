/** Warns those who come to a table that waits when its host is offline. */
import { byId, make } from "../dom.js";
import { gettext } from "../wording.js";

/** @import { Table } from "./table.js" */

const LOOK_AGAIN_MS = 20_000;

/** @param {Table} table */
export function mountHost(table) {
  if ("host" in byId("status").dataset) return;
  const text = gettext("The host is offline, and may not come to play.");
  const warning = make("p", { id: "host-offline", class: "warning small", role: "status" }, text);
  byId("declines").before(warning);
  table.on("view", () => {
    warning.hidden = !table.view.host_offline;
  });
  // Coming and going makes no new version of the game, so nothing is pushed.
  const looking = setInterval(async () => {
    if (table.view.status !== "waiting") clearInterval(looking);
    else if (!document.hidden) {
      const view = await table.get("").catch(() => null);
      if (view?.version === table.view.version) table.receive(view, undefined);
    }
  }, LOOK_AGAIN_MS);
}
