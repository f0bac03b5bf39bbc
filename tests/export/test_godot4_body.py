"""What the body does in a user's Godot 4 project: timing, input, signals, shapes and set-up."""

import re

from courses import COURSES, Course, options_of, tall, trace_of
from godot4 import Godot4Test, scene_of
from ports import PRESETS

FLAT = tall("#..P" + "." * 25 + "#\n" + "#" * 30)
X, Y = 56, 208  # the spawn in FLAT
TAP_HEIGHT = 15.7225  # px, with the default tuning


def height_of(seen):
    return Y - min(y for _, y in seen["ticks"])


def signals_of(seen, title):
    return [detail for _, name, detail in seen["signals"] if name == title]


def shape(kind, x, y, layer=1, belt=0, **values):
    return {"kind": f"{kind}Shape2D", "at": (x, y), "values": values, "layer": layer, "belt": belt}


class Timing(Godot4Test):
    def test_every_preset_jumps_as_high_at_any_tick_rate(self):
        heights = []
        for preset in PRESETS:
            options = ("--tuning", preset, "--level", self.write("room.txt", FLAT))
            self.export("godot", preset, *options)
            trace = trace_of(self, Course(FLAT, "60 jump"), "--tuning", preset)
            heights.append(Y - min(float(row["y"]) for row in trace))
        for rate in (30, 50, 120):
            scenes = [scene_of(FLAT, f"{rate} jump", preset) for preset in PRESETS]
            for preset, height, seen in zip(PRESETS, heights, self.play(scenes, rate)):
                self.assertAlmostEqual(height_of(seen), height, delta=0.2, msg=(preset, rate))
                self.assertEqual(seen["rate"], rate)

    def test_a_tap_between_ticks_is_one_short_hop_at_any_rate(self):
        self.export("godot", "export", "--set", "air_jumps=1")
        for rate in (30, 50, 120):
            scenes = [scene_of(FLAT, f"{wait}\n1 tap\n{rate // 2}") for wait in range(1, 7)]
            for seen in self.play(scenes, rate):
                self.assertEqual(len(signals_of(seen, "jumped")), 1)
                self.assertAlmostEqual(height_of(seen), TAP_HEIGHT, delta=0.2)

    def test_a_run_is_drawn_at_an_even_pace(self):
        self.export("godot", "export", "--set", "instant_run=true", "--set", "max_speed=3")
        for rate in (30, 50, 60, 120):
            seen, = self.play([scene_of(FLAT, f"{rate} right")], rate, fps=144)
            places = [x for x, _ in seen["frames"][20:]]
            for before, after in zip(places, places[1:]):
                self.assertAlmostEqual(after - before, 180 / 144, delta=0.01, msg=rate)

    def test_a_platform_is_ridden_at_any_rate(self):
        self.export("godot", "export")
        for rate in (30, 50, 120):
            scenes = [scene_of(COURSES[name].room, f"{3 * rate}", rate=rate, sync_to_physics=sync)
                      for name in ("ferry", "lift") for sync in (False, True)]
            for scene, seen in zip(scenes, self.play(scenes, rate)):
                self.assertEqual(seen["signals"], [])
                for place, offset in zip(seen["ticks"], scene["platforms"][0]["path"]):
                    for axis in (0, 1):  # it may lag by a tick and a step
                        self.assertAlmostEqual(place[axis] - scene["spawn"][axis], offset[axis],
                                               delta=3.3)

    def test_time_scale_changes_how_long_a_jump_takes_and_not_its_height(self):
        self.export("godot", "export")
        scales = (0.25, 0.7, 1, 2)
        scenes = [scene_of(FLAT, "170 jump", time_scale=scale) for scale in scales]
        for scale, seen in zip(scales, self.play(scenes)):
            landed, = (tick for tick, name, _ in seen["signals"] if name == "landed")
            self.assertAlmostEqual(height_of(seen), 57.15, delta=0.2)
            self.assertAlmostEqual(landed, 37 / scale, delta=1)

    def test_a_pause_holds_a_jump_and_a_press_in_it_is_not_kept(self):
        self.export("godot", "export")
        plain, paused, menu = self.play([scene_of(FLAT, script) for script in (
            "40 jump", "9 jump\n20 jump pause\n31 jump", "3\n3 pause\n3 pause jump\n9 jump")])
        self.assertEqual(paused["ticks"][:9] + paused["ticks"][29:], plain["ticks"])
        self.assertEqual(height_of(menu), 0)


