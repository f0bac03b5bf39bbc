// Hangtime's motor. Input and contacts go in, and a velocity comes out.
//
// It counts in pixels and steps, 60 to the second, with y down, and reads nothing of the room.
// On each step: fill in `controls`, call hangtime_drive, move by (vx, vy), fill in `contacts`, and
// call hangtime_stop. Below, _m is always a motor.

/// @desc Returns a motor at rest.
function hangtime_motor(_tuning) {
    return {
        tuning: _tuning,

        controls: {
            dir: 0,  // -1 (left) to 1 (right)
            up: false,
            down: false,
            jump: false,
            sprint: false,
            grab: false,
            // Each of these went down since the last step.
            up_pressed: false,
            jump_pressed: false,
            dash_pressed: false,
        },

        // What the last move ended on. Leave alone any that your game has no use for.
        contacts: {
            floor_kind: "none",   // or "one_way" or "solid"
            wall: false,          // it ran into one
            ceiling: false,       // likewise
            wall_side: 0,         // a wall within wall_jump_reach: -1 left, 1 right
            wall_gap: 0,          // px between the body and that wall
            wall_vx: 0,           // px/step, of that wall
            wall_vy: 0,
            ledge: false,         // that wall's top is within ledge_reach of the body's top
            ledge_offset: 0,      // px down that would bring the two level
            slope: 0,             // px that the ground drops for each px to the right
            steep: false,         // it rests on a slope above max_slope, which is no floor
            floor_near: false,    // it is about to land, within floor_jump_reach
            over_platform: false, // it is above the moving platform that it jumped from
            ice: false,
            ladder: false,        // the body's middle is in front of one
            ladder_below: false,  // one goes on down from the feet
            ladder_offset: 0,     // px to the right that would line the body up with it
            floor_vx: 0,          // px/step, of the moving platform that it is on or over
            floor_vy: 0,
        },

        vx: 0,  // px/step
        vy: 0,
        carry: 0,  // the part of vx that follows the platform below

        // For animation and sound. The last three hold for one step.
        facing: 1,
        cling: "none",    // or "wall", "ledge", "pull_up" beside a ledge, or "step_on" over its top
        climbing: false,  // a ladder
        sliding: false,   // down a wall
        slipping: false,  // down a steep slope
        sprinting: false,
        gliding: false,
        jumped: false,
        dashed: false,
        dropped: false,  // let the body through the one-way floor that it stands on

        jump: "none",  // "held" or "released" until the next floor, ladder, dash or launch
        run_share: 0,  // of top speed, when this jump left the floor
        floor_vx: 0,   // of the floor last stood on
        floor_vy: 0,
        aim_x: 0,      // of the dash; both are 0 outside one
        aim_y: 0,
        wall_side: 0,
        air_jumps_used: 0,
        dash_spent: false,
        pressed_with_down: false,
        press_waiting: false,  // the buffered press was held back for a floor just below
        floor_slope: 0,        // of the floor on which the last step began
        spent_wall: 0,         // without one_wall_climb, the side of the wall last jumped off
        from_wall_x: 0,        // px gone since that jump
        from_wall_y: 0,
        stamina_used: 0,

        // Timers, in steps.
        coyote_left: 0,
        buffer_left: 0,
        hold_left: 0,
        wall_left: 0,
        lock_left: 0,
        dash_left: 0,
        dash_wait_left: 0,
        stick_left: 0,
        regrab_left: 0,
        step_on_left: 0,
    };
}

