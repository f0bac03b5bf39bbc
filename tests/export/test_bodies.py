"""Plays scenes on each whole export: in Godot 3 itself, and on stand-ins for the other engines."""

import csv
import json
from collections import namedtuple

from ports import HERE, PRESETS, PortTest

Step = namedtuple("Step", "x y grounded rate")
SETTLE = 10  # steps, in which a body finds its floor
FLOOR = "....P....\n#########"
COURSE = """\
#.............#
#.............#
#.............#
#.............#
####..........#
#.............#
#.............#
#.P.....#.....#
###############"""
RAMPS = """\
......../##\\...............
.P...../####\\..............
###########################"""
CLIFF = """\
................
................
................
......##########
......##########
......##########
...P..##########
################"""
PEAK = """\
................
......P.........
......./\\.......
....../##\\......
...../####\\.....
################"""

# From the top left of its tile, clockwise.
CORNERS = {"/": ((16, 0), (16, 16), (0, 16)), "\\": ((0, 0), (16, 16), (0, 16))}


def shapes_of(room):
    """A row's solids are joined, as an engine's tile map would have them."""
    for row, line in enumerate(room.splitlines()):
        for column, tile in enumerate(line):
            corners = CORNERS.get(tile)
            if tile == "#" and line[column - 1:column] != "#":
                width = 16 * (len(line) - column - len(line[column:].lstrip("#")))
                corners = ((0, 0), (width, 0), (width, 16), (0, 16))
            if corners:
                yield " ".join(f"{16 * column + x} {16 * row + y}" for x, y in corners)


def scene_of(room, script, tuning, extra):
    row, line = next((row, line) for row, line in enumerate(room.splitlines()) if "P" in line)
    lines = [f"body {16 * line.index('P') + 8} {16 * row + 16} {tuning['body_width']} "
             f"{tuning['body_height']}"]
    lines += [f"shape {shape}" for shape in shapes_of(room)] + extra.splitlines()
    for count, *buttons in (line.split() for line in f"{SETTLE}\n{script}".splitlines()):
        lines += [" ".join(["step", *buttons])] * int(count)
    return "\n".join(lines) + "\n"


def settings(**values):
    return [word for key, value in values.items() for word in ("--set", f"{key}={value}")]


class FirstMoves:
    """What a body of the first release has to do too, with today's motor."""

    presets = ("default", "celeste-like", "polished")

    def play(self, room, script, *options, extra=""):
        """The first step returned is the last one at rest."""
        tuning = json.loads(self.output("export", *options))
        self.write("scene.txt", scene_of(room, script, tuning, extra))
        self.export(self.engine, "export", *options)
        lines = [line.split() for line in self.run_scene().splitlines() if line.startswith("at ")]
        return [Step(*map(float, line[1:])) for line in lines][SETTLE - 1:]

    def test_a_held_jump_is_the_one_measured(self):
        for preset in self.presets:
            with self.subTest(preset):
                measured = json.loads(self.output("measure", "--tuning", preset))
                steps = self.play(FLOOR, "120 jump", "--tuning", preset,
                                  *settings(glide_fall_speed=0))
                height = steps[0].y - min(step.y for step in steps)
                air_frames = 1 + [step.grounded for step in steps[1:]].index(1)
                self.assertAlmostEqual(height, measured["jump_height"], delta=0.2)
                self.assertAlmostEqual(air_frames, measured["air_frames"], delta=1)
                self.assertEqual(steps[-1].rate, 60)

    def test_a_tap_between_two_steps_is_a_short_hop(self):
        steps = self.play(FLOOR, "1 tap\n40")
        self.assertAlmostEqual(steps[0].y - min(step.y for step in steps), 15.7225, delta=0.2)

    def test_a_ceiling_a_ledge_a_wall_jump_and_a_dash_keep_to_the_sim(self):
        options = ("--tuning", "polished", "--set", "step_up=0", "--set", "corner_correction=0")
        script = ("25 jump\n20\n40 right\n50 right jump\n12 right\n26 right jump\n2 right\n"
                  "14 left jump\n1 left dash\n70 left")
        trace = self.output("sim", *options, "--level", self.write("room.txt", COURSE),
                            "--inputs", self.write("inputs.txt", script))
        for event in ("wall_jump", "dash"):
            self.assertIn(event, trace)
        steps = self.play(COURSE, script, *options)[1:]
        for row, step in zip(csv.DictReader(trace.splitlines()), steps, strict=True):
            self.assertAlmostEqual(step.x, float(row["x"]), delta=0.3, msg=row)
            self.assertAlmostEqual(step.y, float(row["y"]), delta=0.3, msg=row)

    def test_a_gentle_slope_is_climbed_on_the_ground(self):
        steps = self.play(FLOOR, "100 right", extra="shape 100 16 700 -90 700 16")
        self.assertTrue(all(step.grounded for step in steps), steps)
        self.assertLess(steps[-1].y, -25)

    def test_it_keeps_to_the_ground_over_a_hill_and_rests_on_a_slope(self):
        steps = self.play(RAMPS, "28 right\n40\n70 right")
        self.assertTrue(all(step.grounded for step in steps), steps)
        self.assertTrue(2 < steps[50].y < 30, steps[50])
        self.assertAlmostEqual(steps[68].x, steps[50].x, delta=0.1)
        self.assertGreater(steps[-1].x, 220)

    def test_a_slope_is_no_wall_to_jump_off(self):
        presses = "2 right jump\n1 right\n" * 14
        steps = self.play(RAMPS, f"24 right\n{presses}", "--tuning", "polished")
        self.assertEqual([step.x for step in steps], sorted(step.x for step in steps))


