# Plays recorded runs on exported motors. CASES lists the folders of the exports.
extends SceneTree

const BUTTONS = ["up", "down", "jump", "sprint", "grab", "up_pressed", "jump_pressed", "dash_pressed"]


func _init():
	for name in OS.get_environment("CASES").split(" "):
		replay(name)
	quit()


func replay(name):
	var values = load("res://%s/godot3/hangtime_tuning.gd" % name).new()
	var Motor = load("res://%s/hangtime_motor.gd" % name)
	var given = File.new()
	var results = File.new()
	given.open("res://%s.in" % name, File.READ)
	results.open("res://%s.out" % name, File.WRITE)
	var m = Motor.new()
	m.tuning = values.per_step()
	while given.get_position() < given.get_len():
		m.controls.dir = given.get_double()
		for button in BUTTONS:
			m.controls.set(button, given.get_double() != 0)
		read_contacts(m.contacts, given)
		m.drive()
		for result in [m.vx, m.vy, m.jumped, m.dashed, m.dropped, m.facing, m.climbing, m.sliding]:
			results.store_double(float(result))
		for result in [m.sprinting, m.gliding, m.slipping, m.cling, m.stamina(), m.carry]:
			results.store_double(float(result))
		read_contacts(m.contacts, given)
		m.stop()
		if given.get_double() != 0:
			m.stomp()
		var ending = [given.get_double(), given.get_double(), given.get_double(), given.get_double()]
		if ending[0] == 1:
			m.launch(ending[1], ending[2], int(ending[3]))
		if ending[0] == 2:
			m = Motor.new()
			m.tuning = values.per_step()
		results.store_double(m.vx)
		results.store_double(m.vy)
	results.close()
	values.free()


func read_contacts(contacts, given):
	contacts.floor_kind = int(given.get_double())
	for name in ["wall", "ceiling"]:
		contacts.set(name, given.get_double() != 0)
	contacts.wall_side = int(given.get_double())
	for name in ["ice", "ladder", "ladder_below", "ledge", "steep", "floor_near", "over_platform"]:
		contacts.set(name, given.get_double() != 0)
	for name in ["ladder_offset", "floor_vx", "floor_vy"]:
		contacts.set(name, given.get_double())
	for name in ["wall_gap", "wall_vx", "wall_vy", "ledge_offset", "slope"]:
		contacts.set(name, given.get_double())