class Project(Godot4Test):
    def test_a_gamepad_runs_jumps_and_dashes(self):
        self.export("godot", "export", "--tuning", "polished")
        pad, keys = self.play([scene_of(FLAT, script) for script in (
            "9 pad_right\n9 pad_a\n9 pad_b", "9 right\n9 jump\n9 dash")])
        self.assertEqual(pad, keys)
        self.assertTrue(signals_of(pad, "jumped") and signals_of(pad, "dashed"))

    def test_signals_come_on_the_steps_of_the_sims_events(self):
        events = {"jumped": "jump", "wall_jumped": "wall_jump", "air_jumped": "air_jump",
                  "dashed": "dash", "dropped": "drop", "landed": "land", "crushed": "crush"}
        courses = [COURSES[name] for name in ("planks", "wall_jump", "dash_nudge")]
        courses += [Course(FLAT, "5 jump\n5\n5 jump", {"air_jumps": 1}),
                    Course(COURSES["crush_nudge"].room, "5 left\n28", {})]
        scenes, expected = [], []
        for index, course in enumerate(courses):
            self.export("godot", str(index), *options_of(course))
            scenes.append(scene_of(course.room, course.script, str(index)))
            expected.append({(int(row["frame"]), event)
                             for row in trace_of(self, course, *options_of(course))
                             for event in row["events"].split("+") if event in events.values()})
        self.assertEqual([{(tick, events[name]) for tick, name, _ in seen["signals"]
                           if name in events} for seen in self.play(scenes)], expected)
        self.assertEqual({event for some in expected for _, event in some}, set(events.values()))

    def test_is_on_floor_answers_as_it_would_for_any_other_body(self):
        course = COURSES["planks"]
        self.export("godot", "export", *options_of(course))
        seen, = self.play([scene_of(course.room, course.script)])
        trace = trace_of(self, course, *options_of(course))
        self.assertEqual(seen["on_floor"], [int(row["grounded"]) == 1 for row in trace])

    def test_an_animator_is_told_of_each_state_turn_and_bump(self):
        self.export("godot", "export", "--set", "ledge_grab=true")
        ledge, eave = self.play([scene_of(*COURSES["ledge"][:2]),
                                 scene_of(COURSES["corner"].room, "9 left\n20 jump\n2 right")])
        self.assertEqual(signals_of(ledge, "state_changed"),
                         ["run", "idle", "jump", "fall", "hang", "pull_up", "run", "idle"])
        self.assertEqual(signals_of(eave, "turned"), [-1, 1])
        self.assertEqual(len(signals_of(eave, "bumped")), 1)

    def test_every_kind_of_shape_is_stood_on_if_its_layer_is_in_the_mask(self):
        self.export("godot", "export")
        shapes = [shape("Rectangle", X, 110, size="Vector2(40, 20)"),
                  shape("Circle", X, 120, radius="20"),
                  shape("Capsule", X, 130, radius="10", height="60"),
                  shape("Segment", X, 100, a="Vector2(-9, 0)", b="Vector2(9, 0)"),
                  shape("ConcavePolygon", X, 100, segments="PackedVector2Array(-9, 0, 9, 0)"),
                  shape("WorldBoundary", 0, 90, distance="-10"),
                  shape("Circle", X, 120, layer=2, radius="20")]
        seen = self.play([scene_of(FLAT, "60", spawn=(X, 50), shapes=[one]) for one in shapes])
        self.assertEqual([round(one["ticks"][-1][1], 3) for one in seen], [100] * 6 + [Y])

    def test_a_shape_of_ones_own_a_conveyor_a_respawn_and_a_start_in_the_ground(self):
        self.export("godot", "export")
        belt = shape("Rectangle", X, Y, belt=60, size="Vector2(200, 8)")
        seen = self.play([
            scene_of(FLAT, "60 left", spawn=(X, 150),
                     body_shape=shape("Capsule", 0, 0, radius="10", height="30")),
            scene_of(FLAT, "20", spawn=(X, Y - 4), shapes=[belt]),
            scene_of(FLAT, "20 right\n30\n1 teleport"),
            scene_of(FLAT, "2", spawn=(X, Y + 3))])
        self.assertEqual([[round(axis, 3) for axis in one["ticks"][-1]] for one in seen],
                         [[26, Y - 15], [X + 20, Y - 4], [X, Y], [X, Y]])

    def test_a_sloping_ceiling_is_slid_along_in_the_air_and_stops_a_run(self):
        self.export("godot", "export", "--set", "instant_run=true", "--set", "max_speed=3")
        roof = shape("ConvexPolygon", 0, Y - 80, points="PackedVector2Array(0, 0, 160, 0, 160, 80)")
        seen, = self.play([scene_of(FLAT, "40 right jump", shapes=[roof])])
        headroom = [(y - 14) - (Y - 80 + (x + 6) / 2) for x, y in seen["ticks"]]
        self.assertAlmostEqual(min(headroom), 0, delta=0.01)
        self.assertEqual(seen["ticks"][14][0], X + 45)
        self.assertAlmostEqual(seen["ticks"][-1][0], 126, delta=0.05)

    def test_an_edited_body_of_the_first_release_works_with_the_new_motor(self):
        texts = self.put_released_body("godot", "export", edit=" mine")
        self.export("godot", "export")
        self.assertEqual({path: path.read_text() for path in texts}, texts)
        seen, = self.play([scene_of(FLAT, "10\n60 jump right")])
        self.assertAlmostEqual(height_of(seen), 57.15, delta=0.2)
        self.assertGreater(seen["ticks"][-1][0], X + 100)


