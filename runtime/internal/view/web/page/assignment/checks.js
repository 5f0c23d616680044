// How the checks went, with one failure explained.

/** @import {CheckBoard} from "./boards.js" */
import { find, icon, make, setText } from "../dom.js";
import { diagnosticParts } from "../parts/log.js";
import { boardRow } from "./boards.js";

/**
 * @typedef {{
 *   name: string, points: number, status: string, message?: string, hint?: string, printed?: string, warnings?: string,
 *   where?: string, boards?: CheckBoard[], legend?: string, hasWorld: boolean, steps: number,
 * }} Outcome
 */
/** @typedef {{version: string, notes?: string[], isStarter: boolean, score: number, maxScore: number, outcomes: Outcome[]}} Run */

/** @type {Record<string, string | undefined>} */
const HEADINGS = {
  broken: "Your code does not load yet.",
  "grader-error": "This check could not be run. That is not your mistake; please tell your teacher.",
};

export class Checks {
  #list = find("check-list", HTMLElement);
  /** The check that the user chose to see. It stays open for as long as it fails. */
  #chosen = "";
  #play;

  /** @param {(outcome: Outcome) => void} play */
  constructor(play) {
    this.#play = play;
  }

  /** @param {Run} run */
  show({ outcomes, score, maxScore, isStarter, notes = [] }) {
    const failures = outcomes.filter(({ status }) => status !== "passed");
    const passed = outcomes.length - failures.length;
    const isDone = passed > 0 && failures.length === 0;
    const badge = find("check-count", HTMLElement);
    badge.dataset.tone = find("check-summary", HTMLElement).dataset.tone = isDone ? "good" : "plain";
    setText(badge, `${passed} of ${outcomes.length}`);
    setText(find("check-summary", HTMLElement), `${passed} of ${outcomes.length} visible checks passed: ${score} of ${maxScore} points.`);
    const remarks = notes.map((note) => `Note: ${note}.`);
    if (isStarter) remarks.push("This is still the starter. The task says what to write, and each save checks it again.");
    if (isDone) remarks.push("Grading may run hidden checks too, so read the task once more.");
    this.remark(remarks);

    const explained = failures.find(({ name }) => name === this.#chosen) ?? failures[0];
    const hadFocus = this.#list.contains(document.activeElement);
    this.#list.replaceChildren(...outcomes.map((outcome) => this.#row(outcome)));
    if (explained) this.#explain(explained, this.#list.children[outcomes.indexOf(explained)]);
    if (hadFocus) find("checks", HTMLElement).focus({ preventScroll: true });
  }

  /** @param {string[]} remarks */
  remark(remarks) {
    find("check-notes", HTMLElement).replaceChildren(...remarks.map((remark) => make("p", "", remark)));
  }

  /** Brings the open failure into sight, once its boards have their size. */
  reveal() {
    setTimeout(() => this.#list.querySelector("li:has(.explanation)")?.scrollIntoView({ block: "nearest" }), 100);
  }

  /** @param {Outcome} outcome */
  #row(outcome) {
    const isPassed = outcome.status === "passed";
    const points = `${isPassed ? outcome.points : 0} / ${outcome.points}`;
    const parts = [icon(isPassed ? "tick" : "close"), make("span", "unseen", isPassed ? "Passed:" : "Failed:"), make("b", "", outcome.name)];
    const heading = make(isPassed ? "div" : "button", "heading", ...parts, make("small", "", points));
    const row = make("li", "", heading);
    row.dataset.tone = isPassed ? "good" : "bad";
    if (isPassed) return row;
    heading.ariaExpanded = "false";
    heading.addEventListener("click", () => {
      this.#chosen = outcome.name;
      this.#explain(outcome, heading.ariaExpanded === "true" ? undefined : row);
    });
    return row;
  }

  /**
   * Opens one row, or none, and shuts the rest.
   * @param {Outcome} outcome
   * @param {Element | undefined} row
   */
  #explain(outcome, row) {
    this.#list.querySelector(".explanation")?.remove();
    for (const button of this.#list.querySelectorAll("button.heading")) button.ariaExpanded = String(button.parentElement === row);
    const { status, message = "", boards, printed, warnings, hint, where, hasWorld, steps } = outcome;
    const play = make("button", "small", icon("run"), steps > 0 ? "Play this world" : "Open this world");
    play.addEventListener("click", () => this.#play(outcome));
    const parts = [
      HEADINGS[status] && make("p", "", HEADINGS[status]),
      message.includes("\n") ? diagnostic(message, "bad") : make("p", "", message),
      boards && boardRow(boards),
      printed && make("div", "", "Your code printed:", make("pre", "", printed)),
      warnings && diagnostic(warnings, "warning"),
      hint && make("p", "", make("b", "", "Hint: "), hint),
      make("footer", "", hasWorld ? play : "", make("small", "", where ?? "")),
    ];
    row?.append(make("div", "explanation", ...parts.flatMap((part) => part || [])));
    this.reveal();
  }
}

/**
 * @param {string} text
 * @param {string} tone
 */
function diagnostic(text, tone) {
  const entry = make("div", "entry", ...diagnosticParts(text));
  entry.dataset.tone = tone;
  return entry;
}
