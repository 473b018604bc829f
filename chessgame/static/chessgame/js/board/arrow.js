import { makeSvg } from "../../../club/js/dom.js";
import { squaresOf } from "../position.js";

/** One arrow over the squares, measured in squares. */
export class Arrow {
  #squares;
  #layer = makeSvg("svg", { class: "arrow", viewBox: "0 0 8 8", "aria-hidden": "true" });
  /** @type {string | null | undefined} */
  #move;

  /** @param {import("./squares.js").Squares} squares */
  constructor(squares) {
    this.#squares = squares;
  }

  /** @param {string | null} [move] */
  point(move) {
    this.#move = move;
    this.draw();
  }

  draw() {
    this.#layer.remove();
    if (!this.#move) return;
    const [from, to] = squaresOf(this.#move).map((name) => this.#squares.placeOf(name));
    const [right, down] = [to.column - from.column, to.row - from.row];
    const tip = Math.hypot(right, down);
    const neck = tip - 0.45;
    const degrees = (Math.atan2(down, right) * 180) / Math.PI;
    const head = `${neck},-0.27 ${tip},0 ${neck},0.27`;
    const shape = makeSvg("polygon", {
      points: `0.2,-0.09 ${neck},-0.09 ${head} ${neck},0.09 0.2,0.09`,
      transform: `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${degrees})`,
    });
    this.#layer.replaceChildren(shape);
    this.#squares.element.append(this.#layer);
  }
}
