# A player that moves as it did in Hangtime. Attach this to a CharacterBody2D, in Godot 4.
# It is yours to edit: the tuned values are in hangtime_tuning.gd.
extends "hangtime_tuning.gd"

signal jumped  # for every jump, the next two kinds included
signal wall_jumped
signal air_jumped
signal dashed
signal dropped  # through a one-way floor
signal landed
signal bumped  # into a ceiling
signal crushed  # by a moving platform
signal turned(facing)  # -1 left, 1 right
signal state_changed(new_state)

const Motor = preload("../hangtime_motor.gd")
const Collision = preload("../hangtime_collision.gd")
const Colliders = preload("../hangtime_colliders.gd")
const STEPS_PER_SECOND := 60.0
const ROUNDING := 1e-6  # of a step

## Draws the body between its steps. In _physics_process, its position is always the true one.
@export var smooth := true
@export_group("Input actions")
@export var left_action := "ui_left"
@export var right_action := "ui_right"
@export var up_action := "ui_up"
@export var down_action := "ui_down"
## If the Input Map lacks one of these four, it is made with a key and a gamepad button.
@export var jump_action := "jump"
@export var dash_action := "dash"
@export var sprint_action := "sprint"
@export var grab_action := "grab"

var motor := Motor.new()
## One of idle, run, jump, fall, dash, glide, slip, wall_slide, wall_climb, hang, pull_up, ladder.
var state := "idle"

# Your game sets these, for example from an Area2D's signals.
var on_ice := false
var at_ladder := false
var above_ladder := false  # one goes on down from the feet

var _collision := Collision.new()
var _held := {}  # by action
var _presses := {}  # the actions that went down since the last step
var _owed := 0.0  # steps that time has passed for, and that are not yet taken
var _placed := Vector2.INF  # where this script last put the node
var _before_step := Vector2.ZERO
var _drawn_from := Vector2.ZERO  # at the last two physics ticks
var _drawn_to := Vector2.ZERO


func _ready() -> void:
	motor.tuning = per_step()
	_collision.motor = motor
	_collision.colliders = Colliders.new(self)
	if get_shape_owners().is_empty():
		_add_box(Vector2(motor.tuning.body_width, motor.tuning.body_height))
	_add_action(jump_action, KEY_SPACE, JOY_BUTTON_A)
	_add_action(dash_action, KEY_X, JOY_BUTTON_B)
	_add_action(sprint_action, KEY_SHIFT, JOY_BUTTON_X)
	_add_action(grab_action, KEY_Z, JOY_BUTTON_RIGHT_SHOULDER)
	set("process_physics_priority", 1)  # after the platforms have moved
	if smooth:
		set("physics_interpolation_mode", 2)  # off, as Godot's would be added to this script's
	get_tree().physics_frame.connect(_undo_smoothing)


# The press that closes a pause menu is no jump.
func _notification(what: int) -> void:
	if what == NOTIFICATION_UNPAUSED and _collision.motor != null:
		var from_before := _presses.duplicate()
		_note_presses()
		_presses = from_before


# Catches a tap that begins and ends between two ticks.
func _input(_event: InputEvent) -> void:
	_note_presses()


# Takes as many steps as this tick is worth, which may be none.
func _physics_process(_delta: float) -> void:
	var steps := Engine.time_scale * STEPS_PER_SECOND / Engine.physics_ticks_per_second
	_note_presses()
	_owed += steps
	while _owed >= 1.0 - ROUNDING:
		_owed = _owed - 1.0 if _owed > 1.0 + ROUNDING else 0.0
		_step()
	var in_time := steps >= 1.0 and steps == floorf(steps)
	_drawn_from = _drawn_to
	_drawn_to = _before_step.lerp(_true_position(), 1.0 if in_time else _owed)


func _process(_delta: float) -> void:
	if smooth and is_physics_processing() and _is_in_place():
		_put(_drawn_from.lerp(_drawn_to, Engine.get_physics_interpolation_fraction()))


## Throws the body, as a spring does, in px/s. Steering is ignored for lock_frames steps.
func launch(new_velocity: Vector2, lock_frames := 0) -> void:
	motor.launch(new_velocity.x / STEPS_PER_SECOND, new_velocity.y / STEPS_PER_SECOND, lock_frames)


## Bounces the body off an enemy that it has landed on, higher if jump is held.
func stomp() -> void:
	motor.stomp()


