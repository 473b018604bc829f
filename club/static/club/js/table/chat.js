import { byId, make, write } from "../dom.js";
import { gettext } from "../wording.js";
import { called, tagOf } from "./plate.js";
import { mountUnread } from "./unread.js";

export function mountChat(table) {
  const panel = byId("chat");
  if (!panel) return;
  const lines = panel.querySelector(".chat-lines");
  const form = panel.querySelector("form");
  const unread = mountUnread(table, panel);
  let after = 0;
  let known = 0;
  let fetching = Promise.resolve();

  async function fetchLines() {
    const { enabled, results } = await table.get(`/chat?after=${after}`);
    panel.hidden = byId("to-chat").hidden = !enabled;
    add(results);
  }

  function add(said) {
    for (const line of said.filter(({ id }) => id > after)) {
      const { id, name, text } = line;
      const tag = tagOf(line) && make("span", { class: "tag" }, tagOf(line));
      lines.append(make("p", {}, make("b", { title: name }, called(line)), tag && " ", tag, " ", make("bdi", {}, text)));
      after = id;
      unread.add({ id, name });
    }
    lines.scrollTop = lines.scrollHeight;
  }

  table.on("view", (previous) => {
    const { you, chat_lines: count, changes } = table.view;
    write(byId("chat-title"), you === null ? gettext("Spectators’ chat") : gettext("Chat"));
    const changedRoom = (you === null) !== (previous.you === null);
    if (changedRoom) {
      lines.replaceChildren();
      after = known = 0;
    }
    if (count === known) return;
    const pushed = changes && !changedRoom && known === previous.chat_lines && table.view.version === previous.version + 1;
    known = count;
    fetching = fetching.then(pushed ? () => add(changes.chat) : fetchLines).catch(() => (known = -1));
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const field = form.elements.text;
    const text = field.value.trim();
    field.value = "";
    // A line that is sent again is the same line, however the game has moved on.
    if (text && !(await table.send("chat", { text }, 0))) field.value ||= text;
  });
}
