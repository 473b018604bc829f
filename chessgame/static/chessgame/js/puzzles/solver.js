/** One person at one puzzle. The server judges every move; this only keeps the place. */
import { post } from "../../../club/js/api.js";
import { sleep, toast } from "../../../club/js/dom.js";
import { patiently } from "../../../club/js/retrying.js";
import { positionOf } from "../analysis/words.js";
import { sideToMove } from "../position.js";

/**
 * @typedef {{fen: string, uci?: string, san?: string, check?: boolean}} Step
 * @typedef {Step & {targets: Record<string, string[]>}} Place where the solver is to move
 * @typedef {"playing" | "right" | "wrong" | "solved" | "shown"} State
 * @typedef {object} Standing
 * @property {string} result
 * @property {boolean} gave_up
 * @property {number} rating
 * @property {number | null} rating_change
 * @property {number | null} back_in_days
 * @typedef {{id: number, before: string, lead_in: Step | "", board: Place, you: Standing}} Puzzle
 */

const PAUSE_MS = 550;

export class Solver {
  /** @type {State} */
  state = "playing";
  /** @type {Step[]} both sides' right moves so far */
  line = [];
  /** @type {Step[]} a wrong move, and its refutation */
  detour = [];
  /** @type {{square: string, move: string | null} | null} */
  hint = null;
  isBusy = false;
  #puzzle;
  #place;
  #onChange;

  /**
   * @param {Puzzle} puzzle
   * @param {(step?: Step) => void} onChange is given the move that has just been made, if one has
   */
  constructor(puzzle, onChange) {
    this.#puzzle = puzzle;
    this.#onChange = onChange;
    this.#place = this.#start;
    /** @type {import("../board/source.js").Side} */
    this.side = sideToMove(puzzle.board.fen);
    this.you = puzzle.you;
    /** @type {Step} */
    this.shown = puzzle.before ? { fen: puzzle.before } : this.#place;
  }

  /** @returns {Place} */
  get #start() {
    return { ...this.#puzzle.lead_in, ...this.#puzzle.board };
  }

  get #moves() {
    return this.line.filter((_, ply) => ply % 2 === 0).map(({ uci }) => uci);
  }

  /** @returns {import("../board/source.js").Position} */
  position() {
    const mayMove = !this.isBusy && ["playing", "right"].includes(this.state);
    const targets = Object.entries(mayMove ? this.#place.targets : {});
    const legal = targets.flatMap(([from, squares]) => squares.map((to) => from + to));
    return { ...positionOf(this.shown), legal, side: this.side };
  }

  begin() {
    return this.#alone(async () => {
      if (!this.#puzzle.lead_in) return;
      await sleep(PAUSE_MS);
      this.#show(this.#place);
    });
  }

  /** @param {string} move in UCI, or as it was typed */
  play(move) {
    return this.#alone(async () => {
      const verdict = await this.#call("attempts?steps=true", { moves: [...this.#moves, move] });
      const [own, reply] = verdict.steps;
      const isWrong = verdict.status === "wrong";
      this.state = verdict.status === "continue" ? "right" : verdict.status;
      this.you = verdict.you;
      this.detour = isWrong ? verdict.steps : [];
      if (!isWrong) {
        this.line.push(...verdict.steps);
        this.#place = { ...reply, ...verdict.board };
        this.hint = null;
      }
      this.#show(own);
      if (reply) await this.#playOut([reply]);
    });
  }

  askForHint() {
    return this.#alone(async () => {
      const show = this.hint ? "move" : "piece";
      this.hint = await this.#call("hint", { moves: this.#moves, show });
    });
  }

  giveUp() {
    return this.#alone(async () => {
      /** @type {{solution: Step[], other_answers: Step[][], you: Standing}} */
      const { solution, other_answers, you } = await this.#call("give-up", {});
      const follows = (/** @type {Step[]} */ line) =>
        this.line.every(({ uci }, ply) => line[ply]?.uci === uci);
      const whole = [solution, ...other_answers].find(follows) ?? solution;
      const rest = whole.slice(this.line.length);
      Object.assign(this, { state: "shown", you, line: whole, hint: null, shown: this.#place });
      this.#onChange();
      await this.#playOut(rest, 1.6);
    });
  }

  /** Back to before the wrong move. */
  retry() {
    if (this.isBusy || this.state !== "wrong") return;
    Object.assign(this, { state: "playing", detour: [], shown: this.#place });
    this.#onChange();
  }

  restart() {
    if (this.isBusy) return;
    this.#place = this.#start;
    Object.assign(this, { state: "playing", line: [], detour: [], shown: this.#place });
    this.#onChange();
  }

  /**
   * @param {string} path
   * @param {object} data
   */
  #call(path, data) {
    const call = () => post(`chess/puzzles/${this.#puzzle.id}/${path}`, data);
    return patiently(call, (error) => toast(error.message));
  }

  /** @param {Step} step */
  #show(step) {
    this.shown = step;
    this.#onChange(step);
  }

  /** @param {Step[]} steps */
  async #playOut(steps, slowness = 1) {
    for (const step of steps) {
      await sleep(PAUSE_MS * slowness);
      this.#show(step);
    }
  }

  /**
   * One thing at a time. It says whether this was done.
   * @param {() => Promise<void>} work
   */
  async #alone(work) {
    if (this.isBusy) return false;
    this.isBusy = true;
    this.#onChange();
    try {
      await work();
      return true;
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
      return false;
    } finally {
      this.isBusy = false;
      this.#onChange();
    }
  }
}
