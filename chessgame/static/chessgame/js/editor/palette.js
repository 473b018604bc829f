import { make, set } from "../../../club/js/dom.js";
import { DRAG_FROM_PX } from "../board/pointer.js";
import { describePiece } from "../piece-names.js";
import { MOVE } from "./placer.js";

/**
 * A tap chooses a piece or a tool. A piece can also be dragged onto the board.
 * @param {HTMLElement} element has the buttons of the tools, and an empty one for each piece
 * @param {import("../board/squares.js").Squares} squares
 * @param {import("./placer.js").Placer} placer
 */
export function mountPalette(element, squares, placer) {
  const buttons = [...element.querySelectorAll("button")];

  /** @param {string} tool */
  function choose(tool) {
    placer.tool = tool;
    placer.cancel();
    for (const each of buttons) set(each, { "aria-pressed": String(each.value === tool) });
  }

  /** @param {HTMLButtonElement} button */
  function mountPiece(button) {
    const piece = make("span", { class: "piece", "data-piece": button.value });
    /** @type {PointerEvent | null} */
    let start = null;
    set(button, { "aria-label": describePiece(button.value) });
    button.append(piece);
    button.addEventListener("pointerdown", (event) => {
      start = event;
      delete button.dataset.dragged;
      button.setPointerCapture(event.pointerId);
    });
    button.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (!start) return;
      const [right, down] = [clientX - start.clientX, clientY - start.clientY];
      if (Math.hypot(right, down) > DRAG_FROM_PX) button.dataset.dragged = "";
      piece.style.translate = `${right}px ${down}px`;
    });
    button.addEventListener("pointerup", (event) => {
      const square = start && squares.under(event);
      if (square) placer.put(square, button.value);
    });
    button.addEventListener("lostpointercapture", () => {
      start = null;
      piece.style.removeProperty("translate");
    });
  }

  for (const button of buttons) {
    if (button.value.length === 1) mountPiece(button);
    button.addEventListener("click", ({ detail }) => {
      if (detail && "dragged" in button.dataset) return;
      choose(placer.tool === button.value ? MOVE : button.value);
    });
  }
  choose(MOVE);
}
