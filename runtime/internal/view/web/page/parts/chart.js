// A chart of numbers over time. An unseen range input lies over it, so that a click, a drag or an
// arrow key moves the timeline.

/** @import {Chart, Curve, Point, Send, Timeline} from "../types.js" */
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

/** One line of a chart, with its dot and its entry in the key. */
function curveParts() {
  const area = makeSVG("polygon", { class: "area" });
  const ahead = makeSVG("polyline", { class: "ahead" });
  const past = makeSVG("polyline", { class: "past" });
  const [name, latest, dot] = [make("span", "name"), make("b"), make("span", "curve dot")];
  const line = makeSVG("g", { class: "curve" }, area, ahead, past);
  const entry = make("li", "curve", name, latest);
  return {
    line,
    dot,
    entry,
    /**
     * @param {Chart} chart
     * @param {Curve} curve
     */
    draw(chart, curve) {
      const { points } = curve;
      for (const part of [line, dot, entry]) part.style.setProperty("--series", curve.color);
      setText(name, (name.title = curve.name));
      const base = Math.min(Math.max(0, chart.up.low), chart.up.high);
      const feet = [...points.slice(-1), ...points.slice(0, 1)].map((point) => ({ ...point, value: base }));
      past.setAttribute("points", trace(chart, points));
      area.setAttribute("points", chart.curves.length > 1 ? "" : trace(chart, [...points, ...feet]));
      ahead.setAttribute("points", trace(chart, curve.ahead ? [...points.slice(-1), ...curve.ahead] : []));
    },
    /**
     * Marks the point nearest to a share of the way along, or else the latest.
     * @param {Chart} chart
     * @param {Curve} curve
     * @param {number | undefined} share
     */
    mark(chart, curve, share) {
      const distance = (/** @type {Point} */ point) => Math.abs(along(chart, point.step) - (share ?? 0));
      const nearest = () => [...curve.points, ...(curve.ahead ?? [])].reduce((a, b) => (distance(b) < distance(a) ? b : a));
      const point = share === undefined ? curve.points.at(-1) : nearest();
      const text = point && share !== undefined ? String(Number.isInteger(point.value) ? point.value : Number(point.value.toPrecision(6))) : curve.latest;
      setText(latest, text);
      dot.hidden = !point;
      if (point) Object.assign(dot.style, { left: `${100 * along(chart, point.step)}%`, top: `${100 * down(chart, point.value)}%` });
      return { step: point?.step, text };
    },
  };
}

/**
 * @param {() => Timeline | undefined} timeline
 * @param {Send} send
 */
export function chartRow(timeline, send) {
  const [name, latest, key] = [make("span", "name"), make("b"), make("ul", "curve-key")];
  const [high, low, first, unit, last] = Array.from({ length: 5 }, () => make("span"));
  const drawing = makeSVG("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none", "aria-hidden": "true" });
  const [now, dots] = [make("span", "now"), make("span")];
  const input = Object.assign(make("input"), { type: "range" });
  const plot = make("div", "plot", drawing, now, dots, input);
  const element = make("div", "chart", make("div", "caption", name, latest), key, make("div", "up", high, low), plot, make("div", "across", first, unit, last));
  const follow = followRange(input, (step) => send({ kind: "seek", step }));
  /** @type {Chart} */
  let chart;
  /** @type {ReturnType<typeof curveParts>[]} */
  let parts = [];
  /** How far along the mouse is. @type {number | undefined} */
  let pointed;

  /** Marks the points under the mouse, or else the latest. */
  function showPoint() {
    const [{ step, text }] = chart.curves.map((curve, i) => parts[i].mark(chart, curve, pointed));
    const readings = [pointed === undefined ? "" : `${unit.textContent} ${step}`, key.hidden ? text : ""];
    setText(latest, readings.filter(Boolean).join(": "));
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
      const { curves, across, up } = chart;
      const step = chart.untimed ? undefined : timeline()?.now;
      if (parts.length !== curves.length) {
        parts = curves.map(curveParts);
        drawing.replaceChildren(...parts.map(({ line }) => line));
        dots.replaceChildren(...parts.map(({ dot }) => dot));
        key.replaceChildren(...parts.map(({ entry }) => entry));
      }
      key.hidden = curves.length === 1 && curves[0].name === chart.name;
      element.classList.toggle("shared", !key.hidden);
      setText(name, (name.title = chart.name));
      setText(high, up.highLabel);
      setText(low, up.lowLabel);
      setText(first, String(across.first));
      setText(unit, chart.untimed ? "point" : "step");
      setText(last, String(across.last));
      curves.forEach((curve, i) => parts[i].draw(chart, curve));
      showPoint();
      input.hidden = now.hidden = step === undefined;
      if (step === undefined) return;
      const values = curves.map((curve) => `${key.hidden ? "" : `${curve.name} `}${curve.latest || "no value"}`);
      now.style.left = `${100 * along(chart, step)}%`;
      input.setAttribute("aria-label", `Chart of ${chart.name}`);
      input.setAttribute("aria-valuetext", `step ${step}: ${values.join(", ")}`);
      follow({ min: across.first, max: across.last, value: step });
    },
  };
}
