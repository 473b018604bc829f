/** Logs in with the code in the address's fragment, which a browser sends to no server or proxy. */
import { byId } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (byId("slip"));

function readCode() {
  const code = location.hash.slice(1);
  if (!code) return;
  // Or the next child at this tablet could go Back to it.
  history.replaceState(null, "", location.pathname);
  form.code.value = code;
  form.hidden = false;
  // Somebody else's link must not log a person out unasked.
  if (!document.body.dataset.account) form.requestSubmit();
}

readCode();
addEventListener("hashchange", readCode);
// A page that the browser keeps for Back must not keep the code.
addEventListener("pagehide", () => {
  form.code.value = "";
  form.hidden = true;
});
