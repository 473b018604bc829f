/** A position's move, glyphs and drawings, for the eye and for the ear. */

import { gettext, listOf, pgettext, sentences } from "../../../club/js/wording.js";
import { moveInWords } from "../move-words.js";
import { localMove } from "../notation.js";
import { sideToMove } from "../position.js";
import { PASS } from "./tree.js";

/** @typedef {Omit<import("./tree.js").Row, "parent">} Step */

export const SIDES = [gettext("White"), gettext("Black")];

/**
 * By PGN's numbers, in groups of which a move has one each.
 * @type {[number: number, sign: string, meaning: string][][]}
 */
export const GLYPHS = [
  [
    [3, "!!", gettext("Brilliant move")],
    [1, "!", gettext("Good move")],
    [5, "!?", gettext("Interesting move")],
    [6, "?!", gettext("Dubious move")],
    [2, "?", gettext("Mistake")],
    [4, "??", gettext("Blunder")],
    [7, "□", gettext("Only move")],
  ],
  [
    [18, "+−", gettext("White is winning")],
    [16, "±", gettext("White is better")],
    [14, "+=", gettext("White is slightly better")],
    [10, "=", gettext("Equal position")],
    [13, "∞", gettext("Unclear position")],
    [15, "=+", gettext("Black is slightly better")],
    [17, "∓", gettext("Black is better")],
    [19, "−+", gettext("Black is winning")],
  ],
];
/** @type {Record<number, string>} those that files bring, but that have no button */
const OTHER_SIGNS = {
  ...{ 8: "□", 11: "=", 22: "⨀", 23: "⨀", 32: "↑↑", 36: "↑", 37: "↑", 40: "→", 41: "→" },
  ...{ 44: "=∞", 45: "=∞", 132: "⇆", 133: "⇆", 138: "⊕", 139: "⊕", 140: "∆", 142: "⌓", 146: "N" },
};
/** @type {Record<string, string | undefined>} */
export const COLOURS = {
  G: pgettext("an arrow or a circle", "green"),
  R: pgettext("an arrow or a circle", "red"),
  B: pgettext("an arrow or a circle", "blue"),
  Y: pgettext("an arrow or a circle", "yellow"),
};

/** @param {number} glyph */
const entryOf = (glyph) => GLYPHS.flat().find(([number]) => number === glyph);

/** Half-moves since the start of a game. @param {string} fen */
export const plyOf = (fen) => 2 * (Number(fen.split(" ")[5]) - 1) + sideToMove(fen);

/** As a board is told it. @param {{fen: string, uci?: string, check?: boolean}} step */
export const positionOf = ({ fen, uci, check }) => ({
  fen,
  check,
  last: uci && uci !== PASS ? uci : null,
  ply: plyOf(fen),
});

/**
 * The number before the move that is made at a ply: "3." or "3…".
 * @param {number} ply
 * @param {boolean} always even for Black's move within a line
 */
export function numberAt(ply, always) {
  const number = Math.floor(ply / 2) + 1;
  if (ply % 2) return always ? `${number}…\u00a0` : "";
  return `${number}.\u00a0`;
}

/**
 * Like "3… Nf6?? +−".
 * @param {Step} step
 */
export function written({ fen, san, glyphs = [] }, alwaysNumbered = true) {
  const signs = glyphs
    .toSorted((one, other) => one - other)
    .map((n) => (n > 6 ? "\u00a0" : "") + (entryOf(n)?.[1] ?? OTHER_SIGNS[n] ?? `$${n}`));
  return numberAt(plyOf(fen) - 1, alwaysNumbered) + localMove(san) + signs.join("");
}

/** @param {string} fen */
export const turnIn = (fen) =>
  sideToMove(fen) ? gettext("Black to move.") : gettext("White to move.");

/** @param {Step} step */
export function spoken({ fen, uci, san = "", glyphs = [], comment, shapes = [] }) {
  const name = SIDES[1 - sideToMove(fen)];
  const passes = uci === PASS && gettext("%(name)s: passes.", { name });
  const move = passes || (uci ? moveInWords(name, { san, action: uci }) : turnIn(fen));
  const meanings = glyphs.map(entryOf).map((entry) => entry && `${entry[2]}.`);
  return sentences(move, ...meanings, comment, drawingsInWords(shapes));
}

/** @param {string[]} shapes */
export function drawingsInWords(shapes) {
  const each = shapes.map((code) => {
    const parts = { colour: COLOURS[code[0]] ?? "", from: code.slice(1, 3), to: code.slice(3) };
    return parts.to
      ? gettext("%(colour)s arrow from %(from)s to %(to)s", parts)
      : gettext("%(colour)s circle on %(from)s", parts);
  });
  return each.length ? gettext("Drawn: %(shapes)s.", { shapes: listOf(each) }) : "";
}