func _step() -> void:
	motor.tuning = per_step()  # each time, so that the Inspector works while you play
	_follow_node()
	var was_grounded := motor.is_grounded()
	var was_bumping := motor.contacts.ceiling
	var faced := motor.facing
	_before_step = _true_position()
	_read_controls()
	_collision.begin_step(1.0 / (1.0 + _owed))
	motor.drive()
	_collision.move(at_ladder)
	motor.stop()
	if is_on_floor() != motor.is_grounded():
		_update_is_on_floor()
	velocity = Vector2(motor.vx, motor.vy) * STEPS_PER_SECOND
	_put(_true_position())
	_announce(was_grounded, was_bumping, faced)


# Only move_and_slide() sets what is_on_floor() answers, so this makes a small move. The step then
# puts back the position and the velocity.
func _update_is_on_floor() -> void:
	_put(_true_position())
	velocity = Vector2(0.0, STEPS_PER_SECOND if motor.is_grounded() else -STEPS_PER_SECOND)
	move_and_slide()


func _announce(was_grounded: bool, was_bumping: bool, faced: int) -> void:
	if motor.jumped:
		emit_signal("jumped")
	if motor.wall_jumped:
		emit_signal("wall_jumped")
	if motor.air_jumped:
		emit_signal("air_jumped")
	if motor.dashed:
		emit_signal("dashed")
	if motor.dropped:
		emit_signal("dropped")
	if motor.is_grounded() and not was_grounded:
		emit_signal("landed")
	if motor.contacts.ceiling and not was_bumping:
		emit_signal("bumped")
	if _collision.crushed:
		emit_signal("crushed")
	if motor.facing != faced:
		emit_signal("turned", motor.facing)
	if motor.state() != state:
		state = motor.state()
		emit_signal("state_changed", state)


# --- Input


func _note_presses() -> void:
	for action in [left_action, right_action, up_action, down_action, jump_action, dash_action]:
		var down := Input.is_action_pressed(action)
		if down and not _held.get(action, false):
			_presses[action] = true
		_held[action] = down


func _read_controls() -> void:
	var controls := motor.controls
	controls.dir = _strength(right_action) - _strength(left_action)
	controls.up_pressed = _presses.has(up_action)
	controls.jump_pressed = _presses.has(jump_action)
	controls.dash_pressed = _presses.has(dash_action)
	controls.up = _strength(up_action) > 0.0
	controls.down = _strength(down_action) > 0.0
	controls.jump = _strength(jump_action) > 0.0
	controls.sprint = Input.is_action_pressed(sprint_action)
	controls.grab = Input.is_action_pressed(grab_action)
	_presses.clear()
	motor.contacts.ice = on_ice and motor.is_grounded()
	motor.contacts.ladder = at_ladder
	motor.contacts.ladder_below = above_ladder


# A tap counts as held for one step.
func _strength(action: String) -> float:
	if Input.is_action_pressed(action):
		return Input.get_action_strength(action)
	return 1.0 if _presses.has(action) else 0.0


func _add_action(action: String, key_code: Key, button_index: JoyButton) -> void:
	if InputMap.has_action(action):
		return
	var key := InputEventKey.new()
	var button := InputEventJoypadButton.new()
	key.keycode = key_code
	button.button_index = button_index
	button.device = -1  # any gamepad
	InputMap.add_action(action)
	InputMap.action_add_event(action, key)
	InputMap.action_add_event(action, button)


# --- The node


func _true_position() -> Vector2:
	return Vector2(_collision.x, _collision.y)


func _is_in_place() -> bool:
	return global_position == _placed


func _put(place: Vector2) -> void:
	global_position = place
	_placed = global_position


func _undo_smoothing() -> void:
	if is_inside_tree() and can_process() and is_physics_processing():
		_follow_node()
		_put(_true_position())


# Starts from wherever your game has put the node, as at a respawn.
func _follow_node() -> void:
	if not _is_in_place():
		_collision.place(global_position.x, global_position.y)
		_before_step = _true_position()
		_drawn_to = _before_step


# The node's position is the middle of its feet.
func _add_box(size: Vector2) -> void:
	var box := RectangleShape2D.new()
	box.size = size
	var holder := CollisionShape2D.new()
	holder.shape = box
	holder.position.y = -size.y / 2.0
	add_child(holder)
