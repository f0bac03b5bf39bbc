# Hangtime's rules of collision, for Godot 3 and 4: platforms move, then the body moves along x and
# along y, and the motor is told what it touches. It counts in pixels and steps, with y down.
extends "hangtime_sweeps.gd"

const Motor = preload("hangtime_motor.gd")
const CRUSH_TRIES := 16  # shifts each way, from the shortest up to crush_nudge

var motor: Motor
var crushed := false  # in this step

var _floor: Obstacle  # stood on, or jumped from and still below
var _wall: Obstacle  # within reach


# Before the motor drives. `share` is how much of the platforms' way to their nodes is this step's.
func begin_step(share: float) -> void:
	var contacts := motor.contacts
	colliders.begin_step(share, _floor.carrier if _floor != null else null)
	contacts.floor_vx = _floor.carrier.vx + _floor.carrier.belt if _floor != null else 0.0
	contacts.floor_vy = _floor.carrier.vy if _floor != null else 0.0
	contacts.wall_vx = _wall.carrier.vx if _wall != null else 0.0
	contacts.wall_vy = _wall.carrier.vy if _wall != null else 0.0


# Puts the body somewhere new, or in the nearest free place, and finds what it touches there.
func place(new_x: float, new_y: float) -> void:
	_floor = null
	colliders.begin_step(0.0, null)
	move_to(new_x, new_y)
	get_clear()
	motor.contacts.wall = false
	motor.contacts.ceiling = false
	_note_floor(motor.vy >= 0.0 and sweep_down(0.0))
	_look_around()


# After the motor drives.
func move(at_ladder: bool) -> void:
	var contacts := motor.contacts
	var platform := _floor
	var ridden := _floor if motor.is_grounded() or contacts.steep else null
	var dx := motor.vx
	var dy := motor.vy
	if motor.jumped and ridden != null:  # the platform carries it by its share on this step too
		var share := _least(motor.tuning.platform_momentum, 1.0)
		dx -= contacts.floor_vx * share
		dy = _least(dy - contacts.floor_vy * share, 0.0) if contacts.floor_vy < 0.0 else dy
	crushed = not _ride_or_escape(ridden)
	get_clear()
	_move_by(dx, dy)
	if motor.climbing and dy < 0.0 and not at_ladder and _has_floor_within(-dy):
		_note_floor(sweep_down(-dy))  # a climb ends standing on the ladder's top, with no hop
	_look_around()
	if motor.carry != 0.0 and platform != null and not motor.is_grounded() and not contacts.wall:
		contacts.over_platform = platform.cast(x, y, 0.0, 1.0) < INF
		_floor = platform if contacts.over_platform else _floor


# --- The move


func _move_by(dx: float, dy: float) -> void:
	var contacts := motor.contacts
	var on_floor := motor.is_grounded()
	var dropping := motor.dropped or (motor.climbing and motor.vy > 0.0)
	contacts.wall = dx != 0.0 and _move_across(dx, on_floor and dy >= 0.0)
	if _dash_nudge() != 0.0 and not on_floor:
		_lift_onto_plank()
	var rising := dy < 0.0 and (on_floor or not _is_overtaken_by_ramp(dx, dy))
	contacts.ceiling = rising and _move_up(dx, -dy)
	# A jump in a gap of the body's own height never leaves the floor, so look down after a bump.
	_note_floor((not rising or contacts.ceiling) and sweep_down(dy if dy > 0.0 else 0.0, dropping))


func _move_across(dx: float, on_floor: bool) -> bool:
	var to_x := x + dx
	var onward := Vector2(sign(dx), 0.0)
	if not sweep_across(dx, on_floor, motor.tuning.max_slope):
		return false
	if met == null:
		return true
	var stepped: bool = abs(to_x - x) > TOUCH and _shift_past_wall(onward, _step_up(), 0.0)
	if not stepped and not _shift_past_wall(onward, _dash_nudge(), _dash_nudge()):
		if on_floor or not _duck_under_slope(to_x):
			return true
	return abs(to_x - x) > TOUCH and sweep_across(to_x - x, on_floor, motor.tuning.max_slope)


func _move_up(dx: float, rise: float) -> bool:
	var to_y := y - rise
	if not sweep_up(rise):
		return false
	if motor.is_clinging() or met_edge.nx != 0.0 or not _shift_past_corner(dx):
		return true
	return y > to_y + TOUCH and sweep_up(y - to_y)


# A platform moves before the body does, so one that rises gets ahead of a climb onto it.
func _step_up() -> float:
	if motor.cling == Motor.Cling.STEP_ON:
		return -2.0 * _least(motor.floor_vy(), 0.0)
	return 0.0 if motor.is_clinging() else motor.tuning.step_up


func _dash_nudge() -> float:
	return motor.tuning.dash_nudge if motor.is_dashing_level() else 0.0


