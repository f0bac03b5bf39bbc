"""A course for each rule of collision, which every engine's body has to follow as `sim` does."""

import csv
import re
from collections import namedtuple

TILE = 16  # px

# `values` turn the rule on, over any preset. `events` are in the default preset's trace.
Course = namedtuple("Course", "room script values events", defaults=({}, ""))
# `corners` run clockwise, in px. `cell` is the column and row of a fixed tile.
Tile = namedtuple("Tile", "cell corners one_way")
Platform = namedtuple("Platform", "corners one_way travel frames")

HILL = r"""
#........../#\..../~#\~.......#
#.P......./###\./~#####\~.....#
###############################"""
PEAK = r"""
#.......P.........#
#......./\........#
#....../##\.......#
#...../####\......#
###################"""
CLIFF = """
#.....###########
#.....###########
#.....###########
#..P..###########
#################"""
SHAFT = "#.....#\n" * 7 + "#..P..#\n#######"
PLANKS = """
#...P.........#
#..====.......#
#.............#
#......==.....#
#..========...#
#.............#
###############"""
EAVE = """
#.##......#
#.........#
#...P.....#
###########"""
KERB = """
#..P...####.......#
###################"""
GAP = """
#.......#.........#
#.................#
#..P....#.........#
###################"""
FERRY = """
#....P............#
#...AAA...........#
#.................#
###################"""
BLOCK = """
#......AAA........#
#......AAA........#
#......AAA........#
#..P...AAA........#
###################"""
PRESS = """
#..AA.....#
#.........#
#....P....#
###########"""


def tall(room):
    """The room's sides are no walls in `sim`, so a course has its own, above any jump."""
    lines = room.strip("\n").splitlines()
    return "\n".join(["#" + "." * (len(lines[-1]) - 2) + "#"] * 12 + lines) + "\n"


def moving(words, room):
    return f"@platform A {words}\n{tall(room)}"


CREEP = {"instant_run": "true", "max_speed": 1, "body_width": 12, "body_height": 14,
         "tile_size": TILE}
COURSES = {
    "flat": Course(tall(KERB), "12 left\n40 jump\n30\n3 jump\n40 left", {}, "jump land"),
    "hill": Course(tall(HILL), "170 right\n130 left", {}, ""),
    "ramp_jump": Course(tall(HILL), "48 right\n6 right jump\n30 right\n25 left jump\n50 left",
                        {}, "jump land"),
    "land_on_slopes": Course(tall(HILL), "40 right\n2 right jump\n8 right\n2 right jump\n40 right",
                             {"land_on_slopes": "true"}, "jump land"),
    "slope_speed": Course(tall(HILL), "130 right\n60 left",
                          {"uphill_speed_scale": 0.6, "downhill_speed_scale": 1.3,
                           "slope_pull": 0.1}),
    "crest": Course(tall(HILL), "140 right", {"crest_launch_speed": 1}, "crest"),
    "steep": Course(tall(PEAK), "4\n1 jump\n60\n50 right\n20 right jump\n40 right",
                    {"max_slope": 0.6}, "slip"),
    "planks": Course(tall(PLANKS), "5\n2 down jump\n40\n32 right\n30 jump\n30\n2 down jump\n40",
                     {}, "drop land"),
    "plank_overhead": Course(tall(PLANKS), "5\n2 down jump\n40\n60 right", {}, "drop"),
    "corner": Course(tall(EAVE), "4 left\n3\n30 jump\n30\n4 left\n3\n30 jump\n20",
                     {**CREEP, "corner_correction": 4}, "corner"),
    "step_up": Course(tall(KERB), "110 right", {"step_up": 16, "tile_size": TILE}, "step_up"),
    "dash_nudge": Course(tall(GAP), "20 right\n2 right jump\n1 right\n1 right dash\n40 right",
                         {"dash_speed": 6, "dash_frames": 12, "dash_nudge": 7}, "dash corner"),
    "wall_jump": Course("#######\n" + tall(SHAFT),
                        "14 right\n40 right jump\n2 right\n30 left jump\n2 left\n"
                        "12 right jump\n60 right",
                        {"wall_jump_speed": 6, "wall_slide_speed": 1}, "wall_jump"),
    "wall_climb": Course(tall(CLIFF), "40 right\n20 grab up\n10 grab\n70 grab up",
                         {"wall_climb_speed": 1.4}, "wall_grab"),
    "ledge": Course(tall(CLIFF), "20 right\n30 right jump\n20\n40 up", {"ledge_grab": "true"},
                    "ledge_grab pull_up"),
    "floor_near": Course(tall(KERB), "34 jump\n1\n30 jump",
                         {"air_jumps": 1, "air_jump_scale": 0.5, "buffer_frames": 6,
                          "floor_jump_reach": 16}, "jump"),
    "ferry": Course(moving("solid right 6 frames 90", FERRY), "30\n45 jump\n30\n50 right", {},
                    "jump land"),
    "lift": Course(moving("plank up 4 frames 60", FERRY), "20\n6 jump\n70\n2 down jump\n60", {},
                   "jump drop"),
    "push": Course(moving("solid left 4 frames 70", BLOCK), "90\n40 right", {}, ""),
    "moving_ledge": Course(moving("solid right 4 frames 200", BLOCK),
                           "25 right\n30 right jump\n30\n40 up", {"ledge_grab": "true"},
                           "ledge_grab"),
    "crush_nudge": Course(moving("solid down 2 frames 60", PRESS), "5 left\n75",
                          {**CREEP, "crush_nudge": 6}, "corner"),
}


