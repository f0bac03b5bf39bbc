// Plays a scene on the Create and Step events, with stand-ins for GameMaker's functions.
// Usage: node body.js EXPORT SCENE
'use strict';
const fs = require('fs');
const gml = require('./gml.js');

const [folder, scene] = process.argv.slice(2);
const lines = fs.readFileSync(scene, 'utf8').trim().split('\n').map((line) => line.split(' '));
const entries = (kind) => lines.filter((line) => line[0] === kind).map((line) => line.slice(1));
const [x, y, width, height] = entries('body')[0].map(Number);
const shapes = entries('shape').map((shape) => shape.map(Number));

// Shapes are convex, with their corners in clockwise order.
function covers(shape, px, py) {
  return shape.every((ax, at) => {
    const [ay, bx, by] = [1, 2, 3].map((ahead) => shape[(at + ahead) % shape.length]);
    return at % 2 === 1 || (bx - ax) * (py - ay) - (by - ay) * (px - ax) > 0;
  });
}

// Two masks meet where both cover a pixel's centre. The sprite's origin is at its feet.
function isFree(atX, atY) {
  for (let px = Math.round(atX - width / 2) + 0.5; px < atX + width / 2; ++px) {
    for (const py of [atY - height + 0.5, atY - 0.5].map((edge) => Math.floor(edge) + 0.5)) {
      if (shapes.some((shape) => covers(shape, px, py))) return false;
    }
  }
  return true;
}

let held = [];
let before = [];
let speed = 30;
const scope = gml.load(folder, {
  x,
  y,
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
  keyboard_check: (key) => held.includes(key),
  keyboard_check_pressed: (key) =>
      (held.includes(key) && !before.includes(key)) || (key === 'jump' && held.includes('tap')),
  gamepad_button_check: () => false,
  gamepad_button_check_pressed: () => false,
  gamepad_axis_value: () => 0,
  game_set_speed: (value) => speed = value,
  array_length: (array) => array.length,
  place_free: isFree,
});
gml.compile(`${folder}/Create_0.gml`).runInContext(scope);
const step = gml.compile(`${folder}/Step_0.gml`);
for (const buttons of entries('step')) {
  [before, held] = [held, buttons];
  if (buttons.includes('stomp')) scope.hangtime_stomp(scope.motor);
  step.runInContext(scope);
  console.log('at', scope.x, scope.y, Number(scope.hangtime_grounded(scope.motor)), speed);
}