/// @desc Works out this step's velocity.
function hangtime_drive(_m) {
    _m.jumped = false;
    _m.dashed = false;
    _m.dropped = false;
    hangtime_note_controls(_m);
    if (hangtime_grounded(_m)) {
        hangtime_note_floor(_m);
    } else {
        hangtime_note_wall(_m);
    }
    hangtime_update_dash(_m);
    _m.climbing = hangtime_holds_ladder(_m);
    hangtime_update_cling(_m);
    if (hangtime_has_footing(_m)) hangtime_note_sprint(_m);

    if (hangtime_dashing(_m)) {
        _m.vx = _m.aim_x * _m.tuning.dash_speed;
        _m.vy = _m.aim_y * _m.tuning.dash_speed;
    } else if (_m.climbing) {
        hangtime_climb(_m);
    } else if (_m.cling != "none") {
        hangtime_move_along_wall(_m);
    } else {
        hangtime_run(_m);
        hangtime_leave_crest(_m);
    }
    if (_m.buffer_left > 0) hangtime_use_press(_m);

    if (hangtime_weightless(_m)) {
        _m.sliding = false;
        _m.slipping = false;
        _m.gliding = false;
        _m.stick_left = 0;
    } else {
        hangtime_cut_jump(_m);
        hangtime_apply_gravity(_m);
        hangtime_slip(_m);
        hangtime_slide_on_wall(_m);
        hangtime_glide(_m);
    }
    _m.floor_slope = hangtime_grounded(_m) ? _m.contacts.slope : 0;
    hangtime_count_down(_m);
}

/// @desc After the move: zeroes the parts of the velocity that ran into something.
function hangtime_stop(_m) {
    var _contacts = _m.contacts;
    if (_contacts.wall) {
        _m.vx = 0;
        _m.carry = 0;
    }
    var _wedged = _contacts.steep && _contacts.wall;
    if (_contacts.ceiling || hangtime_grounded(_m) || _wedged) _m.vy = 0;
    if (_contacts.ceiling && _m.tuning.ceiling_ends_hold) _m.hold_left = 0;
    if (_m.spent_wall != 0) {
        _m.from_wall_x += _m.vx;
        _m.from_wall_y += _m.vy;
    }
}

/// @desc Throws the body, as a spring does. Steering is ignored for _lock_frames steps.
function hangtime_launch(_m, _vx, _vy, _lock_frames) {
    hangtime_end_dash(_m);
    hangtime_refill(_m);
    _m.vx = _vx;
    _m.vy = _vy;
    _m.carry = 0;
    _m.cling = "none";
    _m.climbing = false;
    _m.slipping = false;
    _m.gliding = false;
    _m.jump = "none";
    _m.floor_slope = 0;
    _m.coyote_left = 0;
    _m.wall_left = 0;
    _m.lock_left = _lock_frames;
    _m.contacts.floor_kind = "none";
    _m.contacts.slope = 0;
    _m.contacts.ice = false;
    _m.contacts.steep = false;
    _m.contacts.floor_near = false;
    _m.contacts.over_platform = false;
}

/// @desc Bounces the body off an enemy that it has landed on, higher if jump is held.
function hangtime_stomp(_m) {
    var _speed = _m.controls.jump ? _m.tuning.stomp_held_speed : _m.tuning.stomp_speed;
    hangtime_launch(_m, _m.vx, -_speed, 0);
    _m.buffer_left = 0;  // the press was meant for this bounce
}

/// @desc The share that is left, from 0 to 1.
function hangtime_stamina(_m) {
    var _frames = _m.tuning.wall_stamina_frames;
    return (_frames == 0) ? 1 : max(_frames - _m.stamina_used, 0) / _frames;
}

function hangtime_grounded(_m) {
    return _m.contacts.floor_kind != "none";
}

function hangtime_dashing(_m) {
    return _m.aim_x != 0 || _m.aim_y != 0;
}

// On a floor, a ladder or a ledge.
function hangtime_has_footing(_m) {
    return hangtime_grounded(_m) || _m.climbing || (_m.cling != "none" && _m.cling != "wall");
}

function hangtime_weightless(_m) {
    return hangtime_dashing(_m) || _m.climbing || _m.cling != "none";
}

// --- Timers

function hangtime_note_controls(_m) {
    // One key may be both up and jump. Where there is something to climb, it means up.
    var _can_climb = _m.contacts.ladder || _m.cling != "none" || hangtime_reaches_for_wall(_m);
    if (_m.controls.jump_pressed && !(_m.controls.up_pressed && _can_climb)) {
        _m.buffer_left = _m.tuning.buffer_frames + 1;  // the step of the press counts too
        _m.pressed_with_down = _m.controls.down;
        _m.press_waiting = false;
    }
    if (_m.controls.dir != 0 && _m.lock_left == 0 && _m.cling == "none") {
        _m.facing = sign(_m.controls.dir);
    }
}

