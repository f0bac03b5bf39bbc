// The sketch pad in a page: drawing, the keys that the browser would take, and saving.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {native, openGame, profile, until, useChromium} from './harness.js';

useChromium('--disable-gpu', '--disable-3d-apis');

async function newRoom(t) {
  const game = await openGame(await profile(t));
  await game.choose('File', 'New room');
  await game.find('Solid');
  return game;
}

async function stroke(game, from, to, button = 'left') {
  await game.page.mouse.move(...from);
  await game.frames(2);
  await game.page.mouse.down({button});
  await game.frames(2);
  await game.page.mouse.move(...to);
  await game.frames(2);
  await game.page.mouse.up({button});
  await game.frames(3);
}

const saved = (game) => game.download(() => game.press('Control+s'));

test('a room is drawn, erased, copied and downloaded', async (t) => {
  const game = await newRoom(t);
  await game.click('Plank');
  await stroke(game, [262, 360], [362, 360]);  // a tile is 25 px
  await stroke(game, [312, 360], [312, 362], 'right');
  await game.click('Select');
  await stroke(game, [262, 360], [362, 360]);
  await game.press('Control+c');
  await game.press('Control+v');
  await stroke(game, [612, 260], [612, 262]);
  const room = await saved(game);
  assert.match(room.name, /\.txt$/);
  assert.equal(room.text.match(/\.==\.==\./g).length, 2);
  assert.match(native('level', room.path), /32 by 18/);
});

test('a pinch on a trackpad zooms the sketch, and is kept from the browser', async (t) => {
  const game = await newRoom(t);
  await game.page.mouse.move(400, 300);
  await game.frames(3);
  const [, before] = await game.place('Take-off');
  const isTaken = await game.page.evaluate(
      () => !document.body.dispatchEvent(
          new WheelEvent('wheel', {deltaY: -25, ctrlKey: true, bubbles: true, cancelable: true})));
  assert(isTaken);
  await until(async () => (await game.place('Take-off'))[1] > before + 30, 'the floor to move');
});
