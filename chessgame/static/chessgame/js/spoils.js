import { make } from "../../club/js/dom.js";
import { gettext, sentences, series } from "../../club/js/wording.js";
import { nounOf } from "./piece-names.js";
import { ownerOf, piecesOf, worthOf } from "./position.js";

/** The pieces that a seat has captured, and its lead in material. */
export function makeSpoils(table, seat) {
  const element = make("span", { class: "spoils", role: "img" });
  table.on("frame", () => {
    const { captured, fen } = table.history.state;
    const taken = captured.filter((letter) => ownerOf(letter) !== seat).sort((a, b) => worthOf(a) - worthOf(b) || a.localeCompare(b));
    const signed = [...piecesOf(fen).values()].map((letter) => worthOf(letter) * (ownerOf(letter) === seat ? 1 : -1));
    const lead = signed.reduce((sum, worth) => sum + worth, 0);
    const trophies = taken.map((letter) => make("span", { class: "piece", "data-piece": letter }));
    element.replaceChildren(make("span", { class: "trophies" }, ...trophies), lead > 0 ? `+${lead}` : "");
    const pieces = series(taken.map(nounOf));
    const haul = pieces ? gettext("Captured: %(pieces)s.", { pieces }) : gettext("Captured: nothing.");
    element.setAttribute("aria-label", sentences(haul, lead > 0 && gettext("Ahead by %(lead)s.", { lead })));
  });
  return element;
}
