"""The Windows zip, unpacked and run under Wine. HANGTIME is the native program to compare with."""

import json
import os
import re
import struct
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

from harness import PROGRAM, SOURCE, control_place, wait_for

PACKAGE = SOURCE / "build/dist/hangtime-windows.zip"
SYSTEM_LIBRARIES = {
    "advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi", "shell32",
    "user32", "version", "winmm",
}
ODD_NAME = "größe 跳 🦊"
FUR = bytes.fromhex("2f50c4")  # as the framebuffer has it


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def native(*words):
    return subprocess.check_output([PROGRAM, *words], cwd=SOURCE, stderr=subprocess.DEVNULL)


class UnderWine(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve()
        cls.game = cls.root / ODD_NAME
        with zipfile.ZipFile(PACKAGE) as package:
            package.extractall(cls.game)
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24",
             "-fbdir", cls.root], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        (cls.root / "home").mkdir()
        cls.env = {
            **os.environ, "DISPLAY": ":" + server.stdout.readline().decode().strip(),
            "HOME": str(cls.root / "home"), "WINEPREFIX": str(cls.root / "wine"),
            "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8", "SDL_AUDIODRIVER": "dummy",
        }
        # Wine's services outlive the command that starts them, and must not hold a test's pipes.
        quiet = {"env": cls.env, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        (cls.root / "wine").mkdir()
        subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--wait"], **quiet)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"], **quiet)
        subprocess.run(["wineboot", "--init"], check=True, **quiet)

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix=ODD_NAME, dir=self.root)
        self.folder = Path(self.enterContext(scratch))

    def hangtime(self, *words, program="hangtime.com", cwd=None):
        return subprocess.run(
            ["wine", self.game / program, *words], env=self.env, cwd=cwd or self.folder,
            capture_output=True, timeout=120, check=False)

    def output(self, *words, **options):
        result = self.hangtime(*words, **options)
        self.assertEqual(result.returncode, 0, result.stderr.decode())
        return result.stdout

    def test_the_zip_is_small_and_whole(self):
        self.assertLess(PACKAGE.stat().st_size, 10e6)
        licences = (self.game / "licences.txt").read_text()
        for name in ("Hangtime", "SDL2", "Dear ImGui", "zstd", "MinGW-w64", "GCC runtime"):
            self.assertIn(f"== {name} ==", licences)
        headers = subprocess.check_output(
            ["x86_64-w64-mingw32-objdump", "-p", self.game / "hangtime.exe"], text=True)
        self.assertIn("(Windows GUI)", headers)
        needed = set(re.findall(r"dll name: (\w+)", headers.lower()))
        self.assertLessEqual({"kernel32"}, needed)
        self.assertLessEqual(needed, SYSTEM_LIBRARIES)
        icon_group, manifest = "0x00000e", "0x000018"
        for resource in (icon_group, manifest):
            self.assertIn(f"Entry: ID: {resource}", headers)
        self.assertIn(b"PerMonitorV2", (self.game / "hangtime.exe").read_bytes())

    def test_traces_measurements_and_routes_are_the_same_bit_for_bit(self):
        for words in json.loads((SOURCE / "tests/fixtures/golden-commands.json").read_text()):
            with self.subTest(words):
                ours = subprocess.run([PROGRAM, *words], cwd=SOURCE, capture_output=True)
                theirs = self.hangtime(*words, cwd=SOURCE)
                self.assertEqual(ours.returncode, 1 if "--suggest" in words else 0)
                self.assertEqual((theirs.returncode, theirs.stdout), (ours.returncode, ours.stdout))

    def test_both_programs_give_their_output_and_status(self):
        (self.folder / "walled.txt").write_text("####\nP#G#\n####")
        for program in ("hangtime.com", "hangtime.exe"):
            self.assertEqual(self.output("--version", program=program), native("--version"))
            self.assertEqual(self.hangtime("check", "walled.txt", program=program).returncode, 1)
            refusal = self.hangtime("level", "跳.txt", program=program)
            self.assertEqual(refusal.returncode, 2)
            self.assertIn("hangtime: error: 跳.txt: no such file", refusal.stderr.decode())

    def test_a_batch_file_finds_the_command_and_its_status(self):
        (self.folder / "run.bat").write_text(
            "@echo off\nhangtime measure > out.json\nhangtime --bad\nexit /b %errorlevel%\n",
            newline="\r\n")
        result = subprocess.run(
            ["wine", "cmd", "/c", "run.bat"], cwd=self.folder, capture_output=True, check=False,
            env={**self.env, "WINEPATH": windows_path(self.game)})
        self.assertEqual(result.returncode, 2)
        self.assertEqual((self.folder / "out.json").read_bytes(), native("measure"))

    def test_any_letters_may_be_in_a_path_and_a_write_replaces_the_whole_file(self):
        path = self.folder / f"{ODD_NAME}.json"
        self.output("export", "--set", "grav=0.5", "-o", path.name)
        change = "--set", "max_speed=2"
        self.output("export", "--tuning", path.name, *change, "-o", windows_path(path))
        self.assertEqual(path.read_bytes(), native("export", "--set", "grav=0.5", *change))
        self.assertEqual(list(self.folder.iterdir()), [path])

        subprocess.run(["cp", "-r", SOURCE / "tests/fixtures/tiled", self.folder / "跳"], check=True)
        verdict = self.output("check", "跳\\*.tmx", "--tuning", "polished")
        self.assertIn("跳/course.tmx: reachable", verdict.decode())

    def test_an_engine_export_is_the_same_and_can_be_repeated(self):
        for _ in range(2):
            self.output("export", "--to", "godot", "-o", "ours")
        native("export", "--to", "godot", "-o", self.folder / "native")
        subprocess.run(["diff", "-r", "ours", "native"], cwd=self.folder, check=True)

    def test_shipped_files_are_kept_whatever_the_letter_case(self):
        path = windows_path(self.game) + "\\SHARE\\Hangtime\\CONFIG\\presets\\ice.json"
        self.assertIn(b"never overwritten", self.hangtime("export", "-o", path).stderr)

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)
        time.sleep(0.4)

    def fox(self):
        screen = (self.root / "Xvfb_screen0").read_bytes()
        header_size, colours = struct.unpack_from(">I72xI", screen)  # the xwd format
        at = screen.find(FUR, header_size + 12 * colours)
        return at > 0 and (at - header_size - 12 * colours) // 4 % 1280

    def place_of(self, name, share=0.5):
        path = self.root / "controls"
        return wait_for(
            lambda: path.exists() and control_place(path.read_text(), name, share), name)

    def test_a_double_click_plays_and_exports_to_documents(self):
        env = {**self.env, "HANGTIME_CONTROL_MAP": windows_path(self.root / "controls"),
               "SDL_RENDER_DRIVER": "software"}
        game = subprocess.Popen(["wine", "hangtime.exe"], cwd=self.game, env=env)
        self.addCleanup(game.wait)
        self.addCleanup(game.terminate)
        start = wait_for(self.fox, "the first frame", seconds=60)
        self.xdotool("search", "--name", "^Hangtime$", "windowmove", 0, 0, "windowfocus")
        self.xdotool("mousemove", *self.place_of("Gravity slider"), "sleep", 0.3, "mousedown", 1)
        past_the_end = self.place_of("Gravity slider", -0.1)
        self.xdotool("mousemove", *past_the_end, "sleep", 0.3, "mouseup", 1)
        self.xdotool("keydown", "d")
        wait_for(lambda: self.fox() > start + 60, "a run")
        self.xdotool("keyup", "d", "key", "ctrl+s")
        users = self.root / "wine/drive_c/users"
        user = next(path for path in users.iterdir() if path.name != "Public")
        exported = user / "Documents/tuning.json"
        wait_for(exported.exists, "the export")
        self.assertEqual(json.loads(exported.read_text())["grav"], 0.02)

        exported.write_text('{"grav": 0.5}')
        wait_for(lambda: "Reloaded" in (self.root / "controls").read_text(), "the reload")
        self.xdotool("key", "ctrl+o")
        self.xdotool("mousemove", *self.place_of(r'"Z:\\"'), "sleep", 0.3, "click", 1)
        self.place_of("tmp/")
