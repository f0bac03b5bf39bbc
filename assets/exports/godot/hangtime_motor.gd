# Hangtime's motor, for Godot 3 and 4. Input and contacts go in, and a velocity comes out.
#
# It counts in pixels and steps, 60 to the second, with y down, and calls nothing of the engine.
# On each step: fill in `controls`, call drive(), move by (vx, vy), fill in `contacts`, call stop().
#
# It keeps clear of Vector2, and of Godot 3's min, max and clamp. They round to 32 bits, which can
# move the top of a jump by a step.

enum Floor { NONE, ONE_WAY, SOLID }
enum Jump { NONE, HELD, RELEASED }
# A climb onto a ledge has two parts: PULL_UP rises beside it, and STEP_ON moves over its top.
enum Cling { NONE, WALL, LEDGE, PULL_UP, STEP_ON }

const AIMS_FROM := 0.25  # how far a stick must lean sideways to aim a dash or let go of a ledge
const REGRAB_FRAMES := 12  # after letting go of a ledge, so that the body can fall clear
const STEP_ON_SHARE := 0.75  # of the body's width, that a climb puts onto the ledge
const TOUCH := 1e-7  # px; edges this near each other touch


class MotorControls:
	var dir := 0.0  # -1 (left) to 1 (right)
	var up := false
	var down := false
	var jump := false
	var sprint := false
	var grab := false
	# Each of these went down since the last step.
	var up_pressed := false
	var jump_pressed := false
	var dash_pressed := false


# What the last move ended on. Leave alone any that your game has no use for.
class MotorContacts:
	var floor_kind: int = Floor.NONE
	var wall := false  # it ran into one
	var ceiling := false  # likewise
	var wall_side := 0  # a wall within wall_jump_reach: -1 left, 1 right
	var wall_gap := 0.0  # px between the body and that wall
	var wall_vx := 0.0  # px/step, of that wall
	var wall_vy := 0.0
	var ledge := false  # that wall's top is within ledge_reach of the body's top
	var ledge_offset := 0.0  # px down that would bring the two level
	var slope := 0.0  # px that the ground drops for each px to the right
	var steep := false  # it rests on a slope above max_slope, which is no floor
	var floor_near := false  # it is about to land, within floor_jump_reach
	var over_platform := false  # it is above the moving platform that it jumped from
	var ice := false
	var ladder := false  # the body's middle is in front of one
	var ladder_below := false  # one goes on down from the feet
	var ladder_offset := 0.0  # px to the right that would line the body up with it
	var floor_vx := 0.0  # px/step, of the moving platform that it is on or over
	var floor_vy := 0.0


var tuning := {}  # from per_step() in hangtime_tuning.gd
var controls := MotorControls.new()
var contacts := MotorContacts.new()

var vx := 0.0  # px/step
var vy := 0.0
var carry := 0.0  # the part of vx that follows the platform below

# For animation and sound. The last five hold for one step.
var facing := 1
var cling: int = Cling.NONE
var climbing := false  # a ladder
var sliding := false  # down a wall
var slipping := false  # down a steep slope
var sprinting := false
var gliding := false
var jumped := false
var wall_jumped := false
var air_jumped := false
var dashed := false
var dropped := false  # let the body through the one-way floor that it stands on

var _jump: int = Jump.NONE  # lasts from take-off to the next floor, ladder, dash or launch
var _run_share := 0.0  # of top speed, when this jump left the floor
var _floor_vx := 0.0  # of the floor last stood on
var _floor_vy := 0.0
var _floor_slope := 0.0  # of the floor on which the last step began
var _aim_x := 0.0  # of the dash; both are 0 outside one
var _aim_y := 0.0
var _wall_side := 0
var _spent_wall := 0  # without one_wall_climb, the side of the wall last jumped off
var _from_wall_x := 0.0  # px gone since that jump
var _from_wall_y := 0.0
var _stamina_used := 0
var _air_jumps_used := 0
var _dash_spent := false
var _pressed_with_down := false
var _press_waiting := false  # the buffered press was held back for a floor just below

# Timers, in steps.
var _coyote_left := 0
var _buffer_left := 0
var _hold_left := 0
var _wall_left := 0
var _lock_left := 0
var _dash_left := 0
var _dash_wait_left := 0
var _stick_left := 0
var _regrab_left := 0
var _step_on_left := 0


