// Boxes, menus and switches: show the confirmed values, and never lose what was typed.

import { announce } from "./server.mjs";
import { edit, state } from "./state.mjs";

const unconfirmed = new Set(); // boxes that hold typed text which the server has not accepted

export function showValue(input) {
  const name = input.dataset.name;
  const value = state.view.values[name];
  if (!value || name in state.edits) return;
  if (input.type === "range") {
    input.max = value.stops.length - 1;
    input.value = value.at;
    input.setAttribute("aria-valuetext", value.text);
  } else if (input.type === "checkbox") input.checked = value.text === "on";
  else if (input.type === "radio") input.checked = input.value === value.text;
  else if (!unconfirmed.has(name)) input.value = value.text;
}

export function showProblem(name, message) {
  const place = document.getElementById(`${name}-problem`);
  if (place) place.textContent = message;
  document.getElementById(`${name}-box`)?.setAttribute("aria-invalid", Boolean(message));
  return place;
}

export function forget(name) {
  unconfirmed.delete(name);
  showProblem(name, "");
}

document.addEventListener("input", ({ target }) => {
  if (target.dataset.name && target.type === "text") unconfirmed.add(target.dataset.name);
});

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.name || target.type === "range") return;
  const text = target.type === "checkbox" ? (target.checked ? "on" : "off") : target.value;
  edit({ [target.dataset.name]: text });
});

// Text that was typed and then taken back sends no change, and must not stay protected.
document.addEventListener("focusout", ({ target }) => {
  const name = target.dataset?.name;
  if (name && target.value === state.view.values[name]?.text) forget(name);
});

document.addEventListener("edited", ({ detail }) => {
  (detail.afresh ? [...unconfirmed] : detail.names).forEach(forget);
});

document.addEventListener("refused", ({ detail }) => {
  const places = detail.names.map((name) => {
    if (document.getElementById(`${name}-box`)?.type === "text") unconfirmed.add(name);
    return showProblem(name, detail.error);
  });
  if (!places.some((place) => place?.checkVisibility())) announce(detail.error);
});

document.addEventListener("settled", () => {
  document.querySelectorAll("[data-name]").forEach(showValue);
});
