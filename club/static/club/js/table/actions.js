/** Getting an action to the server. Its version makes it safe to send again. */
import { ApiError, offline, send } from "../api.js";

/** @import { Message, Socket } from "../socket.js" */

const AGAIN_AFTER_MS = 1500;
// Posts overlap, so that a slow network gets its answer. A browser allows six at once.
const PATIENCE_MS = 6000;
const MOST_REPEATS = 20;
const MOST_UNAVAILABLE = 6;

/**
 * Sends it over the socket. While no answer comes it is posted as well, since a silent socket may
 * be dead without knowing it.
 * @param {Socket} socket
 * @param {string} gameId
 * @param {{action: string, version: number}} action
 * @returns {Promise<Message>} the first answer, as the socket words it, or an ApiError
 */
export function sendAction(socket, gameId, action) {
  let timer = 0;
  let repeats = 0;
  let unavailable = 0;
  const answered = new Promise((resolve, reject) => {
    let socketOwesAnswer = false;

    function ask() {
      socketOwesAnswer ||= socket.send({ type: "action", ...action }, (answer) => {
        socketOwesAnswer = false;
        if (answer?.type === "game") resolve(answer);
        else if (answer) fail(new ApiError(/** @type {any} */ (answer)));
      });
    }

    function post() {
      const path = `games/${gameId}/actions`;
      send(path, JSON.stringify(action), "application/json", PATIENCE_MS).then(succeed, fail);
    }

    /** @param {Message} game */
    function succeed(game) {
      // Or the opponent's reply would be lost as well.
      if (socketOwesAnswer) socket.reopen();
      resolve({ game });
    }

    /** @param {any} error */
    function fail(error) {
      if (error.code === "offline") return;
      if (error.code !== "unavailable" || ++unavailable > MOST_UNAVAILABLE) reject(error);
    }

    ask();
    if (!socketOwesAnswer) post();
    timer = setInterval(() => {
      if (++repeats > MOST_REPEATS) return reject(offline());
      post();
      ask();
    }, AGAIN_AFTER_MS);
  });
  return answered.finally(() => clearInterval(timer));
}
