"""Godot 3 shares Godot 4's rules of collision, so its body has to follow the same courses."""

import math

from courses import COURSES, buttons_of, options_of, spawn_of, tiles_of, trace_of
from ports import PortTest


class Courses(PortTest):
    def play(self, course, rate=60):
        """The body's place on each tick, and the tick rate."""
        lines = ["body {} {}".format(*spawn_of(course.room))]
        for tile in tiles_of(course.room):
            numbers = [*tile.cell, int(tile.one_way), *sum(tile.corners, ())]
            lines.append(" ".join(map(str, ["tile", *numbers])))
        lines += [" ".join(["step", *held]) for held in buttons_of(course.script)]
        self.write("scene.txt", "\n".join(lines))
        output = self.godot("body.gd", "--fixed-fps", "240", rate=rate)
        rows = [line.split()[1:] for line in output.splitlines() if line.startswith("at ")]
        return [(float(x), float(y)) for x, y, _, _ in rows], int(rows[-1][3])

    def test_the_courses_on_a_tile_map_keep_to_the_sim(self):
        for name, course in COURSES.items():
            if "@platform" not in course.room:
                options = options_of(course, "polished")
                self.export("godot", "export", *options)
                trace = trace_of(self, course, *options)
                for row, place in zip(trace, self.play(course)[0], strict=True):
                    self.assertLess(math.dist(place, (float(row["x"]), float(row["y"]))), 0.1,
                                    (name, row))

    def test_a_jump_is_as_high_at_another_tick_rate_which_is_left_alone(self):
        self.export("godot", "export")
        course = COURSES["flat"]._replace(script="60 jump")
        for rate in (30, 50, 120):
            places, its_rate = self.play(course, rate)
            self.assertAlmostEqual(spawn_of(course.room)[1] - min(y for _, y in places), 57.15,
                                   delta=0.2)
            self.assertEqual(its_rate, rate)
