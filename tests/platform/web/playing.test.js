// The page itself: starting, input, and the route check.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {address, native, openGame, profile, until, useChromium} from './harness.js';

useChromium(
    '--disable-gpu', '--disable-3d-apis', '--autoplay-policy=document-user-activation-required');

const audioState = (game) => game.page.evaluate(() => window.module.SDL2.audioContext.state);

// The last row of the trace of what was played.
async function finalStep(game) {
  const rows = native('sim', '--replay', (await game.replay()).path).trim().split('\n');
  const names = rows[0].split(',');
  return {
    ...Object.fromEntries(rows.at(-1).split(',').map((value, at) => [names[at], Number(value)])),
    startX: Number(rows[1].split(',')[names.indexOf('x')]),
    trace: rows.join('\n'),
  };
}

test('keys run and jump, and start the sound', async (t) => {
  const game = await openGame(await profile(t));
  await game.page.keyboard.down('ArrowRight');
  await game.frames(20);
  await game.press('Space');
  await game.page.keyboard.up('ArrowRight');
  await until(async () => await audioState(game) === 'running', 'sound');
  const end = await finalStep(game);
  assert(end.x > end.startX + 20);
  assert.match(end.trace, /,jump/);
});

test('a pad runs and jumps', async (t) => {
  const game = await openGame(await profile(t));
  await game.page.evaluate(async () => {
    const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
    const pad = {
      id: 'Pad',
      index: 0,
      connected: true,
      mapping: 'standard',
      timestamp: 1,
      axes: [0, 0, 0, 0],
      buttons
    };
    navigator.getGamepads = () => [{...pad, timestamp: performance.now()}];
    dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}));
    window.pad = pad;
  });
  await game.frames(5);
  await game.page.evaluate(() => window.pad.axes[0] = 0.05);  // SDL takes the first value for rest
  await game.frames(2);
  await game.page.evaluate(() => {
    window.pad.axes[0] = 1;
    window.pad.buttons[0] = {pressed: true, value: 1};
  });
  await game.frames(25);
  const end = await finalStep(game);
  assert(end.x > end.startX + 20);
  assert.match(end.trace, /,jump/);
});

test(`the game's keys are kept from the browser, and the browser's are left to it`, async (t) => {
  const game = await openGame(await profile(t));
  const isTaken = (init) => game.page.evaluate(
      (init) => !document.body.dispatchEvent(
          new KeyboardEvent('keydown', {...init, bubbles: true, cancelable: true})),
      init);
  for (const key of ['ArrowDown', 'ArrowUp', 'Space', 'Backspace', 'F1']) {
    assert(await isTaken({key, code: key}), key);
  }
  for (const init
           of [{key: 'F5'}, {key: 'F11'}, {key: 'F12'}, {key: 'ArrowLeft', altKey: true},
               {key: 'r', ctrlKey: true}, {key: 'l', metaKey: true}, {key: '+', ctrlKey: true},
               {key: 'Tab', ctrlKey: true}, {key: 'C', ctrlKey: true, shiftKey: true}]) {
    assert(!await isTaken(init), JSON.stringify(init));
  }
});

test('the canvas fills the window in device pixels, and follows a resize', async (t) => {
  const game =
      await openGame(await profile(t, {viewport: {width: 900, height: 560}, deviceScaleFactor: 2}));
  const size = () => game.page.evaluate(() => `${window.canvas.width} ${window.canvas.height}`);
  assert.equal(await size(), '1800 1120');
  await game.page.setViewportSize({width: 820, height: 600});
  await until(async () => await size() === '1640 1200', 'the new size');
  await game.choose('File', 'Settings and controls');
  await game.find('Mute');
});

test('the route check answers without threads', async (t) => {
  const game = await openGame(await profile(t));
  await game.press('c');
  await game.find(/^Reachable/);
});

test('a first visit offers the tour, which points at gravity after a floaty jump', async (t) => {
  const game = await openGame(await profile(t));
  await game.click('Take the tour');
  await game.page.keyboard.down('Space');
  await game.find(/Tour's pointer/);
});

test('fingers play, scroll the panel and type a number', async (t) => {
  const context =
      await profile(t, {viewport: {width: 390, height: 750}, hasTouch: true, isMobile: true});
  const game = await openGame(context);
  await game.page.touchscreen.tap(...await game.place('Gravity field'));
  await game.page.locator('#typing input').fill('0.5');
  await game.page.locator('#typing button').first().tap();
  await game.frames(15);

  const session = await context.newCDPSession(game.page);
  const touch = async (type, ...places) => {
    await session.send(
        'Input.dispatchTouchEvent', {type, touchPoints: places.map(([x, y], id) => ({x, y, id}))});
    await game.frames(10);
  };
  await touch('touchStart', await game.place('Right key'), await game.place('Jump key'));
  await touch('touchEnd');
  await touch('touchStart', [190, 730]);
  await touch('touchMove', [190, 100]);
  await touch('touchEnd');
  const place = await game.place('Export JSON');
  const {text} = await game.download(() => game.page.touchscreen.tap(...place));
  assert.equal(JSON.parse(text).grav, 0.5);
  await game.press('Tab');
  assert.match((await finalStep(game)).trace, /,jump/);
});

test('a page that cannot start says why', async (t) => {
  for (const [spoil, words] of [
           [
             (page) => page.route('**/*.wasm', (route) => route.fulfill({status: 404})),
           /status 404/
           ],
           [
             (page) => page.route('**/*.wasm', (route) => route.fulfill({body: 'junk'})),
            /arrived damaged/
           ],
           [(page) => page.route('**/keys.js', (route) => route.abort()), /scripts didn't load/],
           [(page) => page.addInitScript(() => delete window.WebAssembly), /needs WebAssembly/],
  ]) {
    const page = await (await profile(t)).newPage();
    await spoil(page);
    await page.goto(address());
    await page.getByText(words).waitFor();
  }
});
