import { byId } from "../../../club/js/dom.js";
import { mountCaption } from "./caption.js";
import { mountEngine } from "./engine.js";
import { mountExplorer } from "./explorer.js";
import { keepFocus } from "./focus.js";
import { mountMoveTree } from "./move-tree.js";
import { Stage } from "./stage.js";
import { mountUses } from "./uses.js";
import { mountWalking } from "./walking.js";

/** What the server put into the page. @param {string} id */
export const pageData = (id = "data") => JSON.parse(byId(id).textContent ?? "");

/**
 * All that every analysis board has.
 * @param {import("./analysis.js").Analysis} analysis
 * @param {boolean} isBlackBelow
 */
export function mountTools(analysis, isBlackBelow) {
  const stage = new Stage(analysis, isBlackBelow ? 1 : 0);
  mountMoveTree(analysis);
  mountWalking(analysis);
  mountCaption(analysis);
  mountEngine(analysis, stage);
  mountExplorer(analysis);
  keepFocus(analysis);
  const offer = mountUses();
  analysis.on("draw", () => {
    const { node, rules, root, facts } = analysis;
    offer({ fen: node.fen, rules, root, isOver: Boolean(facts?.ending) });
  });
  return stage;
}
