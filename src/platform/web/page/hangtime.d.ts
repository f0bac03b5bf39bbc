// The types of hangtime.js, which Emscripten generates. ../page.hpp describes the game_ functions.
export interface FileSystem {
  analyzePath(path: string): {exists: boolean};
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string, options: {encoding: 'utf8'}): string;
  readFile(path: string): Uint8Array;
  rmdir(path: string): void;
  stat(path: string): {ino: number, mode: number, mtime: Date};
  unlink(path: string): void;
  writeFile(path: string, data: string|Uint8Array): void;
}

export interface Module {
  FS: FileSystem;
  SDL2?: {audioContext?: AudioContext};
  callMain(args: string[]): number;
  stringToNewUTF8(text: string): number;
  _free(pointer: number): void;
  _game_frame(game: number, now: number, displayHz: number): number;
  _game_is_sketching(game: number): number;
  _game_zoom(game: number, notches: number): void;
  _game_save(game: number): void;
  _game_open_files(game: number, paths: number): void;
  _game_open_text(game: number, text: number): void;
  _game_resume(game: number, text: number): void;
  _game_notify(game: number, text: number, isError: boolean): void;
  _game_left_fullscreen(game: number): void;
  _game_type(game: number, text: number): void;
  _game_end_typing(game: number, accepted: boolean): void;
  _game_expect_touch(game: number): void;
}

export default function createModule(options: object): Promise<Module>;
