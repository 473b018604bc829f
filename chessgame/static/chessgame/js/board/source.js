/** What a live game, a study or a puzzle provides in order to drive a board. Types only. */

/** @typedef {0 | 1} Side White is 0 */

/**
 * Moves are in UCI, such as "e2e4" or "a7a8q".
 * @typedef {object} Position
 * @property {string} fen
 * @property {string[]} [legal] the moves on offer: the board knows no rules
 * @property {Side | null} [side] whose pieces this person moves, if anyone's
 * @property {number} [ply] moves played: with it pieces glide, and fewer drops a premove
 * @property {string | null} [last] the move that led here
 * @property {boolean} [check] whether the side to move is in check
 * @property {string | null} [suggested] a move to outline
 * @property {boolean} [faded] drawn paler, as no longer current
 */

/**
 * Whoever mounts the board calls its `update` when these would answer differently.
 * @typedef {object} Source
 * @property {() => Position} position where play stands
 * @property {() => Position | null} [earlier] a position to show instead, only to be looked at
 * @property {(move: string) => unknown} [act] plays one of the legal moves. The board shows it
 *   made until the position changes or the call, which may be async, ends: so a source refuses a
 *   move by staying as it is. Without `act` the board is a picture
 */

/**
 * @typedef {object} Options
 * @property {Side} [bottom] the side at the bottom to begin with
 * @property {boolean} [premoves] whether a move may be set while none is legal
 * @property {boolean} [pawnsPromote] false if a premove to the last rank needs no choice of piece
 */

/**
 * What gestures on the squares are told to: the board's mover, or the editor's placer.
 * @typedef {object} Hand
 * @property {string | null} selected
 * @property {(square: string) => void} pick
 * @property {(square: string | null) => void} drop
 * @property {() => void} cancel
 */

export {};
