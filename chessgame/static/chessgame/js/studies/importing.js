/** A form that sends PGN to a study. It goes on to the study, unless a game had to be left out. */
import { send } from "../../../club/js/api.js";
import { byId, make, set, write } from "../../../club/js/dom.js";
import { newKey } from "../../../club/js/once.js";
import { gettext } from "../../../club/js/wording.js";

const PATIENCE_MS = 10 * 60_000;

const form = /** @type {HTMLFormElement} */ (byId("import"));
let key = "";

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {File | string} body */
function upload(body) {
  // Pasted text has no encoding of its own.
  const encoding = typeof body === "string" ? "utf-8" : field("encoding").value;
  const query = new URLSearchParams({ encoding, hides_moves: String(field("hides").checked) });
  const path = `${form.dataset.to}?${query}`;
  // Sent again after a lost answer, it is the same import.
  key ||= newKey();
  return send(path, body, "application/x-chess-pgn", PATIENCE_MS, key);
}

/** @param {Record<string, any>} answer the study, or the error */
function report({ id, chapters, errors = [], message }) {
  const first = chapters?.[Number(form.dataset.chapters ?? 0)];
  const page = id && `/chess/studies/${id}${first ? `?chapter=${first.id}` : ""}`;
  if (page && !errors.length) return location.assign(page);
  const faults = errors.map((/** @type {Record<string, string>} */ fault) =>
    make("li", {}, gettext("Game %(game)s, line %(line)s: %(detail)s", fault)),
  );
  const partly = gettext("These games were left out, and the others are in the study.");
  const verdict = page ? partly : faults.length && gettext("No game could be read.");
  write(byId("import-verdict"), verdict || message);
  byId("import-faults").replaceChildren(...faults);
  set(byId("import-open"), { hidden: !page, href: page });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = field("file").files?.[0] ?? field("text").value;
  if (form.ariaBusy) return;
  if (!body) return report({ message: gettext("Choose a file, or paste a game.") });
  form.ariaBusy = "true";
  report({ message: gettext("Reading…") });
  const answer = await upload(body).catch((error) => error);
  form.ariaBusy = null;
  write(byId("import-verdict"), "");
  report(answer);
});

// The newer of the two is the one meant.
field("text").addEventListener("input", () => {
  field("file").value = "";
});
