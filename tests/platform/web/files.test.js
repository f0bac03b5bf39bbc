// What goes in and out of the page: downloads, drops, links and storage.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {cpSync, mkdirSync, readFileSync, truncateSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';

import {address, native, openGame, profile, scratchFolder, SOURCE, until, useChromium} from './harness.js';

useChromium('--disable-gpu', '--disable-3d-apis');

const TILED = join(SOURCE, 'tests/fixtures/tiled');
const zipfile = (...words) => execFileSync('python3', ['-m', 'zipfile', ...words]);
const clipboard = (game) => game.page.evaluate(() => navigator.clipboard.readText());

test('a drag of gravity is downloaded, and is still there after a reload', async (t) => {
  const game = await openGame(await profile(t));
  await game.drag('Gravity slider', 0.5, -0.1);
  const {name, text} = await game.download(() => game.click('Export JSON'));
  assert.deepEqual([name, JSON.parse(text).grav], ['tuning.json', 0.02]);
  await game.type('Top speed field', '4.25');
  await game.reload();
  const {grav, max_speed} = await game.tuning();
  assert.deepEqual([grav, max_speed], [0.02, 4.25]);
  assert(!await game.shows(/^Restore$/));
});

test('a new tab has the presets, the settings and the unexported edits', async (t) => {
  const context = await profile(t);
  const first = await openGame(context);
  await first.type('Gravity field', '0.5');
  await first.choose('File', 'Save as a preset...');
  await first.page.keyboard.type('größe');
  await first.press('Enter');
  await first.find(/Saved the preset/);
  await first.type('Gravity field', '0.6');
  await first.choose('View', 'Timeline');
  await first.page.goto('about:blank');

  const second = await openGame(context);
  await second.find('Save replay...');
  assert.equal((await second.tuning()).grav, 0.6);
  await second.click('Preset');
  await second.click(/^gr.*e$/);
  assert.equal((await second.tuning()).grav, 0.5);
});

test('with storage refused or full, the game says so and goes on', async (t) => {
  const refuse = () => Object.defineProperty(window, 'localStorage', {
    get: () => {
      throw new DOMException('', 'SecurityError');
    }
  });
  const fill = () => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  };
  for (const [spoil, words] of [[refuse, /store nothing/], [fill, /storage is full/]]) {
    const context = await profile(t);
    await context.addInitScript(spoil);
    const game = await openGame(context);
    await game.find(words);
    await game.type('Gravity field', '0.5');
    assert.equal((await game.tuning()).grav, 0.5);
  }
});

test('a copied link opens in a fresh profile, and spares the work in a used one', async (t) => {
  const room = join(scratchFolder(t), 'größe.txt');
  writeFileSync(room, 'P..G\n####');
  const sender = await openGame(await profile(t));
  await sender.drop(room);
  await sender.find(/^Opened größe/);
  await sender.press('b');
  await sender.type('Gravity field', '0.55');
  await sender.choose('File', 'Copy link');
  const link = await clipboard(sender);
  assert(link.startsWith(`${address()}#link=`));

  const visitor = await openGame(await profile(t), link);
  assert.equal((await visitor.tuning()).grav, 0.55);
  await visitor.press('b');
  assert.equal((await visitor.tuning()).grav, 0.35);
  assert.equal(JSON.parse((await visitor.replay()).text).level_text, 'P..G\n####');

  await visitor.type('Gravity field', '0.9');
  await visitor.page.goto(link.slice(0, -20));
  await visitor.find(/damaged or cut short/);
  await visitor.page.goto(link);
  await visitor.click('Restore');
  assert.equal((await visitor.tuning()).grav, 0.9);
});

test('copy and paste use the real clipboard', async (t) => {
  const game = await openGame(await profile(t));
  await game.choose('Edit', 'Copy as JSON');
  assert.equal(JSON.parse(await clipboard(game)).grav, 0.35);
  await game.page.evaluate(() => navigator.clipboard.writeText('{"grav": 0.75}'));
  await game.press('Control+v');
  assert.equal((await game.tuning()).grav, 0.75);
  await game.choose('Edit', 'Undo');
  await game.choose('Edit', 'Paste a link or JSON');
  await game.frames(10);
  await game.page.evaluate(() => navigator.clipboard.writeText = undefined);
  await game.choose('Edit', 'Copy as JSON');
  assert.equal(JSON.parse(await game.page.locator('#copying textarea').inputValue()).grav, 0.75);
});

