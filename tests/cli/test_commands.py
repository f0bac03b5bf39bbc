import json
import resource
from xml.etree import ElementTree

from harness import ROUTE, SOURCE, ProgramTest


class Commands(ProgramTest):
    def test_help_and_version(self):
        self.assertIn("measure", self.output("--help"))
        self.assertIn("--inputs", self.output("sim", "--help"))
        self.assertRegex(self.output("--version"), r"^hangtime \d+\.\d+\.\d+\n$")

    def test_sim_prints_a_row_after_each_step(self):
        room, script = self.write("room.txt", "P.\n##"), self.write("in.txt", "1\n1 right jump")
        self.assertEqual(
            self.output("sim", "--level", room, "--inputs", script, "--set", "grav=0.5"),
            "frame,x,y,vx,vy,grounded,events\n1,8,16,0,0,1,\n2,8.4,10,0.4,-6,0,jump\n",
        )

    def test_sim_lists_detail_events_only_on_request(self):
        sim = ["sim", "--level", self.write("room.txt", "P*\n##")]
        sim += ["--inputs", self.write("in.txt", "1 right jump\n1 dash"), "--set", "dash_speed=8"]
        self.assertRegex(self.output(*sim), r",jump\n.*,dash\n$")
        self.assertRegex(self.output(*sim, "--all-events"), r",jump\n.*,dash\+berry\n$")

    def test_sim_reports_in_the_levels_pixels_and_measure_in_the_tunings(self):
        script = self.write("in.txt", "1 right")
        row = self.output("sim", "--inputs", script, "--set", "tile_size=32").splitlines()[1]
        self.assertEqual(row.split(",")[3], "0.2")
        measured = json.loads(self.output("measure", "--set", "tile_size=32"))
        self.assertEqual(measured["jump_height"], 57.15)

    def test_sets_apply_in_order_on_top_of_the_tuning(self):
        arguments = "--set grav=1 export --tuning ICE --set grav=2 --set max_fall=3 --to json"
        tuning = json.loads(self.output(*arguments.split()))
        self.assertEqual((tuning["grav"], tuning["max_fall"], tuning["accel"]), (2, 3, 0.05))

    def test_export_then_load_gives_the_same_trace(self):
        tuning = ["--tuning", "arcade", "--set", "accel=0.30000000000000004"]
        self.assertEqual(self.output("export", *tuning, "-o", "größe.json"), "")
        sim = ["sim", "--level", "foxglove-ridge", "--inputs", ROUTE]
        self.assertEqual(self.output(*sim, "--tuning", "größe.json"), self.output(*sim, *tuning))

    def test_solve_prints_a_tuning_that_measures_as_targeted(self):
        args = "solve --tuning polished --jump-height 56 --frames-to-apex 18 --stop-distance 4"
        solved = self.write("t.json", self.output(*args.split()))
        measured = json.loads(self.output("measure", "--tuning", solved))
        self.assertAlmostEqual(measured["jump_height_tiles"], 3.5, delta=0.0001)
        self.assertAlmostEqual(measured["stop_distance"], 4, delta=0.001)
        self.assertEqual(measured["frames_to_apex"], 18)

    def test_solve_for_a_distance_keeps_a_height_that_is_given_with_it(self):
        self.output("solve", "--jump-distance", "96", "--jump-height", "48", "-o", "t.json")
        measured = json.loads(self.output("measure", "--tuning", "t.json"))
        self.assertAlmostEqual(measured["jump_distance"], 96, delta=0.001)
        self.assertAlmostEqual(measured["jump_height"], 48, delta=0.001)
        self.assert_refused(["solve", "--jump-distance", "9", "--widest-gap", "9"], "excludes")

    def test_the_sheet_has_the_figures_and_a_name_stays_text(self):
        name = "<script>&größe"
        self.write("t.json", json.dumps({"name": name, "air_jumps": 1}))
        printed = self.output("measure", "--tuning", "t.json", "--sheet", "s.svg")
        self.assertEqual(printed, self.output("measure", "--tuning", "t.json"))
        texts = [node.text for node in ElementTree.parse(self.folder / "s.svg").getroot()]
        for text in (name, "57.15 px", "7 up", "9.7", "0.35 px/frame²"):
            self.assertIn(text, texts)
        self.write("odd.json", json.dumps({"name": "\x01\uffff]]>", "grav": 0}))
        self.output("measure", "--tuning", "odd.json", "--sheet", "s.svg")
        page = ElementTree.parse(self.folder / "s.svg").getroot()
        self.assertIn("no reach chart", "".join(page.itertext()))
        self.assert_refused(["measure", "--sheet", "t.json"], "ends in .svg")

    def test_an_impossible_target_is_a_reason_and_exit_1(self):
        result = self.run_program("solve", "--jump-height", "200", "--set", "max_rise=4")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("max_rise", result.stderr)

    def test_sim_plays_a_replay_with_its_edits_unless_told_otherwise(self):
        self.write("room.txt", "P.\n##")
        steps = [{"dir": 0.5}, {"dir": 1, "set": {"accel": 1}}]
        replay = {"level_file": "room.txt", "tuning": {"accel": 0.5}, "steps": steps}
        sim = ["sim", "--replay", self.write("r.json", json.dumps(replay))]

        def speeds(*more):
            return [row.split(",")[3] for row in self.output(*sim, *more).splitlines()[1:]]

        self.assertEqual(speeds(), ["0.25", "1.25"])
        self.assertEqual(speeds("--set", "accel=2"), ["1", "3"])
        self.assertEqual(speeds("--set", "max_speed=1"), ["0.25", "1"])
        self.assertEqual(speeds("--tuning", "instant"), ["1.75", "3.5"])
        self.write("r.json", json.dumps({**replay, "level_fingerprint": "0123"}))
        self.assertIn("r.json: the level has changed", self.run_program(*sim).stderr)

    def test_warnings_stay_off_stdout(self):
        result = self.run_program("export", "--tuning", self.write("t.json", '{"gravity": 1}'))
        self.assertEqual((result.returncode, json.loads(result.stdout)["gravity"]), (0, 1))
        self.assertIn('nearest known key is "grav"', result.stderr)

    def test_bad_input_is_one_message_and_exit_2(self):
        self.write("bad.txt", "1 right\n2 hop")
        self.write("bad.json", '{"grav": []}')
        for arguments, message in [
            ("measure --tuning bad.json", 'bad.json: key "grav": expected a number'),
            ("measure --tuning icy", "default, earth, forgiving, ice"),
            ("measure --tuning no/such.json", "no/such.json: can't read it"),
            ("measure --set gravity=1", '"grav"'),
            ("measure --frob", "--frob"),
            ("sim", "--inputs"),
            ("solve", "needs an outcome"),
            ("solve --jump-height nan", "--jump-height: expected a number from 0.01"),
            ("solve --frames-to-apex 2.5", "expected a whole number from 1 to 600"),
            ("sim --inputs bad.txt", "bad.txt:2: expected"),
            ("export --to cobol", "cobol"),
            ("export -o no/such.json", "no/such.json: can't write it: No such file"),
            ("--level bad.txt", "bad.txt:1: "),
            ("--bindings bad.txt", "bad.txt:1: expected valid JSON"),
            ("", "needs a display"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments.split(), message)
        self.assert_refused(["export", "-o", ""], "expected a value")
        sheet = str(SOURCE / "assets/sprites/scout.json")
        self.assert_refused(["measure", "--tuning", sheet], "describes a sprite sheet")

    def test_a_failed_write_leaves_the_old_file_whole(self):
        def allow_100_bytes():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.write("t.json", "old")
        self.assert_refused(["export", "-o", "t.json"], "too large", preexec_fn=allow_100_bytes)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["old"])

    def test_a_full_stdout_is_a_failed_write(self):
        with open("/dev/full", "w") as full:
            self.assert_refused(["measure"], "No space left", stdout=full)
