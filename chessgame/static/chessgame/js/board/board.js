import { Arrow } from "./arrow.js";
import { listenToKeys } from "./keys.js";
import { Mover } from "./mover.js";
import { listenToPointer } from "./pointer.js";
import { Squares } from "./squares.js";

/** @import { Options, Side, Source } from "./source.js" */

/** A chessboard, styled by board.css. It knows its element and its source, and no page. */
export class Board {
  #squares;
  #arrow;
  #mover;

  /**
   * @param {HTMLElement} element empty, and labelled for screen readers
   * @param {Source} source
   * @param {Options} [options]
   */
  constructor(element, source, options = {}) {
    this.#squares = new Squares(element);
    this.#arrow = new Arrow(this.#squares);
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
    this.#arrow.draw();
  }

  flip() {
    this.orient(this.bottom ? 0 : 1);
  }

  /** @param {string | null} [move] gets the arrow; with none, the arrow goes */
  point(move) {
    this.#arrow.point(move);
  }
}
