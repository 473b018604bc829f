/** A part of a form with `data-when="name=value"` shows, and counts, only while that is chosen. */
export function followChoices(form, alsoUpdate = () => {}) {
  function update() {
    for (const group of form.querySelectorAll("[data-when]")) {
      const [name, value] = group.dataset.when.split("=");
      group.hidden = group.disabled = form.elements[name].value !== value;
    }
    alsoUpdate();
  }
  form.addEventListener("change", update);
  addEventListener("pageshow", update);
  update();
}
