import { set } from "../../club/js/dom.js";
import { gettext } from "../../club/js/wording.js";
import { cardName } from "./card-names.js";
import { makeCard } from "./card.js";

// However many cards there are, this much of each one shows: its corner, and room for a finger.
const LEAST_SHOWN = 0.52;
const GAP_PX = 6;

/** Draws the player's own cards. It is one tab stop, and the arrow keys move within it. */
export class Hand {
  /** @param {(code: string) => void} onPick */
  constructor(element, onPick) {
    this.element = element;
    element.addEventListener("click", ({ target, detail }) => {
      const card = target.closest(".card");
      if (!card) return;
      // After a real click, the arrow keys go on stepping through the game.
      if (detail > 0) card.blur();
      onPick(card.dataset.card);
    });
    element.addEventListener("keydown", (event) => {
      const next = {
        ArrowLeft: event.target.previousElementSibling ?? element.lastElementChild,
        ArrowRight: event.target.nextElementSibling ?? element.firstElementChild,
      }[event.key];
      if (!next) return;
      event.preventDefault();
      this.#makeTabStop(next);
      next.focus();
    });
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(element);
  }

  cardElement(code) {
    return this.element.querySelector(`[data-card="${code}"]`);
  }

  /**
   * @param {string[]} codes
   * @param {string[] | null} playable null when it is not this player's turn
   * @param {string | null} selected
   */
  draw(codes, playable, selected) {
    const { element } = this;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const cards = codes.map((code) => this.cardElement(code) ?? makeCard(code, "button"));
    for (const card of [...element.children]) if (!cards.includes(card)) card.remove();
    cards.forEach((card, index) => {
      if (element.children[index] !== card) element.insertBefore(card, element.children[index] ?? null);
      const fits = playable?.includes(codes[index]);
      set(card, {
        "data-fits": playable && String(fits),
        "aria-pressed": String(codes[index] === selected),
        "aria-label": fits ? gettext("%(card)s, playable", { card: cardName(codes[index]) }) : cardName(codes[index]),
      });
    });
    const stop = cards.includes(focused) ? focused : (this.cardElement(selected ?? playable?.[0]) ?? cards[0]);
    this.#makeTabStop(stop);
    if (focused) stop?.focus({ preventScroll: true });
    this.#fit();
    // On a phone, a very large hand scrolls.
    if (selected) element.scrollTop = this.cardElement(selected)?.offsetTop - element.clientHeight / 2;
  }

  #makeTabStop(stop) {
    for (const card of this.element.children) card.tabIndex = card === stop ? 0 : -1;
  }

  #fit() {
    const { children, clientWidth, style } = this.element;
    if (!children.length || !clientWidth) return;
    const width = children[0].offsetWidth;
    const room = clientWidth - width - 1;
    const rows = Math.ceil(children.length / (Math.floor(room / (width * LEAST_SHOWN)) + 1));
    const across = Math.ceil(children.length / rows);
    const step = Math.min(width + GAP_PX, room / Math.max(1, across - 1), Math.max(width, (clientWidth - 1) / across));
    style.setProperty("--step", `${Math.floor(step)}px`);
  }
}
