/** What every page does for someone who is logged in. */
import { byId } from "./dom.js";
import { applyLooks } from "./looks.js";
import { rememberChoices } from "./preferences.js";
import { watchWaitingGames } from "./waiting.js";

applyLooks();
rememberChoices();
watchWaitingGames();

const menu = byId("account-menu");
document.addEventListener("click", ({ target }) => menu.contains(target) || (menu.open = false));
menu.addEventListener("keydown", ({ key }) => key === "Escape" && (menu.open = false));