# Shifts a body that a wall has stopped up or down, if that takes it past the wall's corner.
func _shift_past_wall(onward: Vector2, most_up: float, most_down: float) -> bool:
	if most_up == 0.0 or not is_blocked(onward.x):
		return false
	var from_y := y
	var up := clearance(onward, Vector2.UP)
	var down := clearance(onward, Vector2.DOWN) if most_down != 0.0 else INF
	if up <= down and up <= most_up + TOUCH:
		sweep_up(up)
	elif down <= most_down + TOUCH:
		sweep_down(down)
	if is_blocked(onward.x):
		y = from_y
	return y != from_y


# Lowers a body that a sloping ceiling has stopped in the air, so that it can slide on.
func _duck_under_slope(to_x: float) -> bool:
	var drop := (to_x - x) * met_edge.slope() if sweep_up(0.0) else 0.0
	if drop > 0.0:
		sweep_down(drop + PRESS)
	return drop > 0.0


func _lift_onto_plank() -> void:
	var from_y := y
	sweep_up(_dash_nudge())
	if not sweep_down(from_y - y):
		y = from_y


# Corner correction, which never goes against the body's own way.
func _shift_past_corner(dx: float) -> bool:
	var from := [x, y]
	var right := clearance(Vector2.UP, Vector2.RIGHT)
	var left := clearance(Vector2.UP, Vector2.LEFT)
	var right_first: bool = right < left if abs(right - left) > TOUCH else motor.facing > 0
	var most: float = motor.tuning.corner_correction
	for shift in [right, -left] if right_first else [-left, right]:
		if most != 0.0 and abs(shift) <= most + TOUCH and shift * dx >= 0.0:
			sweep_across(shift, false, motor.tuning.max_slope)
			if not is_blocked(0.0, -1.0):
				return true
			move_to(from[0], from[1])
	return false


func _is_overtaken_by_ramp(dx: float, dy: float) -> bool:
	if not motor.tuning.land_on_slopes:
		return false
	var slope := _slope_of(_floors())
	return dx * slope < dy - 1e-9 and not is_too_steep(slope, motor.tuning.max_slope)


# --- Moving platforms


# Returns false if the body is crushed, and no shift within crush_nudge saves it.
func _ride_or_escape(ridden: Obstacle) -> bool:
	var from := [x, y]
	if _ride(ridden):
		return true
	for attempt in CRUSH_TRIES if motor.tuning.crush_nudge != 0.0 else 0:
		var shift: float = motor.tuning.crush_nudge * (attempt + 1) / CRUSH_TRIES
		for way in [Vector2(motor.facing, 0), Vector2(-motor.facing, 0), Vector2.UP, Vector2.DOWN]:
			move_to(from[0], from[1])
			_shove(way.x * shift, way.y * shift, _moving_carriers())
			if _ride(ridden if way.y == 0.0 else null):
				return true
	move_to(from[0], from[1])
	return false


# Lets platforms carry and push the body. Returns false if they leave it inside a solid.
func _ride(ridden: Obstacle) -> bool:
	var from := [x, y]
	if ridden != null and (ridden.carrier.is_moving() or ridden.carrier.belt != 0.0):
		_shove(ridden.carrier.vx, ridden.carrier.vy, [ridden.carrier])
		if ridden.carrier.belt != 0.0:
			sweep_across(ridden.carrier.belt, true)
	for obstacle in obstacles_near():
		if obstacle.carrier.is_moving() and obstacle.holds(x, y):
			_push_out(obstacle, from[0] + obstacle.carrier.vx, from[1] + obstacle.carrier.vy)
	return (from == [x, y] and _moving_carriers().size() == 0) or not is_blocked()


# Keeps the body on the side of a platform that it was on, at (was_x, was_y).
func _push_out(platform: Obstacle, was_x: float, was_y: float) -> void:
	for side in platform.edges:
		if platform.gap(side, was_x, was_y) >= -TOUCH and (side.ny < 0.0 or not platform.one_way):
			var depth := -platform.gap(side, x, y)
			if side.ny != 0.0:
				_shove(0.0, depth / side.ny, _moving_carriers())
			else:
				_shove(depth * side.nx, 0.0, _moving_carriers())
			return


func _shove(dx: float, dy: float, through: Array) -> void:
	ignored = through
	if dx != 0.0:
		sweep_across(dx)
	if dy < 0.0:
		sweep_up(-dy)
	else:
		sweep_down(dy)
	ignored = []


func _moving_carriers() -> Array:
	var moving := []
	for obstacle in obstacles_near():
		if obstacle.carrier.is_moving():
			moving.append(obstacle.carrier)
	return moving


# --- Contacts


