import { once } from "./once.js";
import { gettext } from "./wording.js";

/** A refusal from the server, or the code "offline" if it could not be reached. */
export class ApiError extends Error {
  /** @param {{code: string, detail: string, fields?: Record<string, string[]>, game?: object}} body */
  constructor(body) {
    super(body.detail);
    Object.assign(this, body);
  }
}

export const offline = () => new ApiError({ code: "offline", detail: gettext("The server cannot be reached. Try again.") });

const PATIENCE_MS = 20_000;

async function call(path, options, patience = PATIENCE_MS) {
  let response, body;
  try {
    response = await fetch(`/api/v1/${path}`, { ...options, signal: AbortSignal.timeout(patience) });
    body = await response.json();
  } catch {
    throw offline();
  }
  if (response.status === 401) location.assign(`/login?next=${encodeURIComponent(location.pathname)}`);
  if (!response.ok) throw new ApiError(body);
  return body;
}

/** @param {string} path below /api/v1/ */
export const get = (path) => call(path, { cache: "no-store" });

/**
 * Is done once, however often it is asked for before its answer comes.
 * @param {string} path below /api/v1/
 * @param {number} [version] of the game on show: the same call on a later one is a new call
 */
export function post(path, data = {}, version = 0) {
  const body = JSON.stringify(data);
  return once(`${path} ${version} ${body}`, (key) => send(path, body, "application/json", PATIENCE_MS, key));
}

/** Posts a body as it is, such as a file. */
export function send(path, body, type, patience, key = "") {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const headers = { "Content-Type": type, "X-CSRFToken": token, ...(key && { "Idempotency-Key": key }) };
  return call(path, { method: "POST", headers, body }, patience);
}