function hangtime_note_floor(_m) {
    // A platform takes back the speed that it gave, or hops on it would get ever faster.
    if (sign(_m.carry) != 0 && sign(_m.contacts.floor_vx) != 0) {
        _m.vx -= _m.carry;
    } else if (_m.jump != "none" && hangtime_less(0, _m.vx * _m.contacts.floor_vx)) {
        var _given = abs(_m.contacts.floor_vx) * _m.tuning.platform_momentum;
        _m.vx = hangtime_approach(_m.vx, 0, _given);
    }
    _m.carry = 0;
    _m.floor_vx = _m.contacts.floor_vx;
    _m.floor_vy = _m.contacts.floor_vy;
    _m.coyote_left = _m.tuning.coyote_frames;
    _m.wall_left = 0;
    _m.jump = "none";
    hangtime_refill(_m);
}

function hangtime_refill(_m) {
    _m.air_jumps_used = 0;
    _m.stamina_used = 0;
    _m.spent_wall = 0;
    _m.dash_spent = false;
}

function hangtime_count_down(_m) {
    _m.buffer_left = max(_m.buffer_left - 1, 0);
    _m.hold_left = max(_m.hold_left - 1, 0);
    _m.wall_left = max(_m.wall_left - 1, 0);
    _m.lock_left = max(_m.lock_left - 1, 0);
    _m.dash_left = max(_m.dash_left - 1, 0);
    _m.dash_wait_left = max(_m.dash_wait_left - 1, 0);
    _m.regrab_left = max(_m.regrab_left - 1, 0);
    _m.step_on_left = max(_m.step_on_left - 1, 0);
    if (!hangtime_grounded(_m)) _m.coyote_left = max(_m.coyote_left - 1, 0);
}

// --- Dash

function hangtime_update_dash(_m) {
    if (hangtime_dashing(_m) && _m.dash_left == 0) {
        _m.vx = _m.aim_x * _m.tuning.dash_end_speed;
        _m.vy = _m.aim_y * _m.tuning.dash_end_speed;
        hangtime_end_dash(_m);
    }
    if (!_m.controls.dash_pressed || _m.tuning.dash_speed == 0 || hangtime_dashing(_m)) return;
    if (_m.dash_wait_left > 0 || (_m.dash_spent && _m.tuning.dash_refill_on_landing)) return;
    hangtime_aim_dash(_m);
    _m.dash_left = _m.tuning.dash_frames;
    _m.dash_spent = true;
    _m.carry = 0;
    _m.jump = "none";
    _m.lock_left = 0;
    if (_m.aim_y != 0) {
        _m.buffer_left = 0;  // the key that aimed it may be a jump key too
        _m.coyote_left = 0;
    }
    _m.dashed = true;
}

function hangtime_aim_dash(_m) {
    var _dir = _m.controls.dir;
    var _aims = _m.tuning.dash_eight_way && !(hangtime_grounded(_m) && _m.controls.down);
    _m.aim_y = _aims ? hangtime_vertical(_m) : 0;
    if (_m.aim_y == 0) {
        _m.aim_x = (_dir != 0) ? sign(_dir) : _m.facing;
    } else if (abs(_dir) >= 0.25) {  // a stick that leans less aims straight up or down
        _m.aim_x = sign(_dir) * sqrt(0.5);
        _m.aim_y *= sqrt(0.5);
    }
}

function hangtime_end_dash(_m) {
    if (!hangtime_dashing(_m)) return;
    _m.aim_x = 0;
    _m.aim_y = 0;
    _m.dash_left = 0;
    _m.dash_wait_left = _m.tuning.dash_cooldown_frames;
}

// --- Ladder

