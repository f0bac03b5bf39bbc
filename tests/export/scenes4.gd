# Plays each scene of scenes.json on the exported body, in Godot 4, and writes what it saw to
# seen.json. A room is a TileMapLayer, and the buttons are input events.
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
const PAD = {"pad_a": JOY_BUTTON_A, "pad_b": JOY_BUTTON_B, "pad_right": JOY_BUTTON_DPAD_RIGHT}

var scenes: Array = JSON.parse_string(FileAccess.get_file_as_string("res://scenes.json"))
var results := []
var scene: Dictionary
var seen: Dictionary
var stage: Node2D
var body: CharacterBody2D
var held := []
var played := 0  # ticks whose buttons were sent


class Reporter:
	extends Node

	var on_tick: Callable
	var on_frame: Callable

	func _physics_process(_delta):
		on_tick.call()

	func _process(_delta):
		on_frame.call()


class Platform:
	extends AnimatableBody2D

	var path: Array  # px from its start, on each tick

	func _physics_process(_delta):
		var offset = path.pop_front()
		if offset != null:
			position = Vector2(offset[0], offset[1])


func _initialize():
	var reporter := Reporter.new()
	reporter.on_tick = note_tick
	reporter.on_frame = note_frame
	reporter.process_mode = Node.PROCESS_MODE_ALWAYS
	reporter.process_priority = 100
	reporter.process_physics_priority = 100
	root.add_child(reporter)


func note_tick():
	if body != null:
		seen.ticks.append([body.position.x, body.position.y])
		seen.on_floor.append(body.is_on_floor())
		seen.rate = Engine.physics_ticks_per_second


# Input is sent between ticks, as a device's is.
func note_frame():
	if body != null:
		seen.frames.append([body.position.x, body.position.y])
	if body == null or seen.ticks.size() >= scene.buttons.size():
		press([])
		if not begin_next_scene():
			return
	if played <= seen.ticks.size():
		press(scene.buttons[seen.ticks.size()])
		played = seen.ticks.size() + 1


func begin_next_scene() -> bool:
	if stage != null:
		stage.free()
	if scenes.is_empty():
		FileAccess.open("res://seen.json", FileAccess.WRITE).store_string(JSON.stringify(results))
		quit()
		return false
	scene = scenes.pop_front()
	seen = {"ticks": [], "frames": [], "signals": [], "on_floor": []}
	results.append(seen)
	played = 0
	Engine.time_scale = scene.get("time_scale", 1.0)
	stage = Node2D.new()
	root.add_child(stage)
	add_body()
	add_tiles()
	for platform in scene.platforms:
		add_platform(platform)
	for shape in scene.get("shapes", []):
		add_shape(shape)
	return true


func add_body():
	body = load("res://%s/godot4/hangtime_body.gd" % scene.export).new()
	body.position = Vector2(scene.spawn[0], scene.spawn[1])
	for key in scene.get("values", {}):
		body.set(key, str_to_var(scene.values[key]))
	if scene.has("body_shape"):
		body.add_child(holder_of(scene.body_shape))
	for entry in body.get_script().get_script_signal_list():
		body.connect(entry.name, func(detail = null): note_signal(entry.name, detail))
	stage.add_child(body)


func note_signal(title, detail):
	seen.signals.append([seen.ticks.size() + 1, title, detail])


func add_tiles():
	var layer := TileMapLayer.new()
	var atlas := TileSetAtlasSource.new()
	var kinds := {}
	atlas.texture = ImageTexture.create_from_image(Image.create(256, 16, false, Image.FORMAT_L8))
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(atlas, 0)
	for tile in scene.tiles:
		var cell := Vector2i(tile[0][0], tile[0][1])
		var kind := [points_of(tile[1], layer.map_to_local(cell)), tile[2]]
		if not kinds.has(kind):
			kinds[kind] = Vector2i(kinds.size(), 0)
			atlas.create_tile(kinds[kind])
			var data := atlas.get_tile_data(kinds[kind], 0)
			data.add_collision_polygon(0)
			data.set_collision_polygon_points(0, 0, kind[0])
			data.set_collision_polygon_one_way(0, 0, kind[1])
		layer.set_cell(cell, 0, kinds[kind])
	stage.add_child(layer)
	layer.update_internals()


func add_platform(given: Dictionary):
	var platform := Platform.new()
	var outline := CollisionPolygon2D.new()
	outline.polygon = points_of(given.corners, Vector2.ZERO)
	outline.one_way_collision = given.one_way
	platform.path = given.path
	platform.sync_to_physics = scene.get("sync_to_physics", false)
	platform.add_child(outline)
	stage.add_child(platform)


func add_shape(given: Dictionary):
	var ground := StaticBody2D.new()
	ground.collision_layer = given.get("layer", 1)
	ground.constant_linear_velocity.x = given.get("belt", 0.0)
	ground.add_child(holder_of(given))
	stage.add_child(ground)


func holder_of(given: Dictionary) -> CollisionShape2D:
	var holder := CollisionShape2D.new()
	holder.shape = ClassDB.instantiate(given.kind)
	holder.position = Vector2(given.at[0], given.at[1])
	for key in given.values:
		holder.shape.set(key, str_to_var(given.values[key]))
	return holder


func points_of(corners: Array, origin: Vector2) -> PackedVector2Array:
	return PackedVector2Array(corners.map(func(at): return Vector2(at[0], at[1]) - origin))


func press(buttons: Array):
	for button in KEYS.keys() + PAD.keys():
		if buttons.has(button) != held.has(button):
			send(button, buttons.has(button))
	if buttons.has("tap"):
		send("jump", true)
		send("jump", false)
	if buttons.has("teleport"):
		body.position = Vector2(scene.spawn[0], scene.spawn[1])
	Input.flush_buffered_events()
	paused = buttons.has("pause")
	held = buttons


func send(button: String, pressed: bool):
	var event: InputEvent
	if PAD.has(button):
		event = InputEventJoypadButton.new()
		event.button_index = PAD[button]
		event.device = 0 if button == "pad_right" else 2
	else:
		event = InputEventKey.new()
		event.keycode = KEYS[button]
	event.pressed = pressed
	Input.parse_input_event(event)
