import { asOwnedBy, ownerOf, piecesOf, sideToMove, squaresOf } from "../position.js";
import { mightReach } from "../reach.js";
import { glide } from "./glide.js";
import { choosePromotion } from "./promotion.js";

/** @import { Options, Position, Source } from "./source.js" */

/**
 * Where the king goes when it is put on its rook.
 * @type {Record<string, string | undefined>}
 */
const CASTLES = { e1h1: "g1", e1a1: "c1", e8h8: "g8", e8a8: "c8" };

/** The move that a person is making: chosen, sent but not yet confirmed, or set as a premove. */
export class Mover {
  /** @type {string | null} */
  selected = null;
  /** @type {{move: string} | null} an object, to tell two tries of one move apart */
  #sent = null;
  /** @type {string | null} */
  #premove = null;
  /** @type {{from: string, question: AbortController} | null} */
  #promoting = null;
  /** @type {Position} */
  #present = { fen: "" };
  /** @type {Position | null} */
  #earlier = null;
  /** @type {import("../position.js").Pieces} */
  #drawn = new Map();
  #squares;
  #source;
  #options;

  /**
   * @param {import("./squares.js").Squares} squares
   * @param {Source} source
   * @param {Options} options
   */
  constructor(squares, source, options) {
    this.#squares = squares;
    this.#source = source;
    this.#options = options;
  }

  update() {
    const before = this.#present;
    this.#present = { ...this.#source.position() };
    this.#earlier = this.#source.earlier?.() ?? null;
    const { fen, ply = 0, side = null, legal = [] } = this.#present;
    const plyBefore = before.ply ?? 0;
    if (side === null || fen !== before.fen || ply !== plyBefore) this.#sent = null;
    if (side === null || ply < plyBefore) this.#premove = null;
    const promoting = this.#promoting;
    if (promoting && (ply < plyBefore || !this.#movable.includes(promoting.from))) {
      promoting.question.abort();
    }
    const due = legal.length && !this.#sent ? this.#premove : null;
    if (due) this.#premove = null;
    if (due && legal.includes(due)) this.#send(due, true);
    else this.#draw();
  }

  /**
   * A click or Enter on a square.
   * @param {string} square
   */
  pick(square) {
    if (this.#movable.includes(square) && !this.#targets.includes(this.#destination(square))) {
      this.#premove = null;
      this.selected = square === this.selected ? null : square;
      this.#draw();
    } else if (this.selected) this.#move(this.selected, square, true);
    else this.cancel();
  }

  /** @param {string | null} square where the selected piece is let go; null if off the board */
  drop(square) {
    if (this.selected && square) this.#move(this.selected, square, false);
    else this.cancel();
  }

  cancel() {
    this.selected = this.#premove = null;
    this.#draw();
  }

  get #legal() {
    return this.#sent || this.#earlier ? [] : (this.#present.legal ?? []);
  }

  /** The position on show, with a move that was just sent already made. */
  get #pieces() {
    const pieces = piecesOf((this.#earlier ?? this.#present).fen);
    if (!this.#sent || this.#earlier) return pieces;
    const { move } = this.#sent;
    const [from, to] = squaresOf(move);
    const letter = pieces.get(from);
    if (letter) pieces.set(to, move[4] ? asOwnedBy(ownerOf(letter), move[4]) : letter);
    pieces.delete(from);
    return pieces;
  }

  /** The squares whose pieces may be picked up. */
  get #movable() {
    if (this.#earlier || !(this.#legal.length || this.#options.premoves)) return [];
    const own = [...this.#pieces].filter(([, letter]) => ownerOf(letter) === this.#present.side);
    return own.map(([square]) => square);
  }

  /** Where the selected piece may go: by the source's list, or by its shape for a premove. */
  get #targets() {
    const from = this.selected;
    if (!from) return [];
    if (this.#legal.length) {
      return this.#legal.filter((move) => move.startsWith(from)).map((move) => move.slice(2, 4));
    }
    const letter = this.#pieces.get(from);
    return this.#squares.names.filter((to) => mightReach(letter, from, to));
  }

  /** @param {string} square */
  #destination(square) {
    const isKing = this.selected && this.#pieces.get(this.selected)?.toLowerCase() === "k";
    return (isKing && CASTLES[this.selected + square]) || square;
  }

  /** @param {string} squares a move without its promotion */
  #promotes(squares) {
    if (this.#legal.length) return !this.#legal.includes(squares);
    const isPawn = this.#pieces.get(squares.slice(0, 2))?.toLowerCase() === "p";
    return isPawn && this.#options.pawnsPromote !== false && /^.(7.8|2.1)$/.test(squares);
  }

  /**
   * @param {string} from
   * @param {string} target
   * @param {boolean} slides false for a piece that was carried there
   */
  async #move(from, target, slides) {
    const to = this.#destination(target);
    const possible = this.#targets.includes(to);
    this.cancel();
    if (!possible) return;
    let move = from + to;
    if (this.#promotes(move)) {
      const question = new AbortController();
      this.#promoting = { from, question };
      const promotion = await choosePromotion(this.#present.side ?? 0, question.signal);
      this.#promoting = null;
      if (!promotion) return;
      move += promotion;
    }
    // The turn may have come, or gone, while the chooser was open.
    if (this.#legal.includes(move)) return this.#send(move, slides);
    if (!this.#legal.length && this.#movable.includes(from)) this.#premove = move;
    this.#draw();
  }

  /**
   * @param {string} move
   * @param {boolean} slides
   */
  async #send(move, slides) {
    const sent = { move };
    this.#sent = sent;
    this.#draw(slides ? undefined : move.slice(2, 4));
    try {
      await this.#source.act?.(move);
    } finally {
      // If the position has not moved on, the move was refused.
      this.update();
      if (this.#sent === sent) {
        this.#sent = this.#premove = null;
        this.#draw();
      }
    }
  }

  /** @param {string} [carried] where a piece was put down, which need not glide there */
  #draw(carried) {
    const shown = this.#earlier ?? this.#present;
    const sent = this.#earlier ? null : this.#sent?.move;
    const [pieces, movable] = [this.#pieces, this.#movable];
    if (this.selected && !movable.includes(this.selected)) this.selected = null;
    const king = shown.check && !sent && asOwnedBy(sideToMove(shown.fen), "k");
    const last = sent ?? shown.last;
    this.#squares.draw(pieces, {
      last: squaresOf(last),
      suggested: sent ? [] : squaresOf(shown.suggested),
      premove: this.#earlier ? [] : squaresOf(this.#premove),
      check: [...pieces.keys()].find((square) => pieces.get(square) === king),
      selected: this.selected,
      targets: this.#targets,
      movable,
    });
    this.#squares.element.toggleAttribute("data-faded", Boolean(shown.faded));
    if (shown.ply !== undefined) glide(this.#squares, this.#drawn, pieces, carried);
    this.#drawn = pieces;
  }
}
