/** What waits for an answer: a draw, a takeback, a rematch. Each answer names its own offer. */
import { post } from "../api.js";
import { byId, make, toast } from "../dom.js";
import { waiting } from "../waiting.js";
import { gettext, pgettext } from "../wording.js";
import { nameOf } from "./plate.js";

const WORDS = {
  draw: {
    theirs: (name) => gettext("%(name)s offers a draw.", { name }),
    mine: gettext("You offered a draw."),
  },
  takeback: {
    theirs: (name) => gettext("%(name)s asks to take back a move.", { name }),
    mine: gettext("You asked to take back your move."),
  },
};
const ANSWERS = { accept: gettext("Accept"), decline: gettext("Decline"), withdraw: pgettext("an offer", "Withdraw") };

/** Whether a table ended while it was still waiting for its players. */
export const neverBegan = ({ ending }) => ["declined", "withdrawn", "expired"].includes(ending?.code);

export async function rematch(table) {
  const next = await table.send("rematch");
  if (next) location.assign(`/games/${next.id}`);
}

export function mountOffers(table) {
  const place = byId("offers");
  let withdrawn = null;

  /** @returns {Map<string, [string, Record<string, () => void>]>} by id: the text, and the answers */
  function standing() {
    const { view } = table;
    const offers = new Map();
    for (const { id, type, seat } of view.offers) {
      const answer = (verb) => table.send(`offers/${id}/${verb}`);
      const theirs = table.playing ? { accept: () => answer("accept"), decline: () => answer("decline") } : {};
      const mine = { withdraw: () => answer("decline", (withdrawn = id)) };
      offers.set(String(id), seat === view.you ? [WORDS[type].mine, mine] : [WORDS[type].theirs(nameOf(view, seat)), theirs]);
    }
    if (waiting.invitations.includes(view.rematch)) {
      const complain = (error) => toast(error.message);
      const accept = () => post(`games/${view.rematch}/join`).then(({ id }) => location.assign(`/games/${id}`), complain);
      const decline = () => post(`games/${view.rematch}/decline`).catch(complain);
      const text = neverBegan(view) ? gettext("The table is set again, and you are invited.") : gettext("You are invited to a rematch.");
      offers.set(view.rematch, [text, { accept, decline }]);
    }
    return offers;
  }

  function draw() {
    const offers = standing();
    for (const shown of [...place.children]) if (!offers.delete(shown.dataset.offer)) shown.remove();
    for (const [id, [text, answers]] of offers) {
      const buttons = Object.entries(answers).map(([code, answer]) => {
        const button = make("button", { class: code === "accept" ? "button primary" : "button" }, ANSWERS[code]);
        button.addEventListener("click", answer);
        return button;
      });
      place.append(make("div", { class: "offer cluster fill", "data-offer": id }, make("p", {}, text), ...buttons));
      table.emit("announce", text);
    }
    byId("status").toggleAttribute("data-asking", place.childElementCount > 0);
  }

  table.on("view", (previous) => {
    const { view } = table;
    const gone = ({ id, seat }) => seat === view.you && id !== withdrawn && !view.offers.some((offer) => offer.id === id);
    const refused = previous.offers.some(gone) && table.playing && view.move_count >= previous.move_count;
    if (refused) toast(gettext("Your offer was not taken."));
    draw();
  });
  document.addEventListener("games-changed", draw);
}
