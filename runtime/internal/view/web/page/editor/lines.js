// Lines and offsets of a text.

export class Lines {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.starts = [0];
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.starts.push(at + 1);
  }

  get count() {
    return this.starts.length;
  }

  /** @param {number} number counted from 1, and brought within the text */
  line(number) {
    const index = Math.max(0, Math.min(number, this.count) - 1);
    const [start, end] = [this.starts[index], (this.starts[index + 1] ?? this.text.length + 1) - 1];
    return { start, end, text: this.text.slice(start, end) };
  }

  /** @param {number} offset */
  numberAt(offset) {
    return firstIndex(this.count, (index) => this.starts[index] > offset);
  }
}

/**
 * Finds by halving the first index that passes a test which all later ones pass too.
 * @param {number} count
 * @param {(index: number) => boolean} passes
 */
export function firstIndex(count, passes) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Returns a function that says where an offset in one text lies in its edited version.
 * @param {string} before
 * @param {string} after
 * @returns {(offset: number) => number}
 */
export function followEdit(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return (offset) => (offset >= before.length - tail ? offset + after.length - before.length : Math.min(offset, head));
}
