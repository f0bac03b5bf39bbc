// The cover over the canvas, which shows the loading or says why the game is not running.

/**
 * Returns the page's element with this id.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no ${id}.`);
  }
  return found;
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  element('progress', HTMLProgressElement).value = Number.isFinite(share) ? share : 0;
}

export function hideCover() { element('cover', HTMLElement).hidden = true; }

/** @param {string} message */
export function showFailure(message) {
  element('status', HTMLElement).textContent = message;
  element('progress', HTMLElement).hidden = true;
  element('cover', HTMLElement).hidden = false;
}