function hangtime_holds_ladder(_m) {
    if (hangtime_dashing(_m) || _m.tuning.climb_speed == 0) return false;
    if (hangtime_grounded(_m)) {
        var _on_top = _m.contacts.ladder_below && _m.contacts.floor_kind == "one_way";
        return (_m.controls.up && _m.contacts.ladder) || (_m.controls.down && _on_top);
    }
    // With up held all along, a jump off a ladder takes hold again only once it stops rising.
    var _reaches = _m.controls.up && (_m.controls.up_pressed || !hangtime_rising(_m));
    return _m.contacts.ladder && (_m.climbing || _reaches);
}

function hangtime_climb(_m) {
    var _speed = _m.tuning.climb_speed;
    var _way = hangtime_vertical(_m);
    var _lining_up = clamp(_m.contacts.ladder_offset, -_speed, _speed);
    _m.vx = (_way == 0) ? _m.controls.dir * _speed : _lining_up;
    _m.vy = _way * _speed;
    _m.carry = 0;
    _m.jump = "none";
    _m.floor_vx = 0;
    _m.floor_vy = 0;
    _m.coyote_left = 0;
    hangtime_refill(_m);
}

// --- Run

// In flight this isn't called, so a jump keeps its sprint.
function hangtime_note_sprint(_m) {
    _m.sprinting = _m.controls.sprint && _m.tuning.sprint_speed != 0;
}

function hangtime_run(_m) {
    // Over the platform that it jumped from, the body steers relative to that platform.
    var _own = _m.contacts.over_platform ? _m.vx - _m.carry : _m.vx;
    var _slope = _m.contacts.slope;
    _m.carry = 0;
    if (_m.slipping && _m.contacts.steep) return;
    _m.vx = hangtime_steer(_m, _own);
    if (_m.contacts.over_platform) {
        _m.carry = _m.contacts.floor_vx * _m.tuning.platform_momentum;
        _m.vx += _m.carry;
    } else if (hangtime_grounded(_m) && sign(_m.vx) != 0) {
        _m.vx += _m.tuning.slope_pull * _slope / (1 + _slope * _slope);
    }
}

// Speed beyond the top bleeds off, so a push from outside is never clamped away.
function hangtime_steer(_m, _vx) {
    var _tuning = _m.tuning;
    var _grounded = hangtime_grounded(_m);
    var _grip = _m.contacts.ice ? _tuning.ice_grip : 1;
    var _speed = _m.sprinting ? _tuning.sprint_speed : _tuning.max_speed;
    var _pace = _m.sprinting ? _tuning.sprint_accel : _tuning.accel;
    var _top = _speed * (_grounded ? hangtime_slope_scale(_m) : _tuning.air_speed_scale);
    var _accel = _pace * (_grounded ? _grip : _tuning.air_accel_scale);
    var _turn = _accel * (_grounded ? _tuning.turn_scale : _tuning.air_turn_scale);
    var _friction = _tuning.friction * (_grounded ? _grip : _tuning.air_friction_scale);
    var _bleed = _friction * _tuning.overspeed_scale;
    var _dir = _m.controls.dir;
    var _target = _dir * _top;

    if (_m.lock_left > 0) return hangtime_approach(_vx, clamp(_vx, -_top, _top), _bleed);
    if (_tuning.instant_run && !_m.contacts.ice) {
        if (!hangtime_less(max(hangtime_fastest_run(_m), _top), abs(_vx))) return _target;
    }
    if (_dir == 0) return hangtime_approach(_vx, _target, _friction);
    if (sign(_vx - _target) == sign(_dir)) {
        return hangtime_approach(_vx, _target, hangtime_less(_top, abs(_vx)) ? _bleed : _friction);
    }
    var _rate = hangtime_less(_dir * _vx, 0) ? _turn : _accel;
    return hangtime_approach(_vx, _target, abs(_dir) * _rate);
}

function hangtime_fastest_run(_m) {
    return max(_m.tuning.max_speed, _m.tuning.sprint_speed);
}

// --- Slopes