# Works out this step's velocity.
func drive() -> void:
	jumped = false
	wall_jumped = false
	air_jumped = false
	dashed = false
	dropped = false
	_note_controls()
	if is_grounded():
		_note_floor()
	else:
		_note_wall()
	_update_dash()
	climbing = _holds_ladder()
	_update_cling()
	if _has_footing():
		_note_sprint()

	if is_dashing():
		vx = _aim_x * tuning.dash_speed
		vy = _aim_y * tuning.dash_speed
	elif climbing:
		_climb()
	elif is_clinging():
		_move_along_wall()
	else:
		_run()
		_leave_crest()
	if _buffer_left > 0:
		_use_press()

	if is_dashing() or climbing or is_clinging():
		sliding = false
		slipping = false
		gliding = false
		_stick_left = 0
	else:
		_cut_jump()
		_apply_gravity()
		_slip()
		_slide_on_wall()
		_glide()
	_floor_slope = contacts.slope if is_grounded() else 0.0
	_count_down()


# After the move: zeroes the parts of the velocity that ran into something.
func stop() -> void:
	if contacts.wall:
		vx = 0.0
		carry = 0.0
	if contacts.ceiling or is_grounded() or (contacts.steep and contacts.wall):
		vy = 0.0
	if contacts.ceiling and tuning.ceiling_ends_hold:
		_hold_left = 0
	if _spent_wall != 0:
		_from_wall_x += vx
		_from_wall_y += vy


# Throws the body, as a spring does, in px/step. Steering is ignored for lock_frames steps.
func launch(new_vx: float, new_vy: float, lock_frames: int) -> void:
	_end_dash()
	_refill()
	vx = new_vx
	vy = new_vy
	carry = 0.0
	cling = Cling.NONE
	climbing = false
	slipping = false
	gliding = false
	_jump = Jump.NONE
	_floor_slope = 0.0
	_coyote_left = 0
	_wall_left = 0
	_lock_left = lock_frames
	contacts.floor_kind = Floor.NONE
	contacts.slope = 0.0
	contacts.ice = false
	contacts.steep = false
	contacts.floor_near = false
	contacts.over_platform = false


# Bounces the body off an enemy that it has landed on, higher if jump is held.
func stomp() -> void:
	launch(vx, -(tuning.stomp_held_speed if controls.jump else tuning.stomp_speed), 0)
	_buffer_left = 0  # the press was meant for this bounce


func is_grounded() -> bool:
	return contacts.floor_kind != Floor.NONE


func is_dashing() -> bool:
	return _aim_x != 0.0 or _aim_y != 0.0


func is_dashing_level() -> bool:
	return _aim_x != 0.0 and _aim_y == 0.0


func is_clinging() -> bool:
	return cling != Cling.NONE


# Px/step, of the floor or wall that the body last stood on or held.
func floor_vy() -> float:
	return _floor_vy


# A name for what the body is doing, to pick an animation by.
func state() -> String:
	if is_dashing():
		return "dash"
	if cling == Cling.WALL:
		return "wall_climb"
	if is_clinging():
		return "hang" if cling == Cling.LEDGE else "pull_up"
	if climbing:
		return "ladder"
	if is_grounded():
		return "run" if vx != 0.0 else "idle"
	if sliding or slipping:
		return "wall_slide" if sliding else "slip"
	return "glide" if gliding else "jump" if vy < 0.0 else "fall"


# The share that is left, from 0 to 1.
func stamina() -> float:
	var frames: float = tuning.wall_stamina_frames
	return 1.0 if frames == 0.0 else _max(frames - _stamina_used, 0.0) / frames


# On a floor, a ladder or a ledge.
func _has_footing() -> bool:
	return is_grounded() or climbing or cling >= Cling.LEDGE


# --- Timers


func _note_controls() -> void:
	# One key may be both up and jump. Where there is something to climb, it means up.
	var can_climb: bool = contacts.ladder or is_clinging() or _reaches_for_wall()
	if controls.jump_pressed and not (controls.up_pressed and can_climb):
		_buffer_left = tuning.buffer_frames + 1  # the step of the press counts too
		_pressed_with_down = controls.down
		_press_waiting = false
	if controls.dir != 0.0 and _lock_left == 0 and not is_clinging():
		facing = 1 if controls.dir > 0.0 else -1


func _note_floor() -> void:
	# A platform takes back the speed that it gave, or hops on it would get ever faster.
	if carry != 0.0 and contacts.floor_vx != 0.0:
		vx -= carry
	elif _jump != Jump.NONE and vx * contacts.floor_vx > 0.0:
		vx = _approach(vx, 0.0, abs(contacts.floor_vx) * tuning.platform_momentum)
	carry = 0.0
	_floor_vx = contacts.floor_vx
	_floor_vy = contacts.floor_vy
	_coyote_left = tuning.coyote_frames
	_wall_left = 0
	_jump = Jump.NONE
	_refill()


