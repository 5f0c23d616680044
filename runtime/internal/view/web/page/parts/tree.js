// A folded tree, such as the states of a search. It takes the place of a board.

/** @import {Send, Tree, TreeRow} from "../types.js" */
import { find, keyedList, make, setText } from "../dom.js";

/**
 * @param {Send} send
 * @returns {(tree: Tree | undefined) => void}
 */
export function treeOutline(send) {
  const list = make("ol", "tree");
  list.id = "tree";
  list.ariaLabel = "Tree";
  list.tabIndex = 0;
  list.hidden = true;
  find("tabletop", HTMLElement).prepend(list);
  const showRows = keyedList(list, (row, index) => (row.node < 0 ? `gap ${index}` : `${row.node} ${row.folds}`), treeRow);
  let followed = -1;

  /** @param {TreeRow} first */
  function treeRow({ node, folds }) {
    const text = make("code");
    const note = make("span", "note");
    const sign = make("span", "sign");
    sign.ariaHidden = "true";
    const line = make(folds ? "button" : "span", "line", sign, text, note);
    if (folds) line.addEventListener("click", () => send({ kind: "do", id: "fold", step: node }));
    const element = make("li", "", line);
    return {
      element,
      /** @param {TreeRow} row */
      show(row) {
        setText(sign, node < 0 ? "…" : !folds ? "·" : row.hidden ? "▸" : "▾");
        setText(text, row.text);
        setText(note, `${row.note ?? ""}${row.hidden ? ` (+${row.hidden})` : ""}`);
        text.dataset.tone = row.tone ?? "plain";
        if (folds) line.ariaExpanded = String(!row.hidden);
        element.style.setProperty("--depth", String(row.depth));
        element.ariaLevel = String(row.depth + 1);
        element.ariaCurrent = row.current ? "step" : null;
      },
    };
  }

  return (tree) => {
    list.hidden = !tree;
    document.body.classList.toggle("has-tree", Boolean(tree));
    showRows(tree?.rows ?? []);
    const current = tree?.rows?.find((row) => row.current)?.node ?? -1;
    if (current !== followed) list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    followed = current;
  };
}
