/** Until a call is answered, asking for the same again is the same call, even after a reload. */
import { forTab, keepForTab } from "./tab-storage.js";

// After this, someone who asks again has seen what came of the first time.
const UNANSWERED_MS = 120_000;

/** @typedef {{call: string, key: string, at: number}} Unanswered */

/** @type {Map<string, Promise<any>>} */
const underWay = new Map();

/** @returns {Unanswered[]} */
function unanswered() {
  /** @type {Unanswered[]} */
  const all = forTab("unanswered") ?? [];
  return all.filter(({ at }) => Date.now() - at < UNANSWERED_MS);
}

/** @param {string} call */
const allBut = (call) => unanswered().filter((each) => each.call !== call);

// `randomUUID` needs HTTPS, which a classroom's server seldom has.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @param {string} call
 * @param {(key: string) => Promise<any>} send
 */
async function attempt(call, send) {
  const key = unanswered().find((each) => each.call === call)?.key ?? newKey();
  keepForTab("unanswered", [...allBut(call), { call, key, at: Date.now() }]);
  let isAnswered = true;
  try {
    return await send(key);
  } catch (error) {
    isAnswered = /** @type {{code?: string}} */ (error).code !== "offline";
    throw error;
  } finally {
    underWay.delete(call);
    if (isAnswered) keepForTab("unanswered", allBut(call));
  }
}

/**
 * @param {string} call all that tells it from another
 * @param {(key: string) => Promise<any>} send sends it with this Idempotency-Key
 */
export function once(call, send) {
  if (!underWay.has(call)) underWay.set(call, attempt(call, send));
  return /** @type {Promise<any>} */ (underWay.get(call));
}
