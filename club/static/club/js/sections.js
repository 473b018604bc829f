/**
 * No choice is sent unseen from a form's folded sections. After Back or a reload, the browser fills
 * the fields in again but leaves their sections shut.
 */

/** @param {Element} field */
function isChanged(field) {
  if (field instanceof HTMLSelectElement) {
    const usual = [...field.options].findIndex((option) => option.defaultSelected);
    return field.selectedIndex !== Math.max(usual, 0);
  }
  if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
    return field.checked !== field.defaultChecked;
  }
  const isText = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  return isText && field.value !== field.defaultValue;
}

/** @param {HTMLDetailsElement} section */
function follow(section) {
  const changes = () => [...section.querySelectorAll("[name]:enabled")].filter(isChanged);

  function mark() {
    const badge = section.querySelector("[data-changed]");
    badge?.toggleAttribute("hidden", section.open || changes().length === 0);
  }

  function reopen() {
    for (const field of changes()) {
      section.open = true;
      // Restoring a field fires no event, so what is drawn from it would stay blank.
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  section.addEventListener("toggle", mark);
  // Another choice may switch some of its fields on or off.
  section.closest("form")?.addEventListener("change", mark);
  // The browser cannot point at a fault in a shut section.
  section.addEventListener("invalid", () => section.toggleAttribute("open", true), true);
  addEventListener("pageshow", ({ persisted }) => persisted || reopen());
}

for (const section of document.querySelectorAll("details")) {
  if (section.closest("form[data-api]")) follow(section);
}
