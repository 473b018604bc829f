import { byId } from "../../../club/js/dom.js";
import { mountUses } from "../analysis/uses.js";
import { mountEditor } from "./editor.js";

const form = /** @type {HTMLFormElement} */ (byId("editor-form"));
const offer = mountUses();

mountEditor(form, ({ fen, problem, ending }, rules) => {
  offer(fen && !problem ? { fen, rules, isOver: Boolean(ending) } : null);
  // So that a reload, or a link, gives the same position.
  if (!fen) return;
  const query = new URLSearchParams(location.search);
  query.set("position", fen);
  query.set("rules", rules);
  history.replaceState(null, "", `?${query}`);
});
