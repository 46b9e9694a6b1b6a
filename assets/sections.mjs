// The sections below the main chart. Each follows the state only while it is in view.

import { plotlyLoaded } from "./chart.mjs";
import { ask, oneAtATime } from "./server.mjs";
import { currentQuery } from "./state.mjs";
import { themed } from "./theme.mjs";

const sections = new Map();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const section = sections.get(target);
    section.inView = isIntersecting;
    section.refresh();
  }
}, { rootMargin: "0px 0px -24px" }); // one that only touches the bottom edge is not in view

export function watchSection(element) {
  const name = element.dataset.section;
  const section = { inView: false, query: null };
  section.draw = () => dash_clientside.set_props(`${name}-answer`, { children: themed(section.children) });
  section.markIfStale = () => element.setAttribute("aria-busy", section.query !== currentQuery());
  section.refresh = oneAtATime(async () => {
    section.markIfStale();
    const query = currentQuery();
    if (!section.inView || section.query === query) return;
    const [reply] = await Promise.all([ask(`section/${name}`, query), plotlyLoaded]);
    // An edit that the server refuses is reported beside its box; the last good answer stays.
    if (reply.error && query !== currentQuery()) return;
    Object.assign(section, { query, children: reply.error ?? reply });
    section.draw();
    section.markIfStale();
  });
  sections.set(element, section);
  observer.observe(element);
}

let revealed = null;
const growth = new ResizeObserver(() => revealed?.scrollIntoView());

// The sections above grow as they load, so this one is held in place until the visitor acts.
export function reveal(name) {
  revealed = document.getElementById(name);
  if (!revealed) return;
  revealed.scrollIntoView();
  growth.observe(revealed.parentElement);
}

for (const type of ["wheel", "pointerdown", "keydown"]) {
  document.addEventListener(type, () => (revealed = null), { passive: true });
}

export function refreshSections() {
  sections.forEach((section) => section.refresh());
}

for (const type of ["edited", "moving"]) {
  document.addEventListener(type, () => sections.forEach((section) => section.markIfStale()));
}
document.addEventListener("settled", refreshSections);
document.addEventListener("theme-changed", () => {
  sections.forEach((section) => section.children && section.draw());
});
