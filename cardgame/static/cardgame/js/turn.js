import { byId, set, write } from "../../club/js/dom.js";
import { preference } from "../../club/js/preferences.js";
import { gettext, ngettext, sentences } from "../../club/js/wording.js";
import { tellLatest } from "./account.js";
import { cardName } from "./card-names.js";
import { sortCards } from "./card.js";
import { Hand } from "./hand.js";
import { tellHint, whatFits } from "./telling.js";

/** The player's part: choosing a card from the hand, and the buttons under it. */
export function mountTurn(table) {
  const hand = new Hand(byId("hand"), pick);
  let selected = null;
  // Only a card that the player chose is played by a second tap.
  let chosen = false;
  let objection = "";
  // The move count that an action was sent from. Its push may show before its answer comes.
  let sentFrom = null;

  const playable = () => table.legal.map((action) => action.slice(0, 2)).filter((code) => table.view.state.hand.includes(code));

  function pick(code) {
    if (code === selected && chosen) return play();
    chosen = true;
    selected = playable().includes(code) ? code : null;
    if (selected || !table.playing) objection = "";
    else if (!table.history.isLive) objection = gettext("This is an earlier move. Go to the latest to play.");
    else if (!table.legal.length) objection = gettext("Wait for your turn.");
    else objection = sentences(gettext("The %(card)s does not fit.", { card: cardName(code) }), whatFits(table.view.state));
    draw();
  }

  async function play() {
    const code = selected;
    if (!code) {
      objection = table.legal.length ? gettext("Choose a card from your hand first.") : "";
      return draw();
    }
    if (table.legal.includes(code)) return act(code);
    // An eight names a suit. For the last card of a hand, it cannot matter which.
    const suit = table.view.state.hand.length === 1 ? code[1] : await chooseSuit();
    if (suit) return act(`${code}:${suit}`);
    selected = null;
    draw();
  }

  /** The dialog may cover the hand, so it says how many of each suit are held. */
  function chooseSuit() {
    const plain = table.view.state.hand.filter((code) => code[0] !== "8");
    for (const note of byId("suit-chooser").querySelectorAll("small")) {
      const held = plain.filter((code) => code[1] === note.parentElement.value).length;
      note.textContent = ngettext("%(count)s held", "%(count)s held", held);
    }
    return table.ask(byId("suit-chooser"), () => table.legal.length > 0);
  }

  async function act(action) {
    const from = table.view.move_count;
    if (sentFrom === from || !table.legal.includes(action)) return;
    sentFrom = from;
    await table.act(action);
    if (sentFrom === from) sentFrom = null;
  }

  function draw() {
    const { view, history, legal } = table;
    const codes = history.state.hand ?? [];
    if (!playable().includes(selected)) selected = null;
    byId("hand").hidden = byId("sort").hidden = view.you === null;
    hand.draw(preference("sort-hand") ? sortCards(codes) : codes, legal.length ? playable() : null, selected);

    const stepping = table.playing && view.awaits_step;
    const stepHadFocus = document.activeElement === byId("step");
    byId("hand-buttons").hidden = !table.playing;
    byId("step").hidden = !stepping;
    byId("pass").hidden = !legal.includes("pass");
    set(byId("hand-buttons"), { "data-stepping": stepping, "data-passing": legal.includes("pass") });
    if (stepHadFocus && !stepping) byId("take").focus();
    // Not `disabled`, which would drop the keyboard's focus between turns.
    for (const id of ["take", "draw-pile"]) set(byId(id), { "aria-disabled": String(!legal.includes("draw")) });
    set(byId("play"), { "aria-disabled": String(!selected) });
    const penalty = legal.length && view.state.penalty;
    write(byId("take"), penalty ? ngettext("Take %(count)s Card", "Take %(count)s Cards", penalty) : gettext("Take Card"));
    talk();
  }

  function talk() {
    const { view } = table;
    if (view.hint?.action && !objection) return write(byId("table-talk"), tellHint(view));
    const prompt = playable().length ? gettext("Your turn.") : gettext("Your turn: nothing fits.");
    write(byId("table-talk"), objection || sentences(tellLatest(table), table.legal.length && prompt));
    set(byId("table-talk"), { "data-objection": Boolean(objection) });
  }

  table.on("view", (previous) => {
    if (table.view.hint?.action && !previous.hint?.action) [selected, objection] = [table.view.hint.action.slice(0, 2), ""];
    if (table.view.move_count === previous.move_count) return;
    objection = "";
    // A card just drawn is ready to play, if it fits.
    const drawn = table.view.state.draws ? table.view.state.hand?.at(-1) : null;
    selected = drawn ?? null;
    chosen = false;
  });
  table.on("frame", draw);
  table.on("moves", talk);
  byId("sort").addEventListener("change", draw);
  byId("play").addEventListener("click", play);
  byId("take").addEventListener("click", () => act("draw"));
  byId("draw-pile").addEventListener("click", () => act("draw"));
  byId("pass").addEventListener("click", () => act("pass"));
  byId("step").addEventListener("click", () => table.send("step"));
  return hand;
}
