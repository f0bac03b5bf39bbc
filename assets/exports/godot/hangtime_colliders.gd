# Asks Godot 3 or 4 which colliders are near the body, and gives them as obstacles.
#
# Godot's own moves stop a margin short of what they meet, and know no drop through a one-way shape.
# So Godot only finds the shapes, and the sweeps measure against their outlines.

const Obstacle = preload("hangtime_obstacle.gd")
const MARGIN := 24.0  # px around each query, so that a step seldom needs a second
const MOST_SHAPES := 512  # in one query
const ROUND_CORNERS := 24  # of the polygon that stands for a circle
const FAR := 16384.0  # px that a world boundary reaches each way

# The physics server's ShapeType, which has other names in Godot 3.
enum Kind { BOUNDARY, RAY, SEGMENT, CIRCLE, RECTANGLE, CAPSULE, CONVEX, CONCAVE }


# Follows a collider's node, so that any that moves is a moving platform.
class Carrier:
	var node = null
	var x := 0.0
	var y := 0.0
	var vx := 0.0  # px that it went in this step
	var vy := 0.0
	var belt := 0.0  # px/step to the right, that it conveys a body at

	func is_moving() -> bool:
		return vx != 0.0 or vy != 0.0

	func follow(share: float) -> void:
		var there := is_instance_valid(node)
		vx = (node.global_position.x - x) * share if there else 0.0
		vy = (node.global_position.y - y) * share if there else 0.0
		x += vx
		y += vy
		belt = node.constant_linear_velocity.x / 60.0 if there and node is StaticBody2D else 0.0


var box := Rect2()  # around the body's shapes, from its node's position

var _godot4: bool = Engine.get_version_info().major >= 4
var _server = Engine.get_singleton("PhysicsServer2D" if _godot4 else "Physics2DServer")
var _body  # the player's node
var _query
var _query_box := RectangleShape2D.new()
var _area := Rect2()  # that _obstacles covers
var _obstacles := []
# What this step and the last have met: carriers by node, and obstacles by shape.
var _carriers := {}
var _old_carriers := {}
var _shapes := {}
var _old_shapes := {}


func _init(body: Node2D) -> void:
	_body = body
	if _godot4:
		_query = ClassDB.call("instantiate", "PhysicsShapeQueryParameters2D")
	else:
		_query = ClassDB.call("instance", "Physics2DShapeQueryParameters")
	_query.set_shape(_query_box)


# Platforms go `share` of the way to where their nodes are now. `kept` is followed even from afar.
func begin_step(share: float, kept: Carrier) -> void:
	if kept != null and is_instance_valid(kept.node):
		_carriers[kept.node.get_instance_id()] = kept
	elif kept != null:
		kept.follow(share)
	for carrier in _carriers.values():
		carrier.follow(share)
	var measured := _measure_body()
	_old_carriers = _carriers
	_old_shapes = _shapes if measured.is_equal_approx(box) else {}
	_carriers = {}
	_shapes = {}
	_area = Rect2()
	box = measured


# The obstacles that the body may touch on its way from (x, y) by (dx, dy).
func near(x: float, y: float, dx: float, dy: float) -> Array:
	var path := Rect2(x, y, 0.0, 0.0).expand(Vector2(x + dx, y + dy)).grow(0.1)
	if not _area.encloses(path):
		_gather(path.grow(MARGIN))
	var found := []
	for obstacle in _obstacles:
		var from: Vector2 = path.position - Vector2(obstacle.carrier.x, obstacle.carrier.y)
		if obstacle.bounds.intersects(Rect2(from, path.size)):
			found.append(obstacle)
	return found


func _gather(area: Rect2) -> void:
	var size := area.size + box.size
	var excluded := [_body.get_rid()]
	for other in _body.get_collision_exceptions():
		if other != null:
			excluded.append(other.get_rid())
	_query_box.set("size" if _godot4 else "extents", size if _godot4 else size / 2.0)
	_query.transform = Transform2D(0.0, area.position + box.position + size / 2.0)
	_query.set("collision_mask" if _godot4 else "collision_layer", _body.collision_mask)
	_query.exclude = excluded
	_area = area
	_obstacles = []
	for hit in _body.get_world_2d().direct_space_state.intersect_shape(_query, MOST_SHAPES):
		_obstacles += _obstacles_of(hit)


# A shape's obstacles are built once, and again if it changes in more than its node's position.
func _obstacles_of(hit: Dictionary) -> Array:
	var carrier := _carrier_of(hit.collider)
	var shape: RID = _server.body_get_shape(hit.rid, hit.shape)
	var place: Transform2D = _place_of(hit) * _server.body_get_shape_transform(hit.rid, hit.shape)
	var one_way := false
	if hit.collider is CollisionObject2D:
		var holder: int = hit.collider.shape_find_owner(hit.shape)
		one_way = hit.collider.is_shape_owner_one_way_collision_enabled(holder)
	var key: int = hit.rid.get_id() * 65537 + hit.shape
	var looks := [carrier, shape, place, one_way, _server.shape_get_data(shape)]
	var known = _shapes.get(key, _old_shapes.get(key))
	if known == null or known.looks != looks:
		known = {"looks": looks, "obstacles": []}
		for corners in _outlines(shape, place):
			var obstacle := Obstacle.new(corners, box)
			obstacle.carrier = carrier
			obstacle.one_way = one_way or _is_one_way_tile(hit, corners)
			known.obstacles.append(obstacle)
	_shapes[key] = known
	return known.obstacles


