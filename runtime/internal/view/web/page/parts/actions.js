// Buttons for a scene's actions and an inspector's.

/** @import {Action, Scene, Send} from "../types.js" */
import { fill, icon, keyedList, make } from "../dom.js";
import { ask } from "./asking.js";
import { keyCaption, needsAlt } from "./key-list.js";

/**
 * Beside a timeline, these keys mean what they do on any player.
 * @type {Record<string, string | undefined>}
 */
const PLAYER_ICONS = { " ": "run", s: "step", b: "back", r: "reset", "[": "slower", "]": "faster" };

export class ActionList {
  /** @type {Scene} */
  #scene = { title: "" };
  /** @type {Action[]} */
  #actions = [];
  #parent;
  #send;
  #showButtons;

  /**
   * @param {HTMLElement} parent
   * @param {Send} send
   */
  constructor(parent, send) {
    this.#parent = parent;
    this.#send = send;
    // Pause turns into Resume under the same key, and must stay the same button. So must a method
    // when the part of its ID after the @, which names the actor or cell, changes.
    const keyOf = (/** @type {Action} */ action) => action.key || action.id.split("@")[0];
    this.#showButtons = keyedList(parent, keyOf, (action) => this.#makeButton(action));
  }

  /**
   * @param {Action[]} actions
   * @param {Scene} scene
   */
  show(actions, scene) {
    this.#scene = scene;
    this.#actions = actions;
    this.#showButtons(actions);
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it is an action's key
   */
  press(key) {
    let index = this.#actions.findIndex((action) => action.key === key);
    if (index < 0) index = this.#actions.findIndex((action) => action.key?.toLowerCase() === key.toLowerCase());
    this.#parent.querySelectorAll("button")[index]?.click();
    return index >= 0;
  }

  /** @param {Action} action */
  #makeButton(action) {
    const button = make("button");
    button.addEventListener("click", () => {
      const { id } = action;
      if (action.disabled) return;
      if (action.asks) ask(action, button, (text) => this.#send({ kind: "do", id, text }));
      else this.#send({ kind: "do", id });
    });
    return { element: button, show: (/** @type {Action} */ latest) => this.#label(button, (action = latest)) };
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Action} action
   */
  #label(button, action) {
    const { timeline, stepMillis } = this.#scene;
    const caption = action.key ? keyCaption(action.key, needsAlt(this.#scene)) : "";
    let picture = timeline && PLAYER_ICONS[action.key ?? ""];
    if (picture === "run" && stepMillis) picture = "pause";
    fill(button, [action, caption, picture], () => {
      button.dataset.action = action.id;
      button.dataset.once = String(Boolean(action.once));
      button.dataset.shortcut = action.key ?? "";
      button.dataset.icon = picture ?? "";
      button.title = caption ? `${action.label} (${caption})` : (action.asks ?? "");
      button.classList.toggle("primary", Boolean(action.primary));
      button.ariaLabel = action.label;
      button.ariaHasPopup = action.asks ? "dialog" : null;
      // A button that is truly disabled would drop the keyboard's focus.
      button.ariaDisabled = String(Boolean(action.disabled));
      const text = make("span", "", action.asks ? `${action.label}…` : action.label);
      if (picture) return [icon(picture), text];
      // The key is drawn by the style sheet, so that the button's visible text is the name to say aloud.
      const key = make("kbd");
      key.dataset.caption = caption;
      return caption ? [text, key] : [text];
    });
  }
}
