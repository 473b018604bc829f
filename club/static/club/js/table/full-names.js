/** Puts full names on the plates. Only the pages of those who may read them load it. */
import { byId, write } from "../dom.js";

/** @type {Map<string, string>} by login */
const names = new Map(Object.entries(JSON.parse(byId("full-names").textContent ?? "")));

/** A plate's title is its login. The table writes the name again with each view. */
function rename() {
  for (const name of document.querySelectorAll(".plate-name")) {
    const fullName = names.get(name.getAttribute("title") ?? "");
    if (fullName) write(name, fullName);
  }
}

new MutationObserver(rename).observe(byId("main"), { childList: true, subtree: true });
rename();
