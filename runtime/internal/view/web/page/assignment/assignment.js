// An assignment beside the editor: its task, its checks and its world, as three tabs.

/** @import {Send} from "../types.js" */
/** @import {Outcome, Run} from "./checks.js" */
/** @import {TextNode} from "./text.js" */
import { request } from "../connection.js";
import { find, make } from "../dom.js";
import { oneAtATime, poll } from "../editor/pacing.js";
import { focusHome } from "../focus.js";
import { Checks } from "./checks.js";
import { build } from "./text.js";

/** @typedef {{title: string, text: TextNode[] | null, handIn: string[]}} Task */

/** A failing world is played one step at a time, or faster if that would take longer than this. */
const PLAY_MILLIS = { step: 600, all: 4000 };

const NO_COMMANDS =
  "In this page you need no terrarium commands. Each save runs the checks, and the World tab has your world and a line to try Lua in.";

const tabs = ["task", "checks", "world"].map((name) => find(`${name}-tab`, HTMLElement));

export class Assignment {
  #checks = new Checks((outcome) => this.#play(outcome));
  #version = "";
  #hasSaved = false;
  #send;

  /**
   * @param {Task} task
   * @param {Send} send
   */
  constructor({ title, text }, send) {
    this.#send = send;
    document.body.classList.add("has-assignment");
    const tabList = find("assignment-tabs", HTMLElement);
    tabList.hidden = false;
    find("title", HTMLElement).after(make("h1", "", title));
    const task = find("task-text", HTMLElement);
    task.append(...(text ?? [{ tag: "p", text: "This assignment has no text." }]).flatMap(build));
    if (task.textContent?.includes("terrarium ")) task.append(make("p", "aside", NO_COMMANDS));
    for (const tab of tabs) tab.addEventListener("click", () => this.#choose(tab.id));
    tabList.addEventListener("keydown", (event) => {
      const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
      const next = step && tabs[(tabs.findIndex((tab) => tab === event.target) + step) % tabs.length];
      if (!next) return;
      this.#choose(next.id);
      next.focus();
    });
    // With the mouse, the world's keys should work at once.
    find("world-tab", HTMLElement).addEventListener("click", ({ detail }) => detail > 0 && focusHome());
    this.#choose("task-tab");
    poll(this.#check);
  }

  /** The first save shows where its result is. After that the user chooses. */
  saved() {
    if (!this.#hasSaved && document.body.dataset.tab === "task") this.#choose("checks-tab");
    this.#hasSaved = true;
    find("assignment-tabs", HTMLElement).classList.add("checking");
    this.#check();
  }

  /** @param {string} id */
  #choose(id) {
    for (const tab of tabs) Object.assign(tab, { ariaSelected: String(tab.id === id), tabIndex: tab.id === id ? 0 : -1 });
    const name = (document.body.dataset.tab = id.replace("-tab", ""));
    for (const panel of ["task", "checks"]) find(panel, HTMLElement).hidden = panel !== name;
    if (name === "checks") this.#checks.reveal();
  }

  #check = oneAtATime(async () => {
    try {
      /** @type {Run | null} */
      const run = await request("check", { version: this.#version });
      if (run) this.#checks.show(run);
      this.#version = run?.version ?? this.#version;
    } catch (error) {
      this.#version = "";
      this.#checks.remark([`The checks could not be run, so these results may be old: ${/** @type {Error} */ (error).message}.`]);
    }
    find("assignment-tabs", HTMLElement).classList.remove("checking");
  });

  /**
   * Builds the failing world, and steps it as far as the failure.
   * @param {Outcome} outcome
   */
  async #play({ name, steps }) {
    try {
      await request("show-failure", { name });
    } catch (error) {
      this.#checks.remark([`That was not played: ${/** @type {Error} */ (error).message}.`]);
      return;
    }
    this.#choose("world-tab");
    focusHome();
    const interrupted = new AbortController();
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, () => interrupted.abort(), { capture: true, signal: interrupted.signal });
    }
    for (let step = 0; step < steps && !interrupted.signal.aborted; step++) {
      await new Promise((resume) => setTimeout(resume, Math.min(PLAY_MILLIS.step, PLAY_MILLIS.all / steps)));
      if (!interrupted.signal.aborted) this.#send({ kind: "do", id: "step" });
    }
    interrupted.abort();
  }
}
