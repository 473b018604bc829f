/** Turns pointer and keyboard into two gestures: picking a square, and dropping a piece. */

const DRAG_FROM_PX = 5;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {import("./board.js").Board} board
 * @param {import("./mover.js").Mover} mover
 */
export function listenToPointer(board, mover) {
  const { element } = board;
  let drag = null;

  function release() {
    drag?.piece.removeAttribute("data-lifted");
    drag?.piece.style.removeProperty("translate");
    drag = null;
  }

  element.addEventListener("pointerdown", (event) => {
    release();
    const square = board.squareAt(event);
    if (event.button !== 0 || !square) return mover.cancel();
    const again = mover.selected === square;
    if (!again) mover.pick(square);
    if (mover.selected !== square) return;
    drag = { square, again, piece: board.pieceOn(square), x: event.clientX, y: event.clientY, moved: false };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (!drag) return;
    drag.moved ||= Math.hypot(clientX - drag.x, clientY - drag.y) > DRAG_FROM_PX;
    if (!drag.moved) return;
    const { x, y, width } = board.squares.get(drag.square).getBoundingClientRect();
    drag.piece.dataset.lifted = "";
    drag.piece.style.translate = `${clientX - x - width / 2}px ${clientY - y - width / 2}px`;
  });

  element.addEventListener("pointerup", (event) => {
    if (!drag) return;
    const { square, again } = drag;
    const target = board.squareAt(event);
    release();
    if (target !== square) mover.drop(target);
    else if (again) mover.cancel();
  });

  element.addEventListener("pointercancel", release);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // The mouse leaves the focus alone, so that the arrow keys go on stepping through the game.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  // A screen reader clicks with no pointer.
  element.addEventListener("click", ({ detail, target }) => {
    const square = target.closest("[data-square]")?.dataset.square;
    if (detail === 0 && square) mover.pick(square);
  });
}

/** The board is one tab stop, and the arrow keys move within it. */
export function listenToKeys(board, mover, firstSquare) {
  for (const [name, square] of board.squares) square.tabIndex = name === firstSquare ? 0 : -1;

  board.element.addEventListener("keydown", (event) => {
    const { key, target: square } = event;
    if (ARROWS[key]) {
      const indexOf = (element) => [...element.parentElement.children].indexOf(element);
      const [down, right] = ARROWS[key];
      const next = board.element.children[indexOf(square.parentElement) + down]?.children[indexOf(square) + right];
      if (next) {
        [square.tabIndex, next.tabIndex] = [-1, 0];
        next.focus();
      }
    } else if (key === "Enter" || key === " ") mover.pick(square.dataset.square);
    else if (key === "Escape") mover.cancel();
    else return;
    event.preventDefault();
  });
}
