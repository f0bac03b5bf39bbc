// Hangtime's body. It takes 60 steps a second at any game speed, rides moving platforms, and tells
// your animation what happened. Call these from the player's events: they use its mask, its x and
// y, and what its Create event sets. Below, _b is always a body and _m a motor.

/// @desc Returns a body at the calling instance.
function hangtime_body(_m) {
    return {
        // The Create event describes these.
        planks: [],
        moving_solids: [],
        moving_planks: [],
        time_scale: 1,
        on_event: function(_name) {},

        state: "idle",  // see hangtime_state
        fall_speed: 0,  // px/step, of the last landing
        x: x,           // where the last step ended; the instance is up to a step behind
        y: y,

        tuning: _m.tuning,
        touch: 0.001,  // px; edges this near each other touch
        steepest: 4,   // rise over run, above which a slope is always a wall
        far: 1000000,  // px, which stands for "nothing there"
        left: 0,       // the mask's edges, from the origin
        top: 0,
        right: 0,
        bottom: 0,

        started: false,
        ahead: 0,   // steps by which ours have got ahead of the game's
        last_x: x,  // before the last step
        last_y: y,
        shown_x: x,  // where the instance was last put
        shown_y: y,
        presses: { up: false, jump: false, dash: false },  // that no step has taken yet

        platforms: [],
        ridden: noone,
        hopped: noone,  // left by this jump, while the body is above it
        wall: noone,

        // What the last sweep found.
        met: noone,
        on_plank: false,
        at_face: false,
        gap: 0,
    };
}

/// @desc Takes the steps that are due in this frame, and puts the instance between the last two.
function hangtime_update(_b, _m) {
    var _due = _b.time_scale * 60 / game_get_speed(gamespeed_fps);
    if (_due <= 0) return;  // a press in a pause menu is not meant for the player
    _b.tuning = _m.tuning;
    hangtime_track_platforms(_b, _due);
    hangtime_note_teleport(_b, _m);
    read_controls();
    _b.presses.up = _b.presses.up || _m.controls.up_pressed;
    _b.presses.jump = _b.presses.jump || _m.controls.jump_pressed;
    _b.presses.dash = _b.presses.dash || _m.controls.dash_pressed;
    var _jump_held = _m.controls.jump;
    for (; _b.ahead < _due; _b.ahead += 1) {
        hangtime_take_presses(_b, _m.controls, _jump_held);
        hangtime_aim_platforms(_b, _b.ahead + 1 - _due);
        hangtime_step(_b, _m);
        hangtime_note_teleport(_b, _m);  // by on_event
    }
    _b.ahead -= _due;
    hangtime_show(_b, lerp(_b.x, _b.last_x, _b.ahead), lerp(_b.y, _b.last_y, _b.ahead));
}

function hangtime_step(_b, _m) {
    _b.last_x = _b.x;
    _b.last_y = _b.y;
    var _was_grounded = hangtime_grounded(_m);
    hangtime_note_surroundings(_b, _m);
    hangtime_drive(_m);
    var _crushed = !hangtime_ride(_b, _m);
    hangtime_move(_b, _m);
    var _landed = hangtime_grounded(_m) && !_was_grounded;
    if (_landed) _b.fall_speed = _m.vy;
    hangtime_stop(_m);

    if (_m.jumped) _b.on_event("jumped");
    if (_m.dashed) _b.on_event("dashed");
    if (_m.dropped) _b.on_event("dropped");
    if (_landed) _b.on_event("landed");
    if (_crushed) _b.on_event("crushed");
    var _before = _b.state;
    _b.state = hangtime_state(_m);
    if (_b.state != _before) _b.on_event("state_changed");
    _b.on_event("stepped");
}

