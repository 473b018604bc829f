/** Choices of colours. Each field with `data-look` sets a `data-` attribute of the whole page. */
import { prefer, preference } from "./preferences.js";

export function applyLooks() {
  /** @type {Record<string, string>} */
  const looks = preference("looks") ?? {};
  const { dataset } = document.documentElement;
  Object.assign(dataset, looks);
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("[data-look]");
  for (const field of fields) {
    if (field.name in looks) field.checked = looks[field.name] === field.value;
    field.addEventListener("change", () => {
      dataset[field.name] = field.checked ? field.value : "";
      prefer("looks", { ...preference("looks"), [field.name]: dataset[field.name] });
    });
  }
}
