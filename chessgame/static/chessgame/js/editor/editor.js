/** Setting up a position. The text is what counts: the board writes it, and the server reads it. */
import { get } from "../../../club/js/api.js";
import { byId, set, write } from "../../../club/js/dom.js";
import { gettext } from "../../../club/js/wording.js";
import { turnIn } from "../analysis/words.js";
import { Squares } from "../board/squares.js";
import { FILES, piecesOf } from "../position.js";
import { mountPalette } from "./palette.js";
import { Placer } from "./placer.js";

const TYPING_PAUSE_MS = 250;
const USUAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const EMPTY = "8/8/8/8/8/8/8/8 w - - 0 1";
/** @type {Record<string, [king: string, rook: string, letters: string]>} */
const HOMES = {
  K: ["e1", "h1", "KR"],
  Q: ["e1", "a1", "KR"],
  k: ["e8", "h8", "kr"],
  q: ["e8", "a8", "kr"],
};

/** @typedef {{fen: string | null, problem: string | null, ending?: string | null}} Verdict */

/** @param {import("../position.js").Pieces} pieces */
function placementOf(pieces) {
  const rows = [..."87654321"].map((rank) => [...FILES].map((at) => pieces.get(at + rank) ?? "_"));
  const whole = rows.map((row) => row.join("")).join("/");
  return whole.replace(/_+/g, (gap) => String(gap.length));
}

/** @param {Verdict} verdict */
function inWords({ fen, problem, ending }) {
  if (problem || !fen) return problem ?? "";
  if (ending) return gettext("A game cannot start here, as it would be over already.");
  return turnIn(fen);
}

/**
 * @param {HTMLFormElement} form has the editor's markup, and a choice of `options.rules`
 * @param {(verdict: Verdict, rules: string) => void} [onVerdict] with no `fen` while it is unknown
 */
export function mountEditor(form, onVerdict = () => {}) {
  const text = /** @type {HTMLTextAreaElement} */ (byId("position"));
  const side = /** @type {HTMLSelectElement} */ (byId("editor-side"));
  const rights = [...byId("editor-castling").querySelectorAll("input")];
  const squares = new Squares(byId("preview"));
  const placer = new Placer(squares, writeText);
  const rules = () => String(new FormData(form).get("options.rules"));
  let [asked, timer] = [0, 0];

  /** A right can be had only while its king and rook are at home. */
  function offerRights() {
    for (const box of rights) {
      const [king, rook, letters] = HOMES[box.value];
      box.disabled = `${placer.pieces.get(king)}${placer.pieces.get(rook)}` !== letters;
      box.checked &&= !box.disabled;
    }
    byId("editor-castling").hidden = rules() !== "standard";
  }

  function writeText() {
    offerRights();
    const castling = rights.map((box) => (box.checked ? box.value : "")).join("") || "-";
    text.value = `${placementOf(placer.pieces)} ${side.value} ${castling} - 0 1`;
    check(0, false);
  }

  /** @param {string} fen */
  function show(fen) {
    placer.pieces = piecesOf(fen);
    placer.cancel();
    side.value = fen.split(" ")[1];
    for (const box of rights) box.checked = fen.split(" ")[2].includes(box.value);
    offerRights();
  }

  /**
   * @param {number} pause
   * @param {boolean} isTyped if so, the board is drawn from the answer
   */
  function check(pause, isTyped) {
    const question = ++asked;
    onVerdict({ fen: null, problem: null }, rules());
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const query = new URLSearchParams({ position: text.value.slice(0, 1001), rules: rules() });
      const refused = (/** @type {Error} */ error) => ({ fen: null, problem: error.message });
      /** @type {Verdict} */
      const verdict = await get(`chess/board?${query}`).catch(refused);
      if (question !== asked) return;
      if (isTyped && verdict.fen) show(verdict.fen);
      const isBad = Boolean(verdict.problem || verdict.ending);
      set(byId("position-verdict"), { class: isBad ? "problem" : "notice" });
      write(byId("position-verdict"), inWords(verdict));
      onVerdict(verdict, rules());
    }, pause);
  }

  /** @param {string} fen */
  function reset(fen) {
    show(fen);
    writeText();
  }

  mountPalette(byId("palette"), squares, placer);
  byId("editor-usual").addEventListener("click", () => reset(USUAL));
  byId("editor-clear").addEventListener("click", () => reset(EMPTY));
  byId("editor-flip").addEventListener("click", () => squares.orient(squares.bottom ? 0 : 1));
  for (const field of [side, ...rights]) field.addEventListener("change", writeText);
  form.addEventListener("input", ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    if (name.startsWith("options.")) check(TYPING_PAUSE_MS, true);
  });
  // After Back, the browser fills the text in again.
  addEventListener("pageshow", () => check(0, true));
  if (!text.value.trim()) show(USUAL);
  check(0, true);
}
