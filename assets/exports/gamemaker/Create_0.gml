/// @description A player that moves as it did in Hangtime

motor = hangtime_motor(hangtime_tuning());
body = hangtime_body(motor);

// Every instance marked Solid stops the player, and so does all that is listed here.
// For example: [obj_wall, layer_tilemap_get_id("Ground")]. A tile map collides only if
// Disable Source Sprite Export is off in its tile set.
solids = [];
body.planks = [];  // objects and tile maps that stop only a fall

// Objects that move, in their Begin Step event. Don't mark them Solid, or list them above.
body.moving_solids = [];
body.moving_planks = [];

// _name is "jumped", "dashed", "dropped", "landed", "crushed", "state_changed" or "stepped".
body.on_event = function(_name) {
};

// Your game sets these.
on_ice = false;
at_ladder = false;
body.time_scale = 1;  // 0.5 is slow motion, and 0 a pause

pad_slot = 0;  // on Windows, a pad that is not XInput has one of the slots from 4 on
stick_dead_zone = 0.25;

// GameMaker keeps a key's press for the next frame, so a tap between two frames counts.
read_controls = function() {
    var _controls = motor.controls;
    var _keys = (is_held(vk_right, gp_padr) ? 1 : 0) - (is_held(vk_left, gp_padl) ? 1 : 0);
    _controls.dir = (_keys != 0) ? _keys : stick_lean(gp_axislh);
    _controls.up_pressed = was_pressed(vk_up, gp_padu);
    _controls.jump_pressed = was_pressed(vk_space, gp_face1);
    _controls.dash_pressed = was_pressed(ord("X"), gp_face2);
    _controls.up = is_held(vk_up, gp_padu) || stick_lean(gp_axislv) < -0.5;
    _controls.down = is_held(vk_down, gp_padd) || stick_lean(gp_axislv) > 0.5;
    _controls.jump = is_held(vk_space, gp_face1);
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

// --- Only a Step event from Hangtime's first release calls these.

move_across = function(_distance) {
    hangtime_note_teleport(body, motor);
    var _stopped = hangtime_walk(body, _distance, false);
    hangtime_show(body, body.x, body.y);
    return _stopped;
};

move_up_or_down = function(_distance) {
    hangtime_note_teleport(body, motor);
    var _stopped = (_distance < 0) ? hangtime_rise(body, -_distance)
                                   : hangtime_fall(body, _distance, false);
    hangtime_show(body, body.x, body.y);
    return _stopped;
};

follow_ground = function(_distance) {
    if (hangtime_floor_within(body, _distance)) move_up_or_down(_distance);
};

wall_within = function(_reach) {
    if (hangtime_wall_ahead(body, motor.facing, _reach)) return motor.facing;
    return hangtime_wall_ahead(body, -motor.facing, _reach) ? -motor.facing : 0;
};
