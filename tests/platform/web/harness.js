// Serves the built site from a sub-path on loopback, and drives it in the system's Chromium.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {extname, join, resolve} from 'node:path';
import {after, before} from 'node:test';
import {chromium} from 'playwright-core';

export const SOURCE = resolve(import.meta.dirname, '../../..');
export const SITE = join(SOURCE, 'build/dist/web');
const SUB_PATH = '/some/sub path/';
// A plain host knows no type for .wasm.
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript'
};

// Stands in for hangtime.js, so that a test can reach the module and the map of its controls.
const WRAPPER = `import create from './hangtime.js?real';
  export default async (options) => {
    window.module = await create({...options, preRun: [(m) => m.ENV.HANGTIME_CONTROL_MAP = '/controls']});
    return window.module;
  };`;

let server;
let browser;

export const address = () => `http://127.0.0.1:${server.address().port}${encodeURI(SUB_PATH)}`;

function serve(request, response) {
  const path = decodeURI(request.url.split('?')[0]);
  const name = path.slice(SUB_PATH.length) || 'index.html';
  try {
    assert(path.startsWith(SUB_PATH) && !name.includes('/'));
    const bytes = readFileSync(join(SITE, name));
    response.writeHead(200, {'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream'});
    response.end(bytes);
  } catch {
    response.writeHead(404).end();
  }
}

export function useChromium(...flags) {
  before(async () => {
    server = createServer(serve);
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const program = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']);
    browser = await chromium.launch({executablePath: String(program).trim(), args: flags});
  });
  after(async () => {
    await browser.close();
    server.close();
  });
}

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'hangtime-'));
  test.after(() => rmSync(folder, {recursive: true}));
  return folder;
}

export async function until(condition, what) {
  for (const deadline = Date.now() + 60000; Date.now() < deadline;) {
    const result = await condition();
    if (result) {
      return result;
    }
    await new Promise((done) => setTimeout(done, 50));
  }
  assert.fail(`gave up waiting for ${what}`);
}

// A browser profile of its own. The test fails on any uncaught error or request to another place.
export async function profile(test, options = {}) {
  const context = await browser.newContext({
    viewport: {width: 1280, height: 720},
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options
  });
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  await context.route((url) => !url.href.startsWith(address()), (route) => {
    faults.push(route.request().url());
    return route.abort();
  });
  await context.route(
      '**/hangtime.js', (route) => route.fulfill({contentType: 'text/javascript', body: WRAPPER}));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

export async function openGame(context, url = address()) {
  const game = new Tab(await context.newPage());
  await game.page.goto(url);
  await game.place('Feel');
  return game;
}

class Tab {
  constructor(page) {
    this.page = page;
    // Playwright catches a picker only some time after the first listener is added.
    page.on('filechooser', () => {});
  }

  // The names and boxes of what is on screen. Notices and the route's verdict are among them.
  async controls() {
    const text = await this.page.evaluate(
        () => window.module?.FS.analyzePath('/controls').exists ?
            window.module.FS.readFile('/controls', {encoding: 'utf8'}) :
            '');
    return text.split('\n').filter(Boolean).map((line) => {
      const words = line.split(' ');
      return {box: words.slice(0, 4).map(Number), name: words.slice(4).join(' ')};
    });
  }

  async find(name) {
    let seen = [];
    const fits = (control) =>
        name instanceof RegExp ? name.test(control.name) : control.name === name;
    return until(
        async () => (seen = await this.controls()).find(fits),
        {toString: () => `${name} among ${seen.map((control) => control.name)}`});
  }

  async shows(pattern) { return (await this.controls()).some(({name}) => pattern.test(name)); }

  async place(name, share = 0.5) {
    const [left, top, right, bottom] = (await this.find(name)).box;
    return [left + share * (right - left), (top + bottom) / 2];
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }

  async click(name) {
    await this.page.mouse.click(...await this.place(name));
    await this.frames(5);
  }

  async choose(menu, item) {
    await this.click(menu);
    await this.click(item);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames(5);
  }

  async drag(name, from, to) {
    await this.page.mouse.move(...await this.place(name, from));
    await this.page.mouse.down();
    await this.frames(2);
    await this.page.mouse.move(...await this.place(name, to));
    await this.frames(2);
    await this.page.mouse.up();
    await this.frames(3);
  }

  async type(name, text) {
    await this.click(name);
    await this.page.keyboard.type(text);
    await this.press('Enter');
    await this.frames(2 * text.length);
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = await download.path();
    return {name: download.suggestedFilename(), path, text: readFileSync(path, 'utf8')};
  }

  async tuning() { return JSON.parse((await this.download(() => this.press('Control+s'))).text); }

  async replay() {
    await this.frames(20);  // a run with no steps has no replay
    await this.press('p');
    let before = '';
    await until(async () => {
      await this.frames(10);
      const last = before;
      before = String(await this.place('Save replay...'));
      return before === last;
    }, 'the timeline to slide in');
    return this.download(() => this.click('Save replay...'));
  }

  // A real drop of files or folders from the disk.
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send(
          'Input.dispatchDragEvent',
          {type, x: 300, y: 300, data: {items: [], files, dragOperationsMask: 1}});
    }
  }

  async reload() {
    await this.page.reload();
    await this.place('Feel');
  }
}

export function native(...words) {
  return execFileSync(
      join(SOURCE, 'build/hangtime'), words, {cwd: SOURCE, encoding: 'utf8', stdio: 'pipe'});
}
