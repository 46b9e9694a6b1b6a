// Starts Dash and wires the page together. No script knows a game or does any mathematics.

import "./buttons.mjs";
import "./uploads.mjs";
import { placeChart, plotlyLoaded, showSlot } from "./chart.mjs";
import { showValue } from "./inputs.mjs";
import { refreshSections, reveal, watchSection } from "./sections.mjs";
import { opening } from "./server.mjs";
import { fetchSweep } from "./sliders.mjs";
import { edit, state, writeAddress, writeLink } from "./state.mjs";

const FOLLOW_MS = 350; // Safari allows about three address changes a second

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
  reveal(location.hash.slice(1));
  writeAddress();
  await new Promise((wake) => setTimeout(wake, FOLLOW_MS));
  // Everyone who opens a link asks for the same first sweeps, so the server has them ready.
  for (const slider of document.querySelectorAll("input[type=range]")) {
    if (state.view !== opening.view || state.held) break;
    if (slider.checkVisibility()) await fetchSweep(slider.dataset.name);
  }
}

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

history.scrollRestoration = "manual"; // an old position means nothing until the sections have loaded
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
