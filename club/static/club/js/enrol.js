/** Redraws a class list's preview after each change. Without this, a button does it. */
import { byId, toast } from "./dom.js";
import { gettext } from "./wording.js";

const form = /** @type {HTMLFormElement} */ (byId("enrol"));

/** @type {AbortController | null} */
let underWay = null;

async function update() {
  underWay?.abort();
  const mine = new AbortController();
  underWay = mine;
  form.ariaBusy = "true";
  try {
    const request = { method: "POST", body: new FormData(form), signal: mine.signal };
    const page = await (await fetch(form.action, request)).text();
    const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("enrol");
    // Any other answer, such as the login page, is shown whole.
    if (fresh) redraw(fresh);
    else form.submit();
  } catch {
    if (!mine.signal.aborted) toast(gettext("The preview could not be updated. Try again."));
  } finally {
    if (underWay === mine) form.ariaBusy = null;
  }
}

/**
 * Keeps the focus, and what has it stays where it is on the screen.
 * @param {HTMLElement} fresh
 */
function redraw(fresh) {
  const focused = document.activeElement;
  const top = focused?.getBoundingClientRect().top ?? 0;
  const { scrollLeft = 0, scrollTop = 0 } = form.querySelector("#columns") ?? {};
  fresh.querySelector("details")?.toggleAttribute("open", Boolean(form.querySelector("[open]")));
  // A parsed page runs no scripts, so it took this for meant.
  fresh.querySelector("noscript")?.remove();
  form.replaceChildren(...fresh.childNodes);
  form.toggleAttribute("data-preview", "preview" in fresh.dataset);
  form.querySelector("#columns")?.scrollTo(scrollLeft, scrollTop);
  const name = focused?.getAttribute("name");
  const twin = focused?.id ? byId(focused.id) : form.querySelector(`select[name="${name}"]`);
  if (twin instanceof HTMLElement) {
    twin.focus({ preventScroll: true });
    scrollBy(0, twin.getBoundingClientRect().top - top);
  }
  byId("enrol-status").textContent = form.querySelector(".problem, #summary")?.textContent ?? "";
}

/**
 * @param {string} name
 * @returns {HTMLInputElement | null}
 */
const field = (name) => form.querySelector(`[name="${name}"]`);

form.addEventListener("change", ({ target }) => {
  // Of two ways to say one thing, the one that was used last counts.
  const other = { class: "new_class", text: "bytes" }[
    /** @type {HTMLInputElement} */ (target).name
  ];
  const overruled = other && field(other);
  if (overruled) overruled.value = "";
  if ("preview" in form.dataset) update();
});

form.addEventListener("submit", (event) => {
  if (event.submitter?.id === "update") {
    event.preventDefault();
    update();
  } else if (event.submitter?.id === "confirm") {
    // What would be enrolled is not on the screen yet.
    if (form.ariaBusy) event.preventDefault();
    else byId("wait").hidden = false;
  }
});