func _refill() -> void:
	_air_jumps_used = 0
	_stamina_used = 0
	_spent_wall = 0
	_dash_spent = false


func _count_down() -> void:
	_buffer_left = _ticked(_buffer_left)
	_hold_left = _ticked(_hold_left)
	_wall_left = _ticked(_wall_left)
	_lock_left = _ticked(_lock_left)
	_dash_left = _ticked(_dash_left)
	_dash_wait_left = _ticked(_dash_wait_left)
	_regrab_left = _ticked(_regrab_left)
	_step_on_left = _ticked(_step_on_left)
	if not is_grounded():
		_coyote_left = _ticked(_coyote_left)


# --- Dash


func _update_dash() -> void:
	if is_dashing() and _dash_left == 0:
		vx = _aim_x * tuning.dash_end_speed
		vy = _aim_y * tuning.dash_end_speed
		_end_dash()
	if not controls.dash_pressed or tuning.dash_speed == 0.0 or is_dashing():
		return
	if _dash_wait_left > 0 or (_dash_spent and tuning.dash_refill_on_landing):
		return
	_aim_dash()
	_dash_left = tuning.dash_frames
	_dash_spent = true
	carry = 0.0
	_jump = Jump.NONE
	_lock_left = 0
	if _aim_y != 0.0:
		_buffer_left = 0  # the key that aimed it may be a jump key too
		_coyote_left = 0
	dashed = true


func _aim_dash() -> void:
	var aims: bool = tuning.dash_eight_way and not (is_grounded() and controls.down)
	var held := 1.0 if controls.dir > 0.0 else -1.0
	_aim_y = _vertical() if aims else 0.0
	if _aim_y == 0.0:
		_aim_x = held if controls.dir != 0.0 else float(facing)
	elif abs(controls.dir) >= AIMS_FROM:
		_aim_x = held * sqrt(0.5)
		_aim_y *= sqrt(0.5)


func _end_dash() -> void:
	if is_dashing():
		_aim_x = 0.0
		_aim_y = 0.0
		_dash_left = 0
		_dash_wait_left = tuning.dash_cooldown_frames


# --- Ladder


func _holds_ladder() -> bool:
	if is_dashing() or tuning.climb_speed == 0.0:
		return false
	if is_grounded():
		var on_top: bool = contacts.ladder_below and contacts.floor_kind == Floor.ONE_WAY
		return (controls.up and contacts.ladder) or (controls.down and on_top)
	# With up held all along, a jump off a ladder takes hold again only once it stops rising.
	return contacts.ladder and (climbing or (controls.up and (controls.up_pressed or vy >= 0.0)))


func _climb() -> void:
	var speed: float = tuning.climb_speed
	vx = controls.dir * speed if _vertical() == 0.0 else _within(contacts.ladder_offset, speed)
	vy = _vertical() * speed
	carry = 0.0
	_jump = Jump.NONE
	_floor_vx = 0.0
	_floor_vy = 0.0
	_coyote_left = 0
	_refill()


# --- Run


# In flight this isn't called, so a jump keeps its sprint.
func _note_sprint() -> void:
	sprinting = controls.sprint and tuning.sprint_speed != 0.0


func _run() -> void:
	# Over the platform that it jumped from, the body steers relative to that platform.
	var own: float = vx - carry if contacts.over_platform else vx
	var slope: float = contacts.slope
	carry = 0.0
	if slipping and contacts.steep:
		return
	vx = _steer(own)
	if contacts.over_platform:
		carry = contacts.floor_vx * tuning.platform_momentum
		vx += carry
	elif is_grounded() and vx != 0.0:
		vx += tuning.slope_pull * slope / (1.0 + slope * slope)