# A solid counts before a one-way floor, and a fixed floor before a moving one.
func _note_floor(landed: bool) -> void:
	var contacts := motor.contacts
	var floors := _floors() if landed else []
	contacts.floor_kind = Motor.Floor.ONE_WAY if landed else Motor.Floor.NONE
	contacts.slope = _slope_of(floors)
	_floor = null
	for obstacle in floors:
		if not obstacle.one_way:
			contacts.floor_kind = Motor.Floor.SOLID
		if _floor == null or not obstacle.carrier.is_moving():
			_floor = obstacle


func _floors() -> Array:
	var found := []
	for obstacle in obstacles_near():
		if obstacle.cast(x, y, 0.0, 1.0) <= TOUCH and obstacle.footing(x, y, 0.0):
			found.append(obstacle)
	return found


# On several floors at once it is the gentlest, and level in a V.
func _slope_of(floors: Array) -> float:
	var gentlest: float = floors[0].edge.slope() if floors.size() > 0 else 0.0
	for obstacle in floors:
		var slope: float = obstacle.edge.slope()
		if slope * gentlest <= 0.0:
			return 0.0
		gentlest = slope if abs(slope) < abs(gentlest) else gentlest
	return gentlest


func _look_around() -> void:
	var contacts := motor.contacts
	contacts.steep = false
	contacts.over_platform = false
	contacts.wall_side = 0
	contacts.ledge = false
	_wall = null
	if is_too_steep(contacts.slope, motor.tuning.max_slope):
		_lose_footing()
	if not motor.is_grounded() or motor.tuning.wall_climb_speed != 0.0:
		_find_wall()
	var reach := _least(motor.tuning.floor_jump_reach, motor.vy * motor.tuning.buffer_frames)
	var falling := reach > 0.0 and not motor.is_grounded() and not contacts.steep
	var has_other_jump: bool = motor.tuning.air_jumps != 0 or motor.tuning.wall_jump_speed != 0.0
	contacts.floor_near = falling and has_other_jump and _has_floor_within(reach)


func _has_floor_within(reach: float) -> bool:
	var from_y := y
	var found := sweep_down(reach)
	y = from_y
	return found


# A body that can slide no further, against a wall or in a V, stands. It would be trapped otherwise.
func _lose_footing() -> void:
	var contacts := motor.contacts
	var from := [x, y]
	var room: float = 1.0 + motor.tuning.grav * motor.tuning.fall_grav_scale
	contacts.steep = not sweep_across(sign(contacts.slope) * room, false, motor.tuning.max_slope)
	move_to(from[0], from[1])
	if contacts.steep:
		contacts.floor_kind = Motor.Floor.NONE
	else:
		contacts.slope = 0.0


func _find_wall() -> void:
	var contacts := motor.contacts
	var from := [x, y]
	var side := _walk_to_wall(motor.facing)
	if side != 0:
		contacts.wall_side = side
		contacts.wall_gap = abs(x - from[0]) if abs(x - from[0]) > TOUCH else 0.0
		for solid in solids(side):
			if _wall == null or not solid.carrier.is_moving():
				_wall = solid
		if motor.tuning.ledge_grab and _wall != null and not motor.is_grounded():
			_find_ledge(side)
	move_to(from[0], from[1])


# Leaves the body flush with the nearer wall within reach, and returns its side, or 0.
func _walk_to_wall(facing: int) -> int:
	var from := [x, y]
	var flush := from
	var nearest := 0
	var reach: float = motor.tuning.wall_jump_reach
	for side in [facing, -facing]:
		move_to(from[0], from[1])
		if reach >= 0.0 and sweep_across(side * (reach + 1e-6)):
			reach = abs(x - from[0]) - PRESS  # the other side has to be nearer
			flush = [x, y]
			nearest = side
	move_to(flush[0], flush[1])
	return nearest


# From flush with the wall. It looks as far up as the body has just fallen.
func _find_ledge(side: int) -> void:
	var contacts := motor.contacts
	var reach: float = motor.tuning.ledge_reach
	var above := -_least(-reach, _wall.carrier.vy - motor.vy) + TOUCH
	var head: float = y - colliders.box.size.y
	for solid in colliders.near(x, head - above, 0.0, above + reach):
		var offset: float = solid.cast(x + side * PRESS, head - above, 0.0, 1.0) - above
		var is_highest := not contacts.ledge or offset < contacts.ledge_offset
		if not solid.one_way and offset <= reach + TOUCH and is_highest:
			if _is_ledge(side, head + offset):
				contacts.ledge = true
				contacts.ledge_offset = offset


# A ledge has room for the body on top, and enough of a drop for it to hang.
func _is_ledge(side: int, standing_y: float) -> bool:
	var from := [x, y]
	var height: float = colliders.box.size.y
	y = standing_y
	var has_room := not is_blocked(side) and _walk_to_wall(side) != side
	move_to(from[0], standing_y + height)
	has_room = has_room and not is_blocked() and not _has_floor_within(height / 2.0)
	y = from[1]
	return has_room
