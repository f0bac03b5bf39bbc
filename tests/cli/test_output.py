"""What the commands' output may replace."""

import json
import shutil

from harness import SOURCE, ProgramTest

ROOM = "P..G\n####\n"
REPLAY = '{"format": "hangtime-replay", "level": "playground", "steps": [{"frames": 1}]}'
SOLVE = ["solve", "--jump-height", "56"]
WRITERS = [["export", "-o"], [*SOLVE, "-o"], ["check", "checked.txt", "--route"]]
MEBIBYTE = 1 << 20


class Output(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("checked.txt", ROOM)

    def read(self, name):
        return (self.folder / name).read_bytes()

    def assert_kept_until_forced(self, arguments, name):
        before = self.read(name)
        self.assert_refused([*arguments, name], "give --force")
        self.assertEqual(self.read(name), before)
        self.output(*arguments, name, "--force")
        self.assertNotEqual(self.read(name), before)
        (self.folder / name).write_bytes(before)

    def test_no_command_replaces_a_level_or_a_replay_unless_forced(self):
        names = [self.write("room.txt", ROOM), self.write("run.json", REPLAY)]
        for arguments in WRITERS:
            for name in names:
                with self.subTest(arguments=arguments, name=name):
                    self.assert_kept_until_forced(arguments, name)
        self.assert_kept_until_forced(["export", "--level", "room.txt", "-o"], "room.txt")

    def test_they_are_known_by_their_contents_even_when_damaged(self):
        tiled = SOURCE / "tests/fixtures/tiled"
        sources = [*tiled.glob("*.t*x"), tiled / "tiles.png", tiled / "converted/csv.tmj",
                   SOURCE / "assets/levels/ldtk-example.ldtk"]
        names = [shutil.copy(source, self.folder / f"{source.name}.bak") for source in sources]
        texts = ["\ufeff; mine\r\nP?.G\r\n####\r\n", "....\n####", "{.P\n###", "PG", "<P\n##",
                 REPLAY[:50], '// mine\n{"level": "playground", "steps": []}', '{"tilewidth": 16, ']
        names += [self.write(f"{number}.out", text) for number, text in enumerate(texts)]
        (self.folder / "link.json").symlink_to(self.write("cut.ldtk", "{"))
        for name in [*names, "link.json"]:
            with self.subTest(name):
                self.assert_refused(["export", "-o", name], "give --force")

    def test_a_file_that_the_level_names_is_kept_whatever_it_holds(self):
        shutil.copytree(SOURCE / "tests/fixtures/tiled", self.folder / "game")
        image = self.write("game/sky.png", "a picture in some other format")
        self.assert_kept_until_forced(["export", "--level", "game/course.tmx", "-o"], image)

    def test_any_other_file_is_replaced_in_silence(self):
        texts = ["", "old", "# a route\n3 left\n", '{"grav": 1}', '{"grav": ', "<html></html>",
                 '{"notes": "' + "#." * 99 + '",\n"grav": 1}', "a\0b"]
        for text in texts:
            with self.subTest(text):
                result = self.run_program("export", "-o", self.write("out.txt", text))
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                self.assertEqual(json.loads(self.read("out.txt"))["grav"], 0.35)

    def test_dropping_a_tunings_comments_gets_a_warning(self):
        for arguments in WRITERS:
            result = self.run_program(*arguments, self.write("t.json", '// why\n{"grav": 1}'))
            self.assertEqual(result.returncode, 0)
            self.assertIn("t.json: its comments were dropped", result.stderr)

    def test_stdout_by_any_name_is_added_to(self):
        (self.folder / "link").symlink_to("/dev/stdout")
        exported = self.output("export")
        for name in ("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link"):
            with open(self.folder / self.write("log", ROOM), "a") as log:
                self.output("export", "-o", name, stdout=log)
                log.write("after")
            self.assertEqual(self.read("log").decode(), ROOM + exported + "after")
        self.assertEqual(self.output("export", "-o", "/dev/stdout"), exported)

    def test_a_link_to_a_missing_file_is_followed(self):
        (self.folder / "sub").mkdir()
        (self.folder / "first").symlink_to("sub/second")
        (self.folder / "sub/second").symlink_to("t.json")
        self.output("export", "-o", "first")
        self.assertEqual(json.loads(self.read("sub/t.json"))["grav"], 0.35)
        (self.folder / "loop").symlink_to("loop")
        (self.folder / "astray").symlink_to("no/such.json")
        for name in ("loop", "astray"):
            self.assert_refused(["export", "-o", name], "can't write it")
        for name in ("first", "sub/second", "loop", "astray"):
            self.assertTrue((self.folder / name).is_symlink())

    def test_what_is_exported_can_be_opened_again(self):
        room_for_notes = MEBIBYTE - len(self.output("export")) - len('  "notes": "",\n')
        self.write("t.json", json.dumps({"notes": "x" * room_for_notes}))
        self.output("export", "--tuning", "t.json", "-o", "t.json")
        self.assertEqual(len(self.read("t.json")), MEBIBYTE)
        self.output("measure", "--tuning", "t.json")

        text = json.dumps({"notes": "x" * (room_for_notes + 2)})
        tuning = ["--tuning", self.write("t.json", text)]
        self.assert_refused(["export", *tuning], "2 bytes over the 1 MiB")
        self.assert_refused([*SOLVE, *tuning, "-o", "t.json"], "Shorten its notes")
        self.assertEqual(self.read("t.json").decode(), text)

    def test_solve_writes_what_it_would_print_and_nothing_for_a_no(self):
        self.assertEqual(self.output(*SOLVE, "-o", "t.json"), "")
        solved = self.read("t.json").decode()
        self.assertEqual((self.output(*SOLVE), self.output(*SOLVE, "-o", "-")), (solved, solved))
        result = self.run_program(*SOLVE, "--set", "max_rise=1", "-o", "t.json")
        self.assertEqual((result.returncode, self.read("t.json").decode()), (1, solved))
