/** What can be done from a position: play it, invite someone, copy it, or keep it in a study. */
import { post } from "../../../club/js/api.js";
import { byId, copy, set, write } from "../../../club/js/dom.js";
import { gettext } from "../../../club/js/wording.js";
import { playOn } from "../play-on.js";
import { flatten } from "./tree.js";

/** @import { Node } from "./tree.js" */
/** @typedef {{fen: string, rules: string, isOver: boolean, root?: Node}} Subject */

/** @param {Subject} subject */
function chapterOf({ fen, rules, root }) {
  if (!root) return { rules, position: fen };
  const nodes = flatten(root).map((row) => {
    const { parent, uci, aside, before, comment, glyphs, shapes, commands } = row;
    return { parent, uci, aside, before, comment, glyphs, shapes, commands };
  });
  return { rules, position: root.fen, nodes };
}

/** @param {() => Subject} subject */
function mountKeeping(subject) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("keep-dialog"));
  const form = /** @type {HTMLFormElement} */ (dialog.firstElementChild);
  byId("keep").addEventListener("click", () => dialog.showModal());
  byId("keep-cancel").addEventListener("click", () => dialog.close());
  addEventListener("pagehide", () => dialog.close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { study, name } = Object.fromEntries(new FormData(form));
    const chapter = { ...chapterOf(subject()), name };
    const saving = study
      ? post(`chess/studies/${study}/chapters`, chapter)
      : post("chess/studies", { name, chapter });
    const { id, chapters, message } = await saving.catch((error) => error);
    write(byId("keep-problem"), message ?? "");
    if (id) location.assign(`/chess/studies/${id}?chapter=${chapters.at(-1).id}`);
  });
}

/** @returns {(subject: Subject | null) => void} offers them for a position, or with null for none */
export function mountUses() {
  /** @type {Subject} */
  let offered;
  mountKeeping(() => offered);
  byId("play-computer").addEventListener("click", () => playOn(offered.fen, offered.rules));
  byId("copy-fen").addEventListener("click", () => {
    copy(offered.fen, gettext("The position is copied."));
  });
  return (subject) => {
    offered = subject ?? offered;
    const query = subject && new URLSearchParams({ position: subject.fen, rules: subject.rules });
    for (const use of byId("uses").querySelectorAll(".button")) {
      const isOff = !subject || (subject.isOver && use.hasAttribute("data-plays"));
      const page = use.getAttribute("data-page");
      if (page) set(use, { href: !isOff && `${page}?${query}`, "aria-disabled": isOff && "true" });
      else set(use, { disabled: isOff });
    }
  };
}
