# One convex piece of a collider, grown by the body's box so that the body can count as a point.
# For Godot 3 and 4. Places are pairs of floats, as a Vector2 has only 32 bits.

const TOUCH := 0.002  # px; edges this near each other touch
const UPRIGHT := 0.01  # an edge whose normal has less y than this is a wall


# The inside is where nx * x + ny * y < reach.
class Edge:
	var nx := 0.0
	var ny := 0.0
	var reach := 0.0

	# Px down for each px to the right.
	func slope() -> float:
		return -nx / ny if ny != 0.0 else 0.0


var carrier  # the Carrier that it moves with, from hangtime_colliders.gd
var one_way := false
var bounds := Rect2()  # like the edges, from the carrier's origin
var edges := []  # the top ones come first, then the bottom, then the sides

var edge: Edge  # the one that the last cast() or footing() found


# `corners` go round the piece either way. `box` is the body's, from its node's position.
func _init(corners: Array, box: Rect2) -> void:
	var left := _edge_facing(-1.0, 0.0, corners, box)
	var right := _edge_facing(1.0, 0.0, corners, box)
	var top := _edge_facing(0.0, -1.0, corners, box)
	var bottom := _edge_facing(0.0, 1.0, corners, box)
	bounds = Rect2(-left.reach, -top.reach, left.reach + right.reach, top.reach + bottom.reach)
	edges = [top, bottom]
	for index in corners.size():
		_add_slope(corners[index - 1], corners[index], corners, box)
	edges += [left, right]


# Px by which a point is outside an edge.
func gap(side: Edge, x: float, y: float) -> float:
	return side.nx * (x - carrier.x) + side.ny * (y - carrier.y) - side.reach


func holds(x: float, y: float) -> bool:
	for side in edges:
		if gap(side, x, y) >= -TOUCH:
			return false
	return true


# How many times (dx, dy) a point goes before it is flush with this. INF if it would only graze it,
# or is inside already.
func cast(x: float, y: float, dx: float, dy: float) -> float:
	var enters := -INF
	var leaves := INF
	for side in edges:
		var outside := gap(side, x, y) + TOUCH
		var closing: float = -side.nx * dx - side.ny * dy
		if closing > 1e-9:
			if outside / closing > enters:
				enters = outside / closing
				edge = side
		elif outside >= 0.0:
			return INF
		elif closing < -1e-9 and outside / closing < leaves:
			leaves = outside / closing
	if enters < 0.0 or enters >= leaves or (one_way and edge.ny >= 0.0):
		return INF
	var flush := gap(edge, x, y) / (-edge.nx * dx - edge.ny * dy)
	return flush if flush > 0.0 else 0.0


# How many times (dx, dy) a point inside goes before it is out.
func exit(x: float, y: float, dx: float, dy: float) -> float:
	var nearest := INF
	for side in edges:
		var opening: float = side.nx * dx + side.ny * dy
		if opening > 1e-9 and -gap(side, x, y) / opening < nearest:
			nearest = -gap(side, x, y) / opening
	return nearest


# Whether a point rests on top. On a corner, the edge found is the one that leads toward `way`, or
# the steeper one if that is 0.
func footing(x: float, y: float, way: float) -> bool:
	edge = null
	for side in edges:
		var outside := gap(side, x, y)
		if outside > TOUCH:
			return false
		if outside >= -TOUCH and side.ny < 0.0:
			if edge == null or (side.ny > edge.ny if way == 0.0 else way * side.nx > way * edge.nx):
				edge = side
	return edge != null


func _add_slope(from: Vector2, to: Vector2, corners: Array, box: Rect2) -> void:
	var dx: float = to.x - from.x
	var dy: float = to.y - from.y
	var length := sqrt(dx * dx + dy * dy)
	if abs(dy) <= TOUCH or abs(dx) <= UPRIGHT * length:
		return
	for way in [1.0, -1.0]:
		var bare := _edge_facing(way * dy / length, -way * dx / length, corners, Rect2())
		if bare.reach <= bare.nx * from.x + bare.ny * from.y + TOUCH:
			var grown := _edge_facing(bare.nx, bare.ny, corners, box)
			edges = [grown] + edges if grown.ny < 0.0 else edges + [grown]


func _edge_facing(nx: float, ny: float, corners: Array, box: Rect2) -> Edge:
	var side := Edge.new()
	side.nx = nx
	side.ny = ny
	side.reach = -INF
	for corner in corners:
		if nx * corner.x + ny * corner.y > side.reach:
			side.reach = nx * corner.x + ny * corner.y
	side.reach -= nx * (box.position.x if nx > 0.0 else box.end.x)
	side.reach -= ny * (box.position.y if ny > 0.0 else box.end.y)
	return side
