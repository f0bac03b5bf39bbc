/// @description A player that moves as it did in Hangtime

game_set_speed(60, gamespeed_fps);  // the values are for 60 steps a second
motor = hangtime_motor(hangtime_tuning());

// Every instance marked Solid stops the player, and so does all that is listed here.
// For example: [obj_wall, layer_tilemap_get_id("Ground")]. A tile map collides only if
// Disable Source Sprite Export is off in its tile set.
solids = [];

// Your game sets these.
on_ice = false;
at_ladder = false;

pad_slot = 0;  // on Windows, a pad that is not XInput has one of the slots from 4 on
stick_dead_zone = 0.25;

// GameMaker keeps a key's press for the next step, so a tap between two steps counts.
read_controls = function() {
    var _controls = motor.controls;
    var _keys = (is_held(vk_right, gp_padr) ? 1 : 0) - (is_held(vk_left, gp_padl) ? 1 : 0);
    _controls.dir = (_keys != 0) ? _keys : stick_lean(gp_axislh);
    _controls.up_pressed = was_pressed(vk_up, gp_padu);
    _controls.jump_pressed = was_pressed(vk_space, gp_face1);
    _controls.dash_pressed = was_pressed(ord("X"), gp_face2);
    _controls.up = is_held(vk_up, gp_padu) || stick_lean(gp_axislv) < -0.5;
    _controls.down = is_held(vk_down, gp_padd) || stick_lean(gp_axislv) > 0.5;
    _controls.jump = is_held(vk_space, gp_face1) || _controls.jump_pressed;
    _controls.sprint = is_held(vk_shift, gp_face3);
    _controls.grab = is_held(ord("Z"), gp_shoulderrb);
};

is_held = function(_key, _button) {
    return keyboard_check(_key) || gamepad_button_check(pad_slot, _button);
};

was_pressed = function(_key, _button) {
    return keyboard_check_pressed(_key) || gamepad_button_check_pressed(pad_slot, _button);
};

stick_lean = function(_axis) {
    var _lean = gamepad_axis_value(pad_slot, _axis);
    return sign(_lean) * max(abs(_lean) - stick_dead_zone, 0) / (1 - stick_dead_zone);
};

// --- Collision
// The position keeps its fractions. GameMaker overlooks an overlap of less than half a pixel, so
// only whole pixels are tested: those on both sides of the position.

is_solid_at = function(_x, _y) {
    return !place_free(_x, _y) || (array_length(solids) > 0 && place_meeting(_x, _y, solids));
};

blocks_across = function(_whole_x, _y) {
    return is_solid_at(_whole_x, floor(_y)) || is_solid_at(_whole_x, ceil(_y));
};

blocks_up_or_down = function(_x, _whole_y) {
    return is_solid_at(floor(_x), _whole_y) || is_solid_at(ceil(_x), _whole_y);
};

// Says whether a wall ended the move. Ground that rises by a pixel at a time is a slope to follow.
move_across = function(_distance) {
    var _way = sign(_distance);
    var _to = x + _distance;
    for (var _x = (_way > 0) ? ceil(x) : floor(x); (_to - _x) * _way >= 0; _x += _way) {
        if (blocks_across(_x + _way, y)) {
            if (!is_solid_at(_x, ceil(y) + 1) || is_solid_at(_x + _way, ceil(y) - 1)) {
                x = _x;
                return true;
            }
            y = ceil(y) - 1;
        }
    }
    x = _to;
    return false;
};

// Says whether a floor or a ceiling ended the move. A move of 0 looks for a floor.
move_up_or_down = function(_distance) {
    var _way = (_distance >= 0) ? 1 : -1;
    var _to = y + _distance;
    for (var _y = (_way > 0) ? ceil(y) : floor(y); (_to - _y) * _way >= 0; _y += _way) {
        if (blocks_up_or_down(x, _y + _way)) {
            y = _y;
            return true;
        }
    }
    y = _to;
    return false;
};

// Keeps to the ground down a slope.
follow_ground = function(_depth) {
    var _y = y;
    if (!move_up_or_down(_depth)) y = _y;
};

// --- Contacts

// The y at which the body comes to rest, if it is put at _x and falls from _top to at most _bottom.
// It is beyond _bottom if there is no such place.
rest_y = function(_x, _top, _bottom) {
    if (blocks_up_or_down(_x, ceil(_top))) return _bottom + 1;
    for (var _y = ceil(_top); _y <= _bottom; _y += 1) {
        if (blocks_up_or_down(_x, _y + 1)) return _y;
    }
    return _bottom + 1;
};

has_floor_within = function(_depth) {
    return rest_y(x, y, y + _depth) <= y + _depth;
};

// The ground is a stair of pixels, so its slope is measured over several.
ground_slope = function() {
    var _span = 4;
    var _bottom = y + _span + 2;
    var _left = rest_y(floor(x) - _span, y - _span - 2, _bottom);
    var _right = rest_y(floor(x) + _span, y - _span - 2, _bottom);
    return (max(_left, _right) > _bottom) ? 0 : (_right - _left) / (2 * _span);
};

// Finds the nearest wall within reach. The side that the body faces comes last, and wins a tie.
find_wall = function(_contacts) {
    var _reach = motor.tuning.wall_jump_reach;
    _contacts.wall_side = 0;
    for (var _side = -1; _side <= 1; _side += 2) {
        var _way = _side * motor.facing;
        for (var _x = (_way > 0) ? ceil(x) : floor(x); abs(_x - x) <= _reach; _x += _way) {
            if (!blocks_across(_x + _way, y)) continue;
            // A slope is no wall: further up, it falls back. So does the top of a wall in a climb.
            if (blocks_across(_x + _way, y - 1) || motor.cling != "none") {
                _reach = abs(_x - x);
                _contacts.wall_side = _way;
                _contacts.wall_gap = _reach;
            }
            break;
        }
    }
};

// It looks as far up as the body has just fallen, so that no speed falls past a ledge.
find_ledge = function(_contacts) {
    var _height = motor.tuning.body_height;
    var _x = x + _contacts.wall_side * (_contacts.wall_gap + 1);
    var _lowest = y - _height + motor.tuning.ledge_reach;
    var _top = rest_y(_x, y - _height - max(motor.tuning.ledge_reach, motor.vy), _lowest);
    _contacts.ledge_offset = _top + _height - y;
    _contacts.ledge = _top <= _lowest && !has_floor_within(_contacts.ledge_offset + _height / 2);
};