class NewerMoves(FirstMoves):
    def assert_keeps_to_the_sim(self, room, script, events, slack=0.3, **values):
        options = settings(**values)
        trace = self.output("sim", *options, "--level", self.write("room.txt", room),
                            "--inputs", self.write("inputs.txt", script))
        for event in events.split():
            self.assertIn(event, trace)
        steps = self.play(room, script, *options)[1:]
        for row, step in zip(csv.DictReader(trace.splitlines()), steps, strict=True):
            self.assertAlmostEqual(step.x, float(row["x"]), delta=slack, msg=row)
            self.assertAlmostEqual(step.y, float(row["y"]), delta=slack, msg=row)

    def test_a_sprint_and_a_glide(self):
        self.assert_keeps_to_the_sim("..P" + "." * 37 + "\n" + "#" * 40,
                                     "20 right sprint\n50 right jump\n30", "sprint glide",
                                     sprint_speed=5, glide_fall_speed=1)

    def test_a_ledge_is_caught_hung_from_and_climbed(self):
        self.assert_keeps_to_the_sim(CLIFF, "20 right\n30 right jump\n20\n30 up",
                                     "ledge_grab pull_up", ledge_grab="true", ledge_climb_speed=1.3)

    def test_a_wall_is_held_until_the_stamina_ends_and_climbed_to_its_top(self):
        self.assert_keeps_to_the_sim(CLIFF, "20 right\n20 grab up\n70 grab\n70 grab up",
                                     "wall_grab tired", wall_climb_speed=1.4,
                                     wall_stamina_frames=60)

    def test_a_wall_sticks_and_slides_with_no_push(self):
        self.assert_keeps_to_the_sim(CLIFF, "20 right\n16 right jump\n12\n20 left", "jump",
                                     wall_slide_speed=1, wall_slide_auto="true",
                                     wall_stick_frames=8)

    def test_a_press_just_above_the_floor_waits_for_it(self):
        self.assert_keeps_to_the_sim(FLOOR, "34 jump\n1\n30 jump", "jump", air_jumps=1,
                                     air_jump_scale=0.5, buffer_frames=6, floor_jump_reach=16)

    def test_a_hill_slows_a_run(self):
        plain, slowed = (self.play(RAMPS, "42 right", *settings(uphill_speed_scale=scale))[-1]
                         for scale in (1, 0.3))
        self.assertLess(slowed.x, plain.x - 5)

    def test_a_crest_throws_a_fast_body(self):
        steps = self.play(RAMPS, "70 right", *settings(crest_launch_speed=1))
        self.assertLess(min(step.y for step in steps), -4)

    def test_a_stomp_bounces_higher_with_jump_held(self):
        for button, height in (("", 26.7), ("jump", 66.5)):
            steps = self.play(FLOOR, f"60 {button}\n1 stomp {button}\n40 {button}")
            self.assertAlmostEqual(16 - min(step.y for step in steps[60:]), height, delta=0.3)


