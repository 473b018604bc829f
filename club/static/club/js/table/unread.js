import { byId, write } from "../dom.js";
import { forTab, keepForTab } from "../tab-storage.js";
import { gettext, ngettext } from "../wording.js";

/**
 * The button that leads to the chat, and counts the lines that came while it was off the screen.
 * @param {import("./table.js").Table} table
 * @param {HTMLElement} panel
 */
export function mountUnread(table, panel) {
  const name = `read.${table.view.id}`;
  /** @type {number[]} */
  let unread = [];
  let isInView = false;

  function draw() {
    if (isInView && unread.length) keepForTab(name, unread.at(-1));
    if (isInView) unread = [];
    const count = unread.length;
    byId("unread").hidden = !count;
    write(byId("unread"), String(count));
    const label = ngettext("Chat: %(count)s new message", "Chat: %(count)s new messages", count);
    byId("to-chat").setAttribute("aria-label", count ? label : gettext("Go to the chat"));
  }

  /** @param {IntersectionObserverEntry[]} changes */
  function follow(changes) {
    isInView = Boolean(changes.at(-1)?.isIntersecting);
    draw();
  }

  // The newest line is just above the field.
  new IntersectionObserver(follow).observe(/** @type {Element} */ (panel.querySelector("form")));
  byId("to-chat").addEventListener("click", () => {
    panel.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement} */ (panel.querySelector(".chat-lines")).focus({ preventScroll: true });
  });
  draw();

  return {
    /** @param {{id: number, name: string}} line */
    add(line) {
      if (line.id > forTab(name) && line.name !== document.body.dataset.name) unread.push(line.id);
      draw();
    },
  };
}
