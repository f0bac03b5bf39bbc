// Plays recorded runs on exported GML motors. Each argument is the folder of an export.
'use strict';
const fs = require('fs');
const gml = require('./gml.js');

const GIVEN = 52;  // numbers in a row
const BUTTONS = 'up down jump sprint grab up_pressed jump_pressed dash_pressed'.split(' ');
const FLAGS = 'ice ladder ladder_below ledge steep floor_near over_platform'.split(' ');
const NUMBERS =
    'ladder_offset floor_vx floor_vy wall_gap wall_vx wall_vy ledge_offset slope'.split(' ');
const CLINGS = ['none', 'wall', 'ledge', 'pull_up', 'step_on'];

function readContacts(contacts, row) {
  contacts.floor_kind = ['none', 'one_way', 'solid'][row.shift()];
  for (const name of ['wall', 'ceiling']) contacts[name] = row.shift() !== 0;
  contacts.wall_side = row.shift();
  for (const name of FLAGS) contacts[name] = row.shift() !== 0;
  for (const name of NUMBERS) contacts[name] = row.shift();
}

for (const name of process.argv.slice(2)) {
  const scope = gml.load(name);
  const given = new Float64Array(new Uint8Array(fs.readFileSync(`${name}.in`)).buffer);
  const results = [];
  let m = scope.hangtime_motor(scope.hangtime_tuning());
  for (let at = 0; at < given.length; at += GIVEN) {
    const row = Array.from(given.subarray(at, at + GIVEN));
    m.controls.dir = row.shift();
    for (const button of BUTTONS) {
      m.controls[button] = row.shift() !== 0;
    }
    readContacts(m.contacts, row);
    scope.hangtime_drive(m);
    results.push(m.vx, m.vy, m.jumped, m.dashed, m.dropped, m.facing, m.climbing, m.sliding);
    results.push(
        m.sprinting, m.gliding, m.slipping, CLINGS.indexOf(m.cling), scope.hangtime_stamina(m),
        m.carry);
    readContacts(m.contacts, row);
    scope.hangtime_stop(m);
    if (row.shift() !== 0) scope.hangtime_stomp(m);
    const ending = row.shift();
    if (ending === 1) scope.hangtime_launch(m, ...row);
    if (ending === 2) m = scope.hangtime_motor(m.tuning);
    results.push(m.vx, m.vy);
  }
  fs.writeFileSync(`${name}.out`, new Float64Array(results));
}
