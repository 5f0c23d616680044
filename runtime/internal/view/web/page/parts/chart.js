// A chart of a number over time. An unseen range input lies over it, so that a click, a drag or an
// arrow key moves the timeline.

/** @import {Chart, Point, Send, Timeline} from "../types.js" */
import { make, makeSVG, setText } from "../dom.js";
import { followRange } from "./range.js";

/** The drawing's units each way. It is stretched to fit. */
const SIDE = 1000;

/** @type {(chart: Chart, step: number) => number} */
const along = ({ across }, step) => (step - across.first) / (across.last - across.first);
/** @type {(chart: Chart, value: number) => number} */
const down = ({ up }, value) => 1 - (value / 2 - up.low / 2) / (up.high / 2 - up.low / 2);
/** @type {(chart: Chart, points: Point[]) => string} */
const trace = (chart, points) =>
  points.map(({ step, value }) => `${(SIDE * along(chart, step)).toFixed(1)},${(SIDE * down(chart, value)).toFixed(1)}`).join(" ");

/**
 * @param {() => Timeline | undefined} timeline
 * @param {Send} send
 */
export function chartRow(timeline, send) {
  const [name, latest] = [make("span", "name"), make("b")];
  const [high, low, first, unit, last] = Array.from({ length: 5 }, () => make("span"));
  const area = makeSVG("polygon", { class: "area" });
  const ahead = makeSVG("polyline", { class: "ahead" });
  const past = makeSVG("polyline", { class: "past" });
  const drawing = makeSVG("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none", "aria-hidden": "true" }, area, ahead, past);
  const [now, dot] = [make("span", "now"), make("span", "dot")];
  const input = Object.assign(make("input"), { type: "range" });
  const plot = make("div", "plot", drawing, now, dot, input);
  const element = make("div", "chart", make("div", "caption", name, latest), make("div", "up", high, low), plot, make("div", "across", first, unit, last));
  const follow = followRange(input, (step) => send({ kind: "seek", step }));
  /** @type {Chart} */
  let chart;
  /** How far along the mouse is. @type {number | undefined} */
  let pointed;

  /** Marks the point under the mouse, or else the latest. */
  function showPoint() {
    const share = pointed;
    const distance = (/** @type {Point} */ point) => Math.abs(along(chart, point.step) - (share ?? 0));
    const nearest = () => [...chart.points, ...(chart.ahead ?? [])].reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const point = share === undefined ? chart.points.at(-1) : nearest();
    const reading = (/** @type {Point} */ { step, value }) => `${unit.textContent} ${step}: ${Number.isInteger(value) ? value : Number(value.toPrecision(6))}`;
    setText(latest, point && share !== undefined ? reading(point) : chart.latest);
    dot.hidden = !point;
    if (point) Object.assign(dot.style, { left: `${100 * along(chart, point.step)}%`, top: `${100 * down(chart, point.value)}%` });
  }

  plot.addEventListener("pointermove", (event) => {
    const { left, width } = plot.getBoundingClientRect();
    pointed = (event.clientX - left) / width;
    showPoint();
  });
  plot.addEventListener("pointerleave", () => {
    pointed = undefined;
    showPoint();
  });

  return {
    element,
    /** @param {Chart} shown */
    show(shown) {
      chart = shown;
      const { points, across, up } = chart;
      const step = chart.untimed ? undefined : timeline()?.now;
      element.style.setProperty("--series", chart.color);
      setText(name, (name.title = chart.name));
      setText(high, up.highLabel);
      setText(low, up.lowLabel);
      setText(first, String(across.first));
      setText(unit, chart.untimed ? "point" : "step");
      setText(last, String(across.last));
      const base = Math.min(Math.max(0, up.low), up.high);
      const feet = [...points.slice(-1), ...points.slice(0, 1)].map((point) => ({ ...point, value: base }));
      past.setAttribute("points", trace(chart, points));
      area.setAttribute("points", trace(chart, [...points, ...feet]));
      ahead.setAttribute("points", trace(chart, chart.ahead ? [...points.slice(-1), ...chart.ahead] : []));
      showPoint();
      input.hidden = now.hidden = step === undefined;
      if (step === undefined) return;
      now.style.left = `${100 * along(chart, step)}%`;
      input.setAttribute("aria-label", `Chart of ${chart.name}`);
      input.setAttribute("aria-valuetext", `step ${step}: ${chart.latest || "no value"}`);
      follow({ min: across.first, max: across.last, value: step });
    },
  };
}
