import { ask, byId } from "../../club/js/dom.js";
import { asOwnedBy, ownerOf, piecesOf, sideToMove, squaresOf } from "./position.js";
import { mightReach } from "./reach.js";

// Where the king goes when it is put on its rook.
const CASTLES = { e1h1: "g1", e1a1: "c1", e8h8: "g8", e8a8: "c8" };

/** The move that the player is making: chosen, sent but not yet confirmed, or set as a premove. */
export class Mover {
  selected = null;
  #sent = null;
  #premove = null;
  #drawn = {};

  /**
   * @param {import("../../club/js/table/table.js").Table} table
   * @param {import("./board.js").Board} board
   */
  constructor(table, board) {
    Object.assign(this, { table, board });
    table.on("view", (previous) => this.#follow(previous));
    table.on("frame", () => this.#draw());
  }

  get #active() {
    return this.table.playing && this.table.history.isLive;
  }

  get #legal() {
    return this.#sent ? [] : this.table.legal;
  }

  /** The position on show, with a move that was just sent already made. */
  get #pieces() {
    const pieces = piecesOf(this.table.history.state.fen);
    if (this.#sent && this.table.history.isLive) {
      const [from, to] = squaresOf(this.#sent);
      pieces.set(to, this.#sent[4] ? asOwnedBy(this.table.view.you, this.#sent[4]) : pieces.get(from));
      pieces.delete(from);
    }
    return pieces;
  }

  #owns(square, pieces = this.#pieces) {
    return this.#active && pieces.has(square) && ownerOf(pieces.get(square)) === this.table.view.you;
  }

  /** Where the selected piece may go: by the server's list, or by its shape for a premove. */
  get #targets() {
    const { selected: from } = this;
    if (!from) return [];
    if (this.#legal.length) return this.#legal.filter((move) => move.startsWith(from)).map((move) => move.slice(2, 4));
    const letter = this.#pieces.get(from);
    return [...this.board.squares.keys()].filter((to) => mightReach(letter, from, to));
  }

  #destination(square) {
    return (this.#pieces.get(this.selected)?.toLowerCase() === "k" && CASTLES[this.selected + square]) || square;
  }

  /** A click or Enter on a square. */
  pick(square) {
    if (this.#owns(square) && !this.#targets.includes(this.#destination(square))) {
      this.#premove = null;
      this.selected = square === this.selected ? null : square;
      this.#draw();
    } else if (this.selected) this.#move(square, true);
    else this.cancel();
  }

  /** The selected piece is let go over a square, or off the board. */
  drop(square) {
    if (this.selected && square) this.#move(square, false);
    else this.cancel();
  }

  cancel() {
    this.selected = this.#premove = null;
    this.#draw();
  }

  async #move(target, slides) {
    const from = this.selected;
    const letter = this.#pieces.get(from).toLowerCase();
    const to = this.#destination(target);
    const possible = this.#targets.includes(to);
    const promotes = letter === "p" && this.table.view.options.rules === "standard" && /^.(7.8|2.1)$/.test(from + to);
    this.cancel();
    if (!possible) return;
    const promotion = promotes ? await this.#choosePromotion() : "";
    if (promotes && !promotion) return;
    const move = from + to + promotion;
    // The turn may have come while the chooser was open.
    if (this.#legal.length) return this.#legal.includes(move) && this.#send(move, slides);
    this.#premove = this.#active ? move : null;
    this.#draw();
  }

  #choosePromotion() {
    for (const piece of byId("promotion").querySelectorAll(".piece")) {
      piece.dataset.piece = asOwnedBy(this.table.view.you, piece.parentElement.value);
    }
    return ask(byId("promotion"));
  }

  async #send(move, slides) {
    this.#sent = move;
    this.#draw();
    if (slides) this.board.slide(...squaresOf(move));
    const accepted = await this.table.act(move);
    if (!accepted && this.#sent === move) {
      this.#sent = this.#premove = null;
      this.#draw();
    }
  }

  #follow(previous) {
    const { view } = this.table;
    if (view.move_count !== previous.move_count || !this.table.playing) this.#sent = null;
    if (view.move_count < previous.move_count || !this.table.playing) this.#premove = null;
    if (this.#premove && !this.#sent && view.legal_actions.length) {
      const move = this.#premove;
      this.#premove = null;
      if (view.legal_actions.includes(move)) this.#send(move, true);
    }
  }

  #draw() {
    const { state, isLive, position } = this.table.history;
    const pieces = this.#pieces;
    const sent = isLive ? this.#sent : null;
    if (!this.#owns(this.selected, pieces)) this.selected = null;
    const king = asOwnedBy(sideToMove(state.fen), "k");
    const last = sent ?? state.last_move;
    this.board.draw(pieces, {
      last: squaresOf(last),
      suggested: isLive && !sent ? squaresOf(this.table.view.hint?.action) : [],
      premove: isLive ? squaresOf(this.#premove) : [],
      check: state.check && !sent ? [...pieces].find(([, letter]) => letter === king)[0] : null,
      selected: this.selected,
      targets: this.#targets,
      movable: [...pieces.keys()].filter((square) => this.#owns(square, pieces)),
    });
    this.board.element.toggleAttribute("data-past", !isLive && !this.table.view.summary);
    if (!sent && last !== this.#drawn.last && position === this.#drawn.position + 1) this.board.slide(...squaresOf(last));
    this.#drawn = { last, position };
  }
}