# Speed beyond the top bleeds off, so a push from outside is never clamped away.
func _steer(own: float) -> float:
	var grounded := is_grounded()
	var grip: float = tuning.ice_grip if contacts.ice else 1.0
	var speed: float = tuning.sprint_speed if sprinting else tuning.max_speed
	var pace: float = tuning.sprint_accel if sprinting else tuning.accel
	var top: float = speed * (_slope_scale() if grounded else tuning.air_speed_scale)
	var accel: float = pace * (grip if grounded else tuning.air_accel_scale)
	var turn: float = accel * (tuning.turn_scale if grounded else tuning.air_turn_scale)
	var friction: float = tuning.friction * (grip if grounded else tuning.air_friction_scale)
	var bleed: float = friction * tuning.overspeed_scale
	var dir: float = controls.dir
	var target := dir * top

	if _lock_left > 0:
		return _approach(own, _within(own, top), bleed)
	if tuning.instant_run and not contacts.ice and abs(own) <= _max(_fastest_run(), top):
		return target
	if dir == 0.0:
		return _approach(own, target, friction)
	if (dir > 0.0 and own > target) or (dir < 0.0 and own < target):
		return _approach(own, target, bleed if abs(own) > top else friction)
	return _approach(own, target, abs(dir) * (turn if dir * own < 0.0 else accel))


func _fastest_run() -> float:
	return _max(tuning.max_speed, tuning.sprint_speed)


# --- Slopes


# A slope's scale applies in full from 45 degrees, and in proportion on a gentler one.
func _slope_scale() -> float:
	var uphill: bool = controls.dir * contacts.slope < 0.0
	var full: float = tuning.uphill_speed_scale if uphill else tuning.downhill_speed_scale
	return 1.0 + (full - 1.0) * _min(abs(contacts.slope), 1.0)


# The body leaves the ground only if the ground falls away faster than gravity can follow.
func _leave_crest() -> void:
	var rise := vx * _floor_slope
	var fast: bool = tuning.crest_launch_speed != 0.0 and abs(vx) >= tuning.crest_launch_speed
	if fast and rise < 0.0 and vx * contacts.slope - rise > tuning.grav and vy == 0.0:
		vy = rise


# Keeps the part of the velocity that runs down a steep slope.
func _slip() -> void:
	slipping = contacts.steep and vy >= 0.0
	if slipping:
		var slope: float = contacts.slope
		var along := (vx + vy * slope) / (1.0 + slope * slope)
		vx = along if along * slope > 0.0 else 0.0
		vy = vx * slope


# --- Walls


# Moving away starts no grace time, so a wall jump can't earn itself a second one.
func _note_wall() -> void:
	var side: int = contacts.wall_side
	if side == 0 or vx * side < 0.0:
		return
	if not _is_spent_wall(side):
		_wall_side = side
		_wall_left = tuning.wall_grace_frames + 1
	if _touches_wall():
		_refill_at_wall()


func _refill_at_wall() -> void:
	if tuning.wall_refills_air_jumps:
		_air_jumps_used = 0
	if tuning.wall_refills_dash and not is_dashing():
		_dash_spent = false


# The wall last jumped off, while the body is still above the place of that jump.
func _is_spent_wall(side: int) -> bool:
	var near: bool = abs(_from_wall_x) <= tuning.body_width + tuning.wall_jump_reach
	return side == _spent_wall and _from_wall_y < 0.0 and near


func _touches_wall() -> bool:
	return contacts.wall or contacts.wall_gap <= TOUCH or (tuning.steady_wall_slide and sliding)


# The speed toward the wall that leaves the body flush with it. One that recedes is followed.
func _hug() -> float:
	return contacts.wall_gap + _max(contacts.wall_side * contacts.wall_vx, 0.0)


func _slide_on_wall() -> void:
	var side: int = contacts.wall_side
	if side == 0 or is_grounded():
		sliding = false
		_stick_left = 0
		return
	var push: float = controls.dir * side
	var touching := _touches_wall() and _lock_left == 0
	var stuck := touching and push < 0.0 and _stick_left > 0
	var resting: bool = touching and tuning.wall_slide_auto and push >= 0.0 and vx * side >= 0.0
	var pushing: bool = push > 0.0 and (contacts.wall or (tuning.steady_wall_slide and sliding))
	sliding = tuning.wall_slide_speed != 0.0 and vy > 0.0 and (pushing or resting or stuck)
	if sliding:
		vy = _min(vy, tuning.wall_slide_speed)
	if stuck or (sliding and tuning.steady_wall_slide):
		vx = side * _max(side * vx, _hug())
	if stuck or (sliding and resting):
		facing = side
	if stuck:
		_stick_left -= 1
	elif not touching or push > 0.0 or resting:
		_stick_left = tuning.wall_stick_frames if touching else 0


# --- Wall climb and ledge grab


