// Runs the game's frames, and does for the game what only the page can. ../imports.js calls the
// public methods.
/** @import {FileSystem, Module} from './hangtime.js' */
import {copyText} from './clipboard.js';
import {showFailure} from './cover.js';
import {Game} from './game.js';
import {KeptUploads} from './kept_uploads.js';
import {shareInputWithBrowser} from './keys.js';
import {RefreshRate} from './refresh_rate.js';
import {Store} from './store.js';
import {TouchTyping} from './touch_typing.js';
import {acceptUploads, showPicker} from './uploads.js';

const STORE_EVERY_MS = 250;
const DOWNLOAD_LIFETIME_MS = 60000;  // for the browser to begin reading it

export class Page {
  #canvas;
  #store = new Store((warning) => this.#game?.warn(warning));
  #uploads = new KeptUploads((warning) => this.#game?.warn(warning));
  #rate = new RefreshRate();
  #typing = new TouchTyping();
  /** @type {Game|undefined} Unset before the start, and after a failure. */
  #game;
  #hasStarted = false;
  #storedAt = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) { this.#canvas = canvas; }

  /** @param {FileSystem} files */
  async loadFiles(files) {
    this.#store.load(files);
    await this.#uploads.load(files);
  }

  /**
   * @param {Module} module
   * @param {number} pointer
   */
  start(module, pointer) {
    const game = this.#game = new Game(module, pointer);
    this.#hasStarted = true;
    shareInputWithBrowser(game, this.#canvas);
    acceptUploads(game);
    this.#listen(game);
    if (matchMedia('(pointer: coarse)').matches) {
      game.expectTouch();
    }
    const before = this.#store.tabState();
    if (before !== null) {
      game.resume(before);
    }
    this.#openLink(game);
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {string} message */
  showFailure(message) {
    this.#game = undefined;
    showFailure(
        this.#hasStarted ? `Hangtime has stopped: ${message}. Reload the page to go on.` :
                           `Hangtime can't start: ${message}`);
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
  }

  pickFiles() { showPicker((message) => this.#game?.error(message)); }

  /** @param {string} text */
  copy(text) { copyText(text, (message) => this.#game?.error(message)); }

  async paste() {
    try {
      const text = await navigator.clipboard.readText();
      this.#game?.openText(text);
    } catch {
      this.#game?.error('The browser did not let Hangtime read the clipboard. Press Ctrl+V.');
    }
  }

  /** @param {string} text */
  keepForReload(text) { this.#store.keepTabState(text); }

  /** @returns {string} */
  address() { return location.href.split('#')[0]; }

  /**
   * A browser allows this only just after a click or a key, so not when the page has just loaded.
   * @param {boolean} full
   */
  async setFullscreen(full) {
    try {
      await (full ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#game?.leftFullscreen();
    }
  }

  /**
   * A browser asks for no frames while the tab is hidden, so the game and its searches rest.
   * @param {number} now In milliseconds.
   */
  #frame(now) {
    const game = this.#game;
    if (game === undefined) {
      return;
    }
    try {
      game.frame(now / 1000, this.#rate.after(now));
    } catch (error) {
      return this.showFailure(String(error));
    }
    this.#typing.follow(game);
    if (game.framesSinceOpening === 1) {
      this.#uploads.saveChanges();
    }
    if (now - this.#storedAt > STORE_EVERY_MS) {
      this.#storedAt = now;
      this.#store.save();
      this.#updateSound();  // for a pad, which sends no events
    }
    requestAnimationFrame((next) => this.#frame(next));
  }

  /** @param {Game} game */
  #listen(game) {
    const save = () => {
      this.#game?.save();
      this.#store.save();
    };
    addEventListener('pagehide', save);
    document.addEventListener('visibilitychange', () => {
      this.#updateSound();
      if (document.hidden) {
        save();
      }
    });
    for (const input of ['keydown', 'mousedown', 'touchend']) {
      addEventListener(input, () => this.#updateSound(), {capture: true});
    }
    addEventListener('hashchange', () => this.#openLink(game));
    document.addEventListener('fullscreenchange', () => {
      if (document.fullscreenElement === null) {
        game.leftFullscreen();
      }
    });
    this.#canvas.addEventListener('webglcontextlost', () => {
      save();
      this.showFailure('the browser took the graphics card away from it');
    });
  }

  // A browser lets sound begin only once the user has done something on the page.
  #updateSound() {
    const audio = this.#game?.audio;
    if (document.hidden) {
      audio?.suspend();
    } else if (audio?.state !== 'running' && navigator.userActivation?.hasBeenActive !== false) {
      audio?.resume();
    }
  }

  /**
   * The fragment is then taken off the address, or a reload would open the link over later edits.
   * @param {Game} game
   */
  #openLink(game) {
    if (location.hash.length > 1) {
      game.openText(location.hash);
      if (this.#store.isAllowed) {
        history.replaceState(null, '', this.address());
      }
    }
  }
}
