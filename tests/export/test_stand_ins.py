"""The Unity and GameMaker bodies on the courses, and under other rates, on their stand-ins."""

import os
import re
from collections import namedtuple

from courses import (COURSES, Course, buttons_of, offset_of, options_of, platforms_of, spawn_of,
                     tall, tiles_of, trace_of)
from ports import HERE, PRESETS, PortTest

# `steps` are where each of the body's own steps ended, and `frames` where the engine showed it.
Run = namedtuple("Run", "steps frames states events")
FLAT = tall("#..P" + "." * 30 + "#\n" + "#" * 35)
JUMP_HEIGHT = 57.15  # px, of the default tuning


def words(kind, corners):
    return " ".join([kind, *(f"{x} {y}" for x, y in corners)])


def scene_of(course, size=(12, 14), rate=60):
    """The script counts the engine's frames. A line that begins with ! is passed on."""
    lines = [words("body", [spawn_of(course.room), size]), f"rate {rate}"]
    lines += [words("plank_tile" if tile.one_way else "tile", tile.corners)
              for tile in tiles_of(course.room)]
    platforms = list(platforms_of(course.room))
    for platform in platforms:
        kind = "plank" if platform.one_way else "mover"
        lines += [words("shape", platform.corners), f"{kind} 0 0"]
    clock = 0
    for line in course.script.splitlines():
        if line.startswith("!"):
            lines.append(line[1:])
            continue
        for buttons in buttons_of(line):
            for platform in platforms:
                ends = zip(offset_of(platform, clock), offset_of(platform, clock + 60 / rate))
                lines.append(words("velocity", [[(to - at) * rate / 60 for at, to in ends]]))
            lines.append(" ".join(["step", *buttons]))
            clock += 60 / rate
    return lines


def run_of(text):
    def found(kind):
        return [line.split()[1:] for line in text.splitlines() if line.startswith(kind)]
    return Run([(float(x), float(y)) for x, y, _ in found("stepped")],
               [(float(x), float(y), int(rate)) for x, y, _, rate in found("at")],
               [state.lower() for _, _, state in found("stepped")],
               [name for name, in found("event") if name != "state_changed"])


