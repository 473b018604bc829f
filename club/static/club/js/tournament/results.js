/** A result in one tap. It shows as soon as the server has it, ahead of the page's next reading. */
import { post } from "../api.js";
import { set, toast } from "../dom.js";
import { gettext } from "../wording.js";

/** @type {(line: HTMLElement, result: string | null) => void} */
function show(line, result) {
  line.dataset.result = result ?? "";
  for (const button of line.querySelectorAll("[data-gives][aria-pressed]")) {
    set(button, { "aria-pressed": String(button.getAttribute("data-gives") === result) });
  }
}

/** @type {(line: HTMLElement, result: string) => Promise<void>} */
async function give(line, result) {
  const was = line.dataset.result;
  if (result === was || line.hasAttribute("aria-busy")) return;
  const question = gettext("Change the result of board %(number)s?", {
    number: line.dataset.number ?? "",
  });
  if (was && !confirm(question)) return;
  set(line, { "aria-busy": "true" });
  try {
    const sent = { result: result || null, was: was || null };
    const answer = await post(`${line.dataset.pairing}/result`, sent);
    show(line, answer.result);
    if (answer.note) toast(answer.note);
  } catch (/** @type {any} */ error) {
    if (error.code === "overtaken") show(line, error.result);
    toast(error.message);
  }
  set(line, { "aria-busy": null });
}

/** @param {HTMLElement} boards */
export function followResults(boards) {
  boards.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    const line = button?.closest("li");
    if (!button || !line) return;
    if (button.dataset.gives !== undefined) give(line, button.dataset.gives);
    if (button.dataset.more !== undefined) {
      const isHidden = line.querySelector(".others")?.toggleAttribute("hidden");
      set(button, { "aria-expanded": String(!isHidden) });
    }
  });
}
