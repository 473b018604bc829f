import { Table } from "../../club/js/table/table.js";

/** @import { View } from "../../club/js/table/table.js" */

/**
 * Whether a deal has ended between two views, and another has been dealt.
 * @param {View} before
 * @param {View} after
 */
export const isDealtAgain = (before, after) =>
  after.status === "playing" && after.state.score_sheet.length > before.state.score_sheet.length;

/**
 * The server deals again at once, and its computers play on. Where nobody else waits and no clock
 * runs, this table keeps their moves back until the person has looked at the hands.
 */
export class CardTable extends Table {
  #latest = this.view;
  /** @type {[View, unknown][] | null} */
  #held = null;

  /**
   * @param {View} view
   * @param {unknown} [changes]
   */
  receive(view, changes) {
    if (view.status !== "playing") this.goOn();
    if (this.#held) {
      this.#held.push([view, changes]);
      return;
    }
    const alone = view.seats.every(
      (/** @type {{kind: string}} */ { kind }, /** @type {number} */ seat) =>
        seat === view.you || kind === "computer",
    );
    if (alone && view.you !== null && !view.clock && isDealtAgain(this.#latest, view)) {
      this.#held = [];
    }
    if (view.version >= this.#latest.version) this.#latest = view;
    super.receive(view, changes);
  }

  /** Shows what was kept back. */
  goOn() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const [view, changes] of held) this.receive(view, changes);
  }
}
