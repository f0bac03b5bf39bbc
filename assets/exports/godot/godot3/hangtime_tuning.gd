# The tuned values, for Godot 3. hangtime_body.gd extends this, so they show in its Inspector.
# Speeds are magnitudes, and frames are steps, 60 to the second.
#
# {{about}}
extends KinematicBody2D
# {{#groups}}

# --- {{group}}

# {{#keys}}
# {{help}}
export var {{key}} := {{value}}  # {{unit}}
# {{/keys}}
# {{/groups}}


# The same in pixels and steps, which the motor counts in.
func per_step() -> Dictionary:
	return {
		# {{#accelerations}}
		"{{key}}": _tidy({{key}} / 3600.0),
		# {{/accelerations}}
		# {{#speeds}}
		"{{key}}": _tidy({{key}} / 60.0),
		# {{/speeds}}
		# {{#lengths}}
		"{{key}}": {{key}},
		# {{/lengths}}
		# {{#others}}
		"{{key}}": {{key}},
		# {{/others}}
	}


# Undoes a division's rounding. Its last bit can decide on which step a jump turns.
func _tidy(number: float) -> float:
	var decimal: float = round(number * 1e9) / 1e9
	return decimal if abs(decimal - number) <= 1e-14 * abs(number) else number
