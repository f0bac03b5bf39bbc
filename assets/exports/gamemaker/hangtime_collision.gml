// Hangtime's rules of collision: moves a box along x, then y, and tells the motor what it touches.
//
// Below, _b is always a body, from hangtime_body(). Its position keeps its fractions. GameMaker
// overlooks an overlap of less than half a pixel, so masks are tested only at whole pixels, and a
// ramp is the line through its stair of pixels. Moving platforms are boxes, at any position.

/// @desc Moves by the motor's velocity, and fills in its contacts.
function hangtime_move(_b, _m) {
    var _dx = _m.vx;
    var _dy = _m.vy;
    if (_b.ridden != noone && _m.jumped) {  // the platform has already made its share of the move
        var _share = min(_m.tuning.platform_momentum, 1);
        _dx -= _b.ridden.vx * _share;
        if (_b.ridden.vy < 0) _dy = min(_dy - _b.ridden.vy * _share, 0);
    }
    var _left = (_b.ridden != noone) ? _b.ridden : _b.hopped;
    var _on_floor = hangtime_grounded(_m);
    var _nudge = (_m.aim_x != 0 && _m.aim_y == 0) ? _m.tuning.dash_nudge : 0;
    var _contacts = _m.contacts;

    _contacts.wall = _dx != 0 && hangtime_move_across(_b, _m, _dx, _on_floor && _dy >= 0, _nudge);
    if (_nudge != 0 && !_on_floor) hangtime_lift_onto_plank(_b, _nudge);
    var _rising = _dy < 0 && (_on_floor || !hangtime_overtaken_by_ramp(_b, _dx, _dy));
    _contacts.ceiling = _rising && hangtime_move_up(_b, _m, -_dy, _dx);
    var _dropping = _m.dropped || (_m.climbing && _dy > 0);
    var _landed = (!_rising || _contacts.ceiling) && hangtime_fall(_b, max(_dy, 0), _dropping);
    hangtime_look_around(_b, _m, _landed, _left);
}

// --- Masks

function hangtime_solid_at(_x, _y) {
    return !place_free(_x, _y) || (array_length(solids) > 0 && place_meeting(_x, _y, solids));
}

// The y at which the mask rests on solids at a whole _x, if that is near _y or up to _reach below.
// It is -far in a wall, and far over a pit.
function hangtime_rest(_b, _x, _y, _reach) {
    var _at = floor(_y + _b.touch);
    if (hangtime_solid_at(_x, _at)) {
        for (var _up = 1; _up <= _b.steepest; _up += 1) {
            if (!hangtime_solid_at(_x, _at - _up)) return _at - _up;
        }
        return -_b.far;
    }
    for (; _at <= _y + _reach + _b.steepest; _at += 1) {
        if (hangtime_solid_at(_x, _at + 1)) return _at;
    }
    return _b.far;
}

// Px that a ramp drops from a whole _x to the next, given the rests there. A step is no ramp: a
// drop of more than a pixel has to go on in the column before or after.
function hangtime_ramp_drop(_b, _x, _here, _next) {
    var _drop = abs(_next - _here);
    var _down = sign(_next - _here);  // the way downhill
    if (_drop <= 1) return _drop * _down;
    var _high = min(_here, _next);
    if (_high == -_b.far) return 0;
    var _above = _high - hangtime_rest(_b, _x + 0.5 - 1.5 * _down, _high, 0);
    // Where a ramp ends in the air, its line goes on to its tip.
    if (_above > 0 && _above <= _b.steepest) return _down * ((_drop > _above + 1) ? _above : _drop);
    if (_drop > _b.steepest) return 0;
    var _below = hangtime_rest(_b, _x + 0.5 + 1.5 * _down, _high + _drop, 0) - _high - _drop;
    return (_below >= _drop - 1 && _below <= _b.steepest) ? _down * _drop : 0;
}

// As hangtime_rest, at the body's own x.
function hangtime_ground(_b, _reach) {
    var _x = floor(_b.x + _b.touch);
    var _here = hangtime_rest(_b, _x, _b.y, _reach);
    if (_b.x - _x <= _b.touch) return _here;
    var _next = hangtime_rest(_b, _x + 1, _b.y, _reach);
    var _drop = hangtime_ramp_drop(_b, _x, _here, _next);
    return min(_here, _next) + _drop * (_b.x - _x) - min(_drop, 0);
}

