/** Reading a FEN in order to draw it. The page knows no rules. */

/** @typedef {Map<string, string>} Pieces FEN letters by square, such as "e1" → "K" */

export const FILES = "abcdefgh";
const WORTH = { k: 0, q: 9, r: 5, b: 3, n: 3, p: 1 };

/** @returns {Pieces} */
export function piecesOf(fen) {
  const pieces = new Map();
  fen.split(" ")[0].split("/").forEach((row, index) => {
    const letters = [...row.replace(/\d/g, (gap) => " ".repeat(gap))];
    letters.forEach((letter, file) => letter === " " || pieces.set(FILES[file] + (8 - index), letter));
  });
  return pieces;
}

/** The assignment's nine lines, in which upper case is Black. */
export function boardText(fen) {
  const [placement, side] = fen.split(" ");
  const swapped = placement.replace(/[a-z]/gi, (letter) => asOwnedBy(1 - ownerOf(letter), letter));
  return [...swapped.replace(/\d/g, (gap) => "_".repeat(gap)).split("/"), side].join("\n");
}

/** The seat that owns a piece: White is 0. */
export const ownerOf = (letter) => (letter === letter.toUpperCase() ? 0 : 1);

export const asOwnedBy = (seat, letter) => (seat === 0 ? letter.toUpperCase() : letter.toLowerCase());

export const sideToMove = (fen) => (fen.split(" ")[1] === "w" ? 0 : 1);

export const worthOf = (letter) => WORTH[letter.toLowerCase()];

/** The two squares of a move in UCI. */
export const squaresOf = (move) => (move ? [move.slice(0, 2), move.slice(2, 4)] : []);
