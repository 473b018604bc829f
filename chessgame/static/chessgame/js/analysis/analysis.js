import { get } from "../../../club/js/api.js";
import { sleep } from "../../../club/js/dom.js";
import { apply, grow } from "./tree.js";

/** @import { Edit, Node, Row } from "./tree.js" */
/** @typedef {{moves: Row[], ending: string | null}} Facts */

// A key that is held down passes positions that nobody wants to move in.
const SETTLE_MS = 60;
const AFTER_A_FAILURE_MS = 1500;

/**
 * A tree, and the position of it that is on the board. The other modules listen to it and draw.
 * Events: "edit" (with the edit and its node, just before it is made), "tree" (it has changed),
 * "go" (another position is on show), "played" (a person's own move: its `node`, and whether that
 * `isNew`), "draw" (after any of these, and when the legal moves have come), and "online".
 */
export class Analysis extends EventTarget {
  rules = "standard";
  /** Only moves that have been on the board are listed. */
  conceals = false;
  /** While someone is to find a move unaided, this is given their moves, and nothing else helps. */
  exercise = /** @type {((step: Row) => unknown) | null} */ (null);
  /** Fetches what follows a node, where the page was not given the whole tree. */
  expand = /** @type {((node: Node) => Promise<void>) | null} */ (null);
  /** @type {Map<string, Promise<Facts>>} */
  #asked = new Map();
  /** @type {Map<string, Facts>} */
  #known = new Map();

  /** @param {{rules: string, nodes: Row[]}} tree */
  constructor({ rules, nodes }) {
    super();
    this.rules = rules;
    this.root = this.node = grow(nodes);
  }

  /**
   * @param {string} type
   * @param {(detail: any) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Call it once everything listens. */
  start(node = this.node) {
    this.emit("tree");
    this.go(node);
  }

  /**
   * Takes another tree, and stays as near to the path as that allows.
   * @param {{rules: string, nodes: Row[]}} tree
   * @param {string[]} path
   */
  load({ rules, nodes }, path) {
    this.rules = rules;
    this.root = grow(nodes);
    this.node = this.root.toward(path);
    this.start();
  }

  /** @param {Node | null | undefined} node */
  go(node) {
    if (!node) return;
    this.node = node;
    const unseen = node.line.filter((each) => !each.isSeen);
    for (const each of unseen) each.isSeen = true;
    if (this.conceals && unseen.length) this.emit("tree");
    this.emit("go");
    this.emit("draw");
    if (!this.facts) this.#learn(node);
  }

  async forward() {
    const { node } = this;
    if (this.expand) await this.expand(node);
    if (node === this.node) this.go(node.children[0]);
  }

  /** The moves from a node that may be listed. @param {Node} node */
  choices(node) {
    return node.children.filter((child) => child.isSeen || !this.conceals);
  }

  /** The legal moves of the position on show, once the server has told them. */
  get facts() {
    return this.#known.get(this.#query(this.node));
  }

  /** @param {string} move in UCI or SAN. It is refused if the server's engine refuses it */
  async play(move) {
    const { node } = this;
    const known = this.facts?.moves.find(({ uci }) => uci === move);
    const asked = () =>
      get(`chess/board/move?${this.#query(node)}&move=${encodeURIComponent(move)}`);
    /** @type {Row} */
    const step = known ?? (await asked());
    if (node !== this.node) return;
    if (this.exercise) await this.exercise(step);
    else this.emit("played", { isNew: !node.child(step.uci ?? ""), node: this.add(step) });
  }

  /** Goes on to a position one move from here. @param {Row} step */
  add(step) {
    const { node } = this;
    if (!node.child(step.uci ?? "")) this.edit({ type: "move", move: step.uci }, { step });
    this.go(node.adopt(step));
    return this.node;
  }

  /**
   * @param {Omit<Edit, "path">} change
   * @param {{node?: Node, step?: Row}} [options] the node, if it is not the one on show
   */
  edit(change, { node = this.node, step } = {}) {
    const edit = { ...change, path: node.path };
    this.emit("edit", { edit, node });
    apply(node, edit, step);
    this.emit("tree");
    if (edit.type === "delete") this.go(node.parent);
    else this.emit("draw");
  }

  /** @param {Node} node */
  #query(node) {
    return String(new URLSearchParams({ position: node.fen, rules: this.rules }));
  }

  /** @param {Node} node */
  async #learn(node) {
    const query = this.#query(node);
    await sleep(SETTLE_MS);
    while (node === this.node && !this.#known.has(query)) {
      const asking = this.#asked.get(query) ?? get(`chess/board?${query}`);
      this.#asked.set(query, asking);
      const facts = await asking.catch(() => null);
      this.#asked.delete(query);
      this.emit("online", Boolean(facts));
      if (facts) this.#known.set(query, facts);
      else await sleep(AFTER_A_FAILURE_MS);
    }
    if (node === this.node) this.emit("draw");
  }
}