// The nearest change of level from a whole _x along _way: the px to it, signed as its drop to the
// right. It is 0 if there is none near.
function hangtime_next_stair(_b, _x, _y, _way) {
    for (var _run = 1; _run <= 8; _run += 1) {
        var _drop = (hangtime_rest(_b, _x + _way * _run, _y, 0) - _y) * _way;
        if (_drop != 0) return (abs(_drop) > _b.steepest) ? 0 : sign(_drop) * _run;
    }
    return 0;
}

// Px that the ground drops for each px to the right, from a whole _x. A gentle ramp has long
// stairs, so this measures their length.
function hangtime_slope(_b, _x) {
    var _here = hangtime_rest(_b, _x, _b.y, 0);
    var _next = hangtime_rest(_b, _x + 1, _b.y, 0);
    var _drop = hangtime_ramp_drop(_b, _x, _here, _next);
    if (abs(_drop) > 1 || abs(_here) == _b.far || _drop != _next - _here) return _drop;
    var _before = hangtime_next_stair(_b, _x, _here, -1);
    if (_drop == 0 && _before == 0) return 0;
    var _after = hangtime_next_stair(_b, _x + 1, _next, 1);
    if (_drop == 0) return (_before * _after > 0) ? 1 / (_before + _after) : 0;
    if (_before * _drop > 0) return 1 / _before;
    return (_after * _drop > 0) ? 1 / _after : 0;
}

// Exactly at the foot or the top of a ramp, the ground on the downhill side counts.
function hangtime_slope_under(_b) {
    var _x = floor(_b.x + _b.touch);
    var _slope = hangtime_slope(_b, _x);
    return (_b.x - _x > _b.touch || _slope > 0) ? _slope : min(hangtime_slope(_b, _x - 1), 0);
}

function hangtime_too_steep(_b, _slope) {
    return _b.tuning.max_slope != 0 && abs(_slope) > _b.tuning.max_slope;
}

// The y of the body on the first plank's top from _from to _to, or else far. It looks at single
// pixels, as the whole mask would also meet a plank at the head.
function hangtime_plank(_b, _from, _to) {
    if (array_length(_b.planks) == 0) return _b.far;
    var _first = floor(_b.x + _b.left + _b.touch);
    for (var _y = ceil(_from - _b.touch); _y <= _to + _b.touch; _y += 1) {
        for (var _x = _first; _x < _b.x + _b.right - _b.touch; _x += 1) {
            if (position_meeting(_x + 0.5, _y + _b.bottom + 0.5, _b.planks) &&
                !position_meeting(_x + 0.5, _y + _b.bottom - 0.5, _b.planks)) return _y;
        }
    }
    return _b.far;
}

// --- Moving platforms

// Px from the body to a platform along one axis, or far if the body would miss it.
function hangtime_gap(_b, _p, _way_x, _way_y) {
    var _to_right = _p.x + _p.left - _b.x - _b.right;
    var _to_left = _b.x + _b.left - _p.x - _p.right;
    var _below = _p.y + _p.top - _b.y - _b.bottom;
    var _above = _b.y + _b.top - _p.y - _p.bottom;
    var _aside = (_way_x == 0) ? max(_to_right, _to_left) : max(_below, _above);
    var _gap = (_way_y > 0) ? _below : _above;
    if (_way_x != 0) _gap = (_way_x > 0) ? _to_right : _to_left;
    var _misses = _aside >= -_b.touch || _gap < -_b.touch || (_p.one_way && _way_y <= 0);
    return _misses ? _b.far : _gap;
}

// The gap to the nearest platform along one axis. That platform is left in _b.met.
function hangtime_platform_gap(_b, _way_x, _way_y, _dropping) {
    var _least = _b.far;
    _b.met = noone;
    for (var _i = 0; _i < array_length(_b.platforms); _i += 1) {
        var _p = _b.platforms[_i];
        var _gap = _p.hidden ? _b.far : hangtime_gap(_b, _p, _way_x, _way_y);
        if (_gap >= _least || (_dropping && _p.one_way && _gap <= _b.touch)) continue;
        _least = _gap;
        _b.met = _p;
    }
    return _least;
}

