// Decides who gets a key: a text field, the scene, or the page itself. Whatever is typed inside
// an element of the class keeps-keys, such as the editor, goes no further.

/** @import {Scene, Send} from "./types.js" */
import { find } from "./dom.js";
import { focusHome } from "./focus.js";

/**
 * A key of the page's own.
 * @typedef {object} Shortcut
 * @property {string[]} keys as keyName gives them, with "shift+" before a named key
 * @property {string} caption the keys, for the list of keys
 * @property {string} does
 * @property {(key: string) => void} run
 */

/** @type {Record<string, string | undefined>} */
const NAMED_KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "enter",
  Backspace: "backspace",
};

/** Letters that follow one another within this time are taken for a word. */
const WORD_MILLIS = 700;

/** The keys with which a browser changes the choice of a closed list, besides letters. */
const LIST_KEYS = /^(Arrow|Page|Home$|End$)/;

/** @param {string} key */
export const isCharacter = (key) => [...key].length === 1;

/**
 * Names a key as a scene does.
 * @param {KeyboardEvent} event
 */
function keyName(event) {
  // On a Mac, Alt turns letters into other signs.
  if (event.altKey && /^Key/.test(event.code) && !/^[ -~]$/.test(event.key)) return event.code.slice(3).toLowerCase();
  return isCharacter(event.key) ? event.key : NAMED_KEYS[event.key];
}

/**
 * Reports whether the focused control has its own use for a key.
 * @param {Element} target
 * @param {string} key
 */
function controlUses(target, key) {
  if (target.matches("textarea, input:not([type=range])")) return true;
  if (target.matches("button, select, summary")) return key === " " || key === "enter";
  const scrolls = target.matches("[type=range], .log, .table, .board-text");
  return scrolls && ["up", "down", "left", "right"].includes(key);
}

/** @param {Element} target */
function isOpenList(target) {
  return target instanceof HTMLSelectElement && CSS.supports("selector(:open)") && target.matches(":open");
}

/** @param {Element} target */
function hasSelection(target) {
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    if (target.selectionStart !== target.selectionEnd) return true;
  }
  return getSelection()?.type === "Range";
}

/**
 * @param {object} page
 * @param {() => Scene} page.scene
 * @param {() => Shortcut[]} page.shortcuts
 * @param {(key: string) => boolean} page.pressAction reports whether an action has that key
 * @param {() => void} page.dismiss answers Escape
 * @param {(text: string) => void} page.warn
 * @param {Send} page.send
 */
export function listenToKeys({ scene, shortcuts, pressAction, dismiss, warn, send }) {
  /** When the last letter of a word was typed outside any field. */
  let strayWordTime = -Infinity;

  /**
   * @param {string} key
   * @param {boolean} shift
   */
  function pressShortcut(key, shift) {
    const name = shift && !isCharacter(key) ? `shift+${key}` : key.toLowerCase();
    const shortcut = shortcuts().find(({ keys }) => keys.includes(name));
    shortcut?.run(name);
    return shortcut !== undefined;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   * @returns {boolean} whether the key is used up
   */
  function route(event, target) {
    if (event.key === "Escape") {
      if (!target.matches("textarea, select") && !pressAction("escape")) dismiss();
      focusHome();
      return true;
    }
    // AltGr, which types [ and ] on many keyboards, arrives as Ctrl and Alt.
    const altGraph = event.getModifierState("AltGraph");
    if (event.metaKey || (event.ctrlKey && !altGraph)) {
      if (event.ctrlKey && event.key === "c" && !hasSelection(target)) send({ kind: "stop" });
      return false;
    }
    if (target instanceof HTMLSelectElement && !event.altKey) {
      // A key never chooses from a closed list. For someone who came by Tab, an arrow opens it.
      const cameByTab = document.body.classList.contains("tabbing");
      if (cameByTab && LIST_KEYS.test(event.key)) {
        // Firefox would choose even after preventDefault, unless the list has lost the focus.
        target.blur();
        setTimeout(() => {
          target.focus();
          target.showPicker?.();
        });
        return true;
      }
      if (LIST_KEYS.test(event.key) || (isCharacter(event.key) && !(cameByTab && event.key === " "))) {
        focusHome();
        return route(event, document.activeElement ?? document.body) || !isCharacter(event.key);
      }
    }
    const key = keyName(event);
    if (!key) return false;

    const { rawKeys, keys, input } = scene();
    if (event.altKey && !altGraph) {
      if (!isCharacter(key) || target.matches("textarea")) return false;
      // In the input line, a Mac's Option key may be typing a bracket.
      if (input && "()[]{}".includes(event.key)) return false;
      return ((!rawKeys || Boolean(keys)) && pressAction(key)) || pressShortcut(key, false);
    }
    if (controlUses(target, key)) return false;
    if (target.closest("#console") && isCharacter(key)) {
      find("lua", HTMLElement).focus();
      return key === "/";
    }
    if (input && (isCharacter(key) || key === "backspace")) {
      focusHome();
      return false;
    }
    if (rawKeys) {
      send({ kind: "key", text: key });
      return true;
    }
    // The R of a "print" that missed the Lua line must not reset the world.
    if (isCharacter(key) && key !== "/" && event.timeStamp - strayWordTime < WORD_MILLIS) {
      strayWordTime = event.timeStamp;
      warn("Those keys did nothing. To type Lua, press / or click the Lua line.");
      return true;
    }
    if (pressAction(key) || pressShortcut(key, event.shiftKey)) return true;
    if (/^[\p{L}:]$/u.test(key)) strayWordTime = event.timeStamp;
    return false;
  }

  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.isComposing || !(target instanceof Element) || target.closest("dialog, .keeps-keys") || isOpenList(target)) return;
    if (route(event, target)) event.preventDefault();
  });
}