class StandInTests:
    presets = PRESETS if os.environ.get("HANGTIME_EVERY_PRESET") else ("default", "polished")

    def play(self, *scenes):
        self.export(self.engine, "export")
        names = [self.write(f"{index}.txt", "\n".join(scene)) for index, scene in enumerate(scenes)]
        return [run_of(text) for text in self.run_scenes(names).split("scene\n")[1:]]

    def tuned_scene(self, course, options):
        self.export(self.engine, "values", *options, "--level", "room.txt")
        values = dict(re.findall(self.value, (self.folder / "values" / self.values).read_text()))
        size = [round(float(values.get(key, 0))) for key in ("body_width", "body_height")]
        return [f"set {key} {value}" for key, value in values.items()] + scene_of(course, size)

    def test_every_course_keeps_to_the_sim(self):
        traces, scenes = {}, []
        for preset in self.presets:
            for name, course in COURSES.items():
                options = options_of(course, preset)
                traces[name, preset] = trace_of(self, course, *options)
                scenes.append(self.tuned_scene(course, options))
        for (case, trace), run in zip(traces.items(), self.play(*scenes), strict=True):
            with self.subTest(case):
                for row, (x, y) in zip(trace, run.steps, strict=True):
                    if float(row["y"]) < 0:
                        break  # above the course's walls, only `sim` has sides
                    off = max(abs(x - float(row["x"])), abs(y - float(row["y"])))
                    self.assertLess(off, self.slack(*case), (x, y, row))

    def test_a_ramp_that_ends_in_the_air_is_followed_to_its_tip(self):
        course = Course(tall("#.P.......#\n#.#\\......#\n#.........#\n###########"), "50 right")
        run, = self.play(scene_of(course))
        for row, (_, y) in zip(trace_of(self, course), run.steps, strict=True):
            self.assertAlmostEqual(y, float(row["y"]), delta=0.05)

    def test_a_jump_and_a_run_are_the_same_at_any_rate_and_are_drawn_evenly(self):
        rates = (30, 50, 60, 120, 144)
        runs = self.play(*(scene_of(Course(FLAT, f"{2 * rate} right jump"), rate=rate)
                           for rate in rates))
        for rate, run in zip(rates, runs, strict=True):
            with self.subTest(rate):
                self.assertEqual(run.steps[:119], runs[2].steps[:119])
                self.assertAlmostEqual(len(run.steps), 120, delta=1)
                self.assertAlmostEqual(spawn_of(FLAT)[1] - min(y for _, y in run.steps),
                                       JUMP_HEIGHT, delta=0.01)
                self.assertEqual(run.frames[-1][2], rate)
                pace = (run.steps[-1][0] - run.steps[-2][0]) * 60 / rate
                for before, after in zip(run.frames[rate:], run.frames[rate + 1:]):
                    self.assertAlmostEqual(after[0] - before[0], pace, delta=0.01)

    def test_a_tap_in_any_frame_makes_one_jump(self):
        for run in self.play(*(scene_of(Course(FLAT, f"{wait}\n1 jump\n{rate}"), rate=rate)
                               for rate in (30, 50, 240) for wait in range(1, 6))):
            self.assertEqual(run.events, ["jumped", "landed"])

    def test_a_platform_is_ridden_without_jitter_at_any_rate(self):
        room = COURSES["ferry"].room
        platform, = platforms_of(room)
        for rate in (30, 50, 120):
            run, = self.play(scene_of(Course(room, f"{3 * rate}"), rate=rate))
            for frame, (x, y, _) in enumerate(run.frames, 1):
                self.assertAlmostEqual(x - offset_of(platform, frame * 60 / rate)[0],
                                       spawn_of(room)[0], delta=0.1)
            self.assertEqual(set(run.states), {"idle"})

    def test_slow_motion_and_a_pause_leave_the_jump_as_it_is(self):
        plain, slow, paused, menu = self.play(*(scene_of(Course(FLAT, script)) for script in (
            "60 jump", "!time_scale 0.25\n240 jump",
            "10 jump\n!time_scale 0\n30 jump\n!time_scale 1\n50 jump",
            "5\n!time_scale 0\n2 jump\n2\n!time_scale 1\n20")))
        self.assertEqual(slow.steps, plain.steps)
        self.assertEqual(paused.steps, plain.steps)
        self.assertEqual(set(paused.frames[9:40]), {paused.frames[9]})
        self.assertEqual(menu.events, [])

    def test_an_animator_is_told_what_happens(self):
        room = COURSES["planks"].room
        press = COURSES["crush_nudge"].room
        run, crushed = self.play(scene_of(Course(room, "2\n1 down jump\n40\n3 right\n20\n60 jump")),
                                 scene_of(Course(press, "10 left\n60")))
        self.assertEqual(run.events, ["dropped", "landed", "jumped", "landed"])
        changes = [now for was, now in zip([""] + run.states, run.states) if now != was]
        self.assertEqual(changes, ["idle", "fall", "idle", "run", "idle", "rise", "fall", "idle"])
        self.assertIn("crushed", crushed.events)

    def test_it_goes_on_from_where_the_game_puts_it(self):
        run, = self.play(scene_of(Course(FLAT, "9\n!teleport 300 100\n60"), rate=50))
        self.assertEqual(run.frames[9][0], 300)
        self.assertAlmostEqual(run.steps[-1][1], spawn_of(FLAT)[1], delta=0.01)


class Unity(StandInTests, PortTest):
    engine = "unity"
    values, value = "HangtimeTuning.cs", r"\[SerializeField\] \w+ (\w+) = (\S+);"

    def slack(self, course, preset):
        return 0.25

    def run_scenes(self, names):
        if not (self.folder / "port.exe").exists():
            sources = (self.folder / "export").glob("*.cs")
            self.compile_csharp(*sources, HERE / "Body.cs", HERE / "UnityStandIn.cs")
        return self.mono(*names)


class GameMaker(StandInTests, PortTest):
    engine = "gamemaker"
    values, value = "hangtime_tuning.gml", r"(?m)^ +(\w+): (\S+),"

    def slack(self, course, preset):
        """A mask blurs where a gentle ramp begins, which tells if slopes change the speed."""
        if "~" not in COURSES[course].room:
            return 0.25
        return 3.5 if "slope" in course + preset else 1

    def run_scenes(self, names):
        return self.node("body.js", "export", *names)

    def test_either_released_event_works_beside_the_other_new_one(self):
        course = COURSES["flat"]
        trace = trace_of(self, course)
        for name in ("Create_0.gml", "Step_0.gml"):
            for path in self.put_released_body("gamemaker", name[:4], " // mine"):
                if path.name != name:
                    path.unlink()
            self.export("gamemaker", name[:4])
            self.assertIn(" // mine", (self.folder / name[:4] / name).read_text())
            scene = self.write("scene.txt", "\n".join(scene_of(course)))
            run = run_of(self.node("body.js", name[:4], scene))
            for row, (x, y, _) in zip(trace, run.frames, strict=True):
                self.assertAlmostEqual(x, float(row["x"]), delta=0.3)
                self.assertAlmostEqual(y, float(row["y"]), delta=0.3)
