# Plays starter_body.gd on a long floor, and prints its place after each physics tick.
# It takes one word for each tick: "r" holds right, and "j" holds jump.
extends SceneTree

const SETTLING_TICKS = 10

var body := CharacterBody2D.new()
var words := OS.get_cmdline_user_args()
var tick := -SETTLING_TICKS
var start := Vector2.ZERO


func _initialize() -> void:
	add_box(StaticBody2D.new(), Vector2(4000, 100), Vector2(0, 50))
	body.set_script(load("res://starter_body.gd"))
	add_box(body, Vector2(12, 14), Vector2(0, -7))


func add_box(node: PhysicsBody2D, size: Vector2, at: Vector2) -> void:
	var box := RectangleShape2D.new()
	box.size = size
	var collider := CollisionShape2D.new()
	collider.shape = box
	node.add_child(collider)
	node.position = at
	root.add_child(node)


# The frame rate is the tick rate, so this runs once after each tick.
func _process(_delta: float) -> bool:
	if tick == 0:
		start = body.position
	if tick >= 0:
		print("at %f %f" % [body.position.x - start.x, body.position.y - start.y])
	if tick >= 0 and tick < words.size():
		hold("ui_right", "r" in words[tick])
		hold("ui_accept", "j" in words[tick])
	tick += 1
	return tick > words.size()


func hold(action: String, down: bool) -> void:
	if Input.is_action_pressed(action) != down:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = down
		Input.parse_input_event(event)