function hangtime_state(_m) {
    if (hangtime_dashing(_m)) return "dash";
    if (_m.climbing) return "climb";
    if (_m.cling == "wall") return "wall_hold";
    if (_m.cling == "ledge") return "hang";
    if (_m.cling != "none") return "pull_up";
    if (hangtime_grounded(_m)) return (_m.vx == 0) ? "idle" : "run";
    if (_m.sliding) return "wall_slide";
    if (_m.slipping) return "slip";
    if (_m.gliding) return "glide";
    return (_m.vy < 0) ? "rise" : "fall";
}

// A press goes to one step. A tap that is already over counts as held for that step.
function hangtime_take_presses(_b, _controls, _jump_held) {
    _controls.up_pressed = _b.presses.up;
    _controls.jump_pressed = _b.presses.jump;
    _controls.dash_pressed = _b.presses.dash;
    _controls.jump = _jump_held || _b.presses.jump;
    _b.presses = { up: false, jump: false, dash: false };
}

function hangtime_note_surroundings(_b, _m) {
    var _floor = (_b.ridden != noone) ? _b.ridden : _b.hopped;
    _m.contacts.floor_vx = (_floor != noone) ? _floor.vx : 0;
    _m.contacts.floor_vy = (_floor != noone) ? _floor.vy : 0;
    _m.contacts.wall_vx = (_b.wall != noone) ? _b.wall.vx : 0;
    _m.contacts.wall_vy = (_b.wall != noone) ? _b.wall.vy : 0;
    _m.contacts.ice = on_ice && hangtime_grounded(_m);
    _m.contacts.ladder = at_ladder;
}

function hangtime_show(_b, _x, _y) {
    x = _x;
    y = _y;
    _b.shown_x = x;
    _b.shown_y = y;
}

// Goes on from wherever your game has put the instance.
function hangtime_note_teleport(_b, _m) {
    _b.left = round(bbox_left - x);
    _b.top = round(bbox_top - y);
    _b.right = round(bbox_right - x);
    _b.bottom = round(bbox_bottom - y);
    if (_b.started && x == _b.shown_x && y == _b.shown_y) return;
    _b.started = true;
    _b.x = x;
    _b.y = y;
    _b.last_x = x;
    _b.last_y = y;
    hangtime_show(_b, x, y);
    hangtime_look_around(_b, _m, _m.vy >= 0 && hangtime_fall(_b, 0, false), noone);
}

// --- Moving platforms

// Lists the platforms, and finds each one's speed from how far it went since the last frame.
function hangtime_track_platforms(_b, _due) {
    var _known = _b.platforms;
    _b.platforms = [];
    for (var _kind = 0; _kind < 2; _kind += 1) {
        var _objects = (_kind == 0) ? _b.moving_solids : _b.moving_planks;
        for (var _i = 0; _i < array_length(_objects); _i += 1) {
            for (var _n = 0; _n < instance_number(_objects[_i]); _n += 1) {
                var _p = hangtime_platform(_known, instance_find(_objects[_i], _n), _due);
                _p.one_way = _kind == 1;
                array_push(_b.platforms, _p);
            }
        }
    }
    if (!array_contains(_b.platforms, _b.ridden)) _b.ridden = noone;
}

function hangtime_platform(_known, _it, _due) {
    var _p = noone;
    for (var _i = 0; _i < array_length(_known) && _p == noone; _i += 1) {
        if (_known[_i].source == _it) _p = _known[_i];
    }
    if (_p == noone) {
        _p = { source: _it, x: _it.xprevious, y: _it.yprevious, vx: 0, vy: 0, hidden: false,
               seen_x: _it.xprevious, seen_y: _it.yprevious };
    }
    _p.pace_x = (_it.x - _p.seen_x) / _due;
    _p.pace_y = (_it.y - _p.seen_y) / _due;
    _p.seen_x = _it.x;
    _p.seen_y = _it.y;
    _p.left = _it.bbox_left - _it.x;
    _p.top = _it.bbox_top - _it.y;
    _p.right = _it.bbox_right - _it.x;
    _p.bottom = _it.bbox_bottom - _it.y;
    return _p;
}