// A slope's scale applies in full from 45 degrees, and in proportion on a gentler one.
function hangtime_slope_scale(_m) {
    var _uphill = hangtime_less(_m.controls.dir * _m.contacts.slope, 0);
    var _full = _uphill ? _m.tuning.uphill_speed_scale : _m.tuning.downhill_speed_scale;
    return 1 + (_full - 1) * min(abs(_m.contacts.slope), 1);
}

// The body leaves the ground only if the ground falls away faster than gravity can follow.
function hangtime_leave_crest(_m) {
    var _least = _m.tuning.crest_launch_speed;
    if (_least == 0 || hangtime_less(abs(_m.vx), _least) || sign(_m.vy) != 0) return;
    var _rise = _m.vx * _m.floor_slope;
    var _falls_away = _m.vx * _m.contacts.slope - _rise;
    if (hangtime_less(_rise, 0) && hangtime_less(_m.tuning.grav, _falls_away)) _m.vy = _rise;
}

// Keeps the part of the velocity that runs down a steep slope.
function hangtime_slip(_m) {
    _m.slipping = _m.contacts.steep && !hangtime_rising(_m);
    if (!_m.slipping) return;
    var _slope = _m.contacts.slope;
    var _along = (_m.vx + _m.vy * _slope) / (1 + _slope * _slope);
    _m.vx = hangtime_less(0, _along * _slope) ? _along : 0;
    _m.vy = _m.vx * _slope;
}

// --- Walls

// Moving away starts no grace time, so a wall jump can't earn itself a second one.
function hangtime_note_wall(_m) {
    if (_m.contacts.wall_side == 0 || hangtime_leaving_wall(_m)) return;
    if (!hangtime_at_spent_wall(_m)) {
        _m.wall_side = _m.contacts.wall_side;
        _m.wall_left = _m.tuning.wall_grace_frames + 1;
    }
    if (hangtime_touches_wall(_m)) hangtime_refill_at_wall(_m);
}

function hangtime_refill_at_wall(_m) {
    if (_m.tuning.wall_refills_air_jumps) _m.air_jumps_used = 0;
    if (_m.tuning.wall_refills_dash && !hangtime_dashing(_m)) _m.dash_spent = false;
}

function hangtime_leaving_wall(_m) {
    return hangtime_less(_m.vx * _m.contacts.wall_side, 0);
}

// At the wall last jumped off, while the body is still above the place of that jump.
function hangtime_at_spent_wall(_m) {
    var _far = hangtime_less(_m.tuning.body_width + _m.tuning.wall_jump_reach, abs(_m.from_wall_x));
    return _m.contacts.wall_side == _m.spent_wall && hangtime_less(_m.from_wall_y, 0) && !_far;
}

function hangtime_touches_wall(_m) {
    var _flush = !hangtime_less(0.0000001, _m.contacts.wall_gap);
    return _m.contacts.wall || _flush || (_m.tuning.steady_wall_slide && _m.sliding);
}

// The speed toward the wall that leaves the body flush with it. One that recedes is followed.
function hangtime_hug(_m) {
    return _m.contacts.wall_gap + max(_m.contacts.wall_side * _m.contacts.wall_vx, 0);
}

function hangtime_slide_on_wall(_m) {
    var _tuning = _m.tuning;
    var _side = _m.contacts.wall_side;
    if (_side == 0 || hangtime_grounded(_m)) {
        _m.sliding = false;
        _m.stick_left = 0;
        return;
    }
    var _push = sign(_m.controls.dir) * _side;
    var _touching = hangtime_touches_wall(_m) && _m.lock_left == 0;
    var _stuck = _touching && _push < 0 && _m.stick_left > 0;
    var _resting = _touching && _tuning.wall_slide_auto && _push >= 0 && !hangtime_leaving_wall(_m);
    var _pushing = _push > 0 && (_m.contacts.wall || (_tuning.steady_wall_slide && _m.sliding));
    var _held = _pushing || _resting || _stuck;
    _m.sliding = _tuning.wall_slide_speed != 0 && hangtime_less(0, _m.vy) && _held;
    if (_m.sliding) _m.vy = min(_m.vy, _tuning.wall_slide_speed);
    if (_stuck || (_m.sliding && _tuning.steady_wall_slide)) {
        _m.vx = _side * max(_side * _m.vx, hangtime_hug(_m));
    }
    if (_stuck || (_m.sliding && _resting)) _m.facing = _side;
    if (_stuck) {
        _m.stick_left -= 1;
    } else if (!_touching || _push > 0 || _resting) {
        _m.stick_left = _touching ? _tuning.wall_stick_frames : 0;
    }
}

