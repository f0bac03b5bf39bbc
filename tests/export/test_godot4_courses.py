"""Holds the body to `sim` in Godot 4 itself, on fixed courses and in seeded rooms."""

import json
import math
import random
import re
import sys

from courses import COURSES, TILE, cells_of, options_of, tall, trace_of
from godot4 import Godot4Test, scene_of
from ports import PRESETS

ROOMS = 100


def worst_gap(trace, ticks):
    """In px, and its step. A death ends it, as respawning is the user's to do."""
    gaps = [(0, 0)]
    for row, place in zip(trace, ticks, strict=True):
        if "die" in row["events"]:
            break
        gaps.append((math.dist(place, (float(row["x"]), float(row["y"]))), int(row["frame"])))
    return max(gaps)


def seeded_room(seed):
    """Ground that rises and falls by ramps and steps, under planks and blocks, up to a goal."""
    dice = random.Random(seed)
    rows = [["."] * 30 for _ in range(10)]
    ground, column = 8, 0
    while column < 30:
        piece = dice.choice(["..", ".", "/", "/~", "\\", "\\~", "+", "-"])
        rises = {".": 0, "/": 1, "+": dice.randint(1, 2), "\\": -1, "-": -dice.randint(1, 2)}
        rise = rises[piece[0]]
        if not 3 <= column < 25 or not 4 <= ground - rise <= 9:
            piece, rise = ".", 0
        for tile in piece:
            is_ramp = tile in "/\\~"
            surface = min(ground, ground - rise) if is_ramp else ground - rise
            for row in range(surface, 10):
                rows[row][column] = tile if is_ramp and row == surface else "#"
            column += 1
        ground -= rise
    for tile in "====##":
        row, first = dice.randint(1, 6), dice.randint(3, 24)
        for column in range(first, first + dice.randint(1, 3)):
            if rows[row][column] == rows[row + 1][column] == ".":
                rows[row][column] = tile
    rows[7][1], rows[ground - dice.randint(1, 3)][28] = "P", "G"
    return tall("\n".join("#" + "".join(row) + "#" for row in rows))


def reaches_goal(room, ticks, tuning):
    """As in `sim`, a touch counts anywhere on a step's way, which is along x and then y."""
    (column, row, _), = cells_of(room, "G")
    half = tuning["body_width"] / 2
    turns = [(after[0], before[1]) for before, after in zip(ticks, ticks[1:])]
    return any(-half < x - TILE * column < TILE + half
               and 0 < y - TILE * row < TILE + tuning["body_height"] for x, y in ticks + turns)


class Courses(Godot4Test):
    def test_each_course_meets_its_rule(self):
        for name, course in COURSES.items():
            events = " ".join(row["events"] for row in trace_of(self, course, *options_of(course)))
            for event in course.events.split():
                self.assertIn(event, events, name)

    def test_every_preset_keeps_to_the_sim_on_every_course(self):
        gaps = [gap for preset in PRESETS for gap in self.gaps_of(preset)]
        print(f"the worst of {len(gaps)} runs, in px: {max(gaps)}", file=sys.stderr)
        self.assertEqual([gap for gap in gaps if gap[0] > 0.1], [])

    def gaps_of(self, preset):
        traces, scenes = {}, []
        for name, course in COURSES.items():
            options = options_of(course, preset)
            traces[name] = trace_of(self, course, *options)
            values = self.exported_values(options) if course.values else {}
            scenes.append(scene_of(course.room, course.script, values=values))
        self.export("godot", "export", "--tuning", preset, "--level", "room.txt")
        return [(*worst_gap(trace, seen["ticks"]), preset, name)
                for (name, trace), seen in zip(traces.items(), self.play(scenes))]

    def exported_values(self, options):
        """For the Inspector, as Godot is slow to load a whole export for each course."""
        self.export("godot", "export", *options, "--level", "room.txt")
        text = (self.folder / "export/godot4/hangtime_tuning.gd").read_text()
        return dict(re.findall(r"@export var (\w+) := (\S+)", text))


class Rooms(Godot4Test):
    def test_the_route_that_check_finds_reaches_the_goal(self):
        presets = ("default", "polished", "metroidvania", "sonic-like-slopes")
        reached = []
        for index, preset in enumerate(presets):
            self.export("godot", preset, "--tuning", preset)
            tuning = json.loads(self.output("export", "--tuning", preset))
            rooms = self.routed_rooms(preset, 1000 * index, ROOMS // len(presets))
            played = self.play([scene_of(room, route, preset) for room, route in rooms])
            reached += [reaches_goal(room, seen["ticks"], tuning)
                        for (room, _), seen in zip(rooms, played)]
        print(f"{sum(reached)} of {len(reached)} routes reached the goal", file=sys.stderr)
        self.assertEqual(len(reached), ROOMS)
        self.assertGreaterEqual(sum(reached), 98)

    def routed_rooms(self, preset, first_seed, count):
        """The first `count` rooms that have a route, each with its input script."""
        found = []
        for seed in range(first_seed, first_seed + 2 * count):
            room = seeded_room(seed)
            result = self.run_program("check", self.write("room.txt", room), "--tuning", preset,
                                      "--route", f"{seed}.route")
            self.assertIn(result.returncode, (0, 1), result.stderr)
            if result.returncode == 0:
                found.append((room, (self.folder / f"{seed}.route").read_text()))
            if len(found) == count:
                break
        return found
