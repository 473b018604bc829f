import { byId } from "./dom.js";

/**
 * Replaces a part of this page with what the server draws there now.
 * @param {string} id
 * @returns {Promise<HTMLElement | null>} the new part, or null if the old one had to stay
 */
export async function redraw(id) {
  const text = await fetch(location.pathname)
    .then((response) => response.text())
    .catch(() => "");
  const part = new DOMParser().parseFromString(text, "text/html").getElementById(id);
  if (part) byId(id).replaceWith(part);
  return part;
}
