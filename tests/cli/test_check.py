"""hangtime check, as a studio's CI would call it."""

import json
import shutil

from harness import SOURCE, ProgramTest

GAP = "P..........G\n####....####\n"
WALLED_IN = "###....\n#P#...G\n#######\n"
# Only a search can tell that spikes shut a goal in.
OPEN_AND_WIDE = "P" + "." * 60 + "\n" + "#" * 59 + "^#\n" + "#" * 59 + "G#\n" + "#" * 61


class Check(ProgramTest):
    def test_the_route_plays_to_the_goal(self):
        room = self.write("gap.txt", GAP)
        line = self.output("check", "--level", room, "--set", "grav=0.5", "--route", "way.txt")
        self.assertRegex(line, r"^gap.txt: reachable in .* tightest jump \d+\+? frames.*\n$")
        trace = self.output("sim", "--level", room, "--set", "grav=0.5", "--inputs", "way.txt")
        self.assertIn("goal", trace.splitlines()[-1])
        self.assertIn(f"({len(trace.splitlines()) - 1} frames)", line)

    def test_the_figure_is_a_lower_bound_until_the_easiest_route_is_settled(self):
        room = self.write("gap.txt", GAP)
        self.assertRegex(self.output("check", room),
                         r"; tightest jump (\d+)\+? frames, at x \d+, y \d+"
                         r"; the easiest route leaves at least \1 frames\n$")
        quick = json.loads(self.output("check", room, "--json"))["levels"][0]["route"]
        self.assertFalse(quick["settled"])
        self.assertRegex(self.output("check", room, "--easiest", "--route", "way.txt"),
                         r"; tightest jump 31\+ frames, at x \d+, y \d+; no easier route found\n$")
        self.assertIn("goal", self.output("sim", "--level", room, "--inputs", "way.txt"))

    def test_the_easiest_route_is_the_same_on_any_number_of_threads(self):
        rooms = [self.write("gap.txt", GAP), self.write("step.txt", "P...G\n...##\n#####\n")]
        outputs = {self.output("check", *rooms, "--easiest", "--json", "--threads", threads)
                   for threads in ("1", "2")}
        self.assertEqual(len(outputs), 1)
        levels = json.loads(outputs.pop())["levels"]
        self.assertEqual([level["route"]["settled"] for level in levels], [True, True])

    def test_one_level_without_a_route_makes_the_answer_no(self):
        rooms = [self.write("gap.txt", GAP), self.write("shut.txt", WALLED_IN), "tiled-example"]
        result = self.run_program("check", *rooms, "--route", "ways")
        self.assertEqual(result.returncode, 1)
        lines = result.stdout.splitlines()
        self.assertEqual([line.split(":")[0] for line in lines], rooms)
        self.assertRegex(lines[1], "no route found; nearest point x 26, y 3., 64.0 px from")
        self.assertEqual(sorted(path.name for path in (self.folder / "ways").iterdir()),
                         ["gap.route", "tiled-example.route"])

    def test_json_is_the_same_on_any_number_of_threads_even_at_the_memory_limit(self):
        rooms = [self.write("gap.txt", GAP), self.write("wide.txt", OPEN_AND_WIDE),
                 "tiled-example", self.write("shut.txt", WALLED_IN)]
        arguments = ["check", *rooms, "--json", "--memory-limit", "0.3", "--threads"]
        outputs = {self.run_program(*arguments, threads).stdout for threads in ("1", "2", "4")}
        self.assertEqual(len(outputs), 1)
        report = json.loads(outputs.pop())
        self.assertFalse(report["all_reachable"])
        gap, wide, *_ = report["levels"]
        self.assertEqual((wide["answer"], wide["limit"]), ("gave_up", "memory"))
        self.assertEqual([jump["tightest"] for jump in gap["route"]["jumps"]], [True])
        self.write("way.txt", gap["route"]["script"])
        self.assertIn("goal", self.output("sim", "--level", rooms[0], "--inputs", "way.txt"))

    def test_a_long_search_shows_progress_and_ends_at_the_time_limit(self):
        rows = ["." * 3000] * 30 + ["P"] + ["#" * 2998 + end for end in ("^#", "G#", "##")]
        result = self.run_program("check", self.write("long.txt", "\n".join(rows)),
                                  "--tuning", "polished", "--time-limit", "1.3")
        self.assertEqual(result.returncode, 1)
        self.assertIn("long.txt: gave up at the time limit; nearest point", result.stdout)
        self.assertRegex(result.stderr, r"long\.txt: searching for [1-9]\d* s")

    def test_a_levels_own_preset_is_applied_only_on_request(self):
        room = self.write("gap.txt", "@preset forgiving\n" + GAP)
        for flags, tuning in [([], "default"), (["--own-preset"], "forgiving")]:
            report = json.loads(self.output("check", room, "--json", *flags))
            self.assertEqual(report["levels"][0]["tuning"], tuning)

    def test_a_bad_level_among_many_leaves_the_others_checked(self):
        result = self.run_program("check", "missing.txt", self.write("gap.txt", GAP))
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stdout, "^missing.txt: not checked\ngap.txt: reachable")
        self.assertIn("missing.txt", result.stderr)

    def test_json_is_whole_when_the_only_level_is_bad(self):
        result = self.run_program("check", "missing.txt", "--json")
        self.assertEqual(result.returncode, 2)
        self.assertEqual(json.loads(result.stdout)["levels"][0]["answer"], "error")

    def test_a_route_replaces_an_old_one_and_goes_into_a_new_folder(self):
        room = self.write("gap.txt", GAP)
        self.write("way.txt", "3 left\n")
        for place, file in [("way.txt", "way.txt"), ("new/", "new/gap.route")]:
            self.output("check", room, "--route", place)
            self.assertIn("goal", self.output("sim", "--level", room, "--inputs", file))

    def test_bad_requests_are_refused_and_nothing_is_replaced(self):
        room = self.write("gap.txt", GAP)
        tuning = self.write("tuning.json", "{}")
        shutil.copytree(SOURCE / "tests/fixtures/tiled", self.folder / "map")
        for arguments, message in [
            ([], "check needs a level"),
            ([self.write("flat.txt", "P\n#\n")], "has no goal"),
            ([room, "--route", room], "would replace a file that is being checked"),
            ([room, "--tuning", tuning, "--route", tuning], "would replace a file"),
            (["map/course.tmx", "--route", "map/tiles.tsx"], "that the level is made from"),
            (["--route", room, "tiled-example"], "would replace a level"),
            (["map"], "map: is a folder"),
            ([self.write("a.txt", "@preset gone\n" + GAP), "--own-preset"], "a.txt: its preset"),
            ([room, "./gap.txt", "--route", "ways"], "two levels would share"),
            ([room, "--threads", "0"], "--threads: expected a whole number"),
        ]:
            self.assert_refused(["check", *arguments], message)
        self.assertEqual((self.folder / room).read_text(), GAP)

    def test_a_files_name_stays_a_comment_in_the_script(self):
        room = self.write("a\n60 left.txt", GAP)
        self.assertEqual(len(self.output("check", room, "--route", "way").splitlines()), 1)
        self.assertIn("goal", self.output("sim", "--level", room, "--inputs", "way"))
