"""What the tests of the exports share: exporting, and starting each runtime."""

import os
from pathlib import Path

from harness import SOURCE, ProgramTest

HERE = Path(__file__).resolve().parent
TEMPLATES = SOURCE / "assets/exports"
RELEASED_BODIES = SOURCE / "tests/fixtures/released/bodies-1"
PRESETS = sorted(path.stem for path in (SOURCE / "config/presets").glob("*.json"))


class PortTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.env["HOME"] = str(self.folder)  # Godot and Mono keep files there
        self.env["LANG"] = self.env["LC_ALL"] = "C.UTF-8"
        self.env["NODE_PATH"] = os.environ.get("NODE_PATH", "/usr/share/nodejs")

    def export(self, engine, folder, *options):
        self.output("export", "--to", engine, "-o", folder, *options)

    def put_released_body(self, engine, folder, edit=""):
        """Returns the text of each file."""
        texts = {}
        for path in (RELEASED_BODIES / engine).rglob("*.txt"):
            name = path.relative_to(RELEASED_BODIES / engine).with_suffix("")
            target = self.folder / folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            texts[target] = path.read_text().replace("\n", f"{edit}\n", 1)
            target.write_text(texts[target])
        self.assertEqual(len(texts), 2)
        return texts

    def godot(self, script, *options, rate=50):
        """Godot goes on after a script's error, and exits with 0."""
        self.write("project.godot", f"[physics]\ncommon/physics_fps={rate}\n")
        self.write(script, (HERE / script).read_text())
        result = self.run_program(*options, "--script", script, program="godot3-server")
        self.assertNotIn("SCRIPT ERROR", result.stderr)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def node(self, script, *arguments):
        return self.output(HERE / script, *arguments, program="node")

    def compile_csharp(self, *arguments):
        result = self.run_program("-warnaserror", "-out:port.exe", *arguments, program="mcs")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def mono(self, *arguments):
        return self.output("port.exe", *arguments, program="mono")
