import { make, set } from "../../../club/js/dom.js";
import { gettext, series } from "../../../club/js/wording.js";
import { describePiece } from "../piece-names.js";
import { FILES } from "../position.js";

/** @import { Pieces } from "../position.js" */
/** @import { Side } from "./source.js" */

/**
 * Squares, by how they are marked.
 * @typedef {object} Marks
 * @property {string[]} last
 * @property {string[]} premove
 * @property {string[]} suggested
 * @property {string[]} targets
 * @property {string[]} movable
 * @property {string | undefined} check
 * @property {string | null} selected
 */

const RANKS = "87654321";

/** Draws pieces and marks. It is told what to show, and decides nothing. */
export class Squares {
  /** @type {Side} */
  bottom = 0;
  names = [...RANKS].flatMap((rank) => [...FILES].map((file) => file + rank));
  /** @type {Record<string, HTMLElement>} */
  cells = {};

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    for (const name of this.names) {
      const place = { "data-square": name, "data-file": name[0], "data-rank": name[1] };
      this.cells[name] = make("div", { class: "square", role: "gridcell", ...place });
    }
    element.classList.add("board");
    element.role = "grid";
    this.#layOut();
  }

  /** @param {Side} side */
  orient(side) {
    if (side === this.bottom) return;
    this.bottom = side;
    this.names.reverse();
    this.#layOut();
  }

  /** The elements really change places, so that screen readers follow a flip. */
  #layOut() {
    const focused = Object.values(this.cells).find((cell) => cell === document.activeElement);
    const rows = [...RANKS].map((_, row) => {
      const cells = this.names.slice(8 * row, 8 * row + 8).map((name) => this.cells[name]);
      return make("div", { class: "rank", role: "row" }, ...cells);
    });
    this.element.replaceChildren(...rows);
    // An element that is moved loses the focus.
    focused?.focus({ preventScroll: true });
  }

  /**
   * A square's row and column as seen, from the top left.
   * @param {string} name
   */
  placeOf(name) {
    const index = this.names.indexOf(name);
    return { row: Math.floor(index / 8), column: index % 8 };
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  at(row, column) {
    return [row, column].every((each) => each >= 0 && each < 8)
      ? this.names[8 * row + column]
      : null;
  }

  /** @param {MouseEvent} pointer */
  under({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const row = Math.floor((8 * (clientY - top)) / height);
    return this.at(row, Math.floor((8 * (clientX - left)) / width));
  }

  /** @param {Event} event aimed at a square, or at its piece */
  targetOf({ target }) {
    return this.names.find((name) => this.cells[name].contains(/** @type {Node} */ (target)));
  }

  /** @param {string} name */
  pieceOn(name) {
    return /** @type {HTMLElement | null} */ (this.cells[name].firstElementChild);
  }

  /**
   * @param {Pieces} pieces
   * @param {Marks} marks
   */
  draw(pieces, marks) {
    for (const [name, cell] of Object.entries(this.cells)) {
      const letter = pieces.get(name);
      if (this.pieceOn(name)?.dataset.piece !== letter) {
        cell.replaceChildren(letter ? make("span", { class: "piece", "data-piece": letter }) : "");
      }
      const target = marks.targets.includes(name);
      const check = name === marks.check;
      const facts = [
        name,
        letter && describePiece(letter),
        check && gettext("in check"),
        target && gettext("possible move"),
      ];
      set(cell, {
        "aria-label": series(facts),
        "aria-selected": name === marks.selected && "true",
        "data-last": marks.last.includes(name),
        "data-premove": marks.premove.includes(name),
        "data-suggested": marks.suggested.includes(name),
        "data-movable": marks.movable.includes(name),
        "data-target": target,
        "data-check": check,
      });
    }
  }
}
