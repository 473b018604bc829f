/** The buttons and keys that walk through the tree. */
import { byId, isPageKey, make, set } from "../../../club/js/dom.js";
import { written } from "./words.js";

/** @type {Record<string, string | undefined>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "forward",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
};

/** @param {import("./analysis.js").Analysis} analysis */
export function mountWalking(analysis) {
  /** The nearest move on the way here that has others beside it. */
  const fork = () =>
    analysis.node.line.findLast(({ parent }) => parent && analysis.choices(parent).length > 1);

  /** @param {number} by */
  function sideways(by) {
    const node = fork();
    const choices = node?.parent ? analysis.choices(node.parent) : [];
    analysis.go(node && choices.at((choices.indexOf(node) + by) % choices.length));
  }

  function toTheEnd() {
    let { node } = analysis;
    while (analysis.choices(node).length) [node] = analysis.choices(node);
    analysis.go(node);
  }

  /** @type {Record<string, () => unknown>} */
  const steps = {
    first: () => analysis.go(analysis.root),
    back: () => analysis.go(analysis.node.parent),
    forward: () => analysis.forward(),
    last: toTheEnd,
    above: () => sideways(-1),
    below: () => sideways(1),
  };
  const buttons = [...byId("stepper").querySelectorAll("button")];
  for (const button of buttons) {
    button.addEventListener("click", () => analysis.exercise || steps[button.dataset.step ?? ""]());
  }
  document.addEventListener("keydown", (event) => {
    const step = KEYS[event.key];
    if (!step || !isPageKey(event) || analysis.exercise) return;
    // With no variation near, these scroll the page as usual.
    if (["above", "below"].includes(step) && !fork()) return;
    event.preventDefault();
    steps[step]();
  });

  function drawForks() {
    const choices = analysis.exercise ? [] : analysis.choices(analysis.node);
    const offered = choices.map((node) => {
      const label = written({ ...node.row, ...node.notes });
      const button = make("button", { class: "button", translate: "no" }, label);
      button.addEventListener("click", () => analysis.go(node));
      return button;
    });
    byId("forks").replaceChildren(...(offered.length > 1 ? offered : []));
  }

  analysis.on("draw", () => {
    const { node, exercise } = analysis;
    const { children, row } = node;
    for (const button of buttons) {
      const isBackward = ["first", "back"].includes(button.dataset.step ?? "");
      const mayGo = isBackward ? node.parent : children.length || row.more;
      set(button, { "aria-disabled": Boolean(exercise || !mayGo) && "true" });
    }
  });
  for (const type of ["go", "tree"]) analysis.on(type, drawForks);
}
