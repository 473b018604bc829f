import { make, makeSvg, mayAnimate, set } from "../../club/js/dom.js";
import { FILES, describePiece } from "./position.js";

const SLIDE_MS = 160;

/** Draws pieces and marks. It is told what to show, and decides nothing. */
export class Board {
  /** @type {Map<string, HTMLElement>} */
  squares = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    for (const rank of "87654321") {
      const row = make("div", { class: "rank", role: "row" });
      for (const file of FILES) {
        const name = file + rank;
        const attributes = { "data-square": name, "data-file": file, "data-rank": rank };
        this.squares.set(name, make("div", { class: "square", role: "gridcell", ...attributes }));
        row.append(this.squares.get(name));
      }
      element.append(row);
    }
    /** The seat whose side is at the bottom. */
    this.bottom = 0;
  }

  /** The elements really change places, so that arrow keys and screen readers follow. */
  orient(seat) {
    if (seat === this.bottom) return;
    this.bottom = seat;
    this.point([]);
    for (const parent of [this.element, ...this.element.children]) {
      parent.append(...[...parent.children].reverse());
    }
  }

  pieceOn(square) {
    return this.squares.get(square).firstElementChild;
  }

  /** The square under a pointer, or null. */
  squareAt({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [row, column] = [(clientY - top) / height, (clientX - left) / width].map((part) => Math.floor(8 * part));
    return this.element.children[row]?.children[column]?.dataset.square ?? null;
  }

  /**
   * @param {import("./position.js").Pieces} pieces
   * @param {{last?: string[], premove?: string[], targets?: string[], movable?: string[],
   *   suggested?: string[], check?: string, selected?: string}} [marks] squares
   */
  draw(pieces, { last = [], premove = [], suggested = [], targets = [], movable = [], check, selected } = {}) {
    for (const [name, square] of this.squares) {
      const letter = pieces.get(name);
      if (this.pieceOn(name)?.dataset.piece !== letter) {
        square.replaceChildren(...(letter ? [make("span", { class: "piece", "data-piece": letter })] : []));
      }
      const target = targets.includes(name);
      const words = [name, letter && describePiece(letter), name === check && "in check", target && "possible move"];
      set(square, {
        "aria-label": words.filter(Boolean).join(", "),
        "aria-selected": name === selected && "true",
        "data-last": last.includes(name),
        "data-premove": premove.includes(name),
        "data-suggested": suggested.includes(name),
        "data-movable": movable.includes(name),
        "data-target": target,
        "data-check": name === check,
      });
    }
  }

  /** Draws an arrow between two squares, or with none, takes it away. */
  point([from, to]) {
    this.element.querySelector(".arrow")?.remove();
    if (!from) return;
    const [[x, y], [endX, endY]] = [from, to].map(([file, rank]) =>
      [FILES.indexOf(file) + 0.5, 8.5 - rank].map((place) => (this.bottom ? 8 - place : place)),
    );
    const tip = Math.hypot(endX - x, endY - y);
    const neck = tip - 0.45;
    const arrow = makeSvg("polygon", {
      points: `0.2,-0.09 ${neck},-0.09 ${neck},-0.27 ${tip},0 ${neck},0.27 ${neck},0.09 0.2,0.09`,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(endY - y, endX - x) * 180) / Math.PI})`,
    });
    this.element.appendChild(makeSvg("svg", { class: "arrow", viewBox: "0 0 8 8", "aria-hidden": "true" })).append(arrow);
  }

  /** Shows the piece now on `to` arriving from `from`. */
  slide(from, to) {
    if (!mayAnimate()) return;
    const [start, end] = [from, to].map((name) => this.squares.get(name).getBoundingClientRect());
    const offset = `${start.x - end.x}px ${start.y - end.y}px`;
    const frames = { translate: [offset, "0 0"], zIndex: [2, 2] };
    this.pieceOn(to)?.animate(frames, { duration: SLIDE_MS, easing: "ease-out" });
  }
}
