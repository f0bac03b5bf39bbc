"""Feeds each exported motor the inputs and contacts of recorded runs of the C++ step."""

import os
import re
from array import array
from collections import Counter

from harness import SOURCE
from ports import HERE, PRESETS, TEMPLATES, PortTest

CONTACTS = """floor wall ceiling wall_side ice ladder ladder_below ledge steep floor_near
    over_platform ladder_offset floor_vx floor_vy wall_gap wall_vx wall_vy ledge_offset
    slope""".split()
# A port is given the start of each row of a run: the input, the contacts before and after the move,
# and how the step ended. `ending` is 1 for a launch and 2 for a respawn.
COLUMNS = [*"dir up down jump sprint grab up_pressed jump_pressed dash_pressed".split(),
           *CONTACTS, *CONTACTS, *"stomped ending last_vx last_vy lock_frames".split()]
GIVEN = len(COLUMNS)
LAST_VELOCITY = slice(GIVEN - 3, GIVEN - 1)
# The rest of the row is what `drive` left. A port reports that, then its last velocity.
RESULTS = """vx vy jumped dashed dropped facing climbing sliding sprinting gliding slipping cling
    stamina carry last_vx last_vy""".split()
MOTOR_FILES = ("motor.cpp", "motor_state.hpp", "running.cpp", "walls.cpp")
MOVES = """jump air_jump wall_jump drop dash spring bumper sprint glide ledge_grab pull_up wall_grab
    slip tired crest stomp coyote buffer cut""".split()
ROW = GIVEN + len(RESULTS) - 2


def rows_of(path, length):
    numbers = array("d", path.read_bytes())
    return [numbers[at:at + length] for at in range(0, len(numbers), length)]


def keys_in(path):
    keys = re.findall(r"(?:tuning|physics)\.(\w+)", path.read_text())
    return {re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), key) for key in keys}


class Motors(PortTest):
    def record(self):
        printed = self.output(".", program=os.environ["RECORD_RUNS"])
        self.exercised = set(re.findall(r"(?m)^key (\w+)", printed))
        self.events = Counter(re.findall(r"(?m)^event (\w+)", printed))
        self.runs = {path.stem: rows_of(path, ROW) for path in sorted(self.folder.glob("*.run"))}
        self.assertLessEqual({f"preset-{name}" for name in PRESETS}, set(self.runs))

    def export_every_case(self, engine, options_for=lambda index: ()):
        self.record()
        for index, (name, rows) in enumerate(self.runs.items()):
            self.export(engine, name, "--tuning", f"{name}.json", *options_for(index))
            (self.folder / f"{name}.in").write_bytes(b"".join(row[:GIVEN] for row in rows))

    def assert_replayed(self, converts):
        for name, rows in self.runs.items():
            # Such a number may lose its last digit to a change of units, or to Godot's parser.
            has_long_numbers = re.search(r"\d{13}", (self.folder / f"{name}.json").read_text())
            slack = 1e-9 if converts and has_long_numbers else 0
            results = rows_of(self.folder / f"{name}.out", len(RESULTS))
            self.assertEqual(len(results), len(rows), name)
            for frame, (row, result) in enumerate(zip(rows, results), 1):
                wanted = row[GIVEN:] + row[LAST_VELOCITY]
                errors = (abs(a - b) for a, b in zip(result, wanted))
                if result != wanted and not all(error <= slack for error in errors):
                    self.fail(f"{name}, frame {frame}: {list(zip(RESULTS, result, wanted))}")

    def test_gdscript(self):
        self.export_every_case("godot")
        self.env["CASES"] = " ".join(self.runs)
        self.godot("replay.gd")
        self.assert_replayed(converts=True)

    def test_csharp(self):
        scales = ("16", "100", "18", "7.5")
        self.export_every_case("unity", lambda index: ("--pixels-per-unit", scales[index % 4]))
        tunings = [(self.folder / name / "HangtimeTuning.cs").read_text() for name in self.runs]
        self.write("Cases.cs", "".join(
            f"namespace Case{index} {{\n{text}}}\n" for index, text in enumerate(tunings)))
        motor = "route/HangtimeMotor.cs"
        self.compile_csharp("-target:library", motor)  # it needs nothing of Unity
        self.compile_csharp(motor, "Cases.cs", HERE / "Replay.cs", HERE / "UnityStandIn.cs")
        self.mono(*self.runs)
        self.assert_replayed(converts=True)

    def test_gml(self):
        self.export_every_case("gamemaker")
        self.node("replay.js", *self.runs)
        self.assert_replayed(converts=False)

    def test_every_key_of_the_motor_is_in_each_port_and_matters_in_a_run(self):
        self.record()
        keys = {key for name in MOTOR_FILES for key in keys_in(SOURCE / "src/sim" / name)}
        self.assertEqual(self.exercised, keys)
        motors = list(TEMPLATES.glob("*/*[Mm]otor.*"))
        self.assertEqual(len(motors), 3)
        for motor in motors:
            self.assertEqual(keys - keys_in(motor), set(), motor.name)
        pseudocode = "".join((SOURCE / "docs/porting.md").read_text().split("```")[1::2])
        self.assertEqual(keys - set(re.findall(r"\w+", pseudocode)), set(), "porting.md")

    def test_the_runs_meet_every_contact_and_event(self):
        self.record()
        rows = [row for run in self.runs.values() for row in run]
        for column, name in enumerate(COLUMNS + RESULTS[:-2]):
            usual = 1 if name in ("stamina", "facing") else 0
            self.assertGreater(sum(row[column] != usual for row in rows), 20, name)
        clings = Counter(row[GIVEN + RESULTS.index("cling")] for row in rows)
        self.assertEqual({cling for cling, count in clings.items() if count > 30}, set(range(5)))
        for move in MOVES:
            self.assertGreater(self.events[move], 10, move)

    def test_godot_4_has_the_values_that_godot_3_ran_with(self):
        self.export("godot", "export", "--tuning", "celeste-like")

        def code_for(version):
            text = (self.folder / f"export/godot{version}/hangtime_tuning.gd").read_text()
            return re.findall(r"(?m)^@?(?!@|export_group|extends|#)(.+)$", text)

        self.assertEqual(code_for(4), code_for(3))
        self.assertIn("export var grav := 900.0  # px/s^2", code_for(4))