test(`an engine's scripts download as one zip, equal to the desktop's`, async (t) => {
  const game = await openGame(await profile(t));
  await game.press('Control+e');
  const zip = await game.download(() => game.click('Download zip'));
  assert.equal(zip.name, 'hangtime-godot.zip');
  const folder = scratchFolder(t);
  zipfile('-e', zip.path, folder);
  native('export', '--to', 'godot', '-o', join(folder, 'native'));
  execFileSync('diff', ['-r', 'native', 'hangtime-godot'], {cwd: folder});
});

test('a Tiled map comes as files, a folder or a zip, and what is missing is named', async (t) => {
  const game = await openGame(await profile(t));
  const folder = join(scratchFolder(t), 'project');
  cpSync(TILED, join(folder, 'maps'), {recursive: true, filter: (path) => !/converted/.test(path)});
  const opens = async (action) => {
    await game.press('Control+c');  // its notice replaces the last one
    await until(async () => !await game.shows(/^Opened/), 'the old notice to go');
    await action();
    await game.find(/^Opened course.tmx/);
  };

  await game.drop(join(TILED, 'course.tmx'));
  await game.find(/tiles\.tsx.*things\.tsx|things\.tsx.*tiles\.tsx/);
  await opens(async () => {
    const [picker] =
        await Promise.all([game.page.waitForEvent('filechooser'), game.press('Control+o')]);
    await picker.setFiles(['tiles.tsx', 'things.tsx', 'lava.tx'].map((name) => join(TILED, name)));
  });
  await opens(() => game.drop(folder));
  zipfile('-c', `${folder}.zip`, folder);
  await opens(() => game.drop(`${folder}.zip`));
  await game.press('c');
  await game.find(/^(Reachable|No route)/);
  await game.press('c');  // a strip that fills in after the reload would move the timeline
  await game.reload();
  assert.match(JSON.parse((await game.replay()).text).level_file, /course\.tmx$/);

  writeFileSync(`${folder}.zip`, readFileSync(`${folder}.zip`).subarray(0, 900));
  await game.drop(`${folder}.zip`);
  await game.find(/damaged, cut short or not a zip/);
});

test('a character arrives in two drops, and keeps its corrections after a reload', async (t) => {
  const game = await openGame(await profile(t));
  await game.drop(join(SOURCE, 'assets/sprites/scout.json'));
  await game.find(/Drop or open that picture too/);
  await game.drop(join(SOURCE, 'assets/sprites/scout.png'));
  await game.find(/^Playing as scout\.png/);
  assert(!await game.shows(/^Frame width$/), 'the JSON gives the frames');
  await game.type('Art tile size', '16');
  await game.reload();
  await game.choose('File', 'Play as your character...');
  await game.click((await game.find(/^Fit the body/)).name);
  assert.equal((await game.tuning()).body_height, 43);
  await game.click('Back to the fox');
  await game.find(/^Open a picture/);
});

test(`an engine's project folder opens its first level, without its sounds`, async (t) => {
  const game = await openGame(await profile(t));
  const cave = join(scratchFolder(t), 'cave');
  cpSync(join(SOURCE, 'tests/fixtures/gamemaker'), cave, {recursive: true});
  writeFileSync(join(cave, 'music.wav'), '');
  truncateSync(join(cave, 'music.wav'), 257 << 20);  // more than a drop may hold
  await game.drop(cave);
  await game.find(/^Opened Cave\.yyp/);

  const godot = join(scratchFolder(t), 'godot');
  mkdirSync(join(godot, 'levels'), {recursive: true});
  writeFileSync(join(godot, 'project.godot'), 'config_version=5\n');
  cpSync(join(SOURCE, 'tests/fuzz/seeds/bodies.tscn'), join(godot, 'levels/one.tscn'));
  await game.drop(godot);
  await game.find(/^Opened project\.godot/);
  await game.reload();
  assert.match(JSON.parse((await game.replay()).text).level_file, /project\.godot$/);
});

test(`the reach sheet downloads, equal to the desktop's`, async (t) => {
  const game = await openGame(await profile(t));
  const sheet = await game.download(() => game.choose('File', 'Save reach sheet...'));
  const path = join(scratchFolder(t), sheet.name);
  native('measure', '--sheet', path);
  assert.equal(sheet.text, readFileSync(path, 'utf8'));
});

test('a zip past the limit, or with a path outside itself, is refused', async (t) => {
  const game = await openGame(await profile(t));
  const path = join(scratchFolder(t), 'bad.zip');
  for (const [name, size, words] of [
           ['big.txt', 257 << 20, /too many bytes/], ['../../preferences/x.json', 1, /outside/]]) {
    execFileSync('python3', [
      '-c',
      'import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], "w", 8, compresslevel=1) as z: z.writestr(sys.argv[2], bytes(int(sys.argv[3])))',
      path, name, size
    ]);
    await game.drop(path);
    await game.find(words);
  }
});
