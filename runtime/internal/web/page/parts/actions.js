// Buttons for a scene's actions and an inspector's.

/** @import {Action, Scene, Send} from "../types.js" */
/** @import {Row} from "../dom.js" */
import { fill, icon, keyedList, make } from "../dom.js";
import { keyCaption } from "./key-list.js";

/** Beside a timeline, these keys mean what they do on any player. @type {Record<string, string | undefined>} */
const PLAYER_ICONS = { " ": "run", space: "run", s: "step", b: "back", r: "reset", "[": "slower", "]": "faster" };

/**
 * @param {HTMLElement} parent
 * @param {Send} send
 * @returns {(actions: Action[], scene: Scene) => void}
 */
export function actionList(parent, send) {
  /** @type {Scene} */
  let scene;

  /**
   * @param {HTMLButtonElement} button
   * @param {Action} action
   */
  function label(button, action) {
    const caption = action.key ? keyCaption(action.key, Boolean(scene.input)) : "";
    let picture = scene.timeline && PLAYER_ICONS[action.key ?? ""];
    if (picture === "run" && scene.stepMillis) picture = "pause";
    fill(button, [action, caption, picture], () => {
      button.dataset.action = action.id;
      button.dataset.icon = picture ?? "";
      button.title = caption && `${action.label} (${caption})`;
      button.classList.toggle("primary", Boolean(action.primary));
      button.setAttribute("aria-label", action.label);
      // A button that is truly disabled would drop the keyboard's focus.
      button.setAttribute("aria-disabled", String(Boolean(action.disabled)));
      const text = make("span", "", action.label);
      if (picture) return [icon(picture), text];
      return caption ? [text, make("kbd", "", caption)] : [text];
    });
  }

  /**
   * @param {Action} action
   * @returns {Row<Action>}
   */
  function makeRow(action) {
    const button = make("button");
    const field = action.asks ? make("input") : undefined;
    button.addEventListener("click", (event) => {
      event.preventDefault();
      if (!action.disabled) send({ kind: "do", id: action.id, text: field?.value });
    });
    if (field) Object.assign(field, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    return {
      element: field ? make("form", "asking", button, field) : button,
      show(latest) {
        action = latest;
        label(button, action);
        if (!field || field.placeholder === action.asks) return;
        field.placeholder = action.asks ?? "";
        field.setAttribute("aria-label", `${action.label}: ${action.asks}`);
      },
    };
  }

  // Run turns into Pause under the same key, and must stay the same button.
  const show = keyedList(parent, (action) => `${action.key || action.id} ${Boolean(action.asks)}`, makeRow);
  return (actions, latest) => {
    scene = latest;
    show(actions);
  };
}
