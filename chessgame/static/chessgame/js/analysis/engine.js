/** The evaluation bar and the engine's lines. The server stops when another position is asked for. */

import { send } from "../../../club/js/api.js";
import { byId, make, set, sleep, toast, write } from "../../../club/js/dom.js";
import { isPassing } from "../../../club/js/retrying.js";
import { forTab, keepForTab } from "../../../club/js/tab-storage.js";
import { decimal, gettext, ngettext } from "../../../club/js/wording.js";
import { localMove } from "../notation.js";
import { numberAt, plyOf } from "./words.js";

/** @typedef {{score: number, mate: number | null, moves: {uci: string, san: string}[]}} Line */
/** @typedef {{status: string, stage: number, engine: string | null, depth: number,
 *   expectation: number | null, lines: Line[]}} Evaluation */

const SETTLE_MS = 250;
const AGAIN_MS = 2000;
const PATIENCE_MS = 25_000;

/** @type {(path: string, data?: object) => Promise<any>} It is safe to repeat, so needs no key. */
const call = (path, data = {}) =>
  send(`chess/${path}`, JSON.stringify(data), "application/json", PATIENCE_MS);

/** @param {Line} line */
function scoreOf({ score, mate }) {
  const sign = score < 0 ? "−" : "+";
  return mate ? `${sign}#${Math.abs(mate)}` : sign + decimal(Math.abs(score) / 100, 1);
}

/** @param {{score: number, mate?: number | null}} line */
function scoreInWords({ score, mate }) {
  if (mate && mate > 0) {
    return ngettext("White wins in %(count)s move.", "White wins in %(count)s moves.", mate);
  }
  if (mate)
    return ngettext("Black wins in %(count)s move.", "Black wins in %(count)s moves.", -mate);
  if (Math.abs(score) < 30) return gettext("The position is level.");
  const lead = decimal(Math.abs(score) / 100, 1);
  return score > 0
    ? gettext("White leads by %(lead)s pawns.", { lead })
    : gettext("Black leads by %(lead)s pawns.", { lead });
}

/**
 * @param {import("./analysis.js").Analysis} analysis
 * @param {import("./stage.js").Stage} stage
 */
export function mountEngine(analysis, stage) {
  const toggle = /** @type {HTMLInputElement} */ (byId("engine-on"));
  const rows = [...byId("engine-lines").querySelectorAll("button")];
  /** @type {Map<string, Evaluation>} */
  const known = new Map();
  let [turn, isAsking] = [0, false];

  /**
   * @param {Evaluation | undefined} found
   * @param {string} status
   */
  function draw(found, status) {
    const lines = found?.lines ?? [];
    const ply = plyOf(analysis.node.fen);
    rows.forEach((row, index) => {
      const line = lines[index];
      const moves = line?.moves
        .map(({ san }, n) => numberAt(ply + n, !n) + localMove(san))
        .join(" ");
      row.replaceChildren(...(line ? [make("b", {}, scoreOf(line)), " ", moves] : []));
      set(row, { value: line?.moves[0].uci, "data-empty": !line, disabled: !line });
    });
    write(byId("engine-status"), status);
    const share = found?.expectation ?? null;
    // While the next position is looked at, the bar stays where it was.
    if (share !== null) byId("bar").style.setProperty("--share", String(share));
    set(byId("bar"), {
      "aria-valuenow": share ?? 0.5,
      "aria-valuetext": lines[0] && scoreInWords(lines[0]),
    });
    stage.overlay("engine", lines[0] ? [{ code: `E${lines[0].moves[0].uci.slice(0, 4)}` }] : []);
  }

  /** @param {Evaluation | undefined} found */
  function show(found) {
    if (!found?.lines.length)
      return draw(found, found?.status === "done" ? "" : gettext("Thinking…"));
    const parts = { engine: found.engine ?? "", depth: found.depth };
    const isDone = found.status === "done";
    return draw(
      found,
      isDone
        ? gettext("%(engine)s, depth %(depth)s", parts)
        : gettext("%(engine)s, depth %(depth)s and thinking…", parts),
    );
  }

  function stop() {
    if (isAsking) call("evaluations/stop").catch(() => {});
    isAsking = false;
  }

  /** @param {boolean} isOn */
  function unfold(isOn) {
    for (const id of ["engine-lines", "bar"]) byId(id).hidden = !isOn;
  }

  async function follow() {
    const mine = ++turn;
    const question = { position: analysis.node.fen, rules: analysis.rules };
    const key = JSON.stringify(question);
    const isOn = toggle.checked && !analysis.exercise;
    unfold(isOn);
    if (isOn) show(known.get(key));
    else draw(undefined, "");
    if (!isOn || document.hidden || known.get(key)?.status === "done") return stop();
    await sleep(SETTLE_MS);
    while (mine === turn && known.get(key)?.status !== "done") {
      isAsking = true;
      const after = known.get(key)?.stage ?? 0;
      const found = await call("evaluations", { ...question, after }).catch((error) => error);
      if (mine !== turn) return;
      if (found instanceof Error) {
        draw(undefined, found.message);
        if (!isPassing(found)) return unfold(false);
      } else if (found.status !== "dropped") show(known.set(key, found).get(key));
      // It is dropped when another tab asks for another position.
      if (found instanceof Error || found.status === "dropped") await sleep(AGAIN_MS);
    }
    if (mine === turn) isAsking = false;
  }

  toggle.checked = Boolean(forTab("engine")) && !analysis.conceals;
  toggle.addEventListener("change", () => {
    keepForTab("engine", toggle.checked);
    follow();
  });
  for (const row of rows) {
    row.addEventListener("click", () =>
      analysis.play(row.value).catch(({ message }) => toast(message)),
    );
  }
  document.addEventListener("visibilitychange", follow);
  analysis.on("go", follow);
}
