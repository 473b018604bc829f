import { listenToKeys } from "../board/keys.js";
import { listenToPointer } from "../board/pointer.js";

/** @import { Pieces } from "../position.js" */

export const MOVE = "move";
const ERASE = "erase";

/** Puts pieces on a board and takes them off, with no regard for any rule. */
export class Placer {
  /** @type {string | null} */
  selected = null;
  /** @type {Pieces} */
  pieces = new Map();
  /** MOVE, ERASE, or the letter of the piece that a tap puts down. */
  tool = MOVE;
  #squares;
  #onChange;

  /**
   * @param {import("../board/squares.js").Squares} squares
   * @param {() => void} onChange
   */
  constructor(squares, onChange) {
    this.#squares = squares;
    this.#onChange = onChange;
    listenToPointer(squares, this);
    listenToKeys(squares, this);
    squares.element.addEventListener("keydown", (event) => this.#type(event));
  }

  /** @param {string} square */
  pick(square) {
    if (this.tool !== MOVE) {
      const takesOff = this.tool === ERASE || this.pieces.get(square) === this.tool;
      this.put(square, takesOff ? undefined : this.tool);
    } else if (this.selected && this.selected !== square) this.drop(square);
    else {
      this.selected = this.pieces.has(square) && !this.selected ? square : null;
      this.draw();
    }
  }

  /** @param {string | null} square null takes the piece off the board */
  drop(square) {
    const from = this.selected;
    if (!from) return;
    const letter = this.pieces.get(from);
    this.pieces.delete(from);
    this.put(square ?? from, square ? letter : undefined);
  }

  cancel() {
    this.selected = null;
    this.draw();
  }

  /**
   * @param {string} square
   * @param {string | undefined} letter
   */
  put(square, letter) {
    if (letter) this.pieces.set(square, letter);
    else this.pieces.delete(square);
    this.cancel();
    this.#onChange();
  }

  draw() {
    const none = { last: [], premove: [], suggested: [], targets: [], check: undefined };
    const movable = this.tool === MOVE ? [...this.pieces.keys()] : [];
    this.#squares.draw(this.pieces, { ...none, movable, selected: this.selected });
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const square = this.#squares.targetOf(event);
    const isLetter = /^[kqrbnp]$/i.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (!square || !(isLetter || ["Delete", "Backspace"].includes(event.key))) return;
    event.preventDefault();
    this.put(square, isLetter ? event.key : undefined);
  }
}
