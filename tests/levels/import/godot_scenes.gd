# Builds and saves a seeded random level, loads it again, and asks Godot's physics what is where.
# Each line of points.txt is "x y what". Points near an edge are left out.
extends SceneTree

const GROUND = 1
const PLAYER = 2
const LEDGES = 4
const GHOSTS = 8  # not in the player's mask
const SIDE = 640

var random := RandomNumberGenerator.new()


func _initialize() -> void:
	random.seed = 21
	root.add_child(save(make_level(), "level").instantiate())
	for tick in 3:
		await physics_frame
	var file := FileAccess.open("res://points.txt", FileAccess.WRITE)
	for count in 6000:
		var point := somewhere()
		var what := what_is_at(point)
		if range(8).all(func(k): return what_is_at(point + Vector2.from_angle(k * PI / 4)) == what):
			file.store_line("%f %f %s" % [point.x, point.y, what])
	file.close()
	quit()


func what_is_at(point: Vector2) -> String:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = point
	query.collide_with_areas = true
	query.collision_mask = GROUND | LEDGES
	var what := "air"
	for hit in root.world_2d.direct_space_state.intersect_point(query):
		if hit.collider is Area2D:
			what = "hazard"
		elif PhysicsServer2D.body_get_collision_layer(hit.rid) & GROUND:
			return "solid"
		elif what == "air":
			what = "one-way"
	return what


func somewhere() -> Vector2:
	return Vector2(random.randf_range(-SIDE, SIDE), random.randf_range(-SIDE, SIDE)) / 2


func add(parent: Node, node: Node, values := {}) -> Node:
	for key in values:
		node.set(key, values[key])
	parent.add_child(node, true)
	node.owner = parent.owner if parent.owner else parent
	return node


func save(node: Node, file: String) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	ResourceSaver.save(scene, "res://%s.tscn" % file)
	return load("res://%s.tscn" % file)


func instance_of(scene: PackedScene) -> Node:
	return scene.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)


func pose() -> Dictionary:
	var mirror := Vector2([1, -1][random.randi() % 2], 1)
	return {
		position = somewhere(),
		rotation = [0, PI / 2, random.randf() * TAU][random.randi() % 3],
		scale = mirror * random.randf_range(0.7, 1.6),
	}


func make_shape(kind: int) -> Shape2D:
	var shape = [RectangleShape2D, CircleShape2D, CapsuleShape2D, ConvexPolygonShape2D][kind].new()
	shape.set("size", Vector2(44, 18))
	shape.set("height", 60)
	shape.set("radius", 14)
	shape.set("points", PackedVector2Array([Vector2(-20, 9), Vector2(3, -22), Vector2(25, 14)]))
	return shape


func make_body(body: Node, kind: int) -> Node:
	add(body, CollisionShape2D.new(), {shape = make_shape(kind), position = Vector2(6, -3)})
	return body


func make_tile_set(block: PackedScene) -> TileSet:
	var tiles := TileSet.new()
	tiles.tile_size = Vector2i(16, 16)
	for layer in 3:
		tiles.add_physics_layer()
		tiles.set_physics_layer_collision_layer(layer, [GROUND, GHOSTS, LEDGES][layer])
	var atlas := TileSetAtlasSource.new()
	atlas.texture = PlaceholderTexture2D.new()
	atlas.texture.size = Vector2(64, 64)
	tiles.add_source(atlas, 3)
	for column in 3:
		var place := Vector2i(column, 1)
		atlas.create_tile(place, Vector2i(1, 1 + column % 2))
		atlas.create_alternative_tile(place)
		for alternative in 2:
			var data := atlas.get_tile_data(place, alternative)
			data.flip_h = alternative == 1
			data.transpose = alternative == 1
			data.texture_origin = Vector2i(column, 3 * alternative)
			var layer := 1 if column == 2 and alternative == 1 else 0
			data.add_collision_polygon(layer)
			var corners := [Vector2(-8, 8), Vector2(-8, 2 - 4 * column), Vector2(3, -8), Vector2(8, 8)]
			data.set_collision_polygon_points(layer, 0, corners.slice(0, 4 - alternative))
	atlas.create_tile(Vector2i(3, 0))
	var ledge := atlas.get_tile_data(Vector2i(3, 0), 0)
	ledge.add_collision_polygon(2)
	ledge.set_collision_polygon_points(
		2, 0, [Vector2(-8, -6), Vector2(8, -6), Vector2(8, 6), Vector2(-8, 6)]
	)
	ledge.set_collision_polygon_one_way(2, 0, true)
	var scenes := TileSetScenesCollectionSource.new()
	scenes.create_scene_tile(block, 1)
	tiles.add_source(scenes, 7)
	ResourceSaver.save(tiles, "res://tiles.tres")
	return load("res://tiles.tres")


