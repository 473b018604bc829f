import { listenToKeys } from "./keys.js";
import { Mover } from "./mover.js";
import { listenToPointer } from "./pointer.js";
import { Shapes } from "./shapes.js";
import { Squares } from "./squares.js";

/** @import { Options, Side, Source } from "./source.js" */

/** A chessboard, styled by board.css. It knows its element and its source, and no page. */
export class Board {
  #squares;
  #shapes;
  #mover;

  /**
   * @param {HTMLElement} element empty, and labelled for screen readers
   * @param {Source} source
   * @param {Options} [options]
   */
  constructor(element, source, options = {}) {
    this.#squares = new Squares(element);
    this.#shapes = new Shapes(this.#squares);
    this.#mover = new Mover(this.#squares, source, options);
    this.orient(options.bottom ?? 0);
    if (source.act) {
      listenToPointer(this.#squares, this.#mover);
      listenToKeys(this.#squares, this.#mover);
    }
    this.update();
  }

  /** Reads the source again. */
  update() {
    this.#mover.update();
  }

  /** The side at the bottom. */
  get bottom() {
    return this.#squares.bottom;
  }

  /** @param {Side} side goes to the bottom */
  orient(side) {
    this.#squares.orient(side);
    this.#shapes.draw();
  }

  flip() {
    this.orient(this.bottom ? 0 : 1);
  }

  /** @param {import("./shapes.js").Shape[]} shapes in place of those that it had */
  draw(shapes) {
    this.#shapes.show(shapes);
  }

  /** For a tool that takes gestures of its own, as the pen does. */
  get squares() {
    return this.#squares;
  }
}
