/** A box with `data-tick-all` ticks the named boxes of its form, and shows whether they all are. */

/** @param {HTMLInputElement} all */
function follow(all) {
  /** @type {HTMLInputElement[]} */
  const boxes = Array.from(all.form?.querySelectorAll("[type=checkbox][name]") ?? []);

  function reflect() {
    all.checked = boxes.every((box) => box.checked);
    all.indeterminate = !all.checked && boxes.some((box) => box.checked);
  }

  all.addEventListener("change", () => {
    for (const box of boxes) box.checked = all.checked;
  });
  all.form?.addEventListener("change", reflect);
  addEventListener("pageshow", reflect);
}

for (const all of document.querySelectorAll("[data-tick-all]")) {
  if (all instanceof HTMLInputElement) follow(all);
}