func _update_cling() -> void:
	var before := cling
	cling = _next_cling()
	if cling == before:
		return
	if cling == Cling.STEP_ON:
		_step_on_left = int(ceil(STEP_ON_SHARE * tuning.body_width / tuning.ledge_climb_speed))
	elif cling == Cling.WALL or cling == Cling.LEDGE:
		facing = contacts.wall_side
	elif cling == Cling.NONE and (before == Cling.LEDGE or before == Cling.PULL_UP):
		_regrab_left = REGRAB_FRAMES
		if controls.down:  # steering away keeps the coyote time, for a jump away
			_coyote_left = 0


func _next_cling() -> int:
	var beside: bool = contacts.wall_side == facing
	if is_dashing() or climbing:
		return Cling.NONE
	if cling == Cling.STEP_ON:
		return Cling.STEP_ON if _step_on_left > 0 else Cling.NONE
	if cling == Cling.PULL_UP:
		if contacts.ceiling or controls.down:
			return Cling.NONE
		return Cling.PULL_UP if beside else Cling.STEP_ON
	if cling == Cling.WALL and not beside and vy < _floor_vy:
		return Cling.STEP_ON  # the feet have climbed past the top of the wall
	if _grabs_wall():
		return Cling.WALL
	if not _grabs_ledge():
		return Cling.NONE
	return Cling.PULL_UP if cling == Cling.LEDGE and controls.up else Cling.LEDGE


func _reaches_for_wall() -> bool:
	return controls.grab and tuning.wall_climb_speed != 0.0 and contacts.wall_side != 0


func _grabs_wall() -> bool:
	if not _reaches_for_wall() or stamina() <= 0.0:
		return false
	if is_grounded():
		return controls.up
	# A grab never cuts a jump short: it waits until the body rises no faster than it would climb.
	var slow: bool = vy - contacts.wall_vy >= -tuning.wall_climb_speed
	return cling == Cling.WALL or (_lock_left == 0 and vx * contacts.wall_side >= 0.0 and slow)


func _grabs_ledge() -> bool:
	var push: float = controls.dir * contacts.wall_side
	if not contacts.ledge or controls.down:
		return false
	if cling == Cling.LEDGE:
		return push > -AIMS_FROM
	var slow: bool = vy - contacts.wall_vy >= -tuning.ledge_rise_speed
	return push > 0.0 and _regrab_left == 0 and _lock_left == 0 and slow


func _move_along_wall() -> void:
	var speed: float = tuning.ledge_climb_speed
	_jump = Jump.NONE
	carry = 0.0
	if cling == Cling.STEP_ON:
		# Until the feet are down on a moving platform, it doesn't carry them.
		vx = facing * speed + (0.0 if is_grounded() else _floor_vx)
		vy = speed + (0.0 if is_grounded() else _max(_floor_vy, 0.0))
		return
	_floor_vx = contacts.wall_vx
	_floor_vy = contacts.wall_vy
	vx = contacts.wall_side * _hug()
	if cling == Cling.WALL:
		vy = contacts.wall_vy + _vertical() * tuning.wall_climb_speed
		_coyote_left = 0
		_stamina_used += 1 if tuning.wall_stamina_frames != 0 else 0
	else:
		vy = contacts.wall_vy + (contacts.ledge_offset if cling == Cling.LEDGE else -speed)
		_coyote_left = tuning.coyote_frames + 1  # this step is in the air, and counts one off
		_refill()


# --- Jump


func _use_press() -> void:
	var side := _wall_jump_side()
	var may_drop: bool = contacts.floor_kind == Floor.ONE_WAY or climbing
	if may_drop and _pressed_with_down and controls.down:
		_drop()
	elif _has_footing() or _coyote_left > 0:
		_jump_off_floor()
	elif contacts.floor_near and _buffer_left > 1:
		_press_waiting = true
	elif side != 0:
		_jump_off_wall(side)
	elif _may_air_jump():
		_take_off(tuning.jump_speed * tuning.air_jump_scale)
		_air_jumps_used += 1
		air_jumped = true


func _wall_jump_side() -> int:
	if tuning.wall_jump_speed == 0.0 and cling != Cling.WALL:
		return 0
	var side: int = contacts.wall_side
	var leaving: bool = tuning.wall_needs_approach and vx * side < 0.0
	if side != 0 and not _is_spent_wall(side) and not leaving:
		return side
	return _wall_side if _wall_left > 0 else 0


func _drop() -> void:
	vy = _max(_floor_vy, 0.0)  # or a sinking plank would catch it
	climbing = false
	_buffer_left = 0
	_coyote_left = 0
	dropped = true


