"""What hangtime check says would mend a level with no route."""

import json

from harness import ProgramTest

# The ledge is 64 px up, and the default jump rises 57.15 px.
LEDGE = "#####\n#...#\n#..G#\n#.###\n#.###\n#.###\n#P###\n#####\n"
SEALED = "#####\n#P#G#\n#####\n"
SLOW = ["--set", "max_speed=1", "--set", "jump_cut=1", "--set", "coyote_frames=0"]


class Suggest(ProgramTest):
    def test_the_line_names_the_jump_that_falls_short_and_its_script_plays_it(self):
        room = self.write("ledge.txt", LEDGE)
        self.assertRegex(self.run_program("check", room, *SLOW).stdout,
                         r"; the jump from x \d+, y 112 to the floor at x 32, y 48 is "
                         r"6\.[89] px too low\n$")
        level = json.loads(self.run_program("check", room, "--json", *SLOW).stdout)["levels"][0]
        self.assertNotIn("suggestions", level)
        shortfall = level["shortfall"]
        self.assertAlmostEqual(shortfall["up"], 6.85)
        self.write("jump.txt", shortfall["script"])
        trace = self.output("sim", "--level", room, "--inputs", "jump.txt", *SLOW)
        x, y = trace.splitlines()[-1].split(",")[1:3]
        self.assertAlmostEqual(float(x), shortfall["nearest"]["x"])
        self.assertAlmostEqual(float(y), 112 - 57.15)

    def test_each_suggestion_is_listed_with_its_flags(self):
        rooms = [self.write("ledge.txt", LEDGE), self.write("sealed.txt", SEALED)]
        result = self.run_program("check", *rooms, "--suggest", *SLOW)
        self.assertEqual(result.returncode, 1)
        lines = result.stdout.splitlines()
        self.assertEqual(lines[1], "  Jump speed 6.5 to 6.9 px/frame: --set jump_speed=6.9")
        self.assertIn("  One air jump: --set air_jumps=1 --set air_jump_scale=0.9", lines)
        self.assertEqual(lines[-1], "  found no single change that helps")

    def test_each_script_plays_with_its_flags_on_any_number_of_threads(self):
        room = self.write("ledge.txt", LEDGE)
        arguments = ["check", room, self.write("open.txt", "PG\n##\n"), "--suggest", "--json"]
        outputs = {self.run_program(*arguments, *SLOW, "--threads", threads).stdout
                   for threads in ("1", "2")}
        self.assertEqual(len(outputs), 1)
        ledge, reachable = json.loads(outputs.pop())["levels"]
        self.assertNotIn("suggestions", reachable)
        self.assertTrue(ledge["suggestions_complete"])
        self.assertGreaterEqual(len(ledge["suggestions"]), 3)
        for suggestion in ledge["suggestions"]:
            flags = [word for change in suggestion["set"] for word in ("--set", change)]
            self.write("way.txt", suggestion["script"])
            trace = self.output("sim", "--level", room, "--inputs", "way.txt", *SLOW, *flags)
            self.assertIn("goal", trace.splitlines()[-1])

    def test_a_list_that_was_cut_short_says_so(self):
        room = self.write("far.txt", "P" + "." * 20 + "G\n" + "#" * 5 + "." * 15 + "##\n")
        result = self.run_program("check", room, "--suggest", "--time-limit", "0.001")
        self.assertIn("stopped looking for changes at the time limit", result.stdout)