// --- Wall climb and ledge grab

function hangtime_update_cling(_m) {
    var _before = _m.cling;
    _m.cling = hangtime_next_cling(_m);
    if (_m.cling == _before) return;
    if (_m.cling == "step_on") {
        // It puts three quarters of the body onto the ledge.
        _m.step_on_left = ceil(0.75 * _m.tuning.body_width / _m.tuning.ledge_climb_speed);
    } else if (_m.cling == "wall" || _m.cling == "ledge") {
        _m.facing = _m.contacts.wall_side;
    } else if (_m.cling == "none" && (_before == "ledge" || _before == "pull_up")) {
        _m.regrab_left = 12;  // so that the body can fall clear
        if (_m.controls.down) _m.coyote_left = 0;  // steering away keeps it, for a jump away
    }
}

function hangtime_next_cling(_m) {
    var _beside = _m.contacts.wall_side == _m.facing;
    if (hangtime_dashing(_m) || _m.climbing) return "none";
    if (_m.cling == "step_on") return (_m.step_on_left > 0) ? "step_on" : "none";
    if (_m.cling == "pull_up") {
        if (_m.contacts.ceiling || _m.controls.down) return "none";
        return _beside ? "pull_up" : "step_on";
    }
    // The feet have climbed past the top of the wall.
    if (_m.cling == "wall" && !_beside && hangtime_less(_m.vy, _m.floor_vy)) return "step_on";
    if (hangtime_grabs_wall(_m)) return "wall";
    if (!hangtime_grabs_ledge(_m)) return "none";
    return (_m.cling == "ledge" && _m.controls.up) ? "pull_up" : "ledge";
}

function hangtime_reaches_for_wall(_m) {
    return _m.controls.grab && _m.tuning.wall_climb_speed != 0 && _m.contacts.wall_side != 0;
}

function hangtime_grabs_wall(_m) {
    if (!hangtime_reaches_for_wall(_m) || sign(hangtime_stamina(_m)) == 0) return false;
    if (hangtime_grounded(_m)) return _m.controls.up;
    // A grab never cuts a jump short: it waits until the body rises no faster than it would climb.
    var _fast = hangtime_less(_m.vy - _m.contacts.wall_vy, -_m.tuning.wall_climb_speed);
    return _m.cling == "wall" || (_m.lock_left == 0 && !hangtime_leaving_wall(_m) && !_fast);
}

function hangtime_grabs_ledge(_m) {
    var _push = _m.controls.dir * _m.contacts.wall_side;
    if (!_m.contacts.ledge || _m.controls.down) return false;
    if (_m.cling == "ledge") return hangtime_less(-0.25, _push);  // a slight lean away holds on
    var _fast = hangtime_less(_m.vy - _m.contacts.wall_vy, -_m.tuning.ledge_rise_speed);
    return hangtime_less(0, _push) && _m.regrab_left == 0 && _m.lock_left == 0 && !_fast;
}

