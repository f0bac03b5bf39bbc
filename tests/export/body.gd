# Plays scene.txt on the whole exported body, in the engine's own physics, with real key events.
extends SceneTree

const KEYS = {
	"left": KEY_LEFT,
	"right": KEY_RIGHT,
	"up": KEY_UP,
	"down": KEY_DOWN,
	"jump": KEY_SPACE,
	"dash": KEY_X,
	"sprint": KEY_SHIFT,
	"grab": KEY_Z,
}

var body = KinematicBody2D.new()
var map
var steps = []
var held = []
var reported = 0
var played = 0


class Reporter:
	extends Node

	func _physics_process(_delta):
		get_tree().report()


class Platform:
	extends KinematicBody2D

	var step  # px

	func _physics_process(_delta):
		position += step


func _initialize():
	var scene = File.new()
	scene.open("res://scene.txt", File.READ)
	for line in scene.get_as_text().split("\n", false):
		var words = Array(line.split(" "))
		match words.pop_front():
			"body":
				body.position = Vector2(float(words[0]), float(words[1]))
			"shape":
				add_shape(words)
			"plank":
				make_platform(words, true)
			"mover":
				make_platform(words, false)
			"tile":
				add_tile(words)
			"step":
				steps.append(words)
	if map != null:
		map.update_dirty_quadrants()
	body.set_script(load("res://export/godot3/hangtime_body.gd"))
	root.add_child(body)
	var reporter = Reporter.new()
	reporter.process_priority = 2  # after the body
	root.add_child(reporter)


func points_of(numbers, origin = Vector2.ZERO):
	var corners = PoolVector2Array()
	for at in range(0, numbers.size(), 2):
		corners.append(Vector2(float(numbers[at]), float(numbers[at + 1])) - origin)
	return corners


# The words are a column, a row, 1 for one-way or else 0, and the corners.
func add_tile(words):
	if map == null:
		map = TileMap.new()
		map.cell_size = Vector2(16, 16)
		map.tile_set = TileSet.new()
		root.add_child(map)
	var cell = Vector2(int(words.pop_front()), int(words.pop_front()))
	var one_way = words.pop_front() == "1"
	var id = map.tile_set.get_last_unused_tile_id()
	var outline = ConvexPolygonShape2D.new()
	outline.points = points_of(words, cell * 16)
	var picture = ImageTexture.new()
	picture.create(16, 16, Image.FORMAT_L8)
	map.tile_set.create_tile(id)
	map.tile_set.tile_set_texture(id, picture)
	map.tile_set.tile_add_shape(id, outline, Transform2D(), one_way)
	map.set_cellv(cell, id)


func add_shape(numbers):
	var outline = CollisionPolygon2D.new()
	outline.polygon = points_of(numbers)
	var ground = StaticBody2D.new()
	ground.add_child(outline)
	root.add_child(ground)


# Of the last shape.
func make_platform(step, one_way):
	var ground = root.get_child(root.get_child_count() - 1)
	var platform = Platform.new()
	platform.step = Vector2(float(step[0]), float(step[1]))
	platform.set_sync_to_physics(true)
	platform.add_child(ground.get_child(0).duplicate())
	platform.get_child(0).one_way_collision = one_way
	ground.free()
	root.add_child(platform)


func report():
	var grounded = int(body.motor.is_grounded())
	prints("at", body.position.x, body.position.y, grounded, Engine.iterations_per_second)
	reported += 1


# Runs between physics steps, several times for each.
func _idle(_delta):
	if reported == steps.size():
		quit()
	elif played <= reported:
		press(steps[reported])
		played = reported + 1


func press(buttons):
	for button in KEYS:
		if buttons.has(button) != held.has(button):
			send(KEYS[button], buttons.has(button))
	if buttons.has("tap"):
		send(KEYS.jump, true)
		send(KEYS.jump, false)
	if buttons.has("stomp"):
		body.stomp()
	held = buttons


func send(key, pressed):
	var event = InputEventKey.new()
	event.scancode = key
	event.pressed = pressed
	event.shift = held.has("sprint")
	Input.parse_input_event(event)