func _jump_off_floor() -> void:
	if is_clinging():
		vx = 0.0  # it only kept the body against the ledge
	var share: float = abs(vx) / _fastest_run() if abs(vx) < _fastest_run() else 1.0
	var lift := _max(-_floor_vy * tuning.platform_momentum, 0.0)
	_take_off(tuning.jump_speed + share * tuning.run_jump_speed + lift)
	_run_share = share
	carry = _floor_vx * tuning.platform_momentum
	vx += controls.dir * tuning.jump_boost + carry


func _jump_off_wall(side: int) -> void:
	# With wall jumps off, a climber still has to be able to leave the wall.
	_take_off(tuning.wall_jump_speed if tuning.wall_jump_speed != 0.0 else tuning.jump_speed)
	if tuning.wall_jump_speed == 0.0:
		# Such a jump costs a quarter of the stamina, or brief grabs could climb any wall.
		_stamina_used += int(tuning.wall_stamina_frames / 4.0)
	_refill_at_wall()
	_note_sprint()
	_spent_wall = 0 if tuning.one_wall_climb else side
	_from_wall_x = 0.0
	_from_wall_y = 0.0
	carry = 0.0
	vx = -side * tuning.wall_jump_push
	facing = -side
	wall_jumped = true
	_lock_left = tuning.wall_lock_frames + 1  # this step's run is already over


# It takes a new press, or one that waited for a floor in vain, and never slows a launch.
func _may_air_jump() -> bool:
	if not (controls.jump_pressed or _press_waiting) or _air_jumps_used >= tuning.air_jumps:
		return false
	return _jump != Jump.NONE or -vy <= tuning.jump_speed * tuning.air_jump_scale


# Whether a launch is taking the body higher than a jump at this speed would.
func _launch_beats_jump(speed: float) -> bool:
	if _jump != Jump.NONE or vy >= 0.0 or is_dashing() or climbing or is_clinging():
		return false
	return vy * vy > speed * (speed + 2.0 * tuning.grav * tuning.jump_hold_frames)


func _take_off(upward_speed: float) -> void:
	if not _launch_beats_jump(upward_speed):
		vy = -upward_speed
		_jump = Jump.HELD
	_end_dash()
	cling = Cling.NONE
	climbing = false
	slipping = false
	_hold_left = tuning.jump_hold_frames
	_run_share = 0.0
	_buffer_left = 0
	_coyote_left = 0
	_wall_left = 0
	_stick_left = 0
	jumped = true


func _cut_jump() -> void:
	if _jump != Jump.HELD or controls.jump:
		return
	_jump = Jump.RELEASED
	if vy < 0.0:
		vy *= tuning.jump_cut
		if tuning.jump_cut_speed != 0.0:
			vy = _max(vy, -tuning.jump_cut_speed)


# --- Gravity


func _gravity_scale() -> float:
	if _jump == Jump.HELD and _hold_left > 0:
		return 0.0
	if controls.jump and abs(vy) < tuning.apex_speed:
		return tuning.apex_grav_scale
	if vy >= 0.0:
		return tuning.fall_grav_scale
	return tuning.release_grav_scale if _jump == Jump.RELEASED else 1.0


func _apply_gravity() -> void:
	var pull: float = tuning.grav * _gravity_scale()
	if _jump != Jump.NONE:
		pull *= 1.0 + _run_share * (tuning.run_jump_grav_scale - 1.0)
	if controls.down and vy >= 0.0:
		pull *= tuning.fast_fall_grav_scale
	vy = _min(vy + pull, _max(tuning.max_fall, tuning.fast_fall_speed if controls.down else 0.0))
	if tuning.max_rise != 0.0:
		vy = _max(vy, -tuning.max_rise)


func _glide() -> void:
	var cap: float = tuning.glide_fall_speed
	var in_flight := not (is_grounded() or sliding or slipping)
	gliding = cap != 0.0 and controls.jump and not controls.down and in_flight and vy >= cap
	if gliding:
		vy = cap


# --- Arithmetic


func _vertical() -> float:
	return (1.0 if controls.down else 0.0) - (1.0 if controls.up else 0.0)


func _ticked(timer: int) -> int:
	return timer - 1 if timer > 0 else 0


func _approach(value: float, target: float, amount: float) -> float:
	return _min(value + amount, target) if value < target else _max(value - amount, target)


func _within(value: float, limit: float) -> float:
	return _max(-limit, _min(value, limit))


func _min(a: float, b: float) -> float:
	return a if a < b else b


func _max(a: float, b: float) -> float:
	return a if a > b else b
