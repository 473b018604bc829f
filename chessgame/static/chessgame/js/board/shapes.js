import { makeSvg } from "../../../club/js/dom.js";

/**
 * @typedef {object} Shape
 * @property {string} code a colour's letter, and a circle's square or an arrow's two: "Ge2e4"
 * @property {number} [weight] an arrow's width, where 1 is the usual
 * @property {string} [label] a character or two, at its head
 */

/** Arrows and circles over the squares, measured in squares. shapes.css colours them. */
export class Shapes {
  #squares;
  #layer = makeSvg("svg", { class: "shapes", viewBox: "0 0 8 8", "aria-hidden": "true" });
  /** @type {Shape[]} */
  #shapes = [];

  /** @param {import("./squares.js").Squares} squares */
  constructor(squares) {
    this.#squares = squares;
  }

  /** @param {Shape[]} shapes */
  show(shapes) {
    this.#shapes = shapes;
    this.draw();
  }

  draw() {
    const labels = this.#shapes.filter(({ label }) => label).map((shape) => this.#label(shape));
    this.#layer.replaceChildren(...this.#shapes.map((shape) => this.#figure(shape)), ...labels);
    if (this.#shapes.length) this.#squares.element.append(this.#layer);
    else this.#layer.remove();
  }

  /** @param {string} code */
  #ends(code) {
    const [from, to] = [code.slice(1, 3), code.slice(-2)].map((at) => this.#squares.placeOf(at));
    const [right, down] = [to.column - from.column, to.row - from.row];
    return { x: from.column + 0.5, y: from.row + 0.5, right, down, tip: Math.hypot(right, down) };
  }

  /** @param {Shape} shape */
  #figure({ code, weight = 1 }) {
    const { x, y, right, down, tip } = this.#ends(code);
    if (!tip) return makeSvg("circle", { cx: x, cy: y, r: 0.45, "data-shape": code });
    const [neck, edge] = [tip - 0.45, 0.09 * weight];
    const head = `${neck},${-edge - 0.18} ${tip},0 ${neck},${edge + 0.18}`;
    return makeSvg("polygon", {
      points: `0.2,${-edge} ${neck},${-edge} ${head} ${neck},${edge} 0.2,${edge}`,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(down, right) * 180) / Math.PI})`,
      "data-shape": code,
    });
  }

  /** @param {Shape} shape */
  #label({ code, label }) {
    const { x, y, right, down, tip } = this.#ends(code);
    const along = tip && 1 - 0.35 / tip;
    const text = makeSvg("text", { x: x + along * right, y: y + along * down });
    text.append(label ?? "");
    return text;
  }
}