func _carrier_of(node) -> Carrier:
	var id: int = node.get_instance_id() if node is Node2D else 0
	var carrier: Carrier = _carriers.get(id, _old_carriers.get(id))
	if carrier == null:
		carrier = Carrier.new()
		if node is Node2D:
			carrier.node = node
			carrier.x = node.global_position.x
			carrier.y = node.global_position.y
	_carriers[id] = carrier
	return carrier


# The transform of a physics body, less its node's position.
func _place_of(hit: Dictionary) -> Transform2D:
	var node = hit.collider
	var place: Transform2D
	if node is CollisionObject2D:
		place = node.global_transform
	else:
		place = _server.body_get_state(hit.rid, 0)  # BODY_STATE_TRANSFORM
	if node is Node2D:
		place.origin -= node.global_position
	return place


# The server doesn't tell which shapes are one-way, so this asks the tile in the shape's middle.
func _is_one_way_tile(hit: Dictionary, corners: Array) -> bool:
	var map = hit.collider
	if map == null or not (map.is_class("TileMapLayer") or map.is_class("TileMap")):
		return false
	if not _godot4:
		var part: Vector2 = map.get_cell_autotile_coord(hit.metadata.x, hit.metadata.y)
		for entry in map.tile_set.tile_get_shapes(map.get_cellv(hit.metadata)):
			if entry.autotile_coord == part and entry.one_way:
				return true
		return false
	var middle := Vector2.ZERO
	for corner in corners:
		middle += corner / corners.size()
	var cell = map.local_to_map(map.to_local(map.global_position + middle))
	var layer := [map.get_layer_for_body_rid(hit.rid)] if map.is_class("TileMap") else []
	var tile = map.callv("get_cell_tile_data", layer + [cell])
	for index in map.tile_set.get_physics_layers_count() if tile != null else 0:
		var met: int = map.tile_set.get_physics_layer_collision_layer(index) & _body.collision_mask
		for polygon in tile.get_collision_polygons_count(index) if met != 0 else 0:
			if tile.is_collision_polygon_one_way(index, polygon):
				return true
	return false


func _measure_body() -> Rect2:
	var turn: Transform2D = _body.global_transform
	var corners := []
	turn.origin = Vector2.ZERO
	for holder in _body.get_shape_owners():
		var place: Transform2D = turn * _body.shape_owner_get_transform(holder)
		for index in _body.shape_owner_get_shape_count(holder):
			var shape: RID = _body.shape_owner_get_shape(holder, index).get_rid()
			if not _body.is_shape_owner_disabled(holder):
				for outline in _outlines(shape, place):
					corners += outline
	var around := Rect2(corners[0], Vector2.ZERO) if corners.size() > 0 else box
	for corner in corners:
		around = around.expand(corner)
	return around


# The corners of each convex piece of a shape.
func _outlines(shape: RID, place: Transform2D) -> Array:
	var pieces := _pieces(_server.shape_get_type(shape), _server.shape_get_data(shape))
	for corners in pieces:
		for index in corners.size():
			corners[index] = place * corners[index]
	return pieces


func _pieces(kind: int, data) -> Array:
	var pieces := []
	match kind:
		Kind.RECTANGLE:
			pieces = [[-data, Vector2(data.x, -data.y), data, Vector2(-data.x, data.y)]]
		Kind.CONVEX:
			pieces = [Array(data)]
		Kind.SEGMENT:
			pieces = [[data.position, data.size]]
		Kind.CONCAVE:
			for index in range(0, data.size(), 2):
				pieces.append([data[index], data[index + 1]])
		Kind.CIRCLE:
			pieces = [_capsule(data, 0.0)]
		Kind.CAPSULE:  # its height and radius; in Godot 3 the height leaves out the round ends
			pieces = [_capsule(data.y, data.x / 2.0 - (data.y if _godot4 else 0.0))]
		Kind.BOUNDARY:
			var on: Vector2 = data[0] * data[1]
			var along := Vector2(data[0].y, -data[0].x) * FAR
			pieces = [[on - along, on + along, on - data[0] * FAR]]
	return pieces


func _capsule(radius: float, half_length: float) -> Array:
	var corners := []
	for end in [1.0, -1.0]:
		for index in int(ROUND_CORNERS / 2.0) + 1:
			var spoke := Vector2(radius, 0.0).rotated(TAU * index / ROUND_CORNERS)
			corners.append((spoke + Vector2(0.0, half_length)) * end)
	return corners