function hangtime_move_along_wall(_m) {
    var _speed = _m.tuning.ledge_climb_speed;
    _m.jump = "none";
    _m.carry = 0;
    if (_m.cling == "step_on") {
        // Until the feet are down on a moving platform, it doesn't carry them.
        _m.vx = _m.facing * _speed + (hangtime_grounded(_m) ? 0 : _m.floor_vx);
        _m.vy = _speed + (hangtime_grounded(_m) ? 0 : max(_m.floor_vy, 0));
        return;
    }
    _m.floor_vx = _m.contacts.wall_vx;
    _m.floor_vy = _m.contacts.wall_vy;
    _m.vx = _m.contacts.wall_side * hangtime_hug(_m);
    if (_m.cling == "wall") {
        _m.vy = _m.contacts.wall_vy + hangtime_vertical(_m) * _m.tuning.wall_climb_speed;
        _m.coyote_left = 0;
        if (_m.tuning.wall_stamina_frames != 0) _m.stamina_used += 1;
    } else {
        _m.vy = _m.contacts.wall_vy + ((_m.cling == "ledge") ? _m.contacts.ledge_offset : -_speed);
        _m.coyote_left = _m.tuning.coyote_frames + 1;  // this step is in the air, and takes one off
        hangtime_refill(_m);
    }
}

// --- Jump

function hangtime_use_press(_m) {
    var _side = hangtime_wall_jump_side(_m);
    var _may_drop = _m.contacts.floor_kind == "one_way" || _m.climbing;
    if (_may_drop && _m.pressed_with_down && _m.controls.down) {
        hangtime_drop(_m);
    } else if (hangtime_has_footing(_m) || _m.coyote_left > 0) {
        hangtime_jump_off_floor(_m);
    } else if (_m.contacts.floor_near && _m.buffer_left > 1) {
        _m.press_waiting = true;
    } else if (_side != 0) {
        hangtime_jump_off_wall(_m, _side);
    } else if (hangtime_may_air_jump(_m)) {
        hangtime_take_off(_m, _m.tuning.jump_speed * _m.tuning.air_jump_scale);
        _m.air_jumps_used += 1;
    }
}

function hangtime_wall_jump_side(_m) {
    if (_m.tuning.wall_jump_speed == 0 && _m.cling != "wall") return 0;
    var _side = _m.contacts.wall_side;
    var _leaving = _m.tuning.wall_needs_approach && hangtime_leaving_wall(_m);
    if (_side != 0 && !hangtime_at_spent_wall(_m) && !_leaving) return _side;
    return (_m.wall_left > 0) ? _m.wall_side : 0;
}

function hangtime_drop(_m) {
    _m.vy = max(_m.floor_vy, 0);  // or a sinking plank would catch it
    _m.climbing = false;
    _m.buffer_left = 0;
    _m.coyote_left = 0;
    _m.dropped = true;
}

function hangtime_jump_off_floor(_m) {
    var _tuning = _m.tuning;
    var _fastest = hangtime_fastest_run(_m);
    if (_m.cling != "none") _m.vx = 0;  // it only kept the body against the ledge
    var _share = hangtime_less(abs(_m.vx), _fastest) ? abs(_m.vx) / _fastest : 1;
    var _lift = max(-_m.floor_vy * _tuning.platform_momentum, 0);
    hangtime_take_off(_m, _tuning.jump_speed + _share * _tuning.run_jump_speed + _lift);
    _m.run_share = _share;
    _m.carry = _m.floor_vx * _tuning.platform_momentum;
    _m.vx += _m.controls.dir * _tuning.jump_boost + _m.carry;
}

function hangtime_jump_off_wall(_m, _side) {
    // With wall jumps off, a climber still has to be able to leave the wall.
    var _speed = _m.tuning.wall_jump_speed;
    hangtime_take_off(_m, (_speed != 0) ? _speed : _m.tuning.jump_speed);
    // Such a jump costs a quarter of the stamina, or brief grabs could climb any wall.
    if (_speed == 0) _m.stamina_used += floor(_m.tuning.wall_stamina_frames / 4);
    hangtime_refill_at_wall(_m);
    hangtime_note_sprint(_m);
    _m.spent_wall = _m.tuning.one_wall_climb ? 0 : _side;
    _m.from_wall_x = 0;
    _m.from_wall_y = 0;
    _m.carry = 0;
    _m.vx = -_side * _m.tuning.wall_jump_push;
    _m.facing = -_side;
    _m.lock_left = _m.tuning.wall_lock_frames + 1;  // this step's run is already over
}

