// The strip of news that stays in sight for as long as it holds, such as a broken file.

/** @import {Alert, Scene, Send} from "../types.js" */
import { fill, find, keyedList, make, setText } from "../dom.js";
import { ActionList } from "./actions.js";
import { diagnosticParts } from "./log.js";

/**
 * @param {Send} send
 * @returns {(scene: Scene) => void}
 */
export function alertStrip(send) {
  /** @type {Scene} */
  let scene = { title: "" };
  const strip = find("alerts", HTMLElement);
  const showAlerts = keyedList(strip, (/** @type {Alert} */ alert) => alert.text, alertRow);

  function alertRow() {
    const [summary, detail, buttons] = [make("summary"), make("div", "entry"), make("div", "actions")];
    const actions = new ActionList(buttons, send);
    const element = make("div", "alert", make("details", "", summary, detail), buttons);
    return {
      element,
      /** @param {Alert} alert */
      show(alert) {
        element.dataset.tone = alert.tone ?? "plain";
        setText(summary, alert.text);
        fill(detail, alert.detail, () => diagnosticParts(alert.detail ?? ""));
        actions.show(alert.actions ?? [], scene);
      },
    };
  }

  return (latest) => {
    scene = latest;
    strip.hidden = !scene.alerts?.length;
    showAlerts(scene.alerts ?? []);
  };
}

/**
 * @param {string} key
 * @returns {boolean} whether it is the key of an alert's button
 */
export function pressAlertKey(key) {
  const buttons = [...find("alerts", HTMLElement).querySelectorAll("button")];
  const button = buttons.find(({ dataset }) => dataset.shortcut === key.toLowerCase());
  button?.click();
  return button !== undefined;
}
