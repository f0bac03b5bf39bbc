// Loads the WebAssembly module, with a progress bar, and starts the game in it.
import {element, hideCover, showFailure, showProgress} from './cover.js';
import createModule from './hangtime.js';
import {Page} from './page.js';

/** @returns {Promise<ArrayBuffer>} */
async function fetchModule() {
  const response = await fetch('hangtime.wasm');
  if (!response.ok || !response.body) {
    throw new Error(`hangtime.wasm didn't load (status ${response.status}).`);
  }
  const reader = response.body.getReader();
  const parts = [];
  for (let bytes = 0, part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    showProgress((bytes += part.value.length) / Number(document.body.dataset.moduleBytes));
  }
  const module = await new Blob(parts).arrayBuffer();
  if (!WebAssembly.validate(module)) {
    throw new Error('hangtime.wasm arrived damaged, or this browser is too old for it.');
  }
  return module;
}

/**
 * Without a graphics card, a browser's WebGL is much slower than SDL's own software renderer.
 * @returns {boolean}
 */
function hasFastWebGl() {
  const probe = document.createElement('canvas');
  return probe.getContext('webgl', {failIfMajorPerformanceCaveat: true}) !== null;
}

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly !== 'object' || !('Exception' in WebAssembly)) {
    throw new Error('It needs WebAssembly with exceptions, which this browser lacks or blocks.');
  }
  const canvas = element('canvas', HTMLCanvasElement);
  const page = new Page(canvas);
  // SDL 2.26's software renderer calls this, and Emscripten no longer supplies it.
  const createContext = () => canvas.getContext('2d', {alpha: false});
  const module = await createModule({canvas, page, createContext, wasmBinary: await fetchModule()});
  await page.loadFiles(module.FS);
  if (module.callMain(hasFastWebGl() ? [] : ['--software']) === 0) {
    hideCover();
  }
}

removeEventListener('error', Reflect.get(window, 'sayScriptFailed'));
start().catch((error) => showFailure(`Hangtime can't start. ${error.message ?? error}`));
