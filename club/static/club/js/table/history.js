import { sleep, toast } from "../dom.js";

/** A game's moves, and which of its positions is on show. */
export class History {
  #moves = [];
  /** The state after each number of moves. Fetched when someone first steps back. */
  #states = [];
  /** How many moves are on show, or null for the present. */
  #cursor = null;
  #shown = null;
  #wanted = null;
  #fetching = Promise.resolve();
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  get moves() {
    return this.#moves.slice(0, this.#table.view.move_count);
  }

  get isLive() {
    return this.#cursor === null;
  }

  get position() {
    return this.#cursor ?? this.#table.view.move_count;
  }

  get state() {
    return this.isLive ? this.#table.view.state : this.#shown;
  }

  /** Follows the table to its new view. */
  sync(previous) {
    const { view } = this.#table;
    const rewound = previous && view.move_count < previous.move_count;
    // A missed version may hide a takeback, and the end of a game uncovers cards.
    const afresh = !previous || rewound || view.version > previous.version + 1 || view.status !== previous.status;
    if (afresh) {
      this.#states = [];
      this.#cursor = this.#wanted = null;
    }
    if (this.#states.length === view.move_count) this.#states.push(view.state);
    this.#fetching = this.#fetching.then(() => this.#fetchMoves(afresh));
  }

  async #fetchMoves(afresh) {
    const kept = afresh ? [] : this.#moves;
    if (kept.length < this.#table.view.move_count) {
      try {
        this.#moves = [...kept, ...(await this.#table.get(`/moves?after=${kept.length}`)).results];
      } catch {
        await sleep(2000);
        return this.#fetchMoves(afresh);
      }
    } else this.#moves = kept;
    this.#table.emit("moves");
  }

  /** Steps from the position last asked for, so that quick presses add up. */
  step(count) {
    return this.show((this.#wanted ?? this.position) + count);
  }

  /** @param {number} position a number of moves */
  async show(position) {
    const wanted = (this.#wanted = Math.max(0, Math.min(position, this.#table.view.move_count)));
    if (wanted < this.#table.view.move_count && !this.#states[wanted]) {
      try {
        this.#states = (await this.#table.get("/states")).results;
      } catch (error) {
        this.#wanted = null;
        return toast(error.message);
      }
    }
    if (wanted !== this.#wanted) return;
    this.#wanted = null;
    this.#shown = this.#states[wanted];
    this.#cursor = wanted < this.#table.view.move_count ? wanted : null;
    this.#table.emit("frame");
  }
}
