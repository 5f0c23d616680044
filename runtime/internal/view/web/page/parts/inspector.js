// The panel about the selected cell: its fields, and what can be done with it.

/** @import {Board, Cell, Field, Scene, Send} from "../types.js" */
import { pieceAt, tileAt } from "../board/cells.js";
import { drawSprite, penFor } from "../board/sprites.js";
import { find, keyedList, make, setText } from "../dom.js";
import { ActionList } from "./actions.js";

const panel = find("inspector", HTMLElement);

export function focusInspector() {
  (panel.querySelector(/** @type {"button"} */ (".methods button")) ?? panel).focus();
}

/**
 * @param {Send} send
 * @returns {(scene: Scene) => void}
 */
export function inspectorPanel(send) {
  const title = find("inspector-title", HTMLElement);
  const actions = new ActionList(find("inspector-actions", HTMLElement), send);
  const showFields = keyedList(find("fields", HTMLElement), (field) => field.name, fieldRow);
  return (scene) => {
    const { board, inspector } = scene;
    panel.hidden = !inspector;
    setText(title, inspector?.title ?? "");
    showFields(inspector?.fields ?? []);
    actions.show(inspector?.actions ?? [], scene);
    if (board && inspector) drawPortrait(board, inspector.cell);
  };
}

/**
 * @param {Board} board
 * @param {Cell} cell
 */
function drawPortrait(board, cell) {
  const canvas = find("portrait", HTMLCanvasElement);
  const pen = penFor(canvas);
  const piece = pieceAt(board, cell);
  const appearance = piece?.appearance ?? tileAt(board, cell);
  canvas.hidden = !appearance;
  const margin = canvas.width / 12;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  if (appearance) drawSprite(pen, appearance, margin, margin, canvas.width - 2 * margin, piece?.direction ?? 0);
}

/** @param {Field} field */
function fieldRow({ name }) {
  const swatch = make("span", "swatch");
  const text = make("span");
  return {
    element: make("div", "", make("dt", "", name), make("dd", "", swatch, text)),
    /** @param {Field} field */
    show({ value }) {
      setText(text, value);
      const color = value.match(/^"?(#[0-9a-f]{6})"?$/)?.[1];
      swatch.hidden = !color;
      swatch.style.backgroundColor = color ?? "";
    },
  };
}
