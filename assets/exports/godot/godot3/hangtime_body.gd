# A player that moves as it did in Hangtime. Attach this to a KinematicBody2D, in Godot 3.
# It is yours to edit: the tuned values are in hangtime_tuning.gd.
extends "hangtime_tuning.gd"

signal jumped
signal dashed
signal landed

const Motor = preload("../hangtime_motor.gd")
const STEPS_PER_SECOND := 60
const FLOOR_NORMAL_Y := 0.7  # without a max_slope, slopes up to 45 degrees are floors
const WALL_NORMAL_Y := 0.1  # with one, only an upright surface is a wall to hold or jump off
const HIGHEST_HOP := 512  # px above a platform, from which the body still follows it
const LONGEST_PROBE := 64  # px; a longer one can miss a one-way shape

export var left_action := "ui_left"
export var right_action := "ui_right"
export var up_action := "ui_up"
export var down_action := "ui_down"
export var jump_action := "ui_accept"
# If the Input Map lacks one of these three, it is made with the X, Shift or Z key.
export var dash_action := "dash"
export var sprint_action := "sprint"
export var grab_action := "grab"

var motor := Motor.new()
var velocity := Vector2.ZERO  # px/s

# Your game sets these, for example from an Area2D's signals.
var on_ice := false
var at_ladder := false

var _presses := {}  # the actions that went down since the last physics step
var _last_floor_id := 0  # the instance id of the floor last stood on


func _ready() -> void:
	if Engine.iterations_per_second != STEPS_PER_SECOND:
		push_warning("Hangtime's motor needs 60 physics ticks a second, so that was set.")
		Engine.iterations_per_second = STEPS_PER_SECOND
	motor.tuning = per_step()
	if get_shape_owners().empty():
		_add_box(Vector2(motor.tuning.body_width, motor.tuning.body_height))
	_add_action(dash_action, KEY_X)
	_add_action(sprint_action, KEY_SHIFT)
	_add_action(grab_action, KEY_Z)


# Catches a tap that begins and ends between two physics steps.
func _input(event: InputEvent) -> void:
	for action in [up_action, jump_action, dash_action]:
		if event.is_action_pressed(action) and Input.is_action_just_pressed(action):
			_presses[action] = true


func _physics_process(_delta: float) -> void:
	var was_grounded := motor.is_grounded()
	motor.tuning = per_step()  # each time, so that the Inspector works while you play
	_read_controls()
	motor.drive()
	_move()
	_read_contacts()
	motor.stop()

	if motor.jumped:
		emit_signal("jumped")
	if motor.dashed:
		emit_signal("dashed")
	if motor.is_grounded() and not was_grounded:
		emit_signal("landed")


# Throws the body, as a spring does, in px/s. Steering is ignored for lock_frames steps.
func launch(new_velocity: Vector2, lock_frames := 0) -> void:
	motor.launch(new_velocity.x / STEPS_PER_SECOND, new_velocity.y / STEPS_PER_SECOND, lock_frames)


# Bounces the body off an enemy that it has landed on, higher if jump is held.
func stomp() -> void:
	motor.stomp()


func _read_controls() -> void:
	var controls := motor.controls
	controls.dir = Input.get_action_strength(right_action) - Input.get_action_strength(left_action)
	controls.up_pressed = _was_pressed(up_action)
	controls.jump_pressed = _was_pressed(jump_action)
	controls.dash_pressed = _was_pressed(dash_action)
	controls.up = Input.is_action_pressed(up_action)
	controls.down = Input.is_action_pressed(down_action)
	controls.jump = Input.is_action_pressed(jump_action) or controls.jump_pressed
	controls.sprint = Input.is_action_pressed(sprint_action)
	controls.grab = Input.is_action_pressed(grab_action)
	_presses.clear()


func _was_pressed(action: String) -> bool:
	return _presses.has(action) or Input.is_action_just_pressed(action)


func _move() -> void:
	velocity = Vector2(motor.vx, motor.vy) * STEPS_PER_SECOND
	if motor.jumped and is_on_floor():  # a platform still carries the body on this step
		var carried: Vector2 = get_floor_velocity() * min(motor.tuning.platform_momentum, 1.0)
		velocity = Vector2(velocity.x - carried.x, min(velocity.y - min(carried.y, 0.0), 0.0))
	if motor.cling == Motor.Cling.STEP_ON:  # across first, or the corner could catch the feet
		move_and_collide(Vector2(motor.vx, 0.0))
		velocity.x = 0.0
	var snap := Vector2(0.0, abs(motor.vx) + 1.0 if motor.vy >= 0.0 else 0.0)  # down a slope
	var stop_on_slope := get_floor_velocity() == Vector2.ZERO  # it would undo a platform's carry
	var angle: float = atan(motor.tuning.max_slope) if motor.tuning.max_slope != 0.0 else PI / 4.0
	velocity = move_and_slide_with_snap(velocity, snap, Vector2.UP, stop_on_slope, 4, angle)


# A surface counts only if the body moved toward it.
func _read_contacts() -> void:
	var contacts := motor.contacts
	contacts.wall = false
	for index in get_slide_count():
		var normal := get_slide_collision(index).get_normal()
		if normal.x * motor.vx < 0.0 and normal.y < FLOOR_NORMAL_Y and not _is_floor(normal):
			contacts.wall = true
	contacts.ceiling = is_on_ceiling() and motor.vy < 0.0
	_read_floor()
	_read_wall()
	_read_what_is_below()
	contacts.ice = motor.is_grounded() and on_ice
	contacts.ladder = at_ladder


