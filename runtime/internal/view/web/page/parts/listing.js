// The panel of a walk through a script, or of a robot's program: its source, and the variables.

/** @import {Field, Listing, Send, SourceLine} from "../types.js" */
import { fill, find, keyedList, make, setText } from "../dom.js";

/**
 * @param {Send} send
 * @param {() => void} opened called when a walk begins
 * @returns {(listing: Listing | undefined) => void}
 */
export function listingPanel(send, opened) {
  const title = make("h2");
  const calls = make("p", "calls");
  const source = make("ol");
  const outcome = make("p", "outcome");
  const variables = make("dl", "fields");
  const panel = make("section", "panel listing", make("header", "", title), calls, source, outcome, variables);
  panel.id = "listing";
  panel.ariaLabel = "The script's source";
  panel.hidden = true;
  outcome.role = "status";
  source.tabIndex = variables.tabIndex = 0;
  source.ariaLabel = "Lines";
  variables.ariaLabel = "Variables";
  find("side", HTMLElement).prepend(panel);

  let current = 0;
  let live = false;
  let scrolledTo = "";
  const showLines = keyedList(source, (line) => String(line.number), sourceRow);
  const reveal = () => source.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  new ResizeObserver(reveal).observe(source);

  /** @param {SourceLine} first */
  function sourceRow({ number }) {
    const text = make("code");
    const element = make("li", "", make("span", "number", String(number)), text);
    element.dataset.line = String(number);
    element.addEventListener("click", () => {
      if (!live && getSelection()?.type !== "Range") send({ kind: "do", id: "why-line", step: number });
    });
    return {
      element,
      /** @param {SourceLine} line */
      show(line) {
        setText(text, line.text);
        element.classList.toggle("ran", Boolean(line.ran));
        element.ariaCurrent = number === current ? "step" : null;
        element.title = line.ran ? "This line ran. Click to go to it." : "This line did not run. Click to run the world until it does.";
        if (live) element.title = "";
      },
    };
  }

  return (listing) => {
    if (listing && (panel.hidden || live && !listing.live)) opened();
    live = Boolean(listing?.live);
    panel.hidden = !listing;
    document.body.classList.toggle("has-listing", Boolean(listing) && !live);
    document.body.classList.toggle("has-program", live);
    outcome.ariaLive = live ? "off" : null; // it changes at every step
    current = listing?.current ?? 0;
    setText(title, listing?.file ?? "");
    setText(calls, listing?.calls ? `Called from ${listing.calls.join(", ")}` : "");
    setText(outcome, listing?.outcome.text ?? "");
    outcome.dataset.tone = listing?.outcome.tone ?? "";
    showLines(listing?.lines ?? []);
    fill(variables, listing?.variables, () => (listing?.variables ?? []).map(variableRow));
    const place = `${listing?.file}:${current}`;
    if (place !== scrolledTo) reveal();
    scrolledTo = place;
  };
}

/** @param {Field} field */
function variableRow({ name, value }) {
  return make("div", "", make("dt", "", name), make("dd", "", value));
}
