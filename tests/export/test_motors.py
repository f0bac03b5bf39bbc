"""Feeds each exported motor the inputs and contacts of recorded runs of the C++ step."""

import os
import re
from array import array

from harness import SOURCE
from ports import HERE, PRESETS, TEMPLATES, PortTest

# A row of a run: 7 of input, 10 of contacts before the move and 10 after, then whether the body was
# launched (1) or respawned (2), its velocity and its steering lock. A port is given these.
GIVEN = 31
LAST_VELOCITY = slice(28, 30)
# The rest of the row is what `drive` left. A port reports that, then its last velocity.
RESULTS = "vx vy jumped dashed dropped facing climbing sliding last_vx last_vy".split()
ROW = GIVEN + len(RESULTS) - 2


def rows_of(path, length):
    numbers = array("d", path.read_bytes())
    return [numbers[at:at + length] for at in range(0, len(numbers), length)]


def keys_in(path):
    keys = re.findall(r"(?:tuning|physics)\.(\w+)", path.read_text())
    return {re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), key) for key in keys}


class Motors(PortTest):
    def record(self):
        self.exercised = set(self.output(".", program=os.environ["RECORD_RUNS"]).split())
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
        keys = keys_in(SOURCE / "src/sim/motor.cpp") | keys_in(SOURCE / "src/sim/motor_state.hpp")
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
        for column in range(ROW):
            self.assertGreater(sum(row[column] != 0 for row in rows), 30, column)

    def test_godot_4_has_the_values_that_godot_3_ran_with(self):
        self.export("godot", "export", "--tuning", "celeste-like")

        def code_for(version):
            text = (self.folder / f"export/godot{version}/hangtime_tuning.gd").read_text()
            return re.findall(r"(?m)^@?(?!@|export_group|extends|#)(.+)$", text)

        self.assertEqual(code_for(4), code_for(3))
        self.assertIn("export var grav := 900.0  # px/s^2", code_for(4))