func _read_floor() -> void:
	var contacts := motor.contacts
	var sinking: bool = motor.vy >= 0.0 or contacts.ceiling
	var grounded := is_on_floor() and sinking
	contacts.slope = _slope_of(get_floor_normal()) if grounded else 0.0
	contacts.steep = false
	var hit: KinematicCollision2D = _probe(Vector2.DOWN) if sinking else null
	if hit != null and grounded:
		_last_floor_id = hit.get_collider_id()
	elif hit != null and motor.tuning.max_slope != 0.0 and not _is_floor(hit.get_normal()):
		var slope := _slope_of(hit.get_normal())
		# A body that can slide no further stands, or it would be trapped.
		var downhill := Vector2(2.0 * sign(slope), 0.0)
		grounded = _probe(downhill) != null or _probe(Vector2(0.0, abs(slope)), downhill) != null
		contacts.steep = not grounded
		contacts.slope = 0.0 if grounded else slope
	contacts.floor_kind = Motor.Floor.SOLID if grounded else Motor.Floor.NONE
	contacts.floor_vx = get_floor_velocity().x / STEPS_PER_SECOND
	contacts.floor_vy = get_floor_velocity().y / STEPS_PER_SECOND


func _read_wall() -> void:
	var contacts := motor.contacts
	var flush := 2.0 * get_safe_margin()  # Godot keeps a body about this far from what it touches
	var reach: float = motor.tuning.wall_jump_reach + flush
	var upright: float = FLOOR_NORMAL_Y if motor.tuning.max_slope == 0.0 else WALL_NORMAL_Y
	contacts.wall_side = 0
	for side in [motor.facing, -motor.facing]:
		var hit := _probe(Vector2(side * reach, 0.0))
		if hit != null and abs(hit.get_normal().y) < upright:
			reach = hit.get_travel().length()  # the other side has to be nearer
			contacts.wall_side = side
			contacts.wall_gap = reach if reach > flush else 0.0
			contacts.wall_vx = hit.get_collider_velocity().x / STEPS_PER_SECOND
			contacts.wall_vy = hit.get_collider_velocity().y / STEPS_PER_SECOND
	contacts.ledge = false
	if motor.tuning.ledge_grab and contacts.wall_side != 0 and not motor.is_grounded():
		_read_ledge()


# Tries the way onto the ledge: up, across and down. It looks as far up as the body has just fallen.
func _read_ledge() -> void:
	var contacts := motor.contacts
	var height: float = motor.tuning.body_height
	var reach: float = motor.tuning.ledge_reach + 2.0 * get_safe_margin()
	var above: float = max(reach, motor.vy - contacts.wall_vy)
	var up := Vector2(0.0, -height - above)
	var across := Vector2(contacts.wall_side * (contacts.wall_gap + 1.0), 0.0)
	if _probe(up) != null or _probe(across, up) != null:
		return
	var top := _probe(Vector2(0.0, above + reach), up + across)
	if top != null and _is_floor(top.get_normal()):
		contacts.ledge_offset = top.get_travel().y - above
		contacts.ledge = _probe(Vector2(0.0, contacts.ledge_offset + height / 2.0)) == null


func _read_what_is_below() -> void:
	var contacts := motor.contacts
	contacts.floor_near = false
	contacts.over_platform = false
	if motor.is_grounded() or contacts.steep:
		return
	var reach: float = min(motor.tuning.floor_jump_reach, motor.vy * motor.tuning.buffer_frames)
	contacts.floor_near = reach > 0.0 and _probe(Vector2(0.0, reach)) != null
	if motor.carry == 0.0 or contacts.wall:
		return
	for depth in range(0, HIGHEST_HOP, LONGEST_PROBE):
		var hit := _probe(Vector2(0.0, LONGEST_PROBE), Vector2(0.0, depth))
		if hit != null:
			contacts.over_platform = hit.get_collider_id() == _last_floor_id
			contacts.floor_vx = hit.get_collider_velocity().x / STEPS_PER_SECOND
			return


# What a move would run into, if it began at an offset from here. The next probe reuses the result.
func _probe(motion: Vector2, offset := Vector2.ZERO) -> KinematicCollision2D:
	var here := position
	global_position += offset
	var hit := move_and_collide(motion, true, true, true)  # only a test
	position = here
	return hit if hit != null and hit.get_normal().dot(motion.normalized()) < -0.01 else null


func _is_floor(normal: Vector2) -> bool:
	if motor.tuning.max_slope == 0.0:
		return -normal.y >= FLOOR_NORMAL_Y
	return abs(normal.x) <= -normal.y * (motor.tuning.max_slope + 0.01)


func _slope_of(normal: Vector2) -> float:
	return -normal.x / normal.y if abs(normal.x) > 0.001 else 0.0


# The node's position is the middle of its feet.
func _add_box(size: Vector2) -> void:
	var box := RectangleShape2D.new()
	box.extents = size / 2.0
	var holder := CollisionShape2D.new()
	holder.shape = box
	holder.position.y = -size.y / 2.0
	add_child(holder)


func _add_action(action: String, code: int) -> void:
	if InputMap.has_action(action):
		return
	var key := InputEventKey.new()
	key.scancode = code
	InputMap.add_action(action)
	InputMap.action_add_event(action, key)