// It takes a new press, or one that waited for a floor in vain, and never slows a launch.
function hangtime_may_air_jump(_m) {
    var _pressed = _m.controls.jump_pressed || _m.press_waiting;
    if (!_pressed || _m.air_jumps_used >= _m.tuning.air_jumps) return false;
    var _speed = _m.tuning.jump_speed * _m.tuning.air_jump_scale;
    return _m.jump != "none" || !hangtime_less(_speed, -_m.vy);
}

// Whether a launch is taking the body higher than a jump at this speed would.
function hangtime_launch_beats_jump(_m, _speed) {
    if (_m.jump != "none" || !hangtime_rising(_m) || hangtime_weightless(_m)) return false;
    var _held = 2 * _m.tuning.grav * _m.tuning.jump_hold_frames;
    return hangtime_less(_speed * (_speed + _held), _m.vy * _m.vy);
}

function hangtime_take_off(_m, _upward_speed) {
    if (!hangtime_launch_beats_jump(_m, _upward_speed)) {
        _m.vy = -_upward_speed;
        _m.jump = "held";
    }
    hangtime_end_dash(_m);
    _m.cling = "none";
    _m.climbing = false;
    _m.slipping = false;
    _m.hold_left = _m.tuning.jump_hold_frames;
    _m.run_share = 0;
    _m.buffer_left = 0;
    _m.coyote_left = 0;
    _m.wall_left = 0;
    _m.stick_left = 0;
    _m.jumped = true;
}

function hangtime_cut_jump(_m) {
    if (_m.jump != "held" || _m.controls.jump) return;
    _m.jump = "released";
    if (hangtime_rising(_m)) {
        _m.vy *= _m.tuning.jump_cut;
        if (_m.tuning.jump_cut_speed != 0) _m.vy = max(_m.vy, -_m.tuning.jump_cut_speed);
    }
}

// --- Gravity

function hangtime_gravity_scale(_m) {
    if (_m.jump == "held" && _m.hold_left > 0) return 0;
    if (_m.controls.jump && hangtime_less(abs(_m.vy), _m.tuning.apex_speed)) {
        return _m.tuning.apex_grav_scale;
    }
    if (!hangtime_rising(_m)) return _m.tuning.fall_grav_scale;
    return (_m.jump == "released") ? _m.tuning.release_grav_scale : 1;
}

function hangtime_apply_gravity(_m) {
    var _tuning = _m.tuning;
    var _pull = _tuning.grav * hangtime_gravity_scale(_m);
    if (_m.jump != "none") _pull *= 1 + _m.run_share * (_tuning.run_jump_grav_scale - 1);
    if (_m.controls.down && !hangtime_rising(_m)) _pull *= _tuning.fast_fall_grav_scale;
    var _cap = max(_tuning.max_fall, _m.controls.down ? _tuning.fast_fall_speed : 0);
    _m.vy = min(_m.vy + _pull, _cap);
    if (_tuning.max_rise != 0) _m.vy = max(_m.vy, -_tuning.max_rise);
}

function hangtime_glide(_m) {
    var _cap = _m.tuning.glide_fall_speed;
    var _wanted = _cap != 0 && _m.controls.jump && !_m.controls.down;
    var _in_flight = !(hangtime_grounded(_m) || _m.sliding || _m.slipping);
    _m.gliding = _wanted && _in_flight && !hangtime_less(_m.vy, _cap);
    if (_m.gliding) _m.vy = _cap;
}

// --- Arithmetic

// GameMaker's < takes numbers within 0.00001 as equal, which can move the top of a jump by a step.
// Its sign() is exact.
function hangtime_less(_a, _b) {
    return sign(_a - _b) < 0;
}

function hangtime_rising(_m) {
    return hangtime_less(_m.vy, 0);
}

function hangtime_vertical(_m) {
    return (_m.controls.down ? 1 : 0) - (_m.controls.up ? 1 : 0);
}

function hangtime_approach(_value, _target, _amount) {
    if (hangtime_less(_value, _target)) return min(_value + _amount, _target);
    return max(_value - _amount, _target);
}
