/** A tree of positions. docs/api.md describes its rows and its edits, which are the server's. */

/** @typedef {{eco: string, name: string}} Opening */

/**
 * A position with the move that led to it, as the server gives it.
 * @typedef {Partial<Notes> & {fen: string, uci?: string, san?: string, check?: boolean,
 *   opening?: Opening, commands?: string[], parent?: number, more?: boolean, main?: boolean,
 *   aside?: boolean}} Row
 * @typedef {{before: string, comment: string, glyphs: number[], shapes: string[]}} Notes
 * @typedef {Partial<Notes> & {type: string, path: string[], move?: string}} Edit
 */

/** @type {(keyof Notes)[]} */
export const NOTES = ["before", "comment", "glyphs", "shapes"];
export const PASS = "0000";

/** @type {(row: Row) => Notes} */
const notesOf = ({ before = "", comment = "", glyphs = [], shapes = [] }) => {
  return { before, comment, glyphs, shapes };
};

export class Node {
  /** @type {Node[]} the first goes on with the same line */
  children = [];
  /** Whether it has been on the board, for a chapter that hides its moves. */
  isSeen = false;

  /**
   * @param {Row} row
   * @param {Node | null} parent
   */
  constructor(row, parent) {
    this.row = row;
    this.parent = parent;
    this.fen = row.fen;
    this.uci = row.uci ?? "";
    this.san = row.san ?? "";
    this.notes = notesOf(row);
  }

  /** Learns what the server has on its move. @param {Row} row */
  take(row) {
    [this.row, this.notes] = [row, notesOf(row)];
  }

  /** From the root to here. */
  get line() {
    /** @type {Node[]} */
    const nodes = [];
    for (let node = /** @type {Node | null} */ (this); node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  get path() {
    return this.line.slice(1).map((node) => node.uci);
  }

  /** @returns {Node[]} */
  get siblings() {
    return this.parent?.children ?? [this];
  }

  get isFirst() {
    return this.siblings[0] === this && !this.row.aside;
  }

  /** Itself and all that follows, each after its parent and its earlier siblings. */
  get all() {
    /** @type {Node[]} */
    const nodes = [this];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
  }

  /** @param {string} uci */
  child(uci) {
    return this.children.find((child) => child.uci === uci);
  }

  /**
   * Its child with that move, which is new unless it had one.
   * @param {Row} row
   */
  adopt(row) {
    const known = this.child(row.uci ?? "");
    return known ?? this.children[this.children.push(new Node(row, this)) - 1];
  }

  /**
   * The last node on the path that the tree has.
   * @param {string[]} path
   */
  toward(path) {
    /** @type {Node} */
    let node = this;
    for (const uci of path) {
      const child = node.child(uci);
      if (!child) break;
      node = child;
    }
    return node;
  }

  /** @param {string[]} path */
  at(path) {
    const node = this.toward(path);
    return node.path.length === path.length ? node : null;
  }

  promote() {
    this.siblings.unshift(...this.siblings.splice(this.siblings.indexOf(this), 1));
    for (const each of this.siblings) each.row = { ...each.row, aside: undefined };
  }
}

/** @param {Row[]} rows */
export function grow(rows) {
  /** @type {Node[]} */
  const nodes = [];
  for (const row of rows) {
    nodes.push(row.parent === undefined ? new Node(row, null) : nodes[row.parent].adopt(row));
  }
  return nodes[0];
}

/**
 * @param {Node} root
 * @returns {Row[]}
 */
export function flatten(root) {
  const nodes = root.all;
  const places = new Map(nodes.map((node, index) => [node, index]));
  return nodes.map((node) => ({
    ...node.row,
    ...node.notes,
    parent: node.parent ? places.get(node.parent) : undefined,
  }));
}

/**
 * @param {Node} node is at the edit's path
 * @param {Edit} edit
 * @param {Row} [step] for a move, where it leads. Without it, the new node has no position
 */
export function apply(node, edit, step = { fen: "", uci: edit.move }) {
  if (edit.type === "move") node.adopt(step);
  else if (edit.type === "promote") node.promote();
  else if (edit.type === "main-line") for (const each of node.line) each.promote();
  else if (edit.type === "delete") node.siblings.splice(node.siblings.indexOf(node), 1);
  else Object.assign(node.notes, notesIn(edit));
}

/**
 * @param {Edit} edit
 * @returns {Partial<Notes>}
 */
export const notesIn = (edit) =>
  Object.fromEntries(NOTES.filter((name) => name in edit).map((name) => [name, edit[name]]));