// --- Sweeps. Each stops flush with what is in the way, and says whether it was stopped.

// Goes up any ramp and, from a floor, down. _b.at_face says whether the stop was an upright wall.
function hangtime_walk(_b, _dx, _on_floor) {
    var _way = (_dx < 0) ? -1 : 1;
    var _gap = hangtime_platform_gap(_b, _way, 0, false);
    var _end = _b.x + _way * min(abs(_dx), _gap);
    var _x = _way * floor(_way * _b.x + _b.touch);
    _b.at_face = true;
    for (; (_end - _x) * _way >= -_b.touch; _x += _way) {
        var _to = _way * min(_way * _end, _way * _x + 1);
        if (hangtime_stride(_b, _x, _way, _to, _on_floor)) {
            _b.met = noone;
            return true;
        }
    }
    return _gap <= abs(_dx) + _b.touch;
}

// The part of a walk between a whole _x and the next.
function hangtime_stride(_b, _x, _way, _to, _on_floor) {
    var _here = hangtime_rest(_b, _x, _b.y, 0);
    var _next = hangtime_rest(_b, _x + _way, _b.y, 0);
    var _drop = (_way > 0) ? hangtime_ramp_drop(_b, _x, _here, _next)
                           : -hangtime_ramp_drop(_b, _x - 1, _next, _here);
    if (_drop <= 0) _here = _next - _drop;
    var _clear = _here + _drop * abs(_b.x - _x) - _b.y;  // px between the feet and the ground
    if (_clear < -_b.touch) return true;
    var _ground = _here + _drop * abs(_to - _x);
    var _follows = _on_floor && _clear <= _b.touch;
    if (_drop != 0 && (_ground < _b.y || _follows)) {
        if (!hangtime_too_steep(_b, hangtime_slope(_b, min(_x, _x + _way)))) {
            _b.y = _ground;
        } else if (_drop < 0) {
            _b.x = _x + _way * (_b.y - _here) / _drop;
            _b.at_face = false;
            return true;
        }
    }
    _b.x = _to;
    return false;
}

function hangtime_rise(_b, _distance) {
    var _end = _b.y - _distance;
    var _stop = _b.y - hangtime_platform_gap(_b, 0, -1, false);
    for (var _x = floor(_b.x + _b.touch); _x < _b.x + 1 - _b.touch; _x += 1) {
        var _y = floor(_b.y + _b.touch);
        if (hangtime_solid_at(_x, _y)) _y = hangtime_rest(_b, _x, _y, 0);  // up a ramp
        for (; _y >= max(_end - _b.touch, _stop); _y -= 1) {
            if (hangtime_solid_at(_x, _y - 1)) _stop = _y;
        }
    }
    _b.y = max(_end, _stop);
    return _stop >= _end - _b.touch;
}

// Leaves what it landed on in _b.met and _b.on_plank.
function hangtime_fall(_b, _distance, _dropping) {
    var _end = _b.y + _distance;
    var _ground = hangtime_ground(_b, _distance);
    if (_ground < _b.y - _b.steepest) _ground = _b.y;  // it is inside a solid
    var _fixed = min(_ground, hangtime_plank(_b, _b.y + (_dropping ? 3 * _b.touch : 0), _end));
    var _stop = min(_fixed, _b.y + hangtime_platform_gap(_b, 0, 1, _dropping));
    if (_fixed <= _stop + _b.touch) _b.met = noone;
    _b.on_plank = _ground > _stop + _b.touch && (_b.met == noone || _b.met.one_way);
    _b.y = min(_end, _stop);
    return _stop <= _end + _b.touch;
}

function hangtime_floor_within(_b, _distance) {
    var _y = _b.y;
    var _found = hangtime_fall(_b, _distance, false);
    _b.y = _y;
    return _found;
}

function hangtime_wall_ahead(_b, _way, _distance) {
    var _x = _b.x;
    var _y = _b.y;
    var _found = hangtime_walk(_b, _way * max(_distance, _b.touch / 2), false) && _b.at_face;
    if (_found && _b.y < _y && hangtime_rise(_b, 0)) _found = false;  // a ceiling over a ramp
    _b.gap = abs(_b.x - _x);
    _b.x = _x;
    _b.y = _y;
    return _found;
}

