/** The computer's review, written into the game's tree as an annotator would. */

import { get, post } from "../../../club/js/api.js";
import { byId, set, sleep, toast, write } from "../../../club/js/dom.js";
import { gettext, sentences } from "../../../club/js/wording.js";
import { localMove } from "../notation.js";
import { drawGraph, drawSummary } from "./graph.js";
import { mountTryAgain } from "./try-again.js";

/** @import { Node, Row } from "../analysis/tree.js" */
/** @typedef {{number: number, seat: number, expectation: number, mark: string | null,
 *   better: string, better_san: string, line: Row[], why: string | null,
 *   reply: string | null}} Reviewed */
/** @typedef {{id: string, you: number | null, moves: string[]}} Game */

const POLL_MS = 800;
/** @type {Record<string, [glyph: number, say: (moves: Record<string, string>) => string]>} */
const MARKS = {
  inaccuracy: [6, (moves) => gettext("%(played)s is an inaccuracy.", moves)],
  mistake: [2, (moves) => gettext("%(played)s is a mistake.", moves)],
  blunder: [4, (moves) => gettext("%(played)s is a blunder.", moves)],
};

/**
 * What the reader has written there stands.
 * @param {Node} node
 * @param {Reviewed} move
 */
function annotate(node, { mark, why, better, better_san: san, line, reply }) {
  const [glyph, say] = MARKS[mark ?? ""];
  const { notes, parent } = node;
  const advice = better && gettext("%(better)s was better.", { better: localMove(san) });
  notes.comment ||= sentences(say({ played: localMove(node.san) }), why, advice);
  if (!notes.glyphs.length) notes.glyphs = [glyph];
  if (!parent || !better || parent.child(better)) return;
  line.reduce((last, step) => last.adopt(step), parent);
  parent.notes.shapes = [...parent.notes.shapes, `B${better.slice(0, 4)}`];
  if (reply) notes.shapes = [...notes.shapes, `R${reply.slice(0, 4)}`];
}

/**
 * @param {import("../analysis/analysis.js").Analysis} analysis
 * @param {import("../analysis/stage.js").Stage} stage
 * @param {Game} game
 */
export function mountReview(analysis, stage, game) {
  const path = `games/${game.id}/review`;
  /** @type {{status: string, reviewer: string, moves: Reviewed[], players: any[]}} */
  let review = { status: "unknown", reviewer: "", moves: [], players: [] };
  let annotated = 0;
  const offerTrying = mountTryAgain(analysis, stage, game);

  /** How many of the game's own moves lead to the position on show. */
  function plyOnShow() {
    const { path: moves } = analysis.node;
    const parting = moves.findIndex((move, index) => move !== game.moves[index]);
    return parting < 0 ? moves.length : parting;
  }

  /** The start of the better line, if a marked move is on show. */
  function betterLine() {
    const { node } = analysis;
    const move = plyOnShow() === node.path.length ? review.moves[plyOnShow() - 1] : null;
    return move?.mark ? node.parent?.child(move.better) : undefined;
  }

  function drawPosition() {
    if (review.moves.length) drawGraph(review.moves, game.moves.length, plyOnShow());
    byId("better-line").hidden = !betterLine();
  }

  function draw() {
    const { status, moves, players, reviewer } = review;
    for (const move of moves.slice(annotated).filter(({ mark }) => mark)) {
      const node = analysis.root.at(game.moves.slice(0, move.number));
      if (node) annotate(node, move);
    }
    annotated = moves.length;
    byId("review-start").hidden = status !== "none";
    const progress = { max: game.moves.length, value: moves.length || null };
    set(byId("review-progress"), { hidden: status !== "running", ...progress });
    byId("review-results").hidden = !moves.length;
    drawSummary(players);
    write(byId("review-by"), gettext("Reviewed by %(reviewer)s.", { reviewer }));
    offerTrying(status === "done" ? moves : []);
    analysis.emit("tree");
    analysis.emit("draw");
  }

  /** @param {Promise<typeof review>} asking */
  async function follow(asking) {
    review = await asking.catch(({ message }) => {
      toast(message);
      return { ...review, status: "none" };
    });
    draw();
    while (review.status === "running") {
      await sleep(POLL_MS);
      review = await get(path).catch(() => review);
      if (review.moves.length !== annotated || review.status !== "running") draw();
    }
  }

  byId("review-start").addEventListener("click", () => follow(post(path)));
  byId("better-line").addEventListener("click", () => analysis.go(betterLine()));
  byId("review-graph").addEventListener("click", ({ clientX }) => {
    const { left, width } = byId("review-graph").getBoundingClientRect();
    const ply = Math.round(((clientX - left) / width) * game.moves.length);
    analysis.go(analysis.root.toward(game.moves.slice(0, ply)));
  });
  analysis.on("draw", drawPosition);
  analysis.on("afresh", () => {
    annotated = 0;
    draw();
  });
  follow(get(path));
}
