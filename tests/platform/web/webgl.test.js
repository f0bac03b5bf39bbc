// The other tests use the software renderer, which is quicker with no graphics card.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {openGame, profile, useChromium} from './harness.js';

useChromium('--use-angle=swiftshader', '--enable-unsafe-swiftshader');

test('WebGL draws the fox and the panel, and losing it is said in words', async (t) => {
  const context = await profile(t, {viewport: {width: 900, height: 560}});
  await context.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function(kind, options) {
      return getContext.call(
          this, kind,
          {...options, failIfMajorPerformanceCaveat: false, preserveDrawingBuffer: true});
    };
  });
  const game = await openGame(context);
  const colours = await game.page.evaluate(() => {
    const gl = window.canvas.getContext('webgl');
    const pixels = new Uint8Array(900 * 560 * 4);
    gl.readPixels(0, 0, 900, 560, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.getExtension('WEBGL_lose_context').loseContext();
    return [...new Set(new Uint32Array(pixels.buffer))];
  });
  const [fur, slider] = [0xff2f50c4, 0xffb36d94];
  assert(colours.includes(fur) && colours.includes(slider));
  await game.page.getByText(/has stopped.*Reload/).waitFor();
});
