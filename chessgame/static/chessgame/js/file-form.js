/** A form called `import`, which sends a file or pasted text and lists what was left out. */
import { send } from "../../club/js/api.js";
import { byId, make, set, write } from "../../club/js/dom.js";
import { newKey } from "../../club/js/once.js";
import { gettext } from "../../club/js/wording.js";

/**
 * @typedef {object} Report
 * @property {string} verdict
 * @property {string[]} [faults]
 * @property {string} [page] where to go: at once if there is no fault, or else by a link
 */

const PATIENCE_MS = 10 * 60_000;

export const form = /** @type {HTMLFormElement} */ (byId("import"));

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {Report} report */
function show({ verdict, faults = [], page }) {
  if (page && !faults.length) return location.assign(page);
  write(byId("import-verdict"), verdict);
  byId("import-faults").replaceChildren(...faults.map((fault) => make("li", {}, fault)));
  set(byId("import-open"), { hidden: !page, href: page });
}

/**
 * @param {object} how
 * @param {(encoding: string) => string} how.path below /api/v1/
 * @param {string} how.whenEmpty
 * @param {(answer: Record<string, any>) => Report} how.report on the answer, or the error
 */
export function mountFileForm({ path, whenEmpty, report }) {
  let key = "";
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const body = field("file").files?.[0] ?? field("text").value;
    if (form.ariaBusy) return;
    if (!body) return show({ verdict: whenEmpty });
    form.ariaBusy = "true";
    show({ verdict: gettext("Reading…") });
    // Pasted text has no encoding of its own.
    const encoding = typeof body === "string" ? "utf-8" : field("encoding").value;
    // Sent again after a lost answer, it is the same import.
    key ||= newKey();
    const sending = send(path(encoding), body, "application/x-chess-pgn", PATIENCE_MS, key);
    const answer = await sending.catch((error) => error);
    form.ariaBusy = null;
    write(byId("import-verdict"), "");
    show(report(answer));
  });
  // The newer of the two is the one meant.
  field("text").addEventListener("input", () => {
    field("file").value = "";
  });
}
