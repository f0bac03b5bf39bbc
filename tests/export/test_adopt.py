"""Holds `adopt` and `export --numbers` to plain controllers: one in Godot 4, the rest as models."""

import csv
import json
import math
import re

from godot4 import Godot4Test
from harness import ProgramTest
from ports import HERE, PRESETS

STARTER = ("--from", "godot", "--gravity", "980", "--jump-speed", "-400", "--top-speed", "300")
FLOOR = "P".rjust(4).ljust(120) + "\n" + "#" * 120 + "\n"

# In tenths of a second, which are whole steps at every rate here: run, tap jump, land and stop.
TENTHS = 25

# Halfway up to speed, 30 and 60 steps a second part by an eighth of a frame at top speed.
RAMP_GAP = 0.7


def presses(rate, jump_tenths=0):
    tenth = rate // 10
    return [(step < 18 * tenth, 5 * tenth <= step <= (5 + jump_tenths) * tenth)
            for step in range(TENTHS * tenth)]


def move_toward(value, target, amount):
    return min(value + amount, target) if value < target else max(value - amount, target)


def model(rate, dt, jump_first, gravity, jump, top, accel=math.inf, friction=math.inf,
          cap=math.inf):
    """The place after each step of a script whose numbers are per `dt`, with y down."""
    x = y = vx = vy = 0
    places = [(0, 0)]
    for right, jumps in presses(rate):
        vx = move_toward(vx, top * right, (accel if right else friction) * dt)
        vy = min(vy + gravity * dt, cap)
        if jumps:
            vy = -jump + jump_first * gravity * dt
        x, y = x + vx * dt, min(y + vy * dt, 0)
        places.append((x, y))
    return places


def declared(code):
    return {name: float(number) for name, number in re.findall(r"(\w+) = (-?\d+\.\d+)", code)}


def height_of(places):
    return -min(y for _, y in places)


