/** Keeps the elements marked `data-live` current. The server pushes their new content. */
import { byId } from "./dom.js";
import { fill } from "./regions.js";
import { RELEASE, Socket } from "./socket.js";

/** @type {HTMLElement[]} */
const regions = Array.from(document.querySelectorAll("[data-live]"));
const account = Number(document.body.dataset.account);

/** The digests let the server send only what has changed since the page last heard. */
function path() {
  const query = new URLSearchParams({
    feeds: [...new Set(regions.map(({ dataset }) => dataset.live))].join(" "),
    has: regions.map(({ dataset }) => dataset.digest).join(" "),
    query: location.search.slice(1),
    release: RELEASE,
  });
  return `page?${query}`;
}

/** @param {Record<string, any>} message */
function show({ type, id, digest, rows }) {
  if (type !== "region") return;
  /** @type {(row: [string, number[]]) => string} */
  const htmlOf = ([html, notFor]) => (notFor.includes(account) ? "" : html);
  fill(byId(id), rows.map(htmlOf).join(""));
  byId(id).dataset.digest = digest;
  byId(id).closest("[data-unless-empty]")?.toggleAttribute("hidden", !byId(id).firstChild);
}

const socket = new Socket(path, show, (online) => {
  byId("offline").hidden = online;
});

// A hidden tab costs the server nothing, and catches up when it is shown.
if (document.hidden) socket.rest();
document.addEventListener("visibilitychange", () => {
  if (document.hidden) socket.rest();
  else socket.wake();
});
