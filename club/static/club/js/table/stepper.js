import { byId, isPageKey, set } from "../dom.js";

const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

/** The buttons and keys that step through a game, and the marks in its list of moves. */
export function mountStepper(table) {
  const { history } = table;
  const steps = {
    first: () => history.show(0),
    back: () => history.step(-1),
    forward: () => history.step(1),
    last: () => history.show(Infinity),
  };
  const buttons = byId("stepper").querySelectorAll("[data-step]");
  for (const button of buttons) button.addEventListener("click", steps[button.dataset.step]);
  document.addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || !isPageKey(event)) return;
    event.preventDefault();
    steps[KEYS[event.key]]();
  });

  const list = document.querySelector(".record > ol");
  list.addEventListener("click", ({ target }) => {
    const entry = target.closest("[data-position]");
    if (entry) history.show(Number(entry.dataset.position));
  });

  function draw() {
    for (const button of buttons) {
      const backward = ["first", "back"].includes(button.dataset.step);
      set(button, { "aria-disabled": (backward ? history.position === 0 : history.isLive) && "true" });
    }
    const entries = [...list.querySelectorAll("[data-position]")];
    const current = history.position && entries.find((each) => each.dataset.position >= history.position);
    for (const entry of entries) set(entry, { "aria-current": entry === current && "step" });
    if (history.isLive) list.scrollTop = list.scrollHeight;
    else list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  }
  table.on("frame", draw);
  table.on("moves", draw);
}
