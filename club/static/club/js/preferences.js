/** Choices that belong to this browser. Storage may be switched off, and then they last a page. */
const unsaved = new Map();

/** @param {string} name */
export function preference(name) {
  try {
    return JSON.parse(localStorage.getItem(`parlour.${name}`));
  } catch {
    return unsaved.get(name) ?? null;
  }
}

export function prefer(name, value) {
  try {
    localStorage.setItem(`parlour.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

/** Checkboxes with `data-preference` and menus with `data-remember` keep their state. */
export function rememberChoices() {
  for (const box of document.querySelectorAll("[data-preference]")) {
    box.checked = Boolean(preference(box.dataset.preference));
    box.addEventListener("change", () => prefer(box.dataset.preference, box.checked));
  }
  for (const menu of document.querySelectorAll("[data-remember]")) {
    const kept = preference(menu.dataset.remember);
    if ([...menu.options].some((option) => option.value === kept)) menu.value = kept;
    menu.addEventListener("change", () => prefer(menu.dataset.remember, menu.value));
  }
}
