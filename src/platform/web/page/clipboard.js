// Copies text to the system's clipboard.
import {element} from './cover.js';

/**
 * A browser refuses on a page that is not HTTPS, among other cases. The text is then shown,
 * selected.
 * @param {string} text
 * @param {(message: string) => void} reportError
 */
export async function copyText(text, reportError) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    reportError('The browser did not let Hangtime use the clipboard, so nothing was copied yet.');
    const dialog = element('copying', HTMLDialogElement);
    const [box] = dialog.getElementsByTagName('textarea');
    box.value = text;
    dialog.showModal();
    box.select();
  }
}
