// A slider for a number of a script's.

/** @import {Send, Slider} from "../types.js" */
import { make, setText } from "../dom.js";
import { followRange } from "./range.js";

/**
 * @param {Slider} slider
 * @param {Send} send
 */
export function sliderRow({ id, label }, send) {
  const input = Object.assign(make("input"), { type: "range" });
  const value = make("b");
  const follow = followRange(input, (number) => send({ kind: "do", id, text: String(number), sliding: true }));
  input.setAttribute("aria-label", label);
  return {
    element: make("div", "slider", make("div", "caption", Object.assign(make("span", "name", label), { title: label }), value), input),
    /** @param {Slider} slider */
    show(slider) {
      setText(value, slider.text);
      input.setAttribute("aria-valuetext", slider.text);
      follow({ min: slider.low, max: slider.high, step: slider.step, value: slider.value });
    },
  };
}
