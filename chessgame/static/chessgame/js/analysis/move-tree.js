/** The moves, with their comments and variations. The list is one tab stop. */
import { byId, make, set } from "../../../club/js/dom.js";
import { gettext, pgettext } from "../../../club/js/wording.js";
import { written } from "./words.js";

/** @import { Node } from "./tree.js" */

const TYPING_PAUSE_MS = 400;

/** @param {import("./analysis.js").Analysis} analysis */
export function mountMoveTree(analysis) {
  const list = byId("move-tree");
  /** @type {Map<Node, HTMLElement>} */
  const buttons = new Map();
  /** @type {HTMLElement | undefined} */
  let current;
  let hadFocus = false;
  let timer = 0;

  /** @param {string} text */
  const said = (text) => (text ? [make("span", { class: "said" }, text)] : []);

  /**
   * @param {Node} node
   * @param {boolean} isNumbered
   */
  function buttonFor(node, isNumbered) {
    const glyph = node.notes.glyphs.find((number) => number <= 6);
    const label = written({ ...node.row, ...node.notes }, isNumbered);
    const button = make("button", { tabindex: -1, "data-glyph": glyph, translate: "no" }, label);
    button.addEventListener("click", () => analysis.go(node));
    buttons.set(node, button);
    return button;
  }

  /**
   * The first of the choices and what follows it, with the others as variations.
   * @param {Node[]} choices
   * @returns {HTMLElement[]}
   */
  function lineOf(choices) {
    const parts = [];
    let isInterrupted = true;
    for (let [node, ...others] = choices; node; [node, ...others] = analysis.choices(node)) {
      const { before, comment } = node.notes;
      const group = { class: "variation", role: "group", "aria-label": gettext("Variation") };
      parts.push(
        ...said(before),
        buttonFor(node, isInterrupted || Boolean(before)),
        ...said(comment),
        ...others.map((other) => make("div", group, ...lineOf([other]))),
      );
      isInterrupted = Boolean(comment || others.length);
      const following = analysis.choices(node);
      if (following[0]?.row.aside) return [...parts, make("div", group, ...lineOf(following))];
    }
    return parts;
  }

  function drawTree() {
    hadFocus ||= list.contains(document.activeElement);
    buttons.clear();
    const { root } = analysis;
    const start = make(
      "button",
      { tabindex: -1, class: "start-of-tree" },
      pgettext("of a game", "Start"),
    );
    start.addEventListener("click", () => analysis.go(root));
    buttons.set(root, start);
    list.replaceChildren(start, ...said(root.notes.comment), ...lineOf(analysis.choices(root)));
    drawCursor();
  }

  function drawCursor() {
    const button = buttons.get(analysis.node);
    if (!button || button === current) return;
    if (current) set(current, { "aria-current": false, tabindex: -1 });
    set(button, { "aria-current": "step", tabindex: 0 });
    if (hadFocus || list.contains(document.activeElement)) button.focus({ preventScroll: true });
    [current, hadFocus] = [button, false];
    // Only the list scrolls: on a phone the page must stay on the board.
    const top = button.offsetTop - list.scrollTop;
    const isInView = top >= 0 && top + button.offsetHeight <= list.clientHeight;
    if (!isInView) list.scrollTop = button.offsetTop - list.clientHeight / 2;
  }

  analysis.on("tree", () => {
    clearTimeout(timer);
    // Drawing a large tree at every letter would hold up typing.
    const isTyping = document.activeElement instanceof HTMLTextAreaElement;
    if (isTyping) timer = setTimeout(drawTree, TYPING_PAUSE_MS);
    else drawTree();
  });
  analysis.on("go", drawCursor);
}
