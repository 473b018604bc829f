/** The form for a new tournament. Given a stored one, it edits that. */
import { followChoices } from "../choices.js";
import { byId } from "../dom.js";
import { startFrom } from "../stored-values.js";

const form = /** @type {HTMLFormElement} */ (byId("new-tournament"));
// What a hidden field stands for. An edit must say so, or the stored value would stay.
const UNSEEN = {
  boards: "screen",
  games_per_pairing: 1,
  games_at_once: 1,
  one_bot_per_owner: false,
};

form.addEventListener("change", () => {
  if (form.format.value !== "arena") return;
  form.boards.value = "screen";
  form.pace.value = "minutes";
});

if (byId("stored")) {
  const stored = JSON.parse(byId("stored").textContent);
  startFrom(form, { ...stored, pace: stored.clock.days ? "days" : "minutes" });
  form.addEventListener("sending", (event) => {
    const data = /** @type {CustomEvent} */ (event).detail;
    // The API knows options for which the form has no field.
    const kept = data.game === stored.game ? stored.options : {};
    Object.assign(data, { ...UNSEEN, ...data, options: { ...kept, ...data.options } });
  });
}

followChoices(form);
