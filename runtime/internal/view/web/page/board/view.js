// The board as the user handles it: the cursor, pointing, zooming and panning.

/** @import {Board, Cell, Scene, Send} from "../types.js" */
/** @import {Shortcut} from "../keyboard.js" */
/** @import {Point} from "./gestures.js" */
import { find, onClick, setText } from "../dom.js";
import { Camera } from "./camera.js";
import { contains, nearest, sameCell } from "./cells.js";
import { Cursor } from "./cursor.js";
import { Framing } from "./framing.js";
import { listenToGestures } from "./gestures.js";
import { Painter } from "./painter.js";
import { describeCell, summarize, writeBoard } from "./words.js";

const ZOOM_STEP = 1.4;
const PAN_STEP = 120;
/** @type {Record<string, Cell>} */
const ARROWS = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

export class BoardView {
  #canvas = find("board", HTMLCanvasElement);
  #text = find("board-text", HTMLElement);
  #camera = new Camera();
  #framing = new Framing(this.#camera);
  #painter = new Painter(this.#canvas, this.#camera);
  /** @type {Scene} */
  #scene = { title: "" };
  /** @type {Point | undefined} */
  #mouse;
  #cursor;
  #send;
  #onChoose;

  /** @type {Shortcut[]} */
  shortcuts = [
    { keys: Object.keys(ARROWS), caption: "← ↑ ↓ →", does: "Move the cursor", run: (key) => this.#moveCursor(key) },
    { keys: ["enter"], caption: "Enter", does: "Choose the cell", run: () => this.#chooseByKeyboard() },
    {
      keys: Object.keys(ARROWS).map((key) => `shift+${key}`),
      caption: "Shift ← ↑ ↓ →",
      does: "Pan",
      run: (key) => this.#panByKey(key.replace("shift+", "")),
    },
    { keys: ["+", "="], caption: "+", does: "Zoom in", run: () => this.#zoom(ZOOM_STEP) },
    { keys: ["-"], caption: "-", does: "Zoom out", run: () => this.#zoom(1 / ZOOM_STEP) },
    { keys: ["0"], caption: "0", does: "Fit the board", run: () => this.#fit() },
    { keys: ["t"], caption: "T", does: "The board as text", run: () => this.#toggleText() },
  ];

  /**
   * @param {Send} send
   * @param {(byKeyboard: boolean) => void} onChoose is called when the user clicks a cell
   */
  constructor(send, onChoose) {
    this.#send = send;
    this.#onChoose = onChoose;
    this.#cursor = new Cursor(send, () => {
      this.#painter.cursor = this.#cursor.cell;
      this.#painter.repaint();
    });
    this.#painter.onPaint = () => this.#notePointedCell();
    onClick("zoom-in", () => this.#zoom(ZOOM_STEP));
    onClick("zoom-out", () => this.#zoom(1 / ZOOM_STEP));
    onClick("zoom-fit", () => this.#fit());
    onClick("as-text", () => this.#toggleText());
    listenToGestures(this.#canvas, {
      point: (point) => {
        this.#mouse = point;
        this.#notePointedCell();
      },
      click: (point) => this.#choose(this.#cellAt(point), false),
      drag: (right, down) => {
        this.#pan(-right, -down);
        this.#camera.arrive();
      },
      zoom: (factor, about) => this.#zoom(factor, about),
    });
    new ResizeObserver(() => {
      if (this.#measure()) this.#painter.paint();
    }).observe(this.#canvas);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { board } = scene;
    const isNewBoard = board?.id !== this.#scene.board?.id;
    this.#scene = scene;
    find("viewport", HTMLElement).hidden = find("board-tools", HTMLElement).hidden = !board;
    if (isNewBoard) this.#measure();
    this.#cursor.follow(scene);
    this.#framing.show(board);
    this.#painter.show(board, scene.stepMillis ?? 0);
    this.#notePointedCell();
    if (!board) return;
    this.#canvas.setAttribute("aria-label", summarize(board));
    if (!this.#text.hidden) writeBoard(board, this.#cursor.cell ?? board.focus ?? this.#middle(board));
  }

  recolor() {
    this.#painter.recolor();
  }

  deselect() {
    if (this.#cursor.cell || this.#scene.inspector) this.#select(undefined);
  }

  /** @returns {boolean} whether the canvas shows */
  #measure() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    if (width < 1 || height < 1) return false;
    Object.assign(this.#camera, { width, height });
    this.#framing.resized();
    return true;
  }

  /** @param {Point} point */
  #cellAt(point) {
    const { x, y, size } = this.#painter.lens;
    const { board } = this.#scene;
    const row = Math.floor((point.y * devicePixelRatio - y) / size);
    const col = Math.floor((point.x * devicePixelRatio - x) / size);
    return board && (board.unbounded || contains(board, { row, col })) ? { row, col } : undefined;
  }

  /** @param {Board} board */
  #middle(board) {
    return nearest(board, Math.floor(this.#camera.goal.y), Math.floor(this.#camera.goal.x));
  }

  #notePointedCell() {
    const { board } = this.#scene;
    const pointed = this.#mouse && this.#cellAt(this.#mouse);
    if (!sameCell(pointed, this.#painter.pointed)) {
      this.#painter.pointed = pointed;
      this.#painter.repaint();
    }
    const cell = pointed ?? this.#cursor.cell;
    setText(find("pointed", HTMLElement), board && cell ? describeCell(board, cell) : "");
  }

  /** @param {Cell | undefined} cell */
  #select(cell) {
    const { board } = this.#scene;
    this.#cursor.select(cell);
    setText(find("board-speech", HTMLElement), board && cell ? describeCell(board, cell) : "");
  }

  /**
   * @param {Cell | undefined} cell
   * @param {boolean} byKeyboard
   */
  #choose(cell, byKeyboard) {
    if (!this.#scene.keys?.clicks) this.#select(cell);
    if (!cell) return;
    this.#send({ kind: "click", cell });
    this.#onChoose(byKeyboard);
  }

  #chooseByKeyboard() {
    if (this.#cursor.cell) this.#choose(this.#cursor.cell, true);
    else this.#moveCursor("up");
  }

  /** @param {string} key */
  #moveCursor(key) {
    const { board } = this.#scene;
    if (!board) return;
    const from = this.#cursor.cell;
    const step = ARROWS[key];
    const cell = from ? nearest(board, from.row + step.row, from.col + step.col) : (board.focus ?? this.#middle(board));
    this.#select(cell);
    this.#camera.reveal(cell, 0.8, board);
    if (board.unbounded && !this.#camera.shows(board)) this.#framing.release();
    this.#mouse = undefined;
    this.#canvas.focus();
  }

  /** @param {string} key */
  #panByKey(key) {
    this.#pan(ARROWS[key].col * PAN_STEP, ARROWS[key].row * PAN_STEP);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #pan(right, down) {
    this.#camera.pan(right, down);
    this.#framing.release();
    this.#painter.repaint();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] by default the middle, with the cursor or focus kept in sight
   */
  #zoom(factor, about) {
    const { board } = this.#scene;
    const subject = this.#cursor.cell ?? board?.focus;
    this.#camera.zoom(factor, about?.x, about?.y);
    if (board && subject && !about) this.#camera.reveal(subject, 0.4, board);
    this.#framing.release();
    this.#painter.repaint();
  }

  #fit() {
    this.#framing.fit();
    this.#painter.repaint();
  }

  #toggleText() {
    this.#text.hidden = !this.#text.hidden;
    find("as-text", HTMLElement).setAttribute("aria-pressed", String(!this.#text.hidden));
    this.show(this.#scene);
    (this.#text.hidden ? this.#canvas : this.#text).focus();
  }
}
