// Takes the files, folders and text that the user picks, drops or pastes, and gives them to the
// game.
/** @import {Game} from './game.js' */
import {element} from './cover.js';
import {removeTree, writeFile} from './file_tree.js';
import {FOLDER} from './kept_uploads.js';

// The limits on a map with all its files, and on a replay, from base/limits.hpp.
const MOST_FILES = 10000;
const MOST_MEBIBYTES = 256;
const MOST_PASTED_MEBIBYTES = 16;

// What a game project's folder holds that no level uses: sound, video, code, fonts, models, builds
// and GameMaker's copies of each frame's layers. It is left out, so that a large project fits.
const UNUSED = [
  /\/\.[^/]*$/,
  /\.(ogg|wav|mp3|flac|ogv|mp4|webm|gml|gd|cs|uid|ttf|otf|glb|blend|psd|kra|exe|dll|so|pck|apk)$/i,
  /\/sprites\/[^/]+\/layers\/[-0-9a-f]{36}$/,
];

// The files of one drop, which are counted before any is read.
class Batch {
  /** @type {Map<string, File>} By their paths in the game's file system. */
  files = new Map();
  /** @type {string[]} The paths of what was dropped, without the folders' contents. */
  roots = [];
  #count = 0;
  #bytes = 0;

  /** @param {File|FileSystemEntry} item */
  async addRoot(item) {
    this.roots.push(pathIn(FOLDER, item));
    await this.#add(FOLDER, item);
  }

  /**
   * @param {string} folder
   * @param {File|FileSystemEntry} item
   */
  async #add(folder, item) {
    if (++this.#count > MOST_FILES) {
      throw new Error(`the limit is ${MOST_FILES} files at once`);
    }
    if (!(item instanceof File) && item.isDirectory) {
      const inside = pathIn(folder, item);
      const reader = /** @type {FileSystemDirectoryEntry} */ (item).createReader();
      for (let entries; (entries = await nextEntries(reader)).length > 0;) {
        for (const entry of entries.filter((one) => isUsed(pathIn(inside, one)))) {
          await this.#add(inside, entry);
        }
      }
      return;
    }
    const file = item instanceof File ? item : await fileOf(item);
    if ((this.#bytes += file.size) > MOST_MEBIBYTES * 2 ** 20) {
      throw new Error(`the limit is ${MOST_MEBIBYTES} MiB at once`);
    }
    this.files.set(pathIn(folder, item), file);
  }
}

/**
 * @param {string} folder
 * @param {{name: string}} item
 * @returns {string}
 */
function pathIn(folder, {name}) { return `${folder}/${name.replace(/[/\r\n]/g, ' ')}`; }

/** @param {string} path Of a file or folder inside a dropped folder. */
function isUsed(path) { return !UNUSED.some((pattern) => pattern.test(path)); }

/**
 * @param {FileSystemDirectoryReader} reader
 * @returns {Promise<FileSystemEntry[]>}
 */
function nextEntries(reader) {
  return new Promise((resolve, reject) => reader.readEntries(resolve, reject));
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File>}
 */
function fileOf(entry) {
  const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
  return new Promise((resolve, reject) => fileEntry.file(resolve, reject));
}

/**
 * Every file is read before any is written, so that no frame sees half of them.
 * @param {Game} game
 * @param {(File|FileSystemEntry)[]} items
 */
async function upload(game, items) {
  try {
    const batch = new Batch();
    for (const item of items) {
      await batch.addRoot(item);
    }
    const contents = await Promise.all([...batch.files.values()].map((file) => file.arrayBuffer()));
    batch.roots.forEach((root) => removeTree(game.files, root));
    [...batch.files.keys()].forEach(
        (path, index) => writeFile(game.files, path, new Uint8Array(contents[index])));
    game.openFiles(batch.roots);
  } catch (error) {
    game.error(`Nothing was opened: ${error instanceof Error ? error.message : error}.`);
  }
}

/**
 * @param {Game} game
 * @param {DataTransfer|null} data What was dropped or pasted.
 */
function receive(game, data) {
  const items =
      [...data?.items ?? []].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  const text = data?.getData('text/plain') ?? '';
  if (items.length > 0) {
    upload(game, items);
  } else if (text.length > MOST_PASTED_MEBIBYTES * 2 ** 20) {
    game.error(`Nothing was opened: the limit for text is ${MOST_PASTED_MEBIBYTES} MiB.`);
  } else if (game.isTyping) {
    game.type(text.trim().slice(0, 4096));  // no field holds more
  } else {
    game.openText(text);
  }
}

/** @param {Game} game */
export function acceptUploads(game) {
  const picker = element('picker', HTMLInputElement);
  picker.addEventListener('change', () => {
    const files = [...picker.files ?? []];
    picker.value = '';  // so that picking the same file again is a change
    if (files.length > 0) {
      upload(game, files);
    }
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    receive(game, event.dataTransfer);
  });
  addEventListener('paste', (event) => {
    if (document.querySelector('dialog[open]') === null) {
      receive(game, event.clipboardData);
    }
  });
}

/** @param {(message: string) => void} reportError */
export function showPicker(reportError) {
  try {
    element('picker', HTMLInputElement).showPicker();
  } catch {
    reportError(
        'The browser shows its picker only for a click or a key. You can also drop files here.');
  }
}