// Sets each platform's move, for a step that ends _late steps after this frame.
function hangtime_aim_platforms(_b, _late) {
    for (var _i = 0; _i < array_length(_b.platforms); _i += 1) {
        var _p = _b.platforms[_i];
        _p.vx = _p.seen_x + _p.pace_x * _late - _p.x;
        _p.vy = _p.seen_y + _p.pace_y * _late - _p.y;
    }
}

function hangtime_advance_platforms(_b, _steps, _hidden) {
    for (var _i = 0; _i < array_length(_b.platforms); _i += 1) {
        var _p = _b.platforms[_i];
        _p.x += _steps * _p.vx;
        _p.y += _steps * _p.vy;
        _p.hidden = _hidden;
    }
}

// Moves the platforms on by a step. Returns false if they crush the body.
function hangtime_ride(_b, _m) {
    var _x = _b.x;
    var _y = _b.y;
    if (array_length(_b.platforms) == 0 || hangtime_try_ride(_b, 0, 0)) return true;
    var _crushed = [_b.x, _b.y];
    var _ways = [[_m.facing, 0], [-_m.facing, 0], [0, -1], [0, 1]];
    for (var _share = 1; _share <= 16 && _m.tuning.crush_nudge != 0; _share += 1) {
        var _shift = _m.tuning.crush_nudge * _share / 16;
        for (var _i = 0; _i < 4; _i += 1) {
            hangtime_advance_platforms(_b, -1, false);
            _b.x = _x;
            _b.y = _y;
            if (hangtime_try_ride(_b, _ways[_i][0] * _shift, _ways[_i][1] * _shift)) return true;
        }
    }
    _b.x = _crushed[0];
    _b.y = _crushed[1];
    return false;
}

function hangtime_shove(_b, _dx, _dy) {
    if (_dx != 0) hangtime_walk(_b, _dx, false);
    if (_dy < 0) hangtime_rise(_b, -_dy);
    if (_dy > 0) hangtime_fall(_b, _dy, false);
}

function hangtime_try_ride(_b, _nudge_x, _nudge_y) {
    hangtime_shove(_b, _nudge_x, _nudge_y);
    var _x = _b.x;
    var _y = _b.y;
    if (_b.ridden != noone && hangtime_gap(_b, _b.ridden, 0, 1) <= _b.touch) {
        _b.ridden.hidden = true;
        hangtime_shove(_b, _b.ridden.vx, _b.ridden.vy);
    }
    hangtime_advance_platforms(_b, 1, true);
    // The second round finds a platform that another has pushed the body into.
    var _crushed = false;
    for (var _round = 0; _round < 2; _round += 1) {
        for (var _i = 0; _i < array_length(_b.platforms); _i += 1) {
            var _p = _b.platforms[_i];
            if (hangtime_push(_b, _p, _x, _y) && _round == 1 && !_p.one_way) _crushed = true;
        }
    }
    hangtime_advance_platforms(_b, 0, false);
    return !_crushed;
}

// Keeps the body on its own side of a platform, and says whether that took a push. It makes the
// body's move from (_x, _y) again, as the platform saw it.
function hangtime_push(_b, _p, _x, _y) {
    var _end_x = _b.x;
    var _end_y = _b.y;
    _b.x = _x + _p.vx;
    _b.y = _y + _p.vy;
    var _way = (_end_x < _b.x) ? -1 : 1;
    _b.x += _way * min(abs(_end_x - _b.x), hangtime_gap(_b, _p, _way, 0));
    _way = (_end_y < _b.y) ? -1 : 1;
    var _dy = _b.y + _way * min(abs(_end_y - _b.y), hangtime_gap(_b, _p, 0, _way)) - _end_y;
    var _dx = _b.x - _end_x;
    _b.x = _end_x;
    _b.y = _end_y;
    if (abs(_dx) + abs(_dy) <= _b.touch) return false;
    hangtime_shove(_b, _dx, _dy);
    return true;
}
