// The dialog that lists the keys which work at this moment.

/** @import {Scene} from "../types.js" */
/** @import {Shortcut} from "../keyboard.js" */
import { find, make, onClick } from "../dom.js";
import { isCharacter } from "../keyboard.js";

const EDITOR_KEYS = [
  ["Ctrl S", "Save"],
  ["Ctrl P", "Open a file"],
  ["Ctrl F", "Find"],
  ["Ctrl /", "Comment lines out, or back in"],
  ["Ctrl Space", "Names, with help"],
  ["Tab", "Indent; with Shift, outdent"],
  ["Esc Tab", "Leave the editor"],
];

const dialog = find("keys", HTMLDialogElement);
onClick("keys-close", () => dialog.close());
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

/**
 * Reports whether plain characters are taken, so that the actions' keys work with Alt.
 * @param {Scene} scene
 */
export const needsAlt = ({ input, keys, rawKeys }) => Boolean(input || (keys && rawKeys));

/**
 * @param {string} key
 * @param {boolean} withAlt whether plain characters are taken
 */
export function keyCaption(key, withAlt) {
  const name = key === " " ? "Space" : key === "escape" ? "Esc" : key[0].toUpperCase() + key.slice(1);
  return withAlt && isCharacter(key) ? `Alt ${name}` : name;
}

/**
 * @param {Scene} scene
 * @param {Shortcut[]} shortcuts
 */
export function showKeyList(scene, shortcuts) {
  const keysAreTaken = Boolean(scene.input || scene.rawKeys);
  const actions = (scene.actions ?? []).flatMap(({ key, label }) =>
    key ? [[keyCaption(key, needsAlt(scene)), label]] : [],
  );
  const own = shortcuts
    .filter(({ keys }) => !scene.rawKeys || isCharacter(keys[0]))
    .map(({ keys, caption, does }) => [keysAreTaken && isCharacter(keys[0]) ? `Alt ${caption}` : caption, does]);

  find("key-groups", HTMLElement).replaceChildren(
    ...group(scene.title || "World", scene.input ? [...actions, ["↑", "Your last answer"]] : actions),
    ...group("Page", [...own, ["Tab", "Next control"], ["Esc", "Leave a field, or close"]]),
    ...group("Console", [
      ["Enter", "Run the Lua"],
      ["Shift Enter", "Add a line"],
      ["↑ ↓", "Earlier entries"],
      ["Ctrl C", "Stop the running script"],
    ]),
    ...group("Editor", document.body.classList.contains("editing") ? EDITOR_KEYS : []),
  );
  dialog.showModal();
}

/**
 * @param {string} heading
 * @param {string[][]} rows each a caption and what it does
 */
function group(heading, rows) {
  if (rows.length === 0) return [];
  const terms = rows.flatMap(([caption, does]) => [
    make("dt", "", ...caption.split(" ").map((key) => make("kbd", "", key))),
    make("dd", "", does),
  ]);
  return [make("section", "", make("h3", "", heading), make("dl", "", ...terms))];
}
