import { get, post } from "../api.js";
import { ask, byId, sleep, toast } from "../dom.js";
import { RELEASE, Socket } from "../socket.js";
import { sendAction } from "./actions.js";
import { History } from "./history.js";

/**
 * A game as the API gives it; docs/api.md lists the fields. One that was pushed has its `changes`.
 * @typedef {Record<string, any> & {receivedAt: number}} View
 */

/**
 * One game as this page knows it. The other modules listen to it and draw.
 * Events: "view" (a newer view, with the one before), "moves" (the history has changed), and
 * "frame" (anything that changes the position on show).
 */
export class Table extends EventTarget {
  /** @type {View} */
  view = { ...JSON.parse(byId("view").textContent), receivedAt: performance.now() };
  history = new History(this);
  #queue = [];
  #newest = this.view.version;
  #shownAt = 0;
  #pace;
  #socket;

  /** @param {(next: View, shown: View) => number} [pace] how long the view before must stay on show */
  constructor(pace = () => 0) {
    super();
    this.#pace = pace;
  }

  start() {
    this.emit("view", this.view);
    this.emit("frame");
    this.history.sync(null);
    this.#socket = new Socket(
      () => `games/${this.view.id}?changes=1&release=${RELEASE}`,
      ({ game, changes }) => this.receive(game, changes),
      (online) => (byId("offline").hidden = online),
    );
    // The browser's timer may have stood still while the device slept.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.get("").then((view) => this.receive(view), () => {});
    });
  }

  on(type, listener) {
    this.addEventListener(type, (event) => listener(event.detail));
  }

  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  get(path) {
    return get(`games/${this.view.id}${path}`);
  }

  /** Whether this page's person has a seat in a game that is going on. */
  get playing() {
    const { status, you, departed } = this.view;
    return status === "playing" && you !== null && !departed.includes(you);
  }

  /** The actions on offer: none while an earlier position is on show. */
  get legal() {
    return this.history.isLive ? this.view.legal_actions : [];
  }

  /**
   * Asks in a dialog, which closes once the question no longer `stands`.
   * @param {HTMLDialogElement} dialog
   * @param {() => boolean} stands
   */
  async ask(dialog, stands) {
    const question = new AbortController();
    this.addEventListener("view", () => stands() || question.abort(), { signal: question.signal });
    const answer = await ask(dialog, question.signal);
    question.abort();
    return answer;
  }

  /** @param {View} view */
  receive(view, changes) {
    if (view.version < this.#newest) return;
    this.#newest = view.version;
    if (this.#queue.push({ ...view, changes, receivedAt: performance.now() }) === 1) this.#drain();
  }

  async #drain() {
    while (this.#queue.length) {
      const [next] = this.#queue;
      const previous = this.view;
      // The page is built around its seats. The queue stays full, so that nothing more is drawn.
      if (next.seats.length !== previous.seats.length) return location.reload();
      const moved = next.move_count !== previous.move_count;
      const wait = moved ? this.#shownAt + this.#pace(next, previous, this.#queue.length) - performance.now() : 0;
      if (wait > 0 && !document.hidden) await sleep(wait);
      if (moved) this.#shownAt = performance.now();
      this.view = next;
      this.history.sync(previous);
      this.emit("view", previous);
      this.emit("frame");
      this.#queue.shift();
    }
  }

  /**
   * Posts to one of the game's calls, and tells the person if it is refused.
   * @returns {Promise<any | null>} the answer, or null
   */
  async send(path, data, version = this.view.version) {
    try {
      const answer = await post(`games/${this.view.id}/${path}`, data, version);
      if (answer.id === this.view.id) this.receive(answer);
      return answer;
    } catch (error) {
      return this.#refused(error);
    }
  }

  /** @returns {Promise<any | null>} the view after it, or null if it is refused */
  async act(action) {
    const { id, version } = this.view;
    try {
      const { game, changes } = await sendAction(this.#socket, id, { action, version });
      this.receive(game, changes);
      return game;
    } catch (error) {
      return this.#refused(error);
    }
  }

  #refused(error) {
    if (error.game?.id === this.view.id) this.receive(error.game);
    toast(error.message);
    return null;
  }
}
