// The slider that moves through a world's past.

/** @import {Send, Timeline} from "../types.js" */
import { find, setText } from "../dom.js";

/** How long the slider stays where the user put it, while the world catches up. */
const SETTLE_MILLIS = 400;

/**
 * @param {Send} send
 * @returns {(timeline: Timeline | undefined) => void}
 */
export function timelineSlider(send) {
  const row = find("timeline-row", HTMLElement);
  const slider = find("timeline", HTMLInputElement);
  const now = find("step-now", HTMLElement);
  const last = find("step-last", HTMLElement);
  /** @type {Timeline | undefined} */
  let timeline;
  let held = false;
  let settling = 0;

  function paintTrack() {
    const span = Number(slider.max) - Number(slider.min);
    slider.style.setProperty("--part", String(span && (slider.valueAsNumber - Number(slider.min)) / span));
  }

  function draw() {
    row.hidden = !timeline;
    if (!timeline) return;
    setText(now, timeline.now.toLocaleString("en"));
    setText(last, timeline.last.toLocaleString("en"));
    if (held || settling) return;
    Object.assign(slider, { min: timeline.first, max: timeline.last, value: timeline.now });
    paintTrack();
  }

  function settle() {
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = 0;
      draw();
    }, SETTLE_MILLIS);
  }

  slider.addEventListener("input", () => {
    send({ kind: "seek", step: slider.valueAsNumber });
    paintTrack();
    settle();
  });
  slider.addEventListener("pointerdown", () => (held = true));
  for (const release of ["pointerup", "pointercancel"]) {
    addEventListener(release, () => {
      if (held) settle();
      held = false;
    });
  }

  return (latest) => {
    timeline = latest;
    draw();
  };
}
