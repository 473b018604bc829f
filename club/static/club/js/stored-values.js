/** The reverse of `readForm`. It sets defaults, so that what was typed before Back still wins. */

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, any>} stored
 */
export function startFrom(form, stored) {
  for (const field of form.querySelectorAll("[name]")) {
    const path = (field.getAttribute("name") ?? "").split(".");
    const value = path.reduce((object, key) => object?.[key], stored);
    if (value === undefined) continue;
    if (field instanceof HTMLSelectElement) choose(field, String(value));
    else if (field instanceof HTMLInputElement && value !== null) enter(field, value);
  }
}

/** @type {(field: HTMLInputElement, value: any) => void} */
function enter(field, value) {
  if (field.type === "radio") field.defaultChecked = field.value === value;
  else if (field.type === "checkbox") field.defaultChecked = value;
  else field.defaultValue = field.dataset.scale ? value / Number(field.dataset.scale) : value;
}

/** @type {(menu: HTMLSelectElement, value: string) => void} */
function choose(menu, value) {
  if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value));
  for (const option of menu.options) option.defaultSelected = option.value === value;
}
