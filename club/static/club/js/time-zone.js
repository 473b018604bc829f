/** A new club is most likely where its organiser's browser is. */
import { byId } from "./dom.js";

const menu = /** @type {HTMLSelectElement} */ (byId("id_time_zone"));
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
const isKnown = [...menu.options].some(({ value }) => value === here);
if (isKnown && !menu.querySelector("[selected]")) menu.value = here;
