/** Writing on the move on show, and promoting or deleting it. */
import { byId, isPageKey, make, set } from "../../../club/js/dom.js";
import { ngettext } from "../../../club/js/wording.js";
import { GLYPHS, written } from "./words.js";

/** @param {import("./analysis.js").Analysis} analysis */
export function mountNotes(analysis) {
  const texts = /** @type {const} */ (["before", "comment"]).map((name) => {
    const field = /** @type {HTMLTextAreaElement} */ (byId(`note-${name}`));
    field.addEventListener("input", () => analysis.edit({ type: "note", [name]: field.value }));
    return { name, field };
  });

  const glyphButtons = GLYPHS.flatMap((group) =>
    group.map(([number, sign, meaning]) => {
      const names = { class: "button", value: number, title: meaning, "aria-label": meaning };
      const button = make("button", names, sign);
      button.addEventListener("click", () => {
        const { glyphs } = analysis.node.notes;
        const others = glyphs.filter((glyph) => !group.some(([each]) => each === glyph));
        analysis.edit({
          type: "note",
          glyphs: glyphs.includes(number) ? others : [...others, number],
        });
      });
      return { number, button };
    }),
  );
  byId("glyphs").replaceChildren(...glyphButtons.map(({ button }) => button));

  /** Promoting is done where the variation begins. */
  function promote() {
    const { node } = analysis;
    const start = node.line.findLast((each) => !each.isFirst);
    if (start) analysis.edit({ type: "promote" }, { node: start });
  }

  function remove() {
    const { node } = analysis;
    if (!node.parent) return;
    const count = node.all.length;
    const question = ngettext(
      "Delete %(move)s and its notes?",
      "Delete %(count)s moves, from %(move)s on?",
      count,
      { move: written(node.row) },
    );
    if (
      (count === 1 && !Object.values(node.notes).some((notes) => notes.length)) ||
      confirm(question)
    )
      analysis.edit({ type: "delete" });
  }

  byId("promote").addEventListener("click", promote);
  byId("to-main-line").addEventListener("click", () => analysis.edit({ type: "main-line" }));
  byId("delete-move").addEventListener("click", remove);
  document.addEventListener("keydown", (event) => {
    if (!isPageKey(event) || analysis.exercise) return;
    if (event.key === "Delete") remove();
    else if (event.key.toLowerCase() === "p") promote();
  });

  analysis.on("go", () => {
    set(byId("note-before").closest("label") ?? byId("note-before"), {
      hidden: !analysis.node.notes.before,
    });
  });
  analysis.on("draw", () => {
    const { node } = analysis;
    for (const { name, field } of texts) {
      if (field.value !== node.notes[name]) field.value = node.notes[name];
    }
    for (const { number, button } of glyphButtons) {
      const isOn = node.notes.glyphs.includes(number);
      set(button, { "aria-pressed": String(isOn), disabled: !node.parent });
    }
    const isMain = node.line.every((each) => each.isFirst);
    for (const id of ["promote", "to-main-line"]) set(byId(id), { disabled: isMain });
    set(byId("delete-move"), { disabled: !node.parent });
  });
}
