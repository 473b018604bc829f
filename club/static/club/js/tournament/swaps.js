/** In a draft, a tap on one name and then on another swaps them. */
import { post } from "../api.js";
import { set, toast } from "../dom.js";

/** @type {(one: HTMLElement, other: HTMLElement) => Promise<void>} */
async function swap(one, other) {
  const { swapAt = "", version } = one.closest("li")?.dataset ?? {};
  const players = [one.dataset.swap, other.dataset.swap];
  try {
    await post(swapAt, { players, version: Number(version) });
  } catch (/** @type {any} */ error) {
    toast(error.message);
    for (const name of [one, other]) set(name, { "aria-pressed": "false" });
  }
}

/** @param {HTMLElement} boards */
export function followSwaps(boards) {
  boards.addEventListener("click", ({ target }) => {
    const name = /** @type {Element} */ (target).closest("[data-swap]");
    if (!name) return;
    set(name, { "aria-pressed": String(name.getAttribute("aria-pressed") !== "true") });
    /** @type {HTMLElement[]} */
    const chosen = Array.from(boards.querySelectorAll("[data-swap][aria-pressed=true]"));
    if (chosen.length === 2) swap(chosen[0], chosen[1]);
  });
}
