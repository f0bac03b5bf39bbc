# Sweeps move the body along one axis, and stop flush with what is in the way. For Godot 3 and 4.

const Obstacle = preload("hangtime_obstacle.gd")
const TOUCH := Obstacle.TOUCH
const PRESS := 4.0 * TOUCH  # px that take a flush body into what it touches
const MOST_LEGS := 64  # straight stretches in one sweep across

var colliders  # from hangtime_colliders.gd
var x := 0.0  # the node's global position
var y := 0.0

var ignored := []  # carriers that the sweeps pass through
var met: Obstacle  # what the last sweep ended on, or null
var met_edge: Obstacle.Edge


func move_to(new_x: float, new_y: float) -> void:
	x = new_x
	y = new_y


# Follows ramps up and, from a floor, down. Returns whether a wall stopped the body, or a steep
# ramp, which leaves `met` null.
func sweep_across(dx: float, on_floor := false, max_slope := 0.0) -> bool:
	var way := -1.0 if dx < 0.0 else 1.0
	var to_x := x + dx
	for _leg in MOST_LEGS:
		var length := way * (to_x - x)
		var slope := 0.0
		var ground := _ground_ahead(way, on_floor, max_slope)
		if ground != null:
			slope = way * ground.edge.slope()
			if is_too_steep(slope, max_slope):
				met = null
				return true
			y -= ground.gap(ground.edge, x, y) / ground.edge.ny
			length = _least(length, ground.exit(x, y, way, slope))
		length = _cast(way, slope, length, false, max_slope)
		move_to(x + way * length, y + slope * length)
		if met != null and met_edge.ny >= 0.0 and not met.footing(x, y, way):
			return true
		if way * (to_x - x) <= 1e-9:
			return false
	return true


# Returns whether a ceiling stopped the body.
func sweep_up(rise: float) -> bool:
	y -= _cast(0.0, -1.0, rise)
	return met != null


# Returns whether the body landed. When dropping, the one-way shapes underfoot let it through.
func sweep_down(fall: float, dropping := false) -> bool:
	y += _cast(0.0, 1.0, fall, dropping)
	return met != null


func is_too_steep(slope: float, max_slope: float) -> bool:
	return max_slope != 0.0 and abs(slope) > max_slope + 1e-5


func obstacles_near(dx := 0.0, dy := 0.0) -> Array:
	var found: Array = colliders.near(x, y, dx, dy)
	for obstacle in found.duplicate() if ignored.size() > 0 else []:
		if obstacle.carrier in ignored:
			found.erase(obstacle)
	return found


# The solids that the body is in, or would enter by moving along (dx, dy).
func solids(dx := 0.0, dy := 0.0) -> Array:
	var found := []
	for obstacle in obstacles_near():
		if not obstacle.one_way and obstacle.holds(x + dx * PRESS, y + dy * PRESS):
			found.append(obstacle)
	return found


func is_blocked(dx := 0.0, dy := 0.0) -> bool:
	return solids(dx, dy).size() > 0


# Px along `out` that would take the body past all that blocks it along `into`.
func clearance(into: Vector2, out: Vector2) -> float:
	var most := 0.0
	for solid in solids(into.x, into.y):
		var depth: float = solid.exit(x + into.x * PRESS, y + into.y * PRESS, out.x, out.y)
		most = depth if depth > most else most
	return most


# Takes a body that is inside a solid out by the shortest of four ways.
func get_clear() -> void:
	if not is_blocked():
		return
	var from := [x, y]
	var best := from
	var shortest := INF
	for out in [Vector2.UP, Vector2.LEFT, Vector2.RIGHT, Vector2.DOWN]:
		var gone := 0.0
		move_to(from[0], from[1])
		while gone < shortest and is_blocked():
			gone += clearance(Vector2.ZERO, out)
			move_to(from[0] + out.x * gone, from[1] + out.y * gone)
		if gone < shortest:
			shortest = gone
			best = [x, y]
	move_to(best[0], best[1])


# The surface underfoot that climbs most. A steep solid counts going up, as it stops the walk.
func _ground_ahead(way: float, on_floor: bool, max_slope: float) -> Obstacle:
	var best: Obstacle = null
	for obstacle in obstacles_near():
		if not obstacle.footing(x, y, way):
			continue
		var slope: float = way * obstacle.edge.slope()
		var follows := on_floor or slope <= 0.0
		if is_too_steep(slope, max_slope):
			follows = slope < 0.0 and not obstacle.one_way
		if follows and obstacle.exit(x, y, way, slope) > TOUCH:
			if best == null or slope < way * best.edge.slope():
				best = obstacle
	return best


# How many times (dx, dy) the body can go, up to `length`. Sets `met`.
func _cast(dx: float, dy: float, length: float, dropping := false, max_slope := 0.0) -> float:
	var nearest := length + TOUCH
	met = null
	for obstacle in obstacles_near(dx * length, dy * length):
		var distance: float = obstacle.cast(x, y, dx, dy)
		if distance > nearest:
			continue
		var passes := dropping and distance <= TOUCH
		if not (obstacle.one_way and (passes or is_too_steep(obstacle.edge.slope(), max_slope))):
			nearest = distance
			met = obstacle
			met_edge = obstacle.edge
	return nearest if met != null else length


# Godot 3's min rounds to 32 bits.
func _least(a: float, b: float) -> float:
	return a if a < b else b
