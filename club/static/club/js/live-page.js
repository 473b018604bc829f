/** Keeps the parts of a page marked `data-live` current, by fetching the page again. */
import { byId, sleep } from "./dom.js";
import { connect } from "./socket.js";

const REST_MS = 700;
// People go offline without a message.
const POLL_MS = 20_000;

let stale = false;
let busy = false;

async function refresh() {
  stale = true;
  if (busy || document.hidden) return;
  busy = true;
  while (stale) {
    stale = false;
    const started = performance.now();
    try {
      const response = await fetch(location.href, { cache: "no-store" });
      if (response.ok) update(new DOMParser().parseFromString(await response.text(), "text/html"));
    } catch {
      // The socket calls again when it has reconnected.
    }
    // A page that is slow to make is asked for less often.
    await sleep(Math.max(REST_MS, 10 * (performance.now() - started)));
  }
  busy = false;
}

function update(page) {
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const shown = byId(fresh.id);
    // Compared with what last came, so that a form being filled in is left alone.
    if (!shown || (shown.lastFetched ?? shown).isEqualNode(fresh)) continue;
    shown.lastFetched = fresh.cloneNode(true);
    const focused = shown.contains(document.activeElement) ? document.activeElement : null;
    const chosen = new Map([...shown.querySelectorAll("select")].map((menu) => [purposeOf(menu), menu.value]));
    shown.replaceChildren(...fresh.childNodes);
    for (const menu of shown.querySelectorAll("select")) menu.value = chosen.get(purposeOf(menu)) ?? menu.value;
    if (focused) [...shown.querySelectorAll("a, button")].find((each) => isSame(each, focused))?.focus();
  }
}

const purposeOf = (menu) => `${menu.form?.dataset.api} ${menu.name}`;

const isSame = (one, other) => one.isEqualNode(other) && one.form?.dataset.api === other.form?.dataset.api;

connect("lobby", refresh, (online) => (byId("offline").hidden = online));
document.addEventListener("games-changed", refresh);
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, POLL_MS);
