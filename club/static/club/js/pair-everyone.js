import { followChoices } from "./choices.js";
import { byId } from "./dom.js";

followChoices(byId("new-game"));
