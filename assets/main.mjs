// Starts Dash and wires the page together. No script knows a game or does any mathematics.

import { placeChart, plotlyLoaded, savePicture, showSlot } from "./chart.mjs";
import { showValue } from "./inputs.mjs";
import { refreshSections, watchSection } from "./sections.mjs";
import { opening } from "./server.mjs";
import { fetchSweep, play } from "./sliders.mjs";
import { currentQuery, edit, state, writeAddress, writeLink } from "./state.mjs";
import { switchTheme } from "./theme.mjs";
import "./uploads.mjs";

const FOLLOW_MS = 350; // Safari allows about three address changes a second
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function Element({ tag, attributes, children }) {
  const node = React.useRef();
  React.useLayoutEffect(() => attend(node.current), [attributes]);
  return React.createElement(tag, { ...attributes, ref: node }, children);
}

const started = new WeakSet();

function attend(node) {
  const { name, slot, href, section } = node.dataset;
  if (name) showValue(node);
  if (slot) showSlot(node);
  if (href) writeLink(node);
  if (started.has(node)) return;
  started.add(node);
  if (section) watchSection(node);
  if (node.matches(".main-chart")) plotlyLoaded.then(start);
}

async function start() {
  placeChart();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  writeAddress();
  await new Promise((wake) => setTimeout(wake, FOLLOW_MS));
  // Everyone who opens a link asks for the same first sweeps, so the server has them ready.
  for (const slider of document.querySelectorAll("input[type=range]")) {
    if (state.view !== opening.view || state.held) break;
    if (slider.checkVisibility()) await fetchSweep(slider.dataset.name);
  }
}

async function copyLink(button) {
  writeAddress();
  // The clipboard API is missing over plain HTTP. This way works everywhere.
  const copy = (event) => {
    event.clipboardData.setData("text/plain", location.href);
    event.preventDefault();
  };
  document.addEventListener("copy", copy);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", copy);
  if (!copied) return prompt("Copy this link:", location.href);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy link"), 1500);
}

function openTray(handle) {
  handle.setAttribute("aria-expanded", handle.parentElement.classList.toggle("open"));
}

const actions = { copy: copyLink, picture: savePicture, theme: switchTheme, tray: openTray };

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { set, afresh, undoable, show, play: slider, do: action } = button.dataset;
  actions[action]?.(button);
  if ((afresh ?? undoable) !== undefined) {
    writeAddress();
    history.pushState(null, "");
  }
  if (set !== undefined) await edit(Object.fromEntries(new URLSearchParams(set)), afresh !== undefined);
  if (show) document.getElementById(show).scrollIntoView();
  if (slider && set !== undefined) document.querySelector(".main-chart").scrollIntoView({ block: "nearest" });
  if (slider && (set === undefined || !reducedMotion.matches)) play(slider);
});

window.addEventListener("popstate", () => {
  if (location.search.slice(1) !== currentQuery()) edit(Object.fromEntries(new URLSearchParams(location.search)), true);
});

let followTimer = null;

function followSoon() {
  followTimer ??= setTimeout(() => {
    followTimer = null;
    writeAddress();
    // While the main chart is being watched, it has the browser to itself.
    if (document.querySelector(".main-chart").getBoundingClientRect().bottom < 100) refreshSections();
  }, FOLLOW_MS);
}

document.addEventListener("moving", followSoon);
document.addEventListener("settled", writeAddress);
document.addEventListener("server-away", writeAddress);

window.longGame = { Element };
dash_clientside.longGame = {
  open: () => opening.layout,
  pick() {
    const { triggered, triggered_id: chart } = dash_clientside.callback_context;
    const point = triggered.length === 1 && triggered[0].value?.points[0];
    if (!point) return;
    const [across, up] = chart.sets.split(",");
    edit({ [across]: String(point.x), [up]: String(point.y) });
  },
};
new DashRenderer();
