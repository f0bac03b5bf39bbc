// Decides which keys are the game's and which are the browser's. SDL would take them all.
/** @import {Game} from './game.js' */

// With Ctrl or Cmd. These are what any editor in a page takes: export, open, undo and copy.
const GAME_SHORTCUTS = ['s', 'o', 'e', 'z', 'y', 'c'];
const SHIFTED_GAME_SHORTCUTS = ['s', 'z'];
const TYPING_SHORTCUTS = ['a', 'x', 'arrowleft', 'arrowright', 'backspace', 'home', 'end'];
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
 * @param {boolean} isTyping
 * @returns {boolean}
 */
function isForBrowser(event, isTyping) {
  if (MODIFIERS.includes(event.key)) {
    return false;
  }
  if (event.altKey) {
    return true;  // a letter that it types still arrives, as a keypress
  }
  if (event.ctrlKey || event.metaKey) {
    const name = shortcutName(event);
    return !(event.shiftKey ? SHIFTED_GAME_SHORTCUTS : GAME_SHORTCUTS).includes(name) &&
        !(isTyping && TYPING_SHORTCUTS.includes(name));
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
    if (isInDialog() || isForBrowser(event, game.isTyping)) {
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
    if (event.ctrlKey || event.metaKey) {  // the browser's zoom
      event.stopImmediatePropagation();
    }
  }, {capture: true, passive: true});
  // A right click marks a slider.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Inside another site's frame, the keyboard does not come here by itself.
  canvas.addEventListener('pointerdown', () => window.focus());
}
