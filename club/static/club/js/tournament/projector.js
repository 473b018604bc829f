/** Each list is as large as fits. One that cannot fit and be read turns its pages by itself. */
import { byId } from "../dom.js";

const SIZES_PX = [40, 36, 32, 29, 26, 24, 22, 20, 18, 16];
// Below this, a long name is cut short sooner than everyone's is made smaller.
const READABLE_PX = 24;
const PAGE_MS = 8000;

/** @type {() => HTMLElement[]} */
const lists = () => Array.from(document.querySelectorAll("[data-fitted]"));
/** @type {(list: HTMLElement) => number} */
const pagesOf = (list) => Math.ceil((list.scrollWidth - 1) / list.clientWidth);
/** @type {(list: HTMLElement) => boolean} */
const cutsAName = (list) =>
  [...list.querySelectorAll("span")].some((name) => name.scrollWidth > name.clientWidth);

let page = 0;

function fit() {
  for (const list of lists()) {
    for (const size of SIZES_PX) {
      list.style.fontSize = `${size}px`;
      if (pagesOf(list) <= 1 && (size <= READABLE_PX || !cutsAName(list))) break;
    }
    list.scrollLeft = (page % pagesOf(list)) * list.clientWidth;
  }
}

new MutationObserver(fit).observe(byId("panes"), { childList: true, subtree: true });
addEventListener("resize", fit);
setInterval(() => {
  page += 1;
  fit();
}, PAGE_MS);
fit();
