// The site's own module runs the commands, and must print what the native program prints.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {join, relative} from 'node:path';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {address, profile, SITE, SOURCE, useChromium} from './harness.js';

useChromium();

test('traces, measurements and routes are the same, bit for bit', async (t) => {
  const folder = join(SOURCE, 'tests/fixtures');
  const files = [folder, join(SOURCE, 'tests/fuzz/seeds')]
                    .flatMap((one) => readdirSync(one, {recursive: true, withFileTypes: true}))
                    .filter((entry) => entry.isFile())
                    .map((entry) => join(entry.parentPath, entry.name))
                    .map((path) => [`/${relative(SOURCE, path)}`, readFileSync(path, 'base64')]);
  const page = await (await profile(t)).newPage();
  await page.route('**/blank', (route) => route.fulfill({contentType: 'text/html', body: ''}));
  await page.goto(`${address()}blank`);
  for (const words of JSON.parse(readFileSync(join(folder, 'golden-commands.json')))) {
    const printed = await page.evaluate(async ([words, files]) => {
      const lines = [];
      const {default: create} = await import('./hangtime.js?real');
      const module = await create({print: (line) => lines.push(`${line}\n`)});
      for (const [path, bytes] of files) {
        module.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        module.FS.writeFile(path, Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)));
      }
      return [module.callMain(words), lines.join('')];
    }, [words, files]);
    const {status, stdout} =
        spawnSync(join(SOURCE, 'build/hangtime'), words, {cwd: SOURCE, encoding: 'utf8'});
    assert.equal(status, words.includes('--suggest') ? 1 : 0);
    assert.deepEqual(printed, [status, stdout], words.join(' '));
  }
});

test('the site is under 3 MB compressed, and carries its licences', () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  assert(sizes.reduce((sum, size) => sum + size) < 3e6);
  const licences = readFileSync(join(SITE, 'licences.txt'), 'utf8');
  for (const name of ['Hangtime', 'SDL2', 'Dear ImGui', 'zlib', 'Emscripten', `The panel's font`]) {
    assert(licences.includes(`== ${name} ==`), name);
  }
});
