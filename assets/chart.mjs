// The main chart and its headlines.

import { opening } from "./server.mjs";
import { state } from "./state.mjs";
import { themed } from "./theme.mjs";

export const plotlyLoaded = new Promise((done) => {
  if (window.Plotly) done();
  else document.getElementById("plotly").addEventListener("load", done);
});

const plot = () => document.querySelector("#chart .js-plotly-plot");

export function placeChart() {
  const props = { ...opening.chart.props, figure: themed(state.view.figure) };
  dash_clientside.set_props("chart-place", { children: { ...opening.chart, props } });
}

// A sentence arrives as plain text, tone, marked text, plain text, and so on.
export function showSlot(slot, text = state.view.text) {
  const parts = text[slot.dataset.slot] ?? [];
  if (slot.dataset.property) return slot.style.setProperty(slot.dataset.property, parts[0]);
  const nodes = parts.map((part, index) => {
    if (index % 3 !== 2) return index % 3 ? "" : part;
    return Object.assign(document.createElement("b"), { className: parts[index - 1], textContent: part });
  });
  slot.replaceChildren(...nodes);
}

function showText(text) {
  document.querySelectorAll("[data-slot]").forEach((slot) => showSlot(slot, text));
}

function showView() {
  showText(state.view.text);
  if (document.getElementById("chart")) dash_clientside.set_props("chart", { figure: themed(state.view.figure) });
}

// Each trace remembers its place in the sweep, so only those that differ are drawn again.
export function showFrame(sweep, frame) {
  showText(frame.text);
  const chart = plot();
  if (!chart) return;
  const trace = (pick) => ({ ...sweep.traces[pick], meta: pick });
  if (chart.layout.meta === sweep.key) {
    const places = [...frame.traces.keys()].filter((place) => chart.data[place].meta !== frame.traces[place]);
    move(chart, places, (place) => trace(frame.traces[place]));
  } else {
    Plotly.react(chart, themed({ data: frame.traces.map(trace), layout: { ...sweep.layout, meta: sweep.key } }));
  }
}

// The last step of Plotly.animate. Its earlier steps validate the whole figure again, which takes
// three quarters of the time. These names are not public, so the version of plotly is pinned.
function move(chart, places, traceAt) {
  for (const place of places) {
    const { x, y, text, textposition, meta } = traceAt(place);
    Object.assign(chart.data[place], { x, y, text, textposition, meta });
    const full = Object.assign(chart._fullData[place], { x, y, text, textposition, _length: y.length });
    chart.calcdata[place] = full._module.calc(chart, full);
    Object.assign(chart.calcdata[place][0], { trace: full, t: {} });
  }
  chart._fullLayout._basePlotModules[0].plot(chart, places, { duration: 0 });
}

export function savePicture() {
  Plotly.downloadImage(plot(), { format: "png", scale: 2, filename: `long-game-${opening.game}` });
}

document.addEventListener("settled", showView);
document.addEventListener("theme-changed", showView);
