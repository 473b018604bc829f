/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export const byId = (id) => document.getElementById(id);

/**
 * Sets attributes: `true` sets one empty, and `false`, `null` or `undefined` removes it.
 * @param {Element} element
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}

/**
 * Makes an element. Strings become text, never markup.
 * @param {string} tag
 * @param {Parameters<typeof set>[1]} [attributes]
 * @param {...(Node | string | false | null)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  element.append(...children.filter(Boolean));
  return element;
}

export function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  return element;
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shows a dialog whose buttons have values.
 * @param {HTMLDialogElement} dialog
 * @param {AbortSignal} [overtaken] cancels it, once there is nothing left to ask
 * @returns {Promise<string>} the value pressed, or "" if it was cancelled
 */
export function ask(dialog, overtaken) {
  dialog.returnValue = "";
  overtaken?.addEventListener("abort", () => dialog.close(""));
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

let toastTimer;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 5000);
}

/** @param {string} confirmation shown once it is done */
export async function copy(text, confirmation) {
  if (navigator.clipboard) await navigator.clipboard.writeText(text);
  else {
    // The clipboard API needs HTTPS, which a classroom's server seldom has.
    const field = document.body.appendChild(make("textarea", { class: "visually-hidden", readonly: true }, text));
    field.select();
    document.execCommand("copy");
    field.remove();
  }
  toast(confirmation);
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const mayAnimate = () =>
  !document.hidden && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Whether a key press is meant for the page as a whole, not for a field or a dialog. */
export const isPageKey = (event) =>
  !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) &&
  !event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
