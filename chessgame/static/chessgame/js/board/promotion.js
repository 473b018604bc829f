import { ask, make } from "../../../club/js/dom.js";
import { gettext, pgettext } from "../../../club/js/wording.js";
import { asOwnedBy } from "../position.js";

/**
 * Asks what a pawn becomes, in a dialog that lasts as long as the question.
 * @param {import("./source.js").Side} side
 * @param {AbortSignal} overtaken ends the question
 * @returns {Promise<string>} the piece's letter in UCI, or "" if the move is given up
 */
export async function choosePromotion(side, overtaken) {
  const title = gettext("Promote to");
  const names = {
    q: pgettext("chess piece", "Queen"),
    r: pgettext("chess piece", "Rook"),
    b: pgettext("chess piece", "Bishop"),
    n: pgettext("chess piece", "Knight"),
  };
  const choices = Object.entries(names).map(([value, name]) => {
    const piece = make("span", { class: "piece", "data-piece": asOwnedBy(side, value) });
    return make("button", { class: "button", value }, piece, name);
  });
  const form = make(
    "form",
    { method: "dialog", class: "stack" },
    make("h2", {}, title),
    make("div", { class: "choices" }, ...choices),
    make("button", { class: "button quiet", value: "" }, gettext("Cancel")),
  );
  const dialog = /** @type {HTMLDialogElement} */ (make("dialog", { "aria-label": title }, form));
  document.body.append(dialog);
  const letter = await ask(dialog, overtaken);
  dialog.remove();
  return letter;
}
