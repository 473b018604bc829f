import { sleep, toast } from "../dom.js";

/** @import { Table, View } from "./table.js" */

const AFTER_A_FAILURE_MS = 2000;

/** A game's moves, and which of its positions is on show. */
export class History {
  /** @type {Record<string, any>[]} */
  #moves = [];
  /**
   * The state after each number of moves. Fetched when someone first steps back.
   * @type {Record<string, any>[]}
   */
  #states = [];
  /**
   * How many moves are on show, or null for the present.
   * @type {number | null}
   */
  #cursor = null;
  /** @type {number | null} */
  #wanted = null;
  /** @type {Record<string, any>} */
  #shown = {};
  #following = Promise.resolve();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  get moves() {
    return this.#moves.slice(0, this.#table.view.move_count);
  }

  get isLive() {
    return this.#cursor === null;
  }

  /** @returns {number} */
  get position() {
    return this.#cursor ?? this.#table.view.move_count;
  }

  /** @returns {Record<string, any>} */
  get state() {
    return this.isLive ? this.#table.view.state : this.#shown;
  }

  /**
   * Follows the table to its new view.
   * @param {View | null} previous
   */
  sync(previous) {
    const { view } = this.#table;
    if (view.version === previous?.version) return;
    // A missed version may hide a takeback, and the end of a game uncovers cards.
    const gap = !previous || view.version > previous.version + 1;
    const newStatus = view.status !== previous?.status;
    if (gap || newStatus || view.move_count < previous.move_count) {
      this.#states = [];
      this.#cursor = this.#wanted = null;
    }
    if (this.#states.length === view.move_count) this.#states.push(view.state);
    const added = gap || (newStatus && !view.changes) ? null : (view.changes?.moves ?? []);
    this.#following = this.#following.then(() => this.#follow(view.move_count, added));
  }

  /**
   * @param {number} count how many moves stand
   * @param {Record<string, any>[] | null} added the last of them, or null if any may have changed
   */
  async #follow(count, added) {
    const kept = count - (added?.length ?? 0);
    if (added && kept <= this.#moves.length) {
      this.#moves = [...this.#moves.slice(0, kept), ...added];
    } else this.#moves = count ? await this.#fetchMoves() : [];
    this.#table.emit("moves");
  }

  async #fetchMoves() {
    for (;;) {
      try {
        return (await this.#table.get("/moves")).results;
      } catch {
        await sleep(AFTER_A_FAILURE_MS);
      }
    }
  }

  /**
   * Steps from the position last asked for, so that quick presses add up.
   * @param {number} count
   */
  step(count) {
    return this.show((this.#wanted ?? this.position) + count);
  }

  /** @param {number} position a number of moves */
  async show(position) {
    const wanted = Math.max(0, Math.min(position, this.#table.view.move_count));
    this.#wanted = wanted;
    if (wanted < this.#table.view.move_count && !this.#states[wanted]) {
      try {
        this.#states = (await this.#table.get("/states")).results;
      } catch (error) {
        this.#wanted = null;
        return toast(/** @type {Error} */ (error).message);
      }
    }
    if (wanted !== this.#wanted) return;
    this.#wanted = null;
    this.#shown = this.#states[wanted];
    this.#cursor = wanted < this.#table.view.move_count ? wanted : null;
    this.#table.emit("frame");
  }
}
