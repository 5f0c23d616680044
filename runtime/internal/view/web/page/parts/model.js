// The panel beside the board: the key to its shadings, facts, sliders and charts.

/** @import {Chart, Field, Scene, Send, Shading, Slider} from "../types.js" */
import { OPACITY, shadeOf } from "../board/shadings.js";
import { request } from "../connection.js";
import { fill, find, keyedList, make, setText } from "../dom.js";
import { chartRow } from "./chart.js";
import { sliderRow } from "./slider.js";

const LINES_IN_A_LOW_STAGE = 11;
const FORMATS = { csv: "the numbers, for a spreadsheet", png: "a picture", svg: "a drawing" };

/**
 * @param {Send} send
 * @param {(text: string) => void} warn
 * @returns {(scene: Scene) => void}
 */
export function modelPanel(send, warn) {
  const key = make("ul", "shading-key");
  const facts = make("dl", "facts");
  const sliders = make("div", "sliders");
  const charts = make("div", "charts");
  const downloads = make("div", "downloads", make("span", "", "Download"), ...downloadButtons(warn));
  const readings = make("div", "readings", key, facts, sliders);
  const plots = make("div", "plots", charts, downloads);
  const panel = Object.assign(make("section", "model", readings, plots), { id: "model", hidden: true, tabIndex: 0 });
  panel.setAttribute("aria-label", "Facts, sliders and charts");
  key.setAttribute("aria-label", "Key to the ground");
  find("viewport", HTMLElement).after(panel);

  /** @type {Scene} */
  let scene = { title: "" };
  const showFacts = keyedList(facts, (fact) => fact.name, factRow);
  const showSliders = keyedList(sliders, (slider) => slider.id, (/** @type {Slider} */ slider) => sliderRow(slider, send));
  const showCharts = keyedList(charts, (/** @type {Chart} */ chart) => chart.name, () => chartRow(() => scene.timeline, send));
  return (latest) => {
    scene = latest;
    const shadings = scene.board?.shadings ?? [];
    fill(key, shadings.map(({ name, color, most }) => [name, color, most]), () => shadings.map(keyEntry));
    showFacts(scene.facts ?? []);
    showSliders(scene.sliders ?? []);
    showCharts(scene.charts ?? []);
    for (const list of [key, facts, sliders]) list.hidden = !list.firstChild;
    readings.hidden = key.hidden && facts.hidden && sliders.hidden;
    plots.hidden = !charts.firstChild;
    const lines = shadings.length + facts.childElementCount + 2 * sliders.childElementCount + 4 * charts.childElementCount;
    panel.classList.toggle("crowded", lines > LINES_IN_A_LOW_STAGE && !readings.hidden && !plots.hidden);
    panel.hidden = readings.hidden && plots.hidden;
  };
}

/** @param {Shading} shading */
function keyEntry({ name, color, most }) {
  const stops = most ? [0, 4, 16, 36, 64, 144, 255] : [255, 255];
  const patch = make("span", most ? "patch ramp" : "patch");
  for (const theme of ["light", "dark"]) {
    const shade = shadeOf(color, theme === "dark").join(" ");
    const tints = stops.map((level) => `rgb(${shade} / ${OPACITY[level] / 255}) ${level / 2.55}%`);
    patch.style.setProperty(`--on-${theme}`, `linear-gradient(to right, ${tints})`);
  }
  const scale = most ? [make("small", "", "0"), patch, make("span", "unseen", " to "), make("small", "", most)] : [patch];
  return make("li", "", make("span", "name", `${name} `), ...scale);
}

/** @param {Field} fact */
function factRow({ name }) {
  const value = make("dd");
  return { element: make("div", "", make("dt", "", name), value), show: (/** @type {Field} */ fact) => setText(value, fact.value) };
}

/** @param {(text: string) => void} warn */
function downloadButtons(warn) {
  return Object.entries(FORMATS).map(([format, what]) => {
    const button = Object.assign(make("button", "quiet small", format.toUpperCase()), { title: `Download the charts as ${what}` });
    button.setAttribute("aria-label", `Download the charts as ${format.toUpperCase()}`);
    button.addEventListener("click", () => download(format).catch((error) => warn(`Nothing was downloaded: ${error.message}`)));
    return button;
  });
}

/** @param {string} format */
async function download(format) {
  const { name, data } = await request("charts", { format });
  const address = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));
  Object.assign(make("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
