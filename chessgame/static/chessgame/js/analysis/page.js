/** The free analysis board, and a finished game's. What is done on it lasts as long as the tab. */
import { byId } from "../../../club/js/dom.js";
import { forTab, keepForTab } from "../../../club/js/tab-storage.js";
import { gettext } from "../../../club/js/wording.js";
import { sideToMove } from "../position.js";
import { Analysis } from "./analysis.js";
import { mountNotes } from "./notes.js";
import { mountTools, pageData } from "./tools.js";
import { flatten } from "./tree.js";

const data = pageData();
const key = `analysis.${document.body.dataset.account}.${data.game ?? data.rules + data.nodes[0].fen}`;
const kept = forTab(key);
const analysis = new Analysis({ ...data, nodes: kept?.nodes ?? data.nodes });
const stage = mountTools(analysis, (data.you ?? sideToMove(analysis.root.fen)) === 1);
/** @type {string[]} */
const moves = data.nodes.slice(1).map((/** @type {{uci: string}} */ row) => row.uci);

/** A link from the game names the move to open at. A reload then stays where it was. */
function firstPath() {
  const ply = data.game && new URLSearchParams(location.search).get("ply");
  if (!ply) return kept?.path ?? [];
  history.replaceState(null, "", location.pathname);
  return moves.slice(0, Number(ply));
}

function keep() {
  keepForTab(key, { nodes: flatten(analysis.root), path: analysis.node.path });
}

// A phone may end a hidden page without a word.
document.addEventListener("visibilitychange", keep);
addEventListener("pagehide", keep);
byId("start-afresh").addEventListener("click", () => {
  if (!confirm(gettext("Take away all the moves and comments that you have added?"))) return;
  analysis.load(data, []);
  analysis.emit("afresh");
});

mountNotes(analysis);
analysis.start(analysis.root.toward(firstPath()));
if (data.game && moves.length) {
  const { mountReview } = await import("../review/review.js");
  mountReview(analysis, stage, { id: data.game, you: data.you, moves });
}
