"""Tiled and LDtk levels on the command line."""

import json
from concurrent.futures import ThreadPoolExecutor

from harness import SOURCE, ProgramTest

UNMARKED = """<map width="2" height="2" tilewidth="32" tileheight="32">
<layer name="{0}"><data encoding="csv">0,0,1,1</data></layer>
<layer name="Layer 2"><data encoding="csv">1,0,0,0</data></layer></map>"""


class Levels(ProgramTest):
    def described(self, *arguments):
        return json.loads(self.output("level", *arguments, "--json"))

    def test_a_text_room_is_described_without_touching_preferences(self):
        room = self.write("room.txt", "..G\n.P=\n###\n")
        self.assertEqual(self.output("level", room).splitlines()[1:], ["..G", ".P=", "###"])
        level = self.described(room)
        self.assertEqual((level["width"], level["height"], level["tile_size"]), (48, 48, 16))
        self.assertEqual(level["spawn"], {"x": 24, "y": 32})
        self.assertFalse((self.folder / "preferences").exists())
        self.assert_refused(["level", room, "--solid", "A"], "this is a text room")

    def test_it_says_what_was_understood_and_ignored(self):
        text = self.output("level", SOURCE / "tests/fixtures/tiled/course.tmx")
        self.assertIn("; ladder: layer Extras/Ladders, by its name\n", text)
        self.assertIn("; ignored: layer Decor, 9 tiles\n", text)
        self.assertIn("\n.P..../#\\..^.....H.^^.G.\n########################\n", text)
        self.assertEqual(self.described("ldtk-example")["picks"], ["Mouth+", "Mouth", "Shaft"])
        self.assertEqual(self.described("ldtk-example", "--pick", "Shaft")["width"], 352)

    def test_it_asks_for_a_flag_and_remembers_it(self):
        level = self.write("map.tmx", UNMARKED.format("{}%s"))
        script = self.write("script", "1")
        self.assert_refused(["level", level], "--solid LAYER:\n  {}%s (2 tiles)\n  Layer 2")
        row = self.output("sim", "--level", level, "--inputs", script, "--solid", "{}%s")
        self.assertEqual(row.splitlines()[1], "1,16,32,0,0,1,")
        self.assert_refused(["sim", "--level", level, "--inputs", script], "--solid LAYER")
        self.described(level, "--solid", "{}%s", "--spawn", "50,3")
        self.assertEqual(self.described(level)["spawn"], {"x": 50, "y": 32})
        self.assertIn("1,50,32", self.output("sim", "--level", level, "--inputs", script))
        self.assert_refused(["level", level, "--forget"], "--solid LAYER")
        self.assertEqual((self.folder / level).read_text(), UNMARKED.format("{}%s"))

    def test_runs_at_the_same_time_keep_each_others_choices(self):
        levels = [self.write(f"{number}.tmx", UNMARKED.format("Ground")) for number in range(8)]
        runs = [(level, flag, "50,3") for level in levels for flag in ("--spawn", "--goal")]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda run: self.described(*run), runs))
        stored = json.loads((self.folder / "preferences/hangtime/level-choices.json").read_text())
        self.assertEqual(stored["levels"], [
            {"file": str(self.folder / level), "spawn": [50, 3], "goal": [50, 3]}
            for level in levels
        ])

    def test_bad_flags_are_refused(self):
        self.assert_refused(["level", "tiled-example", "--spawn", "3"], "expected X,Y")
        self.assert_refused(["level", "tiled-example", "--pick", "A"], "is for LDtk projects")
        self.assert_refused(["export", "--solid", "A"], "need the --level")

    def test_a_jump_is_as_many_tiles_high_and_an_export_is_in_the_levels_pixels(self):
        level = self.write("map.tmx", UNMARKED.format("Ground"))
        trace = self.output("sim", "--level", level, "--inputs", self.write("script", "40 jump"))
        top = min(float(row.split(",")[2]) for row in trace.splitlines()[1:])
        self.assertAlmostEqual(32 - top, 2 * 57.15)
        tuning = json.loads(self.output("export", "--level", level))
        self.assertEqual((tuning["tile_size"], tuning["grav"], tuning["jump_cut"]), (32, 0.7, 0.45))
        self.assert_refused(["export", "--level", level, "--set", "tile_size=1",
                             "--set", "max_fall=900"], "max_fall would be 28800")
