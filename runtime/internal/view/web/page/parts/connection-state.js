// Says whether the page still follows Terrarium.

import { find, setText } from "../dom.js";

const STATES = {
  starting: { label: "Starting", advice: "Terrarium is starting…" },
  live: { label: "Live", advice: "" },
  lost: {
    label: "Reconnecting",
    advice: "Terrarium does not answer. This page keeps trying. If you started Terrarium again, open its new address.",
  },
  ended: { label: "Ended", advice: "Terrarium has ended. You can close this tab." },
};

/** @param {keyof typeof STATES} state */
export function showConnection(state) {
  const light = find("connection", HTMLElement);
  const banner = find("banner", HTMLElement);
  const { label, advice } = STATES[state];
  light.dataset.state = banner.dataset.state = state;
  setText(light, label);
  setText(banner, advice);
  banner.hidden = !advice;
}
