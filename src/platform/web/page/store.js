// Keeps the game's preferences folder in localStorage, one item for each file, and the tab's own
// state in sessionStorage. Both can be written while the page is closing, which IndexedDB can't.
/** @import {FileSystem} from './hangtime.js' */
import {listTree, removeTree, writeFile} from './file_tree.js';

const FOLDER = '/preferences';
const DRAFTS = `${FOLDER}/unexported/`;
const PREFIX = 'hangtime';  // of every key, as other pages on the host share the storage
const TAB_KEY = `${PREFIX}/tab`;

const REFUSED = 'This browser lets Hangtime store nothing, so settings, presets and edits last ' +
    'only until the page closes. Export what you want to keep.';
const FULL = `The browser's storage is full, so new settings, presets and edits last only until ` +
    'the page closes. Export what you want to keep.';

export class Store {
  isAllowed = true;
  #warn;
  /** @type {FileSystem|undefined} */
  #files;
  /** @type {Map<string, string>} The version of each file that is stored, by its path. */
  #stored = new Map();
  #isTabStateKept = true;
  #lastWarning = '';

  /** @param {(warning: string) => void} warn */
  constructor(warn) { this.#warn = warn; }

  /** @param {FileSystem} files */
  load(files) {
    this.#files = files;
    files.mkdirTree(FOLDER);
    this.isAllowed = succeeds(() => {
      for (const key of Object.keys(localStorage)) {
        this.#take(files, key, localStorage.getItem(key));
      }
    });
    // The game reads a file again before it saves one, and so keeps other tabs' changes. Their
    // drafts are left out, or this tab would offer to restore edits that are still being made.
    addEventListener('storage', ({key, newValue}) => {
      if (key !== null && !key.startsWith(PREFIX + DRAFTS)) {
        this.#take(files, key, newValue);
      }
    });
  }

  // Stores the files that have changed. One that doesn't fit is tried again on the next call.
  save() {
    const warning = this.isAllowed && this.#files ? this.#saveFiles(this.#files) : REFUSED;
    if (warning !== this.#lastWarning && warning !== '') {
      this.#warn(warning);
    }
    this.#lastWarning = warning;
  }

  /** @returns {string|null} */
  tabState() { return this.isAllowed ? sessionStorage.getItem(TAB_KEY) : null; }

  /** @param {string} text */
  keepTabState(text) {
    this.#isTabStateKept = succeeds(() => {
      sessionStorage.removeItem(TAB_KEY);  // an old state must not come back in place of this one
      sessionStorage.setItem(TAB_KEY, text);
    });
  }

  /**
   * @param {FileSystem} files
   * @returns {string} A warning, or an empty string.
   */
  #saveFiles(files) {
    const paths = listTree(files, FOLDER)
                      .filter((entry) => !entry.isFolder && !entry.path.endsWith('.lock'))
                      .map((entry) => entry.path);
    let fits = this.#isTabStateKept;
    for (const path of paths.filter((path) => this.#stored.get(path) !== versionOf(files, path))) {
      fits = succeeds(() => {
               localStorage.setItem(PREFIX + path, files.readFile(path, {encoding: 'utf8'}));
               this.#stored.set(path, versionOf(files, path));
             }) &&
          fits;
    }
    const present = new Set(paths);
    for (const path of [...this.#stored.keys()].filter((path) => !present.has(path))) {
      localStorage.removeItem(PREFIX + path);
      this.#stored.delete(path);
    }
    return fits ? '' : FULL;
  }

  /**
   * Makes a stored item a file. A null `text` removes the file.
   * @param {FileSystem} files
   * @param {string} key
   * @param {string|null} text
   */
  #take(files, key, text) {
    if (!key.startsWith(`${PREFIX}${FOLDER}/`)) {
      return;
    }
    const path = key.slice(PREFIX.length);
    if (text === null) {
      removeTree(files, path);
      this.#stored.delete(path);
    } else {
      writeFile(files, path, text);
      this.#stored.set(path, versionOf(files, path));
    }
  }
}

/**
 * The game saves by replacing a file, so each save has a new inode number.
 * @param {FileSystem} files
 * @param {string} path
 * @returns {string}
 */
function versionOf(files, path) {
  const {ino, mtime} = files.stat(path);
  return `${ino} ${mtime.getTime()}`;
}

/**
 * Storage throws when it is refused or full.
 * @param {() => void} action
 * @returns {boolean}
 */
function succeeds(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
