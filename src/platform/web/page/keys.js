// Decides which keys are the game's and which are the browser's. SDL would take them all.
/** @import {Game} from './game.js' */

// With Ctrl or Cmd. These are what any editor in a page takes: export, open, undo and copy.
const GAME_SHORTCUTS = ['s', 'o', 'e', 'z', 'y', 'c'];
const SHIFTED_GAME_SHORTCUTS = ['s', 'z'];
const TYPING_SHORTCUTS = ['a', 'x', 'arrowleft', 'arrowright', 'backspace', 'home', 'end'];
const SKETCH_SHORTCUTS = ['a', 'x', 'v'];
// A wheel's notch scrolls about 100 px and a pinch a few at a time, so no event counts for more.
const PIXELS_A_ZOOM_NOTCH = 25;
const MODIFIERS = ['Control', 'Meta', 'Alt', 'Shift'];

/**
 * On a layout without Latin letters, a shortcut goes by the key's place, as in ui/shortcuts.cpp.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function shortcutName(event) {
  const isLatin = event.key.charCodeAt(0) < 128;
  return (isLatin ? event.key : event.code.replace('Key', '')).toLowerCase();
}

/**
 * @param {KeyboardEvent} event
 * @param {Game} game
 * @returns {boolean}
 */
function isForBrowser(event, game) {
  if (MODIFIERS.includes(event.key)) {
    return false;
  }
  if (event.altKey) {
    return true;  // a letter that it types still arrives, as a keypress
  }
  if (event.ctrlKey || event.metaKey) {
    const name = shortcutName(event);
    const extras = game.isTyping ? TYPING_SHORTCUTS : game.isSketching ? SKETCH_SHORTCUTS : [];
    return !(event.shiftKey ? SHIFTED_GAME_SHORTCUTS : GAME_SHORTCUTS).includes(name) &&
        !extras.includes(name);
  }
  return /^(F([2-9]|\d\d)|Browser.*|Audio.*|Media.*)$/.test(event.key);
}

/**
 * These listeners capture, so they run before SDL's and can keep an event from it.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function shareInputWithBrowser(game, canvas) {
  const isInDialog = () => document.querySelector('dialog[open]') !== null;
  addEventListener('keydown', (event) => {
    if (isInDialog() || isForBrowser(event, game)) {
      event.stopImmediatePropagation();
    } else if ((event.ctrlKey || event.metaKey) && !MODIFIERS.includes(event.key)) {
      event.preventDefault();
      // macOS sends no keyup while Cmd is held, and SDL would take the next press for a repeat.
      setTimeout(() => dispatchEvent(new KeyboardEvent('keyup', event)));
    }
  }, {capture: true});
  addEventListener('keypress', (event) => {
    if (isInDialog() || event.metaKey) {
      event.stopImmediatePropagation();
    }
  }, {capture: true});
  addEventListener('wheel', (event) => {
    if (event.ctrlKey || event.metaKey) {  // the browser's zoom, except on the sketch pad
      event.stopImmediatePropagation();
      if (game.isSketching) {
        event.preventDefault();
        game.zoom(Math.max(-1, Math.min(1, -event.deltaY / PIXELS_A_ZOOM_NOTCH)));
      }
    }
  }, {capture: true, passive: false});
  // A right click marks a slider, and erases on the sketch pad.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Inside another site's frame, the keyboard does not come here by itself.
  canvas.addEventListener('pointerdown', () => window.focus());
}
