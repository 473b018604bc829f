/** A pupil's board in a lesson, and the projector's. */

import { post } from "../../../club/js/api.js";
import { byId, set, toast, write } from "../../../club/js/dom.js";
import { patiently } from "../../../club/js/retrying.js";
import { sound } from "../../../club/js/sounds.js";
import { gettext, sentences } from "../../../club/js/wording.js";
import { positionOf, spoken, turnIn, written } from "../analysis/words.js";
import { Board } from "../board/board.js";
import { listenToTyping, localMove } from "../notation.js";
import { sideToMove } from "../position.js";
import { connect } from "./connection.js";
import { arrowsOf, countIn, drawTally } from "./tally.js";

/** @import { Lesson, Question } from "./connection.js" */

const NO_PIECES = { fen: "8/8/8/8/8/8/8/8 w - - 0 1" };

const isProjector = "projector" in document.body.dataset;
/** @type {Lesson} */
let lesson = JSON.parse(byId("data").textContent ?? "");
/** This pupil's answers, by the question's number. Pushes are the same for everyone. */
const answers = new Map();
let isSending = false;

const ownAnswer = () => answers.get(lesson.question?.number);
const mayAnswer = () => !isProjector && lesson.question?.status === "open" && !ownAnswer();

/** @returns {import("../board/source.js").Position} */
function position() {
  const shown = lesson.board?.position ?? NO_PIECES;
  const legal = mayAnswer() ? lesson.question?.moves.map(({ uci }) => uci ?? "") : [];
  return { ...positionOf(shown), legal, side: mayAnswer() ? sideToMove(shown.fen) : null };
}

/** @param {string} move */
async function answer(move) {
  const question = lesson.question?.number;
  if (isSending) return;
  isSending = true;
  draw();
  const sending = patiently(() => post(`chess/lessons/${lesson.id}/answer`, { question, move }));
  const reply = await sending.catch((error) => error);
  isSending = false;
  if (reply.code) toast(reply.message);
  return reply.code ? draw() : receive(reply);
}

/** @param {Question} question */
function taskOf(question) {
  const own = question.moves.find(({ uci }) => uci === ownAnswer());
  const yours = own && gettext("You answered %(move)s.", { move: localMove(own.san) });
  if (question.status !== "open") {
    const any = question.tally?.length;
    return sentences(any ? gettext("The class’s answers.") : gettext("Nobody answered."), yours);
  }
  if (yours) return sentences(yours, gettext("Wait for the others."));
  if (isSending) return gettext("Sending your answer…");
  const turn = turnIn(lesson.board?.position.fen ?? "");
  if (isProjector) return sentences(turn, gettext("What would you play?"), countIn(question));
  return sentences(turn, gettext("Your turn: play one move."));
}

function draw() {
  const { board: shown, question } = lesson;
  set(byId("main"), { "data-on": Boolean(shown), "data-asking": mayAnswer() });
  board.update();
  if (!shown) return;
  const step = shown.position;
  const own = question?.status === "open" && ownAnswer() ? [`B${ownAnswer().slice(0, 4)}`] : [];
  const drawn = [...(step.shapes ?? []), ...own].map((code) => ({ code }));
  board.orient(shown.orientation === "black" ? 1 : 0);
  board.draw([...drawn, ...arrowsOf(question?.tally ?? [])]);
  drawTally(question?.tally ?? []);
  write(byId("lesson-title"), shown.title);
  write(byId("lesson-chapter"), shown.chapter === shown.title ? "" : shown.chapter);
  const turn = question || step.comment ? "" : turnIn(step.fen);
  write(byId("now-move"), step.uci ? written(step) : turn);
  byId("now").hidden = !(step.uci || turn || step.comment);
  write(byId("now-comment"), step.comment ?? "");
  write(byId("task"), question ? taskOf(question) : "");
  write(byId("announcer"), spoken(step));
}

/** @param {Lesson} news */
function receive(news) {
  const { question } = news;
  if (question?.answer) answers.set(question.number, question.answer);
  const isNew = question?.status === "open" && question.number !== lesson.question?.number;
  if (news.version >= lesson.version) lesson = news;
  if (isNew && mayAnswer()) sound("turn");
  draw();
}

const board = new Board(byId("board"), isProjector ? { position } : { position, act: answer });
listenToTyping((move) => answer(move).then(() => !mayAnswer()));
receive(lesson);
connect(lesson.id, receive, isProjector);
