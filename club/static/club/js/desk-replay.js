/** Steps through a game in the admin. The server draws each position. */
import { byId, isPageKey, set } from "./dom.js";
import { gettext } from "./wording.js";

const last = Number(byId("replay").dataset.last);
let ply = last;

async function show(wanted) {
  wanted = ply = Math.max(0, Math.min(last, wanted));
  const response = await fetch(`frame/${wanted}`);
  const frame = new DOMParser().parseFromString(await response.text(), "text/html");
  if (wanted !== ply || !response.ok) return;
  byId("frame").replaceChildren(...frame.body.childNodes);
  byId("ply").textContent = gettext("Move %(number)s of %(total)s", { number: ply, total: last });
  for (const row of byId("timeline").querySelectorAll("[data-ply]")) {
    const current = Number(row.dataset.ply) === ply;
    set(row, { "aria-current": current && "step" });
    if (current) byId("timeline").scrollTop = row.offsetTop - byId("timeline").clientHeight / 2;
  }
}

const target = (key) => ({ Home: 0, ArrowLeft: ply - 1, ArrowRight: ply + 1, End: last })[key];

document.addEventListener("keydown", (event) => {
  if (target(event.key) === undefined || !isPageKey(event)) return;
  event.preventDefault();
  show(target(event.key));
});

document.addEventListener("click", (event) => {
  const { key, ply: chosen } = event.target.closest("[data-key], [data-ply]")?.dataset ?? {};
  if (key || chosen) show(key ? target(key) : Number(chosen));
});
