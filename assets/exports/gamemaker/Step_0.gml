/// @description Read the controls, drive the motor, and move along x, then y

read_controls();
hangtime_drive(motor);

var _contacts = motor.contacts;
var _walking = hangtime_grounded(motor) && (motor.vy >= 0);
_contacts.wall = (motor.vx != 0) && move_across(motor.vx);
if (_walking) follow_ground(ceil(abs(motor.vx)));
_contacts.ceiling = (motor.vy < 0) && move_up_or_down(motor.vy);
var _grounded = ((motor.vy >= 0) || _contacts.ceiling) && move_up_or_down(max(motor.vy, 0));

_contacts.floor_kind = _grounded ? "solid" : "none";
_contacts.slope = _grounded ? ground_slope() : 0;
var _reach = min(motor.tuning.floor_jump_reach, motor.vy * motor.tuning.buffer_frames);
_contacts.floor_near = !_grounded && _reach > 0 && has_floor_within(_reach);
find_wall(_contacts);
_contacts.ledge = false;
if (motor.tuning.ledge_grab && _contacts.wall_side != 0 && !_grounded) find_ledge(_contacts);
_contacts.ice = _grounded && on_ice;
_contacts.ladder = at_ladder;
hangtime_stop(motor);
