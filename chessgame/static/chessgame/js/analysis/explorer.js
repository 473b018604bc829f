/** The moves that were played here from the position on show. It asks only while it is open. */

import { get } from "../../../club/js/api.js";
import { byId, make, sleep, toast, write } from "../../../club/js/dom.js";
import { gettext } from "../../../club/js/wording.js";
import { localMove } from "../notation.js";

/** @typedef {{uci: string, san: string, games: number, white: number, draws: number,
 *   black: number}} Played */

const SETTLE_MS = 150;
// A narrower part of the bar has no room for its number.
const LEAST_LABELLED = 0.12;

/** @param {Played} move */
function resultsOf({ games, white, draws, black }) {
  const parts = Object.entries({ white, draws, black }).map(([result, count]) => {
    const label = count / games >= LEAST_LABELLED && `${Math.round((100 * count) / games)}%`;
    const part = make("span", { "data-result": result }, label);
    part.style.flexGrow = String(count);
    return part;
  });
  const counts = { white, draws, black };
  const label = gettext("White won %(white)s, %(draws)s drawn, Black won %(black)s", counts);
  return make(
    "div",
    { class: "results", role: "img", "aria-label": label, title: label },
    ...parts,
  );
}

/** @param {import("./analysis.js").Analysis} analysis */
export function mountExplorer(analysis) {
  const section = /** @type {HTMLDetailsElement} */ (byId("explorer"));
  const games = /** @type {HTMLSelectElement} */ (byId("explorer-games"));
  const table = /** @type {HTMLTableElement} */ (byId("explorer-moves"));
  let turn = 0;

  /** @param {Played} move */
  function rowOf(move) {
    const button = make("button", { class: "button quiet", translate: "no" }, localMove(move.san));
    button.addEventListener("click", () => {
      analysis.play(move.uci).catch(({ message }) => toast(message));
    });
    const cells = [String(move.games), resultsOf(move)].map((content) => make("td", {}, content));
    return make("tr", {}, make("th", { scope: "row" }, button), ...cells);
  }

  async function ask() {
    const mine = ++turn;
    if (!section.open) return;
    table.ariaBusy = "true";
    await sleep(SETTLE_MS);
    if (mine !== turn) return;
    const query = { position: analysis.node.fen, rules: analysis.rules, games: games.value };
    const answer = get(`chess/explorer?${new URLSearchParams(query)}`);
    const { moves = [], message } = await answer.catch((error) => error);
    if (mine !== turn) return;
    table.ariaBusy = null;
    table.hidden = !moves.length;
    table.tBodies[0].replaceChildren(...moves.map(rowOf));
    const none = gettext("None of these games had this position in its first 15 moves.");
    write(byId("explorer-status"), message ?? (moves.length ? "" : none));
  }

  section.addEventListener("toggle", ask);
  games.addEventListener("change", ask);
  analysis.on("go", ask);
}
