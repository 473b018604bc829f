/**
 * A form with `data-api` is posted to that call as JSON, and leads to the game in the answer.
 * Dots in a field's name nest, and `[]` makes a list. A field or option may have `data-json`
 * (its value is JSON), `data-scale` (multiply it) or `data-omit` (leave it out).
 */
import { post } from "./api.js";
import { toast } from "./dom.js";

function valueOf(field, chosen) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return Math.round(field.valueAsNumber * (field.dataset.scale ?? 1));
  return "json" in field.dataset || "json" in chosen.dataset ? JSON.parse(field.value) : field.value;
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 */
export function readForm(form, submitter) {
  const data = {};
  for (const field of form.querySelectorAll("[name]:enabled")) {
    const chosen = field.selectedOptions?.[0] ?? field;
    const unused = field.type === "submit" ? field !== submitter : field.type === "radio" && !field.checked;
    if (unused || "omit" in chosen.dataset) continue;
    const path = field.name.split(".");
    const name = path.pop();
    const parent = path.reduce((object, key) => (object[key] ??= {}), data);
    if (name.endsWith("[]")) (parent[name.slice(0, -2)] ??= []).push(valueOf(field, chosen));
    else parent[name] = valueOf(field, chosen);
  }
  return data;
}

async function submit(event) {
  const { target: form, submitter } = event;
  if (!form.dataset.api) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const data = readForm(form, submitter);
  // A page may adjust the data before it is sent.
  form.dispatchEvent(new CustomEvent("sending", { detail: data }));
  try {
    const game = await post(submitter?.dataset.api ?? form.dataset.api, data);
    if (submitter && "stay" in submitter.dataset) form.ariaBusy = null;
    else location.assign(`/games/${game.id}`);
  } catch (error) {
    form.ariaBusy = null;
    const text = Object.values(error.fields ?? {}).flat().join(" ") || error.message;
    const place = form.querySelector("[data-problem]");
    if (place) place.textContent = text;
    else toast(text);
  }
}

export function handleApiForms() {
  document.addEventListener("submit", submit);
  // The Back button may bring the page back just as it was left.
  addEventListener("pageshow", () => {
    for (const form of document.querySelectorAll("form[data-api]")) form.ariaBusy = null;
  });
}
