/** Sends a file, and shows its report as the server draws it. The form keeps what was typed. */
import { get, offline, send } from "../../club/js/api.js";
import { byId, sleep } from "../../club/js/dom.js";
import { redraw } from "../../club/js/redraw.js";
import { gettext, ngettext } from "../../club/js/wording.js";
import { handleDeleting } from "./deleting.js";

const PATIENCE_MS = 30 * 60_000;
const POLL_MS = 700;

const form = /** @type {HTMLFormElement} */ (byId("import"));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const verdict = byId("verdict");

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

async function showProgress() {
  const { done, total } = await get("chess/imports/progress").catch(() => ({}));
  if (total && !progress.hidden) {
    Object.assign(progress, { max: total, value: done });
    verdict.textContent = ngettext(
      "%(done)s of %(count)s game read…",
      "%(done)s of %(count)s games read…",
      total,
      { done },
    );
  }
}

async function showReport() {
  const report = await redraw("report");
  if (!report) throw offline();
  verdict.textContent = "";
  // Focus has it read out, and brings it into view on a phone.
  report.focus({ preventScroll: true });
  report.scrollIntoView();
}

/** @param {() => Promise<unknown>} reading settles when there is a report to show */
async function follow(reading) {
  verdict.textContent = gettext("Reading…");
  progress.removeAttribute("value");
  progress.hidden = false;
  byId("report").hidden = true;
  const polling = setInterval(showProgress, POLL_MS);
  try {
    await reading().finally(() => {
      clearInterval(polling);
      progress.hidden = true;
    });
    await showReport();
  } catch (error) {
    verdict.textContent = /** @type {Error} */ (error).message;
  }
}

/** @param {File | string} body */
function upload(body) {
  // Pasted text has no encoding of its own.
  const encoding = typeof body === "string" ? "utf-8" : field("encoding").value;
  const path = `chess/imports?${new URLSearchParams({ encoding })}`;
  return send(path, body, "application/x-chess-pgn", PATIENCE_MS).catch((error) => {
    // If no game could be read, the report says why for each.
    if (!error.errors) throw error;
  });
}

async function earlierImport() {
  while ((await get("chess/imports/latest")).reading) await sleep(3 * POLL_MS);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!progress.hidden) return;
  const body = field("file").files?.[0] ?? field("text").value;
  if (body) follow(() => upload(body));
  else verdict.textContent = gettext("Choose a file, or paste a game.");
});

// The newer of the two is the one meant.
field("text").addEventListener("input", () => {
  field("file").value = "";
});

handleDeleting(showReport);
if ("reading" in form.dataset) follow(earlierImport);
