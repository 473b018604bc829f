/** On an arena game's page, as the next game starts too soon to go anywhere else first. */
import { post } from "../api.js";
import { byId, set, toast } from "../dom.js";
import { gettext } from "../wording.js";

const button = byId("pause");

button.addEventListener("click", async () => {
  try {
    await post(`tournaments/${button.dataset.tournament}/pause`);
    set(button, { disabled: true });
    toast(gettext("Paused. To play on, go to the standings."));
  } catch (/** @type {any} */ error) {
    toast(error.message);
  }
});
