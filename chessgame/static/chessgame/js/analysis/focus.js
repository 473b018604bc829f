/**
 * A button that has done its work may be hidden, disabled or replaced. The focus then goes to what
 * comes next in its panel, or else to the move on show, so that nobody starts again from the top.
 */

/** @param {HTMLElement} element */
const isUsable = (element) => element.offsetParent !== null && !element.matches(":disabled");

/** @param {import("./analysis.js").Analysis} analysis */
export function keepFocus(analysis) {
  /** @type {HTMLElement | null} */
  let pressed = null;

  function mend() {
    const { activeElement, body } = document;
    if (!pressed || isUsable(pressed)) return;
    /** @type {HTMLElement[]} */
    const near = Array.from(pressed.closest(".trying, .asking")?.querySelectorAll("button") ?? []);
    /** @type {HTMLElement | null} */
    const move = document.querySelector("#move-tree [aria-current]");
    if (activeElement === body || activeElement === pressed) {
      (near.find(isUsable) ?? move)?.focus({ preventScroll: true });
    }
    pressed = null;
  }

  document.addEventListener(
    "click",
    ({ target }) => {
      pressed = /** @type {Element} */ (target).closest("button");
    },
    { capture: true },
  );
  for (const type of ["draw", "lesson"]) analysis.on(type, () => requestAnimationFrame(mend));
}
