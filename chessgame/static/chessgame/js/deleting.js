/** A form with `data-delete` deletes imported games: some `games`, those of a `search`, or `all`. */
import { send } from "../../club/js/api.js";
import { toast } from "../../club/js/dom.js";
import { gettext } from "../../club/js/wording.js";

const PATIENCE_MS = 30 * 60_000;

/** @param {HTMLFormElement} form */
function choiceOf(form) {
  const kind = form.dataset.delete ?? "";
  const fields = new FormData(form);
  const value = String(fields.get(kind));
  if (kind === "games") return { games: value.split(" ") };
  // Only the games that the page counted, whatever was imported since.
  const until = fields.get("until");
  return kind === "search" ? { search: value, until } : { all: true, until };
}

/** @param {() => unknown} showResult */
export function handleDeleting(showResult) {
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement && form.dataset.delete)) return;
    event.preventDefault();
    const button = form.querySelector("button");
    if (!button || !confirm(button.dataset.confirm)) return;
    const label = button.textContent;
    Object.assign(button, { disabled: true, textContent: gettext("Deleting…") });
    try {
      const body = JSON.stringify(choiceOf(form));
      await send("chess/imports/delete", body, "application/json", PATIENCE_MS);
      await showResult();
    } catch (error) {
      Object.assign(button, { disabled: false, textContent: label });
      toast(/** @type {Error} */ (error).message);
    }
  });
}
