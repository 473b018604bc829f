/** Values that outlast a reload of this tab. Storage may be switched off, and then they last a page. */

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} null if there is none
 */
export function forTab(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(sessionStorage.getItem(`parlour.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keepForTab(name, value) {
  try {
    sessionStorage.setItem(`parlour.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}
