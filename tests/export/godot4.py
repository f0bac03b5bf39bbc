"""Finds and starts Godot 4."""

import functools
import os
import shutil
import subprocess

from ports import PortTest


@functools.cache
def find_godot4():
    for program in filter(None, map(shutil.which, ("godot4", "godot"))):
        if subprocess.run([program, "--version"], capture_output=True).stdout.startswith(b"4."):
            return program
    return None


class Godot4Test(PortTest):
    def setUp(self):
        if not find_godot4():
            give_up = self.fail if os.environ.get("HANGTIME_REQUIRE_GODOT4") else self.skipTest
            give_up("there is no Godot 4 on the PATH")
        super().setUp()

    def godot4(self, *arguments):
        """Godot goes on after an error or a warning, and exits with 0."""
        result = self.run_program("--headless", *arguments, program=find_godot4())
        self.assertNotRegex(result.stdout + result.stderr, "ERROR|WARNING")
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout
