// Lets any part of the page ask which files have unsaved text, without loading the editor.

export const unsavedFiles = {
  /** @type {() => string[]} */
  list: () => [],
};
