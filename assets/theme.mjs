// Light and dark. Plotly cannot read CSS variables, so the colours in figures are looked up here.

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const probe = document.body.appendChild(document.createElement("span"));
const known = new Map();

function resolve(reference) {
  if (!known.has(reference)) {
    probe.style.color = reference;
    known.set(reference, getComputedStyle(probe).color);
  }
  return known.get(reference);
}

// Returns a copy, which also keeps Plotly from changing what it is given.
export function themed(node, key = "") {
  if (typeof node === "string") return key.endsWith("color") && node.startsWith("var(") ? resolve(node) : node;
  if (Array.isArray(node)) return node.map((item) => themed(item, key));
  if (node === null || typeof node !== "object") return node;
  return Object.fromEntries(Object.entries(node).map(([name, child]) => [name, themed(child, name)]));
}

function changed() {
  known.clear();
  document.dispatchEvent(new Event("theme-changed"));
}

// A frame on another site may be denied storage. The choice then lasts for this page only.
function storage() {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

export function switchTheme() {
  const isDark = root.style.colorScheme ? root.style.colorScheme === "dark" : prefersDark.matches;
  root.style.colorScheme = storage().theme = isDark === prefersDark.matches ? (isDark ? "light" : "dark") : "";
  changed();
}

root.style.colorScheme = storage().theme ?? "";
prefersDark.addEventListener("change", changed);
