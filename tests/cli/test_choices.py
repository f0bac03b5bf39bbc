"""Roles for kinds of thing and single things, the project's choices file, and doubtful goals."""

import json
import shlex
import shutil
from typing import Any

from harness import ProgramTest

BLOBS = """<object id="2" type="Blob" x="64" y="16" width="16" height="16"/>
<object id="3" type="Blob" name="Big one" x="96" y="16" width="16" height="16"/>"""
DOOR_AND_KEY = """<object id="4" name="Door" x="112" y="16" width="16" height="16"/>
<object id="5" name="Key" x="48" y="0" width="16" height="16"/>"""
FILE = "hangtime-choices.json"


def map_with(objects: str) -> str:
    return f"""<map width="8" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="art" tilewidth="16" tileheight="16" tilecount="2"/>
<layer name="Ground"><data encoding="csv">{"0," * 16}1,1,1,2,1,2,1,1</data></layer>
<objectgroup name="Things"><object id="1" name="Player" x="0" y="16" width="16" height="16"/>
{objects}</objectgroup></map>"""


class Choices(ProgramTest):
    def rows(self, *arguments: str) -> list[str]:
        return str(self.output("level", *arguments)).splitlines()[-2:]

    def described(self, *arguments: str) -> Any:
        return json.loads(self.output("level", *arguments, "--json"))

    def test_a_flag_reaches_a_kind_or_one_thing_and_the_narrowest_wins(self) -> None:
        self.write("a.tmx", map_with(BLOBS))
        for flags, rows in [
            ("--solid blob", ["P...#.#.", "########"]),
            ("--solid 'name:Big one'", ["P.....#.", "########"]),
            ("--ladder object:2 --solid class:Blob", ["P...H.#.", "########"]),
            ("--scenery tile:art:1", ["P.......", "###.#.##"]),
            ("--scenery tile:art:1 --solid cell:Ground:5,2", ["P.......", "###.####"]),
            ("--ladder Blob --solid Blob", ["P...#.#.", "########"]),
            ("--solid Blob --ladder class:Blob", ["P...H.H.", "########"]),
            ("--solid Blob --ladder Blob --solid Blob", ["P...#.#.", "########"]),
            ("--spawn object:2 --goal 'Big one'", ["....P.G.", "########"]),
        ]:
            with self.subTest(flags):
                self.assertEqual(self.rows("a.tmx", "--forget", *shlex.split(flags)), rows)
        self.assert_refused(["level", "a.tmx", "--hazard", "Blub"], "class:Blob (2 objects)")

    def test_saved_choices_hold_for_other_levels_and_other_machines(self) -> None:
        (self.folder / "game/maps").mkdir(parents=True)
        self.write("game/game.tiled-project", "{}")
        for name in "ab":
            self.write(f"game/maps/{name}.tmx", map_with(BLOBS))
        self.output("level", "game/maps/a.tmx", "--solid", "Blob", "--goal", "object:3")
        self.assertFalse((self.folder / "game" / FILE).exists())
        self.output("level", "game/maps/a.tmx", "--save-choices")
        shutil.rmtree(self.folder / "preferences")
        (self.folder / "game").rename(self.folder / "ci")
        self.assertEqual(self.rows("ci/maps/a.tmx")[0], "P...#.G.")
        self.assertEqual(self.rows("ci/maps/b.tmx")[0], "P...#.#.")
        self.assertIn("reachable", self.output("check", "ci/maps/a.tmx"))
        self.assertEqual((self.folder / "ci/maps/a.tmx").read_text(), map_with(BLOBS))
        self.output("level", "ci/maps/b.tmx", "--automatic", "Blob", "--save-choices")
        saved = json.loads((self.folder / "ci" / FILE).read_text())
        self.assertEqual(saved["roles"], {})
        self.assertEqual(saved["levels"], {"maps/a.tmx": {"roles": {"object:3": "goal"}}})

    def test_a_damaged_file_is_refused_and_kept(self) -> None:
        self.write("a.tmx", map_with(BLOBS))
        text = '{"roles": {"class:Blob": "deadly"}}'
        self.write(FILE, text)
        self.assert_refused(["check", "a.tmx"], "one of solid, one-way")
        self.assert_refused(["level", "a.tmx", "--solid", "Blob", "--save-choices"], FILE)
        self.assert_refused(["export", "-o", FILE], "a project's choices")
        self.assertEqual((self.folder / FILE).read_text(), text)
        self.assert_refused(["level", "tiled-example", "--save-choices"], "has no project")

    def test_a_guessed_goal_and_what_was_left_out_are_said(self) -> None:
        self.write("a.tmx", map_with(DOOR_AND_KEY))
        line = self.output("check", "a.tmx")
        self.assertIn("; the goal is a guess (Door); took no account of 1 key", line)
        checked = json.loads(self.output("check", "a.tmx", "--json"))["levels"][0]
        self.assertEqual((checked["goal_is_a_guess"], checked["unmodelled"][0]), (True, "1 key"))
        flag = shlex.split(checked["goal_candidates"][0]["flag"])
        settled = self.described("a.tmx", *flag)
        self.assertEqual(settled["goals"], [{"x": 120, "y": 32}])
        self.assertFalse(settled["goal_is_a_guess"])

    def test_with_no_goal_each_candidate_comes_with_a_flag_that_works(self) -> None:
        self.write("a.tmx", map_with(BLOBS))
        candidates = self.described("a.tmx")["goal_candidates"]
        self.assertEqual(sorted(one["x"] for one in candidates), [72, 104])
        for one in candidates:
            self.assert_refused(["check", "a.tmx"], one["flag"])
        for one in candidates:
            level = self.described("a.tmx", "--forget", *shlex.split(one["flag"]))
            self.assertEqual(level["goals"], [{"x": one["x"], "y": one["y"]}])
