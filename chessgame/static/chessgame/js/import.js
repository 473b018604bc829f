import { get, send } from "../../club/js/api.js";
import { byId, make } from "../../club/js/dom.js";
import { gettext, ngettext, sentences } from "../../club/js/wording.js";

const PATIENCE_MS = 30 * 60_000;
const MOST_LISTED = 100;

const form = byId("import");
const progress = byId("progress");

async function showProgress() {
  const { done, total } = await get("chess/imports/progress").catch(() => ({}));
  if (total && !progress.hidden) {
    Object.assign(progress, { max: total, value: done });
    byId("verdict").textContent = ngettext("%(done)s of %(count)s game read…", "%(done)s of %(count)s games read…", total, { done });
  }
}

function report({ games = [], known = 0, errors = [], message }) {
  const tally = sentences(
    ngettext("%(count)s game imported.", "%(count)s games imported.", games.slice(known).length),
    known && ngettext("%(count)s was here already.", "%(count)s were here already.", known),
    errors.length && ngettext("%(count)s game could not be read.", "%(count)s games could not be read.", errors.length),
  );
  byId("verdict").textContent = games.length || errors.length ? tally : message;
  const faults = errors.slice(0, MOST_LISTED).map((error) => gettext("Game %(game)s, line %(line)s: %(detail)s", error));
  byId("faults").replaceChildren(...faults.map((fault) => make("li", { class: "problem" }, fault)));
  byId("arrivals").hidden = !games.length;
  byId("games").replaceChildren(
    ...games.slice(0, MOST_LISTED).map(({ id, white, black }) => make("li", {}, make("a", { href: `/games/${id}` }, `${white} – ${black}`))),
  );
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = form.elements.file.files[0] ?? form.elements.text.value;
  if (!progress.hidden) return;
  if (!body) return report({ message: gettext("Choose a file, or paste a game.") });
  report({ message: gettext("Reading…") });
  progress.removeAttribute("value");
  progress.hidden = false;
  const polling = setInterval(showProgress, 700);
  const answer = await send("chess/imports", body, "application/x-chess-pgn", PATIENCE_MS).catch((error) => error);
  clearInterval(polling);
  progress.hidden = true;
  report(answer);
});

// The newer of the two is the one meant.
form.elements.text.addEventListener("input", () => (form.elements.file.value = ""));
