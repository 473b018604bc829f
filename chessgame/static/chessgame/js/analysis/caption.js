/** What is said about the position on show: beside the board, and to a screen reader. */
import { byId, write } from "../../../club/js/dom.js";
import { gettext, sentences } from "../../../club/js/wording.js";
import { titleOf } from "../opening.js";
import { drawingsInWords, spoken, turnIn, written } from "./words.js";

/** @type {Record<string, string | undefined>} */
const ENDINGS = {
  checkmate: gettext("Checkmate."),
  stalemate: gettext("Stalemate."),
  insufficient_material: gettext("Neither side can checkmate."),
};

/** @param {import("./analysis.js").Analysis} analysis */
export function mountCaption(analysis) {
  analysis.on("draw", () => {
    const { node, facts } = analysis;
    const step = { ...node.row, ...node.notes };
    const heading = node.parent ? written(step) : turnIn(node.fen);
    write(byId("now-move"), sentences(heading, ENDINGS[facts?.ending ?? ""]));
    write(byId("now-comment"), sentences(step.before, step.comment));
    write(byId("opening"), titleOf(node.line.findLast(({ row }) => row.opening)?.row.opening));
  });
  analysis.on("go", () => {
    const { node, exercise } = analysis;
    write(byId("announcer"), exercise ? "" : spoken({ ...node.row, ...node.notes }));
  });
  analysis.on("edit", ({ edit }) => {
    if (edit.shapes)
      write(byId("announcer"), drawingsInWords(edit.shapes) || gettext("Nothing is drawn."));
  });
}
