/** For a call that is worth waiting out a lost connection or a busy server for. */
import { sleep } from "./dom.js";

const PASSING = ["offline", "unavailable", "throttled", "already_sent"];
const AFTER_A_FAILURE_MS = 1500;

/** Whether the same call may yet succeed. @param {any} error */
export const isPassing = (error) => PASSING.includes(error.code);

/**
 * Calls until it has an answer, or is refused for good.
 * @param {() => Promise<any>} call
 * @param {(error: any) => unknown} [onFailure]
 */
export async function patiently(call, onFailure) {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!isPassing(error)) throw error;
      onFailure?.(error);
      await sleep(AFTER_A_FAILURE_MS);
    }
  }
}
