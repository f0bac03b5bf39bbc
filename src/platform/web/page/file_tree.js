// Helpers for the file system that the game keeps in memory.
/** @import {FileSystem} from './hangtime.js' */

/**
 * Lists `path` and everything under it, each folder after its contents.
 * @param {FileSystem} files
 * @param {string} path
 * @returns {{path: string, isFolder: boolean}[]}
 */
export function listTree(files, path) {
  if (!files.analyzePath(path).exists) {
    return [];
  }
  const isFolder = files.isDir(files.stat(path).mode);
  const names = isFolder ? files.readdir(path).filter((name) => !/^\.\.?$/.test(name)) : [];
  return [...names.flatMap((name) => listTree(files, `${path}/${name}`)), {path, isFolder}];
}

/**
 * @param {FileSystem} files
 * @param {string} path
 */
export function removeTree(files, path) {
  for (const entry of listTree(files, path)) {
    (entry.isFolder ? files.rmdir : files.unlink)(entry.path);
  }
}

/**
 * Writes a file, and makes the folders that it needs.
 * @param {FileSystem} files
 * @param {string} path
 * @param {string|Uint8Array} data
 */
export function writeFile(files, path, data) {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, data);
}
