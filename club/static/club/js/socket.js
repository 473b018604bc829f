import { get } from "./api.js";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 5000;
const LONGEST_PAUSE_MS = 3000;

/**
 * Keeps a socket open. A phone that changes network gets no close event, so silence after a ping
 * counts as one.
 * @param {string} path below /ws/
 * @param {(message: any) => void} onMessage
 * @param {(online: boolean) => void} [onStatus]
 * @returns {(message: object) => void} sends a message, if connected
 */
export function connect(path, onMessage, onStatus = () => {}) {
  let socket, watchdog, retry;
  let failures = 0;

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/${path}`);
    socket.onclose = drop;
    socket.onmessage = (event) => {
      failures = 0;
      clearTimeout(watchdog);
      onStatus(true);
      const message = JSON.parse(event.data);
      if (message.type !== "pong") onMessage(message);
    };
    expectAnswer();
  }

  function drop() {
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    clearTimeout(watchdog);
    onStatus(false);
    // A refused handshake tells nothing. This call leads to the login page if that is the cause.
    if (failures % 5 === 1) get("me").catch(() => {});
    retry = setTimeout(open, Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
  }

  function expectAnswer() {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, ANSWER_WITHIN_MS);
  }

  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    expectAnswer();
  }

  const probe = () => (socket ? send({ type: "ping" }) : open());
  setInterval(probe, PING_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || probe());
  addEventListener("online", probe);
  addEventListener("offline", probe);
  open();
  return send;
}
