/** For a page with one task, whose parts come and go as it is solved. See solving.css. */
import { byId } from "../../club/js/dom.js";

/**
 * Shows the parts whose `data-when` names the state, and keeps the focus from being lost.
 * @param {string} state
 * @param {HTMLElement} [heir] takes the focus. Without one, the board does if it has to
 */
export function enter(state, heir) {
  const focused = document.activeElement;
  byId("main").dataset.state = state;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("data-now", part.getAttribute("data-when")?.split(" ").includes(state));
  }
  const isGone = focused?.closest("[data-when]:not([data-now])");
  const square = /** @type {HTMLElement | null} */ (byId("board").querySelector("[tabindex='0']"));
  if (heir || isGone) (heir ?? square)?.focus({ preventScroll: true });
}
