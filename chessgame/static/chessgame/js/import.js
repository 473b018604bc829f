import { get, send } from "../../club/js/api.js";
import { byId, make } from "../../club/js/dom.js";

const PATIENCE_MS = 30 * 60_000;
const MOST_LISTED = 100;

const form = byId("import");
const progress = byId("progress");

async function showProgress() {
  const { done, total } = await get("chess/imports/progress").catch(() => ({}));
  if (total && !progress.hidden) {
    Object.assign(progress, { max: total, value: done });
    byId("verdict").textContent = `${done} of ${total} games read…`;
  }
}

function report({ games = [], known = 0, errors = [], message }) {
  const count = (items) => `${items.length} game${items.length === 1 ? "" : "s"}`;
  const left = errors.length ? ` ${count(errors)} could not be read.` : "";
  const again = known ? ` ${known} ${known === 1 ? "was" : "were"} here already.` : "";
  byId("verdict").textContent = games.length || errors.length ? `${count(games.slice(known))} imported.${again}${left}` : message;
  byId("faults").replaceChildren(
    ...errors.slice(0, MOST_LISTED).map(({ game, line, detail }) => make("li", { class: "problem" }, `Game ${game}, line ${line}: ${detail}`)),
  );
  byId("arrivals").hidden = !games.length;
  byId("games").replaceChildren(
    ...games.slice(0, MOST_LISTED).map(({ id, white, black }) => make("li", {}, make("a", { href: `/games/${id}` }, `${white} – ${black}`))),
  );
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = form.elements.file.files[0] ?? form.elements.text.value;
  if (!progress.hidden) return;
  if (!body) return report({ message: "Choose a file, or paste a game." });
  report({ message: "Reading…" });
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