def options_of(course, preset="default"):
    pairs = (("--set", f"{key}={value}") for key, value in course.values.items())
    return ["--tuning", preset, *sum(pairs, ())]


def trace_of(test, course, *options):
    """The rows of `sim`, one for each step. `test` is a ProgramTest."""
    text = test.output("sim", *options, "--level", test.write("room.txt", course.room),
                       "--inputs", test.write("inputs.txt", course.script))
    return list(csv.DictReader(text.splitlines()))


def buttons_of(script):
    """The buttons that are held on each step."""
    lines = (line.split("#")[0].split() for line in script.splitlines())
    return [words[1:] for words in lines if words for _ in range(int(words[0]))]


def cells_of(room, letters):
    rows = [line for line in room.splitlines() if line and line[0] not in "@;"]
    return [(match.start(), row, match[0]) for row, line in enumerate(rows)
            for match in re.finditer(letters, line)]


def spawn_of(room):
    """The middle of the feet, in px."""
    (column, row, _), = cells_of(room, "P")
    return TILE * column + TILE / 2, TILE * row + TILE


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def tiles_of(room):
    """A polygon for each tile, as a tile map has them. A plank is 4 px thick."""
    for first, row, text in cells_of(room, r"[#=]|[/\\]~*"):
        top, bottom = TILE * row, TILE * row + TILE
        for part in range(len(text)):
            left, right = TILE * (first + part), TILE * (first + part + 1)
            corners = box(left, top, right, top + 4 if text == "=" else bottom)
            if text[0] in "/\\":
                for side in (0, 1):
                    along = TILE * (part + side) / len(text)
                    y = bottom - along if text[0] == "/" else top + along
                    corners[side] = (corners[side][0], y)
            yield Tile((first + part, row), list(dict.fromkeys(corners)), text == "=")


def platforms_of(room):
    ways = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
    for letter, kind, way, tiles, frames in re.findall(
            r"@platform (\w) (\w+) (\w+) (\d+) frames (\d+)", room):
        columns, rows, _ = zip(*cells_of(room, letter))
        top = TILE * min(rows)
        bottom = top + 4 if kind == "plank" else TILE * max(rows) + TILE
        yield Platform(box(TILE * min(columns), top, TILE * max(columns) + TILE, bottom),
                       kind == "plank", [TILE * int(tiles) * axis for axis in ways[way]],
                       int(frames))


def offset_of(platform, clock):
    """Where a platform is after `clock` steps, in px from its start. It moves before the body."""
    steps = clock % (2 * platform.frames)
    time = min(steps, 2 * platform.frames - steps) / platform.frames
    return [axis * time * time * (3 - 2 * time) for axis in platform.travel]