// --- Near misses

function hangtime_move_across(_b, _m, _dx, _on_floor, _nudge) {
    var _way = sign(_dx);
    var _end = _b.x + _dx;
    if (!hangtime_walk(_b, _dx, _on_floor)) return false;
    var _step_up = (_m.cling == "none") ? _m.tuning.step_up : 0;
    // A platform moves before the body does, so one that rises gets ahead of a climb onto it.
    if (_m.cling == "step_on") _step_up = 2 * max(-_m.floor_vy, 0);
    if (abs(_end - _b.x) <= _b.touch) _step_up = 0;
    if (!_b.at_face) return true;
    if (hangtime_shift_past_wall(_b, _way, _step_up, 0) ||
        hangtime_shift_past_wall(_b, _way, _nudge, _nudge)) {
        return hangtime_walk(_b, _end - _b.x, _on_floor);
    }
    // In the air it slides down along a sloping ceiling, a stair at a time.
    for (; !_on_floor && hangtime_solid_at(round(_b.x), floor(_b.y) - 1);) {
        if (!hangtime_shift_past_wall(_b, _way, 0, 1)) break;
        if (!hangtime_walk(_b, _end - _b.x, false)) return false;
    }
    return true;
}

// Px that take the body up (-1) or down (1) past the wall on _way, or far if _most don't. An edge
// is on a whole pixel, or is a platform's.
function hangtime_wall_shift(_b, _way, _way_y, _most) {
    var _y = _b.y;
    var _shift = _b.far;
    if (_most == 0 || !hangtime_wall_ahead(_b, _way, 0)) return _shift;
    var _at = _way_y * (floor(_way_y * _y + _b.touch) + 1);
    if (_b.met != noone) {
        _at = _b.met.y + ((_way_y < 0) ? _b.met.top - _b.bottom : _b.met.bottom - _b.top);
    }
    for (; abs(_at - _y) <= _most + _b.touch && _shift == _b.far; _at += _way_y) {
        _b.y = _at;
        if (!hangtime_wall_ahead(_b, _way, 0)) _shift = abs(_at - _y);
    }
    _b.y = _y;
    return _shift;
}

function hangtime_shift_past_wall(_b, _way, _most_up, _most_down) {
    var _y = _b.y;
    var _up = hangtime_wall_shift(_b, _way, -1, _most_up);
    var _down = hangtime_wall_shift(_b, _way, 1, _most_down);
    if (min(_up, _down) == _b.far) return false;
    if (_up <= _down) hangtime_rise(_b, _up);
    else hangtime_fall(_b, _down, false);
    if (!hangtime_wall_ahead(_b, _way, 0)) return true;
    _b.y = _y;
    return false;
}

function hangtime_lift_onto_plank(_b, _most) {
    var _y = _b.y;
    hangtime_rise(_b, _most);
    hangtime_fall(_b, _y - _b.y, false);
}

function hangtime_overtaken_by_ramp(_b, _dx, _dy) {
    if (!_b.tuning.land_on_slopes || hangtime_ground(_b, 0) > _b.y + _b.touch) return false;
    var _slope = hangtime_slope_under(_b);
    return _dx * _slope < _dy && !hangtime_too_steep(_b, _slope);
}

function hangtime_move_up(_b, _m, _distance, _dx) {
    var _end = _b.y - _distance;
    if (!hangtime_rise(_b, _distance)) return false;
    if (_m.cling != "none" || _m.tuning.corner_correction == 0) return true;
    // Corner correction. The shorter way comes first, and none is against the run.
    var _ahead = (_m.facing * _dx < 0) ? _b.far : hangtime_corner_shift(_b, _m.facing);
    var _back = (_m.facing * _dx > 0) ? _b.far : hangtime_corner_shift(_b, -_m.facing);
    if (min(_ahead, _back) == _b.far) return true;
    hangtime_walk(_b, _m.facing * ((_back < _ahead) ? -_back : _ahead), false);
    return _b.y - _end > _b.touch && hangtime_rise(_b, _b.y - _end);
}

