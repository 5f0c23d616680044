// The shapes of Go's package scene, as they are once updates.js has put a frame together.

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {Alert[]} [alerts]
 * @property {Board} [board]
 * @property {Tree} [tree]
 * @property {Card[]} [cards]
 * @property {string[]} [status]
 * @property {Line[]} [message]
 * @property {Appearance[]} [legend]
 * @property {Field[]} [facts]
 * @property {Chart[]} [charts]
 * @property {Slider[]} [sliders]
 * @property {Table} [table]
 * @property {Countdown} [countdown]
 * @property {Timeline} [timeline]
 * @property {Inspector} [inspector]
 * @property {Listing} [listing]
 * @property {Action[]} [actions]
 * @property {Picker[]} [pickers]
 * @property {Input} [input]
 * @property {boolean} [rawKeys]
 * @property {{hint: string, pad?: string[], clicks?: boolean, onlyClicks?: boolean}} [keys]
 * @property {string} [ending]
 * @property {Field} [typing]
 * @property {number} [stepMillis]
 * @property {boolean} [ended]
 * @property {boolean} [unsaved]
 */

/** @typedef {{row: number, col: number}} Cell */
/** @typedef {{top: number, left: number, rows: number, cols: number}} Area */
/** @typedef {{name: string, look: string, sign: string, color: string, label?: string, picture?: string}} Appearance */
/** @typedef {Cell & {id: number, direction: number, appearance: Appearance}} Piece */
/** @typedef {{tiles: Appearance[], cells: Uint8Array, light: Uint8Array}} Terrain Empty light is all bright. */
/** @typedef {Cell & {color: string}} Mark */
/** @typedef {{name: string, color: string, most?: string, levels: Uint8Array, cells?: Cell[]}} Shading */
/**
 * @typedef {Area & {
 *   id: number, unbounded?: boolean, countsXY?: boolean, background?: string,
 *   terrain?: Terrain, shadings?: Shading[], pieces: Piece[], marks?: Mark[], focus?: Cell,
 * }} Board
 */

/** @typedef {{text: string, tone?: string}} Line */
/** @typedef {Line & {number: number, replaces?: number}} LogEntry */
/** @typedef {Line & {detail?: string, actions?: Action[]}} Alert */
/**
 * @typedef {Line & {
 *   node: number, depth: number, note?: string, folds?: boolean, hidden?: number, current?: boolean,
 * }} TreeRow
 */
/** @typedef {{rows: TreeRow[] | null}} Tree */
/** @typedef {{rank: string, suit: string, token: string}} Card */
/** @typedef {{headings: string[] | null, rows: (string[] | null)[] | null}} Table */
/** @typedef {{seconds: number, total: number, paused?: boolean}} Countdown */
/** @typedef {{first: number, now: number, last: number}} Timeline */
/** @typedef {{name: string, value: string}} Field */
/** @typedef {{cell: Cell, title: string, fields?: Field[], actions?: Action[]}} Inspector */
/** @typedef {{number: number, text: string, ran?: boolean}} SourceLine */
/**
 * @typedef {{
 *   file: string, lines: SourceLine[], current: number, outcome: Line, calls?: string[], variables?: Field[],
 *   live?: boolean,
 * }} Listing
 */
/**
 * @typedef {{
 *   id: string, label: string, key?: string, asks?: string, primary?: boolean, disabled?: boolean, once?: boolean,
 * }} Action
 */
/** @typedef {{id: string, label: string, options: string[] | null, chosen: string, groups?: string[]}} Picker */
/** @typedef {{id: string, label: string, low: number, high: number, step: number, value: number, text: string}} Slider */
/** @typedef {{step: number, value: number}} Point */
/** @typedef {{name: string, color: string, latest: string, points: Point[], ahead?: Point[]}} Curve */
/**
 * @typedef {{
 *   name: string, curves: Curve[], untimed?: boolean,
 *   across: {first: number, last: number}, up: {low: number, high: number, lowLabel: string, highLabel: string},
 * }} Chart
 */
/** @typedef {{id: string, prompt: string, keypad?: string[]}} Input */

/**
 * @typedef {object} UserEvent
 * @property {"do" | "key" | "submit" | "select" | "click" | "seek" | "lua" | "stop"} kind
 * @property {string} [id]
 * @property {string} [text]
 * @property {Cell} [cell]
 * @property {number} [step]
 * @property {boolean} [sliding] set if the next event with this id makes it needless
 */
/** @typedef {(event: UserEvent) => void} Send */

export {};
