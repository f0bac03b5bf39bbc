// A touch screen shows its keyboard only for a field of the page's own. So when a finger has chosen
// one of the game's fields, the page asks for the text, and then types it into the game.
/** @import {Game} from './game.js' */
import {element} from './cover.js';

export class TouchTyping {
  #wasTyping = false;
  #isByTouch = false;

  constructor() {
    addEventListener('pointerdown', (event) => this.#isByTouch = event.pointerType !== 'mouse');
    addEventListener('keydown', () => this.#isByTouch = false, {capture: true});
  }

  /**
   * Call this after each frame.
   * @param {Game} game
   */
  follow(game) {
    if (game.isTyping && !this.#wasTyping && this.#isByTouch) {
      ask(game);
    }
    this.#wasTyping = game.isTyping;
  }
}

/** @param {Game} game */
function ask(game) {
  const dialog = element('typing', HTMLDialogElement);
  const [field] = dialog.getElementsByTagName('input');
  field.value = dialog.returnValue = '';
  dialog.onclose = () => {
    const accepted = dialog.returnValue !== '';
    game.type(accepted ? field.value : '');
    game.endTyping(accepted);
  };
  dialog.showModal();
}
