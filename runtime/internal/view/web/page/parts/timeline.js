// The slider that moves through a world's past.

/** @import {Send, Timeline} from "../types.js" */
import { find, setText } from "../dom.js";
import { followRange } from "./range.js";

/**
 * @param {Send} send
 * @returns {(timeline: Timeline | undefined) => void}
 */
export function timelineSlider(send) {
  const row = find("timeline-row", HTMLElement);
  const now = find("step-now", HTMLElement);
  const last = find("step-last", HTMLElement);
  const follow = followRange(find("timeline", HTMLInputElement), (step) => send({ kind: "seek", step }));
  return (timeline) => {
    row.hidden = !timeline;
    if (!timeline) return;
    setText(now, timeline.now.toLocaleString("en"));
    setText(last, timeline.last.toLocaleString("en"));
    follow({ min: timeline.first, max: timeline.last, value: timeline.now });
  };
}
