// Small helpers that change the page as little as they can. Frames arrive many times a second, and
// an element that is replaced loses its focus, its selection and any click in progress.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function makeSVG(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name of a symbol in index.html */
export function icon(name) {
  return makeSVG("svg", { class: "icon", "aria-hidden": "true" }, makeSVG("use", { href: `#icon-${name}` }));
}

/**
 * @param {string} id
 * @param {() => void} handler
 */
export function onClick(id, handler) {
  find(id, HTMLButtonElement).addEventListener("click", handler);
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Replaces an element's children, unless they were last built from the same data.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} build
 */
export function fill(element, data, build) {
  const signature = JSON.stringify(data ?? null);
  if (filledFrom.get(element) === signature) return;
  filledFrom.set(element, signature);
  element.replaceChildren(...build());
}

/**
 * @template Item
 * @typedef {{element: HTMLElement, show: (item: Item) => void}} Row
 */

/**
 * Returns a function that shows a list of items in parent, keeping one element for each key.
 * @template Item
 * @param {Element} parent
 * @param {(item: Item, index: number) => string} keyOf
 * @param {(item: Item) => Row<Item>} makeRow
 * @returns {(items: Item[]) => void}
 */
export function keyedList(parent, keyOf, makeRow) {
  /** @type {Map<string, Row<Item>>} */
  let rows = new Map();
  return (items) => {
    const earlier = rows;
    rows = new Map();
    items.forEach((item, index) => {
      let key = keyOf(item, index);
      if (rows.has(key)) key += `\n${index}`;
      const row = earlier.get(key) ?? makeRow(item);
      earlier.delete(key);
      rows.set(key, row);
      row.show(item);
    });
    for (const row of earlier.values()) row.element.remove();
    let next = parent.firstElementChild;
    for (const { element } of rows.values()) {
      if (element === next) next = element.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  };
}
