export const DRAG_FROM_PX = 5;

/**
 * @typedef {object} Drag
 * @property {string} square
 * @property {HTMLElement} piece
 * @property {PointerEvent} start
 * @property {boolean} again whether the piece was selected already
 */

/**
 * Turns a mouse or a finger into two gestures: picking a square, and dropping a piece.
 * @param {import("./squares.js").Squares} squares
 * @param {import("./source.js").Hand} mover
 */
export function listenToPointer(squares, mover) {
  const { element } = squares;
  /** @type {Drag | null} */
  let drag = null;

  function release() {
    drag?.piece.removeAttribute("data-lifted");
    drag?.piece.style.removeProperty("translate");
    drag = null;
  }

  element.addEventListener("pointerdown", (event) => {
    release();
    const square = squares.under(event);
    if (event.button !== 0 || !square) return mover.cancel();
    const again = mover.selected === square;
    if (!again) mover.pick(square);
    const piece = squares.pieceOn(square);
    if (mover.selected !== square || !piece) return;
    drag = { square, piece, start: event, again };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!drag) return;
    const { square, piece, start } = drag;
    const distance = Math.hypot(clientX - start.clientX, clientY - start.clientY);
    if (distance > DRAG_FROM_PX) piece.dataset.lifted = "";
    if (!("lifted" in piece.dataset)) return;
    const { x, y, width } = squares.cells[square].getBoundingClientRect();
    piece.style.translate = `${clientX - x - width / 2}px ${clientY - y - width / 2}px`;
  });

  element.addEventListener("pointerup", (event) => {
    if (!drag) return;
    const { square, again } = drag;
    const target = squares.under(event);
    release();
    if (target !== square) mover.drop(target);
    else if (again) mover.cancel();
  });

  element.addEventListener("pointercancel", release);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // The mouse leaves the focus alone, so that the arrow keys go on stepping through a game.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  // A screen reader clicks with no pointer.
  element.addEventListener("click", (event) => {
    const square = squares.targetOf(event);
    if (event.detail === 0 && square) mover.pick(square);
  });
}
