/** @type {Record<string, [down: number, right: number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The board is one tab stop, and the arrow keys move within it.
 * @param {import("./squares.js").Squares} squares
 * @param {import("./source.js").Hand} mover
 */
export function listenToKeys(squares, mover) {
  /** @param {string} stop */
  function makeTabStop(stop) {
    for (const name of squares.names) squares.cells[name].tabIndex = name === stop ? 0 : -1;
  }
  makeTabStop(squares.bottom ? "e7" : "e2");

  squares.element.addEventListener("keydown", (event) => {
    const square = squares.targetOf(event);
    const step = STEPS[event.key];
    if (!square) return;
    if (step) {
      const { row, column } = squares.placeOf(square);
      const next = squares.at(row + step[0], column + step[1]) ?? square;
      makeTabStop(next);
      squares.cells[next].focus();
    } else if (event.key === "Enter" || event.key === " ") mover.pick(square);
    else if (event.key === "Escape") mover.cancel();
    else return;
    event.preventDefault();
  });
}
