"""Runs the built program, whose path ctest gives in HANGTIME."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["HANGTIME"])
SOURCE = Path(__file__).resolve().parents[2]
ROUTE = SOURCE / "tests/fixtures/foxglove-ridge.route"


def control_place(control_map, name, share=0.5):
    """Finds a control in the text that HANGTIME_CONTROL_MAP asks for. None if it is not there."""
    for line in control_map.splitlines():
        left, top, right, bottom, its_name = line.split(" ", 4)
        if its_name == name:
            x = int(left) + share * (int(right) - int(left))
            return round(x), (int(top) + int(bottom)) // 2
    return None


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


class ProgramTest(unittest.TestCase):
    """Each test has a working folder and preferences of its own, and no display."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="hangtime größe ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        foreign = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
        self.env = {name: value for name, value in os.environ.items() if name not in foreign}
        self.env["XDG_DATA_HOME"] = str(self.folder / "preferences")
        self.env["SDL_AUDIODRIVER"] = "dummy"
        self.env["LSAN_OPTIONS"] = f"suppressions='{SOURCE}/tests/support/leaks.supp'"

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def run_program(self, *arguments, program=PROGRAM, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.run(
            [program, *arguments], cwd=self.folder, env=self.env, encoding="utf-8", timeout=120,
            **options,
        )

    def output(self, *arguments, **options):
        result = self.run_program(*arguments, **options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def assert_refused(self, arguments, message, **options):
        result = self.run_program(*arguments, **options)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertFalse(result.stdout)
        self.assertEqual(result.stderr.count("hangtime: error: "), 1, result.stderr)
        self.assertIn(message, result.stderr)
