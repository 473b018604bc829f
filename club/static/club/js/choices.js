/** A part of a form with `data-when="name=value"` shows, and counts, only while that is chosen. `a|b` is either. */
export function followChoices(form, alsoUpdate = () => {}) {
  function update(event) {
    for (const group of form.querySelectorAll("[data-when]")) {
      const [name, value] = group.dataset.when.split("=");
      group.hidden = !value.split("|").includes(form.elements[name].value);
      // After Back, the browser fills in only enabled fields, and does so just before `pageshow`.
      group.disabled = group.hidden && event !== undefined;
    }
    alsoUpdate();
  }
  form.addEventListener("change", update);
  form.addEventListener("submit", update);
  addEventListener("pageshow", update);
  update();
}
