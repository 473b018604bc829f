/** Fitting this tab's edits onto a chapter that may have been changed somewhere else. */
import { ask, byId, write } from "../../../club/js/dom.js";
import { gettext } from "../../../club/js/wording.js";
import { apply, NOTES, notesIn } from "../analysis/tree.js";
import { drawingsInWords, written } from "../analysis/words.js";

/** @import { Edit, Node, Notes } from "../analysis/tree.js" */

/**
 * An edit that waits to be saved.
 * @typedef {object} Change
 * @property {Edit} edit
 * @property {string} was what it overwrites, as this tab saw that
 * @property {string} where the move, for a person to read
 */

/**
 * What an edit would overwrite.
 * @type {(node: Node, edit: Edit) => string}
 */
function overwritten(node, edit) {
  if (edit.type === "delete") return JSON.stringify(node.all.map(({ uci, notes }) => [uci, notes]));
  return JSON.stringify(NOTES.filter((name) => name in edit).map((name) => node.notes[name]));
}

/** @type {(node: Node, edit: Edit) => Change} */
export const changeOf = (node, edit) => ({
  edit,
  was: overwritten(node, edit),
  where: node.parent ? written(node.row) : gettext("the start"),
});

/** @param {Partial<Notes>} notes has one of them */
function shown({ before, comment, glyphs, shapes = [] }) {
  const signs = glyphs && written({ fen: "- w - - 0 1", san: "", glyphs }, false);
  return before || comment || signs || drawingsInWords(shapes) || gettext("(nothing)");
}

/**
 * @param {string} question
 * @param {{mine: string, theirs: string, mayJoin: boolean}} [versions]
 * @returns {Promise<string>} "mine", "theirs" or "both"
 */
async function choose(question, versions) {
  write(byId("clash-question"), question);
  write(byId("clash-mine"), versions?.mine ?? "");
  write(byId("clash-theirs"), versions?.theirs ?? "");
  byId("clash-versions").hidden = !versions;
  byId("clash-both").hidden = !versions?.mayJoin;
  for (;;) {
    const choice = await ask(/** @type {HTMLDialogElement} */ (byId("clash")));
    if (choice) return choice;
  }
}

/**
 * @param {Node} node as it is stored
 * @param {Change} change
 * @returns {Promise<Edit | null>} what is to be done about it
 */
async function settle(node, { edit, was, where }) {
  const now = overwritten(node, edit);
  if (now === was || now === JSON.stringify(Object.values(notesIn(edit)))) return edit;
  if (edit.type === "delete") {
    const question = gettext(
      "You deleted %(move)s here, but it has been worked on somewhere else meanwhile.",
      { move: where },
    );
    return (await choose(question)) === "mine" ? edit : null;
  }
  const [name] = NOTES.filter((each) => each in edit);
  const [mine, theirs] = [edit[name] ?? "", node.notes[name]];
  const mayJoin = name !== "glyphs" && mine.length > 0 && theirs.length > 0;
  const choice = await choose(
    gettext("The notes on %(move)s were also changed somewhere else.", { move: where }),
    { mine: shown(edit), theirs: shown({ [name]: theirs }), mayJoin },
  );
  const both = name === "shapes" ? [...new Set([...theirs, ...mine])] : `${theirs}\n\n${mine}`;
  if (choice === "both") return { ...edit, [name]: both };
  return choice === "mine" ? edit : null;
}

/**
 * Makes the changes on the stored tree, and asks wherever one would overwrite what this tab has
 * not seen.
 * @param {Node} root
 * @param {Change[]} changes
 * @returns {Promise<Change[]>} those to send, which would now fit without a question
 */
export async function merge(root, changes) {
  /** @type {Change[]} */
  const fitted = [];
  /** @type {boolean | undefined} */
  let restores;

  /** @type {(node: Node, edit: Edit, where: string) => void} */
  function make(node, edit, where) {
    fitted.push({ edit, where, was: overwritten(node, edit) });
    apply(node, edit);
  }

  for (const change of changes) {
    const { edit, where } = change;
    const found = root.at(edit.path);
    if (found) {
      const settled = await settle(found, change);
      if (settled) make(found, settled, where);
    } else if (edit.type !== "delete") {
      const question = gettext("You worked on %(move)s here, but it was deleted somewhere else.", {
        move: where,
      });
      restores ??= (await choose(question)) === "mine";
      for (let node = root.toward(edit.path); restores; node = root.toward(edit.path)) {
        const move = edit.path[node.path.length];
        make(node, move ? { type: "move", path: node.path, move } : edit, where);
        if (!move) break;
      }
    }
  }
  return fitted;
}
