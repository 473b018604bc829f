/**
 * A form with `data-api` is posted to that call as JSON, and leads to the game in the answer.
 * Dots in a field's name nest, and `[]` makes a list. A field or option may have `data-json`
 * (its value is JSON), `data-scale` (multiply it), `data-guests` (lines of names), `data-me`
 * (the reader's name) or `data-omit` (leave it out). `data-then` leads elsewhere, `data-fragment` ends
 * the address, `data-goes` is all of it, and a button may `data-stay` or `data-confirm`.
 */
import { post } from "./api.js";
import { toast } from "./dom.js";

function valueOf(field, chosen) {
  if ("me" in field.dataset) return document.body.dataset.name;
  if (field.type === "checkbox") return field.name.endsWith("[]") ? field.value : field.checked;
  if ("guests" in field.dataset) return field.value.split("\n").filter((line) => line.trim()).map((line) => `guest:${line}`);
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
    const ticks = field.type === "radio" || (field.type === "checkbox" && field.name.endsWith("[]"));
    const unused = field.type === "submit" ? field !== submitter : ticks && !field.checked;
    if (unused || "omit" in chosen.dataset) continue;
    const path = field.name.split(".");
    const name = path.pop();
    const parent = path.reduce((object, key) => (object[key] ??= {}), data);
    if (name.endsWith("[]")) (parent[name.slice(0, -2)] ??= []).push(...[valueOf(field, chosen)].flat());
    else parent[name] = valueOf(field, chosen);
  }
  return data;
}

async function submit(event) {
  const { target: form, submitter } = event;
  if (!form.dataset.api) return;
  event.preventDefault();
  if (form.ariaBusy || (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm))) return;
  form.ariaBusy = "true";
  const data = readForm(form, submitter);
  // A page may adjust the data before it is sent.
  form.dispatchEvent(new CustomEvent("sending", { detail: data }));
  try {
    const answer = await post(submitter?.dataset.api ?? form.dataset.api, data);
    form.dispatchEvent(new Event("sent", { bubbles: true }));
    if (submitter && "stay" in submitter.dataset) form.ariaBusy = null;
    else location.assign(form.dataset.goes ?? `${form.dataset.then ?? "/games/"}${answer.id}${form.dataset.fragment ?? ""}`);
  } catch (error) {
    form.ariaBusy = null;
    const text = Object.values(error.fields ?? {}).flat().join(" ") || error.message;
    const place = form.querySelector("[data-problem]");
    if (place) place.textContent = text;
    else toast(text);
  }
}

document.addEventListener("submit", submit);
// The Back button may bring the page back just as it was left.
addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[data-api]")) form.ariaBusy = null;
});