class Comparing:
    def sim(self, *tuning, jump_tenths=0):
        steps = "".join(f"1{' right' * right}{' jump' * jump}\n"
                        for right, jump in presses(60, jump_tenths))
        trace = self.output("sim", *tuning, "--level", self.write("floor.txt", FLOOR),
                            "--inputs", self.write("steps.txt", steps))
        rows = csv.DictReader(trace.splitlines())
        return [(0, 0)] + [(float(row["x"]) - 56, float(row["y"]) - 16) for row in rows]

    def adopted(self, *arguments):
        self.output("adopt", *arguments, "-o", "mine.json")
        return self.sim("--tuning", "mine.json")

    def assert_same_path(self, ours, theirs, rate, within):
        self.assertGreater(height_of(theirs), 30)
        self.assertAlmostEqual(height_of(ours), height_of(theirs), delta=0.2)
        self.assertEqual(len(theirs), TENTHS * rate // 10 + 1)
        shared = math.gcd(60, rate)
        for one, other in zip(ours[::60 // shared], theirs[::rate // shared]):
            self.assertLess(math.dist(one, other), within, (one, other))


class InGodot4(Comparing, Godot4Test):
    def play(self, constants, rate, order="gravity-first"):
        """Runs a script in the manner of Godot's starter, with these constants."""
        steps = ["if not is_on_floor():\n\t\tvelocity.y += GRAVITY * delta",
                 'if is_on_floor() and Input.is_action_just_pressed("ui_accept"):\n'
                 "\t\tvelocity.y = JUMP_VELOCITY"]
        if order == "jump-first":
            steps = [steps[1], "velocity.y += GRAVITY * delta"]
        if "MAX_FALL" in constants:
            steps.append("velocity.y = minf(velocity.y, MAX_FALL)")
        steps.append('var target := Input.get_axis("ui_left", "ui_right") * SPEED')
        steps.append("velocity.x = move_toward(velocity.x, target, "
                     "(ACCELERATION if target else FRICTION) * delta)"
                     if "FRICTION" in constants else "velocity.x = target")
        self.write("starter_body.gd", f"extends CharacterBody2D\n{constants}\n"
                   "func _physics_process(delta: float) -> void:\n\t"
                   + "\n\t".join([*steps, "move_and_slide()\n"]))
        self.write("project.godot",
                   f"config_version=5\n[physics]\ncommon/physics_ticks_per_second={rate}\n")
        self.write("starter.gd", (HERE / "starter.gd").read_text())
        words = ["_" + "r" * right + "j" * jump for right, jump in presses(rate)]
        printed = self.godot4("--fixed-fps", str(rate), "-s", "starter.gd", "--", *words)
        return [(float(x), float(y)) for x, y in re.findall(r"^at (\S+) (\S+)$", printed, re.M)]

    def test_an_adopted_script_takes_the_same_path(self):
        starter = "const GRAVITY = 980.0\nconst JUMP_VELOCITY = -400.0\nconst SPEED = 300.0\n"
        eased = ("const ACCELERATION = 1100.0\nconst FRICTION = 700.0\n",
                 ("--accel", "1100", "--friction", "700"))
        for rate, order, (constants, flags) in (
                (60, "gravity-first", ("", ())), (120, "gravity-first", ("", ())),
                (30, "gravity-first", eased), (50, "jump-first", eased)):
            with self.subTest(rate=rate, order=order):
                ours = self.adopted(*STARTER, "--rate", str(rate), "--order", order, *flags)
                theirs = self.play(starter + constants, rate, order)
                self.assert_same_path(ours, theirs, rate, RAMP_GAP if flags else 0.1)

    def test_pasted_numbers_make_the_tuned_jump(self):
        for rate in (30, 120):
            with self.subTest(rate=rate):
                code = self.output("export", "--to", "godot", "--numbers", "--rate", str(rate))
                ours = self.sim(jump_tenths=10)
                self.assert_same_path(ours, self.play(code, rate), rate, RAMP_GAP)


class Adopting(Comparing, ProgramTest):
    def test_godots_starter_rises_85_px_with_no_aid(self):
        tuning = json.loads(self.output("adopt", *STARTER, "--tuning", "polished"))
        figures = json.loads(
            self.output("measure", "--tuning", self.write("mine.json", json.dumps(tuning))))
        self.assertAlmostEqual(figures["jump_height"], 85, 3)
        self.assertEqual(figures["short_hop_height"], figures["jump_height"])
        for key in ("coyote_frames", "buffer_frames", "corner_correction", "dash_speed"):
            self.assertEqual(tuning[key], 0, key)
        self.assertGreater(tuning["max_fall"] ** 2, 2 * tuning["grav"] * 16_000)

    def test_gamemaker_counts_in_its_own_steps(self):
        ours = self.adopted("--from", "gamemaker", "--rate", "30", "--gravity", "1.2",
                            "--jump-speed", "14", "--top-speed", "8", "--accel", "0.9")
        self.assert_same_path(ours, model(30, 1, False, 1.2, 14, 8, accel=0.9), 30, RAMP_GAP)
        ours = self.adopted("--from", "gamemaker", "--gravity", "0.3", "--jump-speed", "-7",
                            "--top-speed", "4", "--friction", "0.25", "--max-fall", "5")
        self.assert_same_path(ours, model(60, 1, False, 0.3, 7, 4, friction=0.25, cap=5), 60, 1e-6)

    def test_unity_steps_50_times_a_second_with_gravity_after_the_jump(self):
        for pixels, flags in ((16, ()), (32, ("--pixels-per-unit", "32"))):
            ours = self.adopted("--from", "unity", "--gravity", "-29.43", "--jump-speed", "12",
                                "--top-speed", "7", *flags)
            theirs = model(50, 1 / 50, True, 29.43 * pixels, 12 * pixels, 7 * pixels)
            self.assert_same_path(ours, theirs, 50, 1e-6)

    def test_set_has_the_last_word_and_a_tile_size_rescales_nothing(self):
        tuning = json.loads(
            self.output("adopt", *STARTER, "--set", "coyote_frames=4", "--set", "tile_size=32"))
        self.assertEqual([tuning[key] for key in ("coyote_frames", "tile_size", "max_speed")],
                         [4, 32, 5])

    def test_the_numbers_come_back_as_they_were_typed(self):
        typed = {"--gravity": 1.5, "--jump-speed": 12, "--top-speed": 7, "--accel": 0.8,
                 "--friction": 0.6, "--max-fall": 14}
        for engine in ("gamemaker", "godot", "unity"):
            with self.subTest(engine=engine):
                self.output("adopt", "--from", engine, "--rate", "45", "-o", "mine.json",
                            *(f"{flag}={number}" for flag, number in typed.items()))
                result = self.run_program("export", "--tuning", "mine.json", "--to", engine,
                                          "--numbers", "--rate", "45")
                numbers = [abs(number) for number in declared(result.stdout).values()]
                self.assertEqual(numbers[:6], list(typed.values()))
                self.assertEqual(result.stderr, "")

    def test_pasted_numbers_keep_each_presets_height_and_say_what_they_lack(self):
        for preset in PRESETS:
            with self.subTest(preset=preset):
                result = self.run_program("export", "--tuning", preset, "--to", "gamemaker",
                                          "--numbers")
                numbers = declared(result.stdout)
                places = model(60, 1, False, numbers["grav"], -numbers["jump_speed"], 0,
                               cap=numbers.get("max_fall", math.inf))
                figures = json.loads(self.output("measure", "--tuning", preset))
                self.assertAlmostEqual(height_of(places), figures["jump_height"], delta=0.2)
                self.assertEqual(sum(y < -1e-3 for _, y in places) + 1, figures["air_frames"])
        self.assertIn("leave out jump cut, coyote time, jump buffer.",
                      self.run_program("export", "--to", "unity", "--numbers").stderr)

    def test_bad_input_is_refused(self):
        run = ("--top-speed", "3")
        for arguments, message in (
                (STARTER[2:], "--from is required"),
                (STARTER[:-2], "--top-speed is required"),
                (("--from", "unreal", *STARTER[2:]), "unreal"),
                ((*STARTER, "--rate", "0"), "--rate: expected a number from 10 to 1000"),
                ((*STARTER, "--accel", "nan"), "--accel: expected a number other than 0"),
                ((*STARTER, "--max-fall", "0"), "--max-fall: expected a number other than 0"),
                ((*STARTER, "--pixels-per-unit", "32"), "only for Unity"),
                (("--from", "unity", "--gravity", "30", "--jump-speed", "0.5", *run), "too weak"),
                (("--from", "gamemaker", "--gravity", "2e4", "--jump-speed", "4", *run),
                 "GameMaker's speeds are in px/step"),
                ((*STARTER, "-o", self.write("floor.txt", FLOOR)), "--force")):
            with self.subTest(message=message):
                self.assert_refused(("adopt", *arguments), message)
        self.assert_refused(("export", "--numbers"), "needs an engine")
        self.assert_refused(("export", "--to", "godot", "--rate", "30"), "requires --numbers")
