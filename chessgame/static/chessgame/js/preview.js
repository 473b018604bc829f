/** Shows a pasted starting position as the server reads it, or why it will not do. */
import { readForm } from "../../club/js/api-forms.js";
import { post } from "../../club/js/api.js";
import { byId } from "../../club/js/dom.js";
import { gettext } from "../../club/js/wording.js";
import { Board } from "./board/board.js";
import { sideToMove } from "./position.js";

const TYPING_PAUSE_MS = 250;

const form = byId("new-game");
let position = { fen: "8/8/8/8/8/8/8/8 w" };
const board = new Board(byId("preview"), { position: () => position });
let timer;
let asked = 0;

async function preview() {
  const { options } = readForm(form);
  const question = ++asked;
  const answer = options.position.trim() ? post("chess/positions", options) : Promise.resolve({});
  const { fen, problem } = await answer.catch((error) => ({ problem: error.message }));
  if (question !== asked) return;
  byId("preview").hidden = !fen;
  if (fen) position = { fen };
  board.update();
  const verdict = byId("position-verdict");
  verdict.className = problem ? "problem" : "hint";
  const turns = [gettext("White to move."), gettext("Black to move.")];
  verdict.textContent = problem ?? (fen ? turns[sideToMove(fen)] : "");
}

form.addEventListener("input", ({ target }) => {
  if (!target.name.startsWith("options.")) return;
  clearTimeout(timer);
  timer = setTimeout(preview, TYPING_PAUSE_MS);
});
