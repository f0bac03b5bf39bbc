// The running game, as plain JavaScript calls. ../page.hpp says what each one does.
/** @import {Module} from './hangtime.js' */

export class Game {
  #module;
  #pointer;
  /** Whether a text field had the keyboard on the last frame. */
  isTyping = false;
  /** The frames since files were last opened. */
  framesSinceOpening = Infinity;

  /**
   * @param {Module} module
   * @param {number} pointer The address of the C++ Game.
   */
  constructor(module, pointer) {
    this.#module = module;
    this.#pointer = pointer;
  }

  get files() { return this.#module.FS; }
  get isSketching() { return this.#module._game_is_sketching(this.#pointer) !== 0; }
  get audio() { return this.#module.SDL2?.audioContext; }

  /**
   * @param {number} now In seconds.
   * @param {number} displayHz
   */
  frame(now, displayHz) {
    this.isTyping = this.#module._game_frame(this.#pointer, now, displayHz) !== 0;
    ++this.framesSinceOpening;
  }

  save() { this.#module._game_save(this.#pointer); }
  leftFullscreen() { this.#module._game_left_fullscreen(this.#pointer); }
  expectTouch() { this.#module._game_expect_touch(this.#pointer); }
  /** @param {number} notches */
  zoom(notches) { this.#module._game_zoom(this.#pointer, notches); }
  /** @param {boolean} accepted */
  endTyping(accepted) { this.#module._game_end_typing(this.#pointer, accepted); }
  /** @param {string[]} paths */
  openFiles(paths) {
    this.#send(this.#module._game_open_files, paths.join('\n'));
    this.framesSinceOpening = 0;
  }
  /** @param {string} text */
  openText(text) { this.#send(this.#module._game_open_text, text); }
  /** @param {string} text */
  resume(text) { this.#send(this.#module._game_resume, text); }
  /** @param {string} text */
  type(text) { this.#send(this.#module._game_type, text); }
  /** @param {string} text */
  warn(text) { this.#send((game, at) => this.#module._game_notify(game, at, false), text); }
  /** @param {string} text */
  error(text) { this.#send((game, at) => this.#module._game_notify(game, at, true), text); }

  /**
   * @param {(game: number, text: number) => void} call
   * @param {string} text
   */
  #send(call, text) {
    const copy = this.#module.stringToNewUTF8(text);
    call(this.#pointer, copy);
    this.#module._free(copy);
  }
}
