"""Finds and starts Godot 4."""

import functools
import json
import os
import re
import shutil
import subprocess

from courses import buttons_of, offset_of, platforms_of, spawn_of, tiles_of
from ports import HERE, PortTest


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
        complaints = re.findall(r".*(?:ERROR|WARNING).*\n.*", result.stdout + result.stderr)
        self.assertFalse(complaints[:5])
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def play(self, scenes, rate=60, fps=None, settings=""):
        """What scenes4.gd saw of each scene: ticks, frames, signals and rate."""
        self.write("project.godot", f"[physics]\ncommon/physics_ticks_per_second={rate}\n"
                                    f"common/physics_jitter_fix=0\n{settings}")
        self.write("scenes.json", json.dumps(scenes))
        self.write("scenes4.gd", (HERE / "scenes4.gd").read_text())
        frames = sum(len(scene["buttons"]) + 2 for scene in scenes) * (fps or rate) // rate + 10
        self.godot4("--fixed-fps", str(fps or rate), "--quit-after", str(frames),
                    "--script", "scenes4.gd")
        seen = json.loads((self.folder / "seen.json").read_text())
        self.assertEqual([len(one["ticks"]) for one in seen],
                         [len(scene["buttons"]) for scene in scenes])
        return seen


def scene_of(room, script, export="export", rate=60, **more):
    """The script counts in ticks, of which there are `rate` in a second."""
    buttons = buttons_of(script)
    clocks = [60 * (tick + 1) / rate for tick in range(len(buttons))]
    platforms = [{**platform._asdict(), "path": [offset_of(platform, clock) for clock in clocks]}
                 for platform in platforms_of(room)]
    return {"export": export, "spawn": spawn_of(room), "tiles": list(tiles_of(room)),
            "platforms": platforms, "buttons": buttons, **more}
