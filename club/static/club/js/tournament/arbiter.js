/** For whoever runs a tournament. */
import { byId } from "../dom.js";
import { followResults } from "./results.js";
import { followSwaps } from "./swaps.js";

followResults(byId("round"));
followSwaps(byId("round"));

document.addEventListener("sent", ({ target }) => {
  if (target instanceof HTMLFormElement && "resets" in target.dataset) target.reset();
});
