// Keeps the files that the user has opened in IndexedDB, so that their levels are there next time.
// There is a record for each file or folder that was dropped.
/** @import {FileSystem} from './hangtime.js' */
import {listTree, writeFile} from './file_tree.js';

export const FOLDER = '/opened';
const STORE = 'opened';
const MOST_MEBIBYTES = 64;  // in all; the oldest make way

/** @typedef {{name: string, time: number, bytes: number, files: [string, Uint8Array][]}} Upload */

export class KeptUploads {
  #warn;
  /** @type {FileSystem|undefined} */
  #files;
  /** @type {IDBDatabase|undefined} */
  #database;
  /** @type {Map<string, string>} The version of each upload that was last seen, by its name. */
  #seen = new Map();
  /** @type {Map<string, number>} The size of each record, oldest first. */
  #kept = new Map();

  /** @param {(warning: string) => void} warn */
  constructor(warn) { this.#warn = warn; }

  /** @param {FileSystem} files */
  async load(files) {
    this.#files = files;
    files.mkdirTree(FOLDER);
    try {
      const opening = indexedDB.open('hangtime');
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, {keyPath: 'name'});
      const database = this.#database = await resultOf(opening);
      /** @type {Upload[]} */
      const uploads = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
      for (const upload of uploads.sort((a, b) => a.time - b.time)) {
        upload.files.forEach(([path, data]) => writeFile(files, path, data));
        this.#kept.set(upload.name, upload.bytes);
      }
    } catch {
      this.#database = undefined;  // which is said when there is something to keep
    }
    this.#seen = versionsIn(files);
  }

  // Call this once the game has had a frame to unpack and move what was dropped.
  saveChanges() {
    const files = this.#files;
    const before = this.#seen;
    this.#seen = files ? versionsIn(files) : before;
    for (const name of new Set([...before.keys(), ...this.#seen.keys()])) {
      if (files && before.get(name) !== this.#seen.get(name)) {
        this.#save(uploadOf(files, name))
            .catch(
                () => this.#warn(
                    `${name} can't be kept in this browser, so drop it again after a reload.`));
      }
    }
  }

  /** @param {Upload} upload One with no files was removed. */
  async #save(upload) {
    const most = MOST_MEBIBYTES * 2 ** 20;
    if (!this.#database) {
      throw new Error('no storage');
    }
    const transaction = this.#database.transaction(STORE, 'readwrite');
    const store = transaction.objectStore(STORE);
    store.delete(upload.name);
    this.#kept.delete(upload.name);
    if (upload.bytes > most) {
      throw new Error('too large');
    }
    for (const name of this.#kept.keys()) {
      if ([...this.#kept.values()].reduce((sum, bytes) => sum + bytes, upload.bytes) > most) {
        store.delete(name);
        this.#kept.delete(name);
      }
    }
    if (upload.files.length > 0) {
      store.put(upload);
      this.#kept.set(upload.name, upload.bytes);
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
  }
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

/**
 * A new file has a new inode number.
 * @param {FileSystem} files
 * @returns {Map<string, string>}
 */
function versionsIn(files) {
  const versionOf = (/** @type {string} */ name) =>
      listTree(files, `${FOLDER}/${name}`).map(({path}) => files.stat(path).ino).join();
  const names = files.readdir(FOLDER).filter((name) => !/^\.\.?$/.test(name));
  return new Map(names.map((name) => [name, versionOf(name)]));
}

/**
 * @param {FileSystem} files
 * @param {string} name
 * @returns {Upload}
 */
function uploadOf(files, name) {
  /** @type {[string, Uint8Array][]} */
  const contents = listTree(files, `${FOLDER}/${name}`)
                       .filter((entry) => !entry.isFolder)
                       .map(({path}) => [path, files.readFile(path)]);
  const bytes = contents.reduce((sum, [, data]) => sum + data.length, 0);
  return {name, time: Date.now(), bytes, files: contents};
}
