/**
 * A double tap on a button is one tap. The second is dropped even if another button, or another
 * page, has come under the finger. Quick taps that stay inside `data-repeats` all count.
 */
import { forTab, keepForTab } from "./tab-storage.js";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
const BUTTONS = "button, .button, [type=submit]";

/** @type {Element | null} */
let lastButton = null;

/**
 * @param {MouseEvent} tap
 * @param {Element | null} button
 * @param {boolean} repeats
 */
function isSecond(tap, button, repeats) {
  const last = forTab("tap");
  if (!last || Math.abs(timeOf(tap) - last.at) > DOUBLE_TAP_MS) return false;
  if (repeats && last.repeats) return false;
  if (button && button === lastButton) return true;
  // A click made with the keyboard has no place.
  return tap.detail > 0 && Math.hypot(tap.clientX - last.x, tap.clientY - last.y) < FINGER_PX;
}

/**
 * When it was made, however long a busy phone took to deliver it.
 * @param {Event} tap
 */
const timeOf = (tap) => Date.now() - (performance.now() - tap.timeStamp);

/** @param {MouseEvent} tap */
function judge(tap) {
  if (!(tap.target instanceof Element)) return;
  const button = tap.target.closest(BUTTONS);
  const repeats = Boolean(tap.target.closest("[data-repeats]"));
  if (isSecond(tap, button, repeats)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else if (button) {
    lastButton = button;
    keepForTab("tap", { at: timeOf(tap), x: tap.clientX, y: tap.clientY, repeats });
  }
}

addEventListener("click", judge, { capture: true });