// Px along _way that clear the ceiling, or else far. A sloping one stops the rise again at once.
function hangtime_corner_shift(_b, _way) {
    var _x = _b.x;
    var _y = _b.y;
    var _shift = _b.far;
    var _at = _way * (floor(_way * _x + _b.touch) + 1);
    if (hangtime_platform_gap(_b, 0, -1, false) <= _b.touch) {
        _at = _b.met.x + ((_way < 0) ? _b.met.left - _b.right : _b.met.right - _b.left);
    }
    for (; abs(_at - _x) <= _b.tuning.corner_correction + _b.touch; _at += _way) {
        hangtime_walk(_b, _at - _b.x, false);
        if (hangtime_rise(_b, 0)) continue;
        if (!hangtime_rise(_b, 1)) _shift = abs(_b.x - _x);
        break;
    }
    _b.x = _x;
    _b.y = _y;
    return _shift;
}

// --- Contacts

// _left is the platform that the body was on or above before the move.
function hangtime_look_around(_b, _m, _landed, _left) {
    var _contacts = _m.contacts;
    hangtime_note_ground(_b, _m, _landed);
    var _in_air = !hangtime_grounded(_m);
    _contacts.wall_side = 0;
    _b.wall = noone;
    if (_in_air || _m.tuning.wall_climb_speed != 0) hangtime_find_wall(_b, _m);
    _contacts.ledge = _in_air && _m.tuning.ledge_grab && _contacts.wall_side != 0 &&
                      hangtime_find_ledge(_b, _m);
    var _reach = min(_m.tuning.floor_jump_reach, _m.vy * _m.tuning.buffer_frames);
    _contacts.floor_near = !_landed && _reach > 0 && hangtime_floor_within(_b, _reach);
    _contacts.over_platform = _in_air && _left != noone && _m.carry != 0 && !_contacts.wall &&
                              hangtime_gap(_b, _left, 0, 1) != _b.far;
    _b.hopped = _contacts.over_platform ? _left : noone;
}

function hangtime_note_ground(_b, _m, _landed) {
    var _contacts = _m.contacts;
    var _kind = _b.on_plank ? "one_way" : "solid";
    _b.ridden = _landed ? _b.met : noone;
    var _on_mask = _landed && !_b.on_plank && _b.met == noone;
    _contacts.slope = _on_mask ? hangtime_slope_under(_b) : 0;
    _contacts.steep = false;
    if (hangtime_too_steep(_b, _contacts.slope)) {
        // A body that can slide no further stands, or it would be trapped.
        var _room = 1 + _m.tuning.grav * _m.tuning.fall_grav_scale;
        _contacts.steep = !hangtime_wall_ahead(_b, sign(_contacts.slope), _room) && _b.at_face;
        if (!_contacts.steep) _contacts.slope = 0;
    }
    _contacts.floor_kind = (_landed && !_contacts.steep) ? _kind : "none";
}

// The side that the body faces comes last, and wins a tie.
function hangtime_find_wall(_b, _m) {
    var _reach = _m.tuning.wall_jump_reach;
    for (var _side = -1; _side <= 1; _side += 2) {
        if (!hangtime_wall_ahead(_b, _side * _m.facing, _reach)) continue;
        _reach = _b.gap;
        _m.contacts.wall_side = _side * _m.facing;
        _m.contacts.wall_gap = _reach;
        _b.wall = _b.met;
    }
}

// It looks as far up as the body has just fallen, so that no speed falls past a ledge.
function hangtime_find_ledge(_b, _m) {
    var _x = _b.x;
    var _y = _b.y;
    var _way = _m.contacts.wall_side;
    var _height = _m.tuning.body_height;
    var _fallen = _m.vy - ((_b.wall == noone) ? 0 : _b.wall.vy);
    _b.x += _way * _m.contacts.wall_gap;
    var _top = hangtime_wall_shift(_b, _way, -1, _height + max(_m.tuning.ledge_reach, _fallen));
    var _found = _top != _b.far && _top >= _height - _m.tuning.ledge_reach - _b.touch &&
                 !hangtime_floor_within(_b, _height * 1.5 - _top) &&
                 !hangtime_rise(_b, _top - 2 * _b.touch);
    _b.y = _y - _top;
    _found = _found && !hangtime_wall_ahead(_b, _way, _m.tuning.wall_jump_reach);
    _m.contacts.ledge_offset = _found ? _height - _top : 0;
    _b.x = _x;
    _b.y = _y;
    return _found;
}
