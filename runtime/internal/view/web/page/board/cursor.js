// The selected cell. It answers the user at once, and then follows the inspector, which moves with its actor.

/** @import {Cell, Scene, Send} from "../types.js" */
import { sameCell } from "./cells.js";

/** Just after a key, a scene may still be about the cell that the cursor has left. */
const SETTLE_MILLIS = 250;

export class Cursor {
  /** @type {Cell | undefined} */
  cell;
  /** @type {Scene} */
  #scene = { title: "" };
  #settling = 0;
  #send;
  #onMove;

  /**
   * @param {Send} send
   * @param {() => void} onMove
   */
  constructor(send, onMove) {
    this.#send = send;
    this.#onMove = onMove;
  }

  /** @param {Scene} scene */
  follow(scene) {
    const earlier = this.#scene;
    this.#scene = scene;
    const isNewBoard = scene.board?.id !== earlier.board?.id;
    if (isNewBoard || (!this.#settling && (scene.inspector || earlier.inspector))) this.#moveTo(scene.inspector?.cell);
  }

  /** @param {Cell | undefined} cell */
  select(cell) {
    this.#send({ kind: "select", cell });
    // Where the arrows belong to a game, a cursor could not move.
    this.#moveTo(this.#scene.rawKeys ? undefined : cell);
    const earlier = this.#scene;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#settling = 0;
      if (this.#scene !== earlier) this.follow(this.#scene);
    }, SETTLE_MILLIS);
  }

  /** @param {Cell | undefined} cell */
  #moveTo(cell) {
    if (sameCell(cell, this.cell)) return;
    this.cell = cell;
    this.#onMove();
  }
}