class PlatformTests(NewerMoves):
    def test_a_steep_slope_is_slid_down_and_gives_no_jump(self):
        options = settings(max_slope=0.5, coyote_frames=0)
        steps = self.play(PEAK, "4\n1 jump\n80\n10 jump", *options)
        self.assertEqual([step.y for step in steps[:10]], sorted(step.y for step in steps[:10]))
        self.assertFalse(any(step.grounded for step in steps[:10]))
        self.assertAlmostEqual(steps[85].y, 80, delta=0.3)
        self.assertLess(steps[-1].y, 50)

    def test_a_straight_hop_comes_down_where_it_left_the_platform(self):
        steps = self.play(FLOOR, "20\n60 jump", extra="plank 1 0")
        self.assertAlmostEqual(steps[80].x - steps[0].x, 80, delta=0.3)

    def test_the_ledge_of_a_moving_platform_is_hung_from(self):
        steps = self.play(FLOOR, "30 right jump\n60", *settings(ledge_grab="true"),
                          extra="shape 90 -50 150 -50 150 0 90 0\nmover 0.5 -0.1")
        self.assertAlmostEqual(steps[90].x - steps[40].x, 25, delta=0.3)
        self.assertAlmostEqual(steps[90].y, -50 + 14 - 0.1 * (90 + SETTLE), delta=0.5)

    def test_a_platform_carries_the_body_and_gives_a_jump_its_speed(self):
        steps = self.play(FLOOR, "20\n20 jump", "--set", "air_friction_scale=0", extra="plank 1 0")
        self.assertAlmostEqual(steps[20].x - steps[0].x, 20, delta=0.2)
        self.assertAlmostEqual(steps[40].x - steps[30].x, 10, delta=0.2)
        self.assertFalse(steps[30].grounded)


class Godot3(PlatformTests, PortTest):
    engine = "godot"
    presets = PRESETS

    def run_scene(self):
        return self.godot("body.gd", "--fixed-fps", "240", rate=60)


class Unity(PlatformTests, PortTest):
    engine = "unity"

    def run_scene(self):
        sources = (self.folder / "export").glob("*.cs")
        self.compile_csharp(*sources, HERE / "Body.cs", HERE / "UnityStandIn.cs")
        return self.mono("scene.txt")

    def test_a_plank_is_dropped_through(self):
        steps = self.play(FLOOR, "20 down jump", "--tuning", "polished", extra="plank 0 0")
        self.assertEqual([step.grounded for step in steps], [1] + [0] * 20)

    def test_a_rising_plank_is_landed_on_every_time(self):
        hops = "".join(f"{held} jump\n60\n" for held in range(1, 25))
        steps = self.play(FLOOR, hops, extra="plank 0 -1.5")
        self.assertTrue(steps[-1].grounded)
        self.assertAlmostEqual(steps[-1].y, 16 - 1.5 * (len(steps) + SETTLE - 1), delta=0.3)


class GameMaker(NewerMoves, PortTest):
    engine = "gamemaker"

    def run_scene(self):
        return self.node("body.js", "export", "scene.txt")


class Released(FirstMoves):
    presets = ("polished",)

    def export(self, engine, folder, *options):
        self.put_released_body(engine, folder, edit=" // mine")
        super().export(engine, folder, *options)
        self.assertEqual(sum(" // mine" in path.read_text()
                             for path in (self.folder / folder).rglob("*.*")), 2)


class ReleasedGodot3(Released, PortTest):
    engine = "godot"

    def run_scene(self):
        return self.godot("body.gd", "--fixed-fps", "240")


class ReleasedUnity(Released, PortTest):
    engine = "unity"
    run_scene = Unity.run_scene


class ReleasedGameMaker(Released, PortTest):
    engine = "gamemaker"
    run_scene = GameMaker.run_scene
