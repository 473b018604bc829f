import { get } from "./api.js";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5000;
const LONGEST_PAUSE_MS = 3000;
const OUTDATED = 4205;

/** The fingerprint of the static files that this page runs on. The server checks it on request. */
export const RELEASE = new URL(import.meta.url).pathname.split("/")[2];

/** @typedef {Record<string, any>} Message */

/** @param {Blob} deflated */
const inflate = (deflated) =>
  new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).json();

/**
 * A socket that stays open. A phone that changes network gets no close event, so silence after a
 * message counts as one.
 */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (answer: Message | null) => void>} */
  #asked = new Map();
  #inflating = Promise.resolve();
  #lastRef = 0;
  #failures = 0;
  #watchdog = 0;
  #retry = 0;
  #resting = false;
  #path;
  #onMessage;
  #onStatus;

  /**
   * @param {() => string} path below /ws/, asked for at each connection
   * @param {(message: Message) => void} onMessage
   * @param {(online: boolean) => void} [onStatus]
   */
  constructor(path, onMessage, onStatus = () => {}) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onStatus = onStatus;
    const probe = () => this.#probe();
    setInterval(probe, PING_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || probe());
    addEventListener("online", probe);
    addEventListener("offline", probe);
    this.reopen();
  }

  /**
   * @param {Message} message
   * @param {(answer: Message | null) => void} [onAnswer] takes the answer in place of `onMessage`,
   *   or null if the socket closes first
   * @returns {boolean} whether the socket was open
   */
  send(message, onAnswer) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    if (onAnswer) this.#asked.set(++this.#lastRef, onAnswer);
    this.#socket.send(JSON.stringify(onAnswer ? { ...message, ref: this.#lastRef } : message));
    this.#watchdog ||= setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
    return true;
  }

  reopen() {
    this.#close();
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/${this.#path()}`);
    this.#socket.onopen = () => this.#resting && this.#close();
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#socket.onclose = ({ code }) => (code === OUTDATED ? this.#renew() : this.#drop());
    this.#watchdog = setTimeout(() => this.#drop(), ANSWER_WITHIN_MS);
  }

  /** Closes it until `wake`. A handshake may finish, as browsers report a cut one as a failure. */
  rest() {
    this.#resting = true;
    if (this.#socket?.readyState !== WebSocket.CONNECTING) this.#close();
  }

  wake() {
    this.#resting = false;
    this.#probe();
  }

  #close() {
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = null;
    for (const onAnswer of this.#asked.values()) onAnswer(null);
    this.#asked.clear();
    clearTimeout(this.#retry);
    clearTimeout(this.#watchdog);
  }

  /** @param {string | Blob} data */
  #hear(data) {
    clearTimeout(this.#watchdog);
    this.#watchdog = this.#failures = 0;
    this.#onStatus(true);
    if (typeof data !== "string") {
      const message = inflate(data);
      const pass = async () => this.#onMessage(await message);
      this.#inflating = this.#inflating.then(pass).catch(reportError);
      return;
    }
    const message = JSON.parse(data);
    const hearer = this.#asked.get(message.ref) ?? this.#onMessage;
    this.#asked.delete(message.ref);
    if (message.type !== "pong") hearer(message);
  }

  #probe() {
    if (this.#socket) this.send({ type: "ping" });
    else if (!this.#resting) this.reopen();
  }

  #drop() {
    this.#close();
    if (this.#resting) return;
    this.#onStatus(false);
    // A refused handshake tells nothing. This call leads to the login page if that is the cause.
    if (this.#failures % 5 === 1) get("me").catch(() => {});
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.reopen(), pause * (0.5 + Math.random() / 2));
  }

  /** The server has been upgraded. The pause spreads a whole room's reloads. */
  #renew() {
    this.rest();
    setTimeout(() => location.reload(), LONGEST_PAUSE_MS * Math.random());
  }
}