class Readme(Godot4Test):
    SCENE = """\
[gd_scene format=3]
[ext_resource type="Script" path="res://player/hangtime/godot4/hangtime_body.gd" id="1"]
[ext_resource type="Script" path="res://watch.gd" id="2"]
[sub_resource type="RectangleShape2D" id="3"]
size = Vector2(200, 20)
[node name="Level" type="Node2D"]
script = ExtResource("2")
[node name="Player" type="CharacterBody2D" parent="."]
position = Vector2(0, -5)
script = ExtResource("1")
[node name="Ground" type="StaticBody2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="Ground"]
position = Vector2(0, 10)
shape = SubResource("3")
"""
    WATCH = """\
extends Node2D

func _ready() -> void:
    await $Player.landed
    var space := InputEventKey.new()
    space.keycode = KEY_SPACE
    space.pressed = true
    Input.parse_input_event(space)

func _physics_process(_delta: float) -> void:
    print("y ", $Player.position.y)
"""

    def test_its_steps_give_the_jump_that_it_names_with_no_warning(self):
        self.export("godot", "player/hangtime", "--tuning", "polished")
        self.write("player/hangtime/godot3/.gdignore", "")
        self.write("level.tscn", self.SCENE)
        self.write("watch.gd", self.WATCH)
        self.write("project.godot", 'config_version=5\n[application]\nrun/main_scene="level.tscn"\n'
                                    "[physics]\ncommon/physics_interpolation=true\n")
        self.godot4("--import")
        # Warnings are printed only with the debugger on.
        output = self.godot4("--debug", "--ignore-error-breaks", "--fixed-fps", "60",
                             "--quit-after", "70")
        readme = (self.folder / "player/hangtime/README-godot.md").read_text()
        self.assertAlmostEqual(-min(map(float, re.findall(r"(?m)^y (.+)", output))),
                               float(re.search(r"should rise ([\d.]+) px", readme)[1]), delta=0.01)

    def test_a_warning_would_be_noticed(self):
        self.write("project.godot", "")
        self.write("unused.gd", "extends SceneTree\nfunc _init():\n\tvar unused = 1\n\tquit()\n")
        with self.assertRaisesRegex(AssertionError, "unused"):
            self.godot4("--debug", "--ignore-error-breaks", "--script", "unused.gd")
