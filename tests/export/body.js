// Plays scenes on the scripts and events, with stand-ins for GameMaker's functions.
// Usage: node body.js EXPORT SCENE...
'use strict';
const fs = require('fs');
const vm = require('vm');
const gml = require('./gml.js');

const [folder, ...scenes] = process.argv.slice(2);
const run = (name) => vm.runInThisContext(gml.translate(`${folder}/${name}.gml`), name);
const event = (name) => vm.runInThisContext(`() => {${gml.translate(`${folder}/${name}.gml`)}}`);
const keyOf = (px, py) => Math.floor(px) * 65536 + Math.floor(py);
let room;

// The corners run clockwise. A pixel belongs to a mask if the shape covers its centre.
function covers(shape, px, py) {
  return shape.every((ax, at) => {
    const [ay, bx, by] = [1, 2, 3].map((ahead) => shape[(at + ahead) % shape.length]);
    return at % 2 === 1 || (bx - ax) * (py - ay) - (by - ay) * (px - ax) >= 0;
  });
}

function boundsOf(shape) {
  const [xs, ys] = [0, 1].map((axis) => shape.filter((_, at) => at % 2 === axis));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

function paint(mask, shape) {
  const [left, top, right, bottom] = boundsOf(shape);
  for (let px = Math.floor(left) + 0.5; px < right; ++px) {
    for (let py = Math.floor(top) + 0.5; py < bottom; ++py) {
      if (covers(shape, px, py)) mask.add(keyOf(px, py));
    }
  }
}

// Two masks meet where both cover a pixel's centre. The sprite's origin is at its feet.
function meets(atX, atY, mask) {
  for (let px = Math.round(atX - room.width / 2); px + 0.5 < atX + room.width / 2; ++px) {
    for (let py = Math.round(atY - room.height); py + 0.5 < atY; ++py) {
      if (mask.has(keyOf(px, py))) return true;
    }
  }
  return false;
}

function addPlatform(object, shape, velocity) {
  const [x, y, right, bottom] = boundsOf(shape);
  room.platform = {
    x,
    y,
    xprevious: x,
    yprevious: y,
    velocity,
    get bbox_left() { return this.x; },
    get bbox_top() { return this.y; },
    get bbox_right() { return this.x + right - x; },
    get bbox_bottom() { return this.y + bottom - y; },
  };
  object.push(room.platform);
}

Object.assign(globalThis, gml.ARITHMETIC, {
  Math,
  id: 100001,
  noone: -4,
  vk_left: 'left',
  vk_right: 'right',
  vk_up: 'up',
  vk_down: 'down',
  vk_space: 'jump',
  vk_shift: 'sprint',
  gamespeed_fps: 'fps',
  ...Object.fromEntries('padl padr padu padd face1 face2 face3 shoulderrb axislh axislv'.split(' ')
                            .map((name) => [`gp_${name}`, 0])),
  ord: (letter) => ({X: 'dash', Z: 'grab'})[letter],
  keyboard_check: (key) => room.held.includes(key),
  keyboard_check_pressed: (key) => (room.held.includes(key) && !room.before.includes(key)) ||
      (key === 'jump' && room.held.includes('tap')),
  gamepad_button_check: () => false,
  gamepad_button_check_pressed: () => false,
  gamepad_axis_value: () => 0,
  game_get_speed: () => room.rate,
  game_set_speed: (value) => room.rate = value,
  array_length: (array) => array.length,
  array_push: (array, value) => array.push(value),
  array_contains: (array, value) => array.includes(value),
  variable_instance_exists: (_, name) => globalThis[name] !== undefined,
  instance_number: (object) => object.length,
  instance_find: (object, index) => object[index],
  place_free: (atX, atY) => !meets(atX, atY, room.walls),
  place_meeting: (atX, atY, masks) => masks.some((mask) => meets(atX, atY, mask)),
  position_meeting: (px, py, masks) => masks.some((mask) => mask.has(keyOf(px, py))),
});
Object.defineProperties(globalThis, {
  bbox_left: {get: () => globalThis.x - room.width / 2},
  bbox_right: {get: () => globalThis.x + room.width / 2},
  bbox_top: {get: () => globalThis.y - room.height},
  bbox_bottom: {get: () => globalThis.y},
});
['tuning', 'motor', 'collision', 'body'].forEach((name) => run(`hangtime_${name}`));
const [create, step] = ['Create_0', 'Step_0'].map(event);

// Does what the README asks of the user.
function createPlayer() {
  globalThis.body = undefined;
  create();
  const {body} = globalThis;
  if (room.tiles.size > 0) globalThis.solids = [room.tiles];
  if (body === undefined) return;  // a released Create event makes none
  Object.assign(body, {moving_solids: [room.movers], moving_planks: [room.movingPlanks]});
  if (room.planks.size > 0) body.planks = [room.planks];
  body.on_event = (name) => room.lines.push(
      name === 'stepped' ? `stepped ${body.x} ${body.y} ${body.state}` : `event ${name}`);
}

function frame(buttons) {
  const {motor, hangtime_stomp: stomp, hangtime_grounded: grounded} = globalThis;
  [room.before, room.held] = [room.held, buttons];
  for (const platform of [...room.movers, ...room.movingPlanks]) {
    [platform.xprevious, platform.yprevious] = [platform.x, platform.y];
    platform.x += platform.velocity[0] * 60 / room.rate;
    platform.y += platform.velocity[1] * 60 / room.rate;
  }
  if (buttons.includes('stomp')) stomp(motor);
  step();
  room.lines.push(`at ${globalThis.x} ${globalThis.y} ${Number(grounded(motor))} ${room.rate}`);
}

function build([kind, ...words], next) {
  const numbers = words.map(Number);
  if (kind === 'body') [globalThis.x, globalThis.y, room.width, room.height] = numbers;
  if (kind === 'rate') room.rate = numbers[0];
  if (kind === 'tile') paint(room.tiles, numbers);
  if (kind === 'plank_tile') paint(room.planks, numbers);
  if (kind !== 'shape') return;
  const object = {mover: room.movers, plank: room.movingPlanks}[next[0]];
  if (object)
    addPlatform(object, numbers, next.slice(1).map(Number));
  else
    paint(room.walls, numbers);
}

function play([kind, ...words]) {
  if (kind === 'set') globalThis.motor.tuning[words[0]] = JSON.parse(words[1]);
  if (kind === 'velocity') room.platform.velocity = words.map(Number);
  if (kind === 'teleport') [globalThis.x, globalThis.y] = words.map(Number);
  if (kind === 'time_scale') globalThis.body.time_scale = Number(words[0]);
  if (kind === 'step') frame(words);
}

for (const scene of scenes) {
  const lines = fs.readFileSync(scene, 'utf8').trim().split('\n').map((line) => line.split(' '));
  room = {
    rate: 60,
    held: [],
    lines: ['scene'],
    movers: [],
    movingPlanks: [],
    walls: new Set(),
    tiles: new Set(),
    planks: new Set(),
  };
  lines.forEach((line, at) => build(line, lines[at + 1]));
  createPlayer();
  lines.forEach(play);
  console.log(room.lines.join('\n'));
}
