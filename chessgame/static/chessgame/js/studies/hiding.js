/** A chapter that hides the moves to come. A reader is sent each only on finding it, or asking. */
import { get } from "../../../club/js/api.js";
import { byId, set, toast, write } from "../../../club/js/dom.js";
import { gettext } from "../../../club/js/wording.js";

/** @import { Node, Row } from "../analysis/tree.js" */

/**
 * @param {import("../analysis/analysis.js").Analysis} analysis
 * @param {string} path of the chapter in the API
 */
export function mountHiding(analysis, path) {
  const isWhole = analysis.root.row.more === undefined;
  /** Moves that the chapter does not have. @type {WeakSet<Node>} */
  const strays = new WeakSet();

  /**
   * @param {Node} node
   * @param {boolean} reveal
   */
  async function learn(node, reveal) {
    const query = new URLSearchParams({ path: node.path.join(), reveal: String(reveal) });
    /** @type {Row[]} */
    const rows = (await get(`${path}?${query}`)).nodes;
    rows.slice(1).reduce((parent, row) => {
      const child = parent.adopt(row);
      if (child.row.more === undefined) child.take(row);
      if (row.main) child.promote();
      return child;
    }, analysis.root);
    analysis.emit("tree");
    analysis.emit("draw");
  }

  /** @type {(verdict: string | null, words: string) => void} */
  function say(verdict, words) {
    set(byId("guess"), { "data-verdict": verdict });
    write(byId("guess"), words);
  }

  /** @param {Node} node */
  async function judge(node) {
    const { parent } = node;
    if (!analysis.conceals || !parent) return;
    if (!(isWhole ? parent.children.some((each) => !strays.has(each)) : parent.row.more)) return;
    if (!isWhole) await learn(node, false);
    if (node !== analysis.node) return;
    const isKnown = isWhole ? !strays.has(node) : node.row.more !== undefined;
    const isMain = isKnown && node.isFirst && node.row.main !== false;
    if (isMain) say("right", gettext("Yes, that is the move!"));
    else if (isKnown) say("wrong", gettext("That is a side line. Go back, and try again."));
    else say("wrong", gettext("That is not the move. Go back, and try again."));
  }

  function prompt() {
    const { node, conceals } = analysis;
    const hasMore = node.row.more ?? node.children.length > 0;
    const task = gettext("What comes next? Play it, or step on to see it.");
    say(null, conceals && hasMore && !node.children[0]?.isSeen ? task : "");
  }

  const complain = (/** @type {Error} */ error) => toast(error.message);
  analysis.on("go", prompt);
  analysis.on("played", ({ node, isNew }) => {
    if (isNew) strays.add(node);
    judge(node).catch(complain);
  });
  if (!isWhole) {
    analysis.expand = async (node) => {
      if (node.row.more && !node.children[0]?.row.main) await learn(node, true).catch(complain);
    };
  }
  const toggle = /** @type {HTMLInputElement} */ (byId("show-hidden"));
  set(toggle.closest("label") ?? toggle, { hidden: !isWhole });
  toggle.addEventListener("change", () => {
    analysis.conceals = !toggle.checked;
    analysis.start();
  });
}