func paint(set_cell: Callable, reach: int, count: int) -> void:
	for at in count:
		var cell := Vector2i(random.randi_range(-reach, reach), random.randi_range(-reach, reach))
		var flips := (random.randi() % 8) << 12
		if at % 40 == 0:
			set_cell.call(cell, 7, Vector2i.ZERO, 1)
		elif at % 5 == 0:
			set_cell.call(cell, 3, Vector2i(3, 0), 0)
		else:
			set_cell.call(cell, 3, Vector2i(random.randi() % 3, 1), random.randi() % 2 | flips)


func add_tiles(level: Node, tiles: TileSet) -> void:
	for values in [
		{position = Vector2(5, -3)},
		{scale = Vector2(2, 3)},
		{scale = Vector2(-1.3, 1.3), rotation = 0.2},
		{collision_enabled = false},
		{enabled = false},
	]:
		var layer: TileMapLayer = add(level, TileMapLayer.new(), values)
		layer.tile_set = tiles
		paint(layer.set_cell, int(18 / layer.scale.y), 80)
	var old: TileMap = add(level, TileMap.new(), {tile_set = tiles, position = Vector2(-40, 8)})
	old.add_layer(1)
	for layer in 2:
		paint(func(at, source, place, other): old.set_cell(layer, at, source, place, other), 18, 80)


func make_level() -> Node:
	var block := save(make_body(StaticBody2D.new(), 0), "block")
	var spikes := save(make_body(Area2D.new(), 3), "spikes")
	var level := Node2D.new()
	add_tiles(level, make_tile_set(block))
	var player := add(level, CharacterBody2D.new(), {name = "Player", collision_layer = PLAYER})
	player.collision_mask = GROUND | LEDGES
	add(player, CollisionShape2D.new(), {shape = make_shape(2)})
	var turned := add(level, Node2D.new(), {rotation = 0.5, position = Vector2(30, 10)})
	var plain := add(turned, Node.new())
	for at in 36:
		var parent: Node = [level, turned, plain][at % 3]
		var body := add(parent, [StaticBody2D, AnimatableBody2D][at % 2].new(), pose())
		body.collision_layer = GHOSTS if at % 7 == 0 else GROUND
		var values := {shape = make_shape(at % 4), rotation = at % 5, disabled = at % 11 == 0}
		add(body, CollisionShape2D.new(), values)
	for at in 6:
		add(turned, instance_of(block), pose())
		add(level, instance_of(spikes), pose()).collision_mask = PLAYER
		var notch := [Vector2(0, 0), Vector2(50, 5), Vector2(15, 20), Vector2(45, 45), Vector2(0, 40)]
		add(add(level, StaticBody2D.new(), pose()), CollisionPolygon2D.new(), {polygon = notch})
	var edge := WorldBoundaryShape2D.new()
	edge.normal = Vector2(0.1, -1).normalized()
	edge.distance = -20
	var ground := add(level, StaticBody2D.new(), {position = Vector2(0, 270)})
	add(ground, CollisionShape2D.new(), {shape = edge})
	return level
