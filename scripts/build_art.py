#!/usr/bin/python3
"""Paint assets/sprites from the drawings in assets/art and the recipes below.

With --check, write nothing and fail if a sprite differs from its source.
"""

import argparse
import json
import math
import random
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent / "assets"
TILE = 16
LAYER_WIDTH = 480  # px, after which a background layer repeats
CLEAR = "."
SKY_LETTERS = "ABCDEFGHIMLJK"  # in the order of the columns of skies.txt

# Rows of palette letters.
Picture = list[list[str]]
# Describes a pixel of the ground, as stone_pixel does.
StonePattern = Callable[[int, int], tuple[int, int, int]]


def source_text(name: str) -> str:
    lines = (ASSETS / "art" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return "\n".join(line for line in lines if not line.startswith(";"))


def drawings(name: str) -> list[Picture]:
    blocks = [block.split() for block in source_text(name).split("\n\n")]
    return [[list(row) for row in block] for block in blocks if block]


def to_image(picture: Picture, sky_colours: Sequence[str] = ()) -> Image.Image:
    colours = {words[0]: words[1] for words in map(str.split, source_text("palette").splitlines())}
    colours.update(zip(SKY_LETTERS, sky_colours))
    palette = {letter: bytes.fromhex(colour + "ff") for letter, colour in colours.items()}
    palette[CLEAR] = bytes(4)
    pixels = b"".join(palette[letter] for row in picture for letter in row)
    return Image.frombytes("RGBA", (len(picture[0]), len(picture)), pixels)


def paint(width: int, height: int, letter_at: Callable[[int, int], str]) -> Picture:
    return [[letter_at(x, y) for x in range(width)] for y in range(height)]


def stamp(picture: Picture, part: Picture, left: int, top: int) -> None:
    """Draw `part` over `picture`, wrapping around its sides."""
    for y, row in enumerate(part, top):
        for x, letter in enumerate(row, left):
            if letter != CLEAR and 0 <= y < len(picture):
                picture[y][x % len(picture[0])] = letter


def side_by_side(frames: list[Picture]) -> Picture:
    """Frames of different heights stand on the same bottom edge."""
    height = max(map(len, frames))
    tall = [[[CLEAR] * len(frame[0])] * (height - len(frame)) + frame for frame in frames]
    return [[letter for frame in tall for letter in frame[y]] for y in range(height)]


def turned(picture: Picture, quarters: int) -> Picture:
    """Clockwise."""
    for _ in range(quarters):
        picture = [list(column) for column in zip(*reversed(picture))]
    return picture


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    swaps = dict(zip(old, new))
    return [[swaps.get(letter, letter) for letter in row] for row in picture]


def outlined(frame: Picture) -> Picture:
    filled = {(x, y) for y, row in enumerate(frame) for x, c in enumerate(row) if c != CLEAR}

    def letter_at(x: int, y: int) -> str:
        beside = filled & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        return "k" if beside and (x, y) not in filled else frame[y][x]

    return paint(len(frame[0]), len(frame), letter_at)


# --- Ground: a tile for every set of solid neighbours, in each quarter of a 32 px stone pattern.

# One bit each, in the order of kNeighbours in src/render/level_drawing.cpp.
NEIGHBOURS = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
STONE_CENTRES = [
    (3, 3), (12, 2), (20, 4), (28, 2), (7, 9), (16, 10), (25, 10), (1, 13),
    (10, 16), (20, 17), (29, 18), (4, 21), (13, 23), (23, 24), (31, 26), (7, 28), (18, 30),
]  # fmt: skip


def stone_at(x: int, y: int) -> tuple[int, int]:
    """The centre of the stone that covers a pixel."""
    near = [
        (x + (cx - x + 16) % 32 - 16, y + (cy - y + 16) % 32 - 16) for cx, cy in STONE_CENTRES
    ]
    return min(near, key=lambda c: (c[0] - x) ** 2 + 1.6 * (c[1] - y) ** 2)


def stone_pixel(x: int, y: int) -> tuple[int, int, int]:
    """The way to the stone's centre, and the light on this pixel: -2 is a crack, 1 a lit rim."""
    centre = stone_at(x, y)
    if stone_at(x + 1, y) != centre or stone_at(x, y + 1) != centre:
        light = -2
    else:
        light = 1 if stone_at(x, y - 1) != centre else 0
    return centre[0] - x, centre[1] - y, light


def depth(x: float, y: float, open_sides: list[tuple[int, int]]) -> float:
    """Pixels from a point of the tile to the nearest empty neighbour."""
    distances = [
        math.hypot(
            max(dx * TILE - x, x - (dx + 1) * TILE, 0), max(dy * TILE - y, y - (dy + 1) * TILE, 0)
        )
        for dx, dy in open_sides
    ]
    return min(distances, default=TILE)


def add_turf(tile: Picture, open_sides: list[tuple[int, int]], turf: list[Picture]) -> None:
    middle, end = turf
    stamp(tile, middle, 0, 0)
    if (-1, 0) in open_sides:
        stamp(tile, end, 0, 0)
        tile[0][0] = CLEAR
    if (1, 0) in open_sides:
        stamp(tile, [row[::-1] for row in end], 0, 0)
        tile[0][-1] = CLEAR


def ground_tile(
    mask: int, stones: list[list[tuple[int, int, int]]], turf: list[Picture]
) -> Picture:
    open_sides = [side for bit, side in enumerate(NEIGHBOURS) if not mask >> bit & 1]

    def letter_at(x: int, y: int) -> str:
        if depth(x + 0.5, y + 0.5, open_sides) < 1:
            return "k"
        to_x, to_y, light = stones[y][x]
        # Each stone takes one shade, darker the deeper it lies.
        stone_depth = depth(x + to_x + 0.5, y + to_y + 0.5, open_sides)
        shade = 4 if stone_depth < 4 else 3 if stone_depth < 8 else 2 if stone_depth < 13 else 1
        return str(max(shade + (light if shade > 1 else min(light, 0)), 0))

    tile = paint(TILE, TILE, letter_at)
    if (0, -1) in open_sides:
        add_turf(tile, open_sides, turf)
    for x, side in ((0, -1), (-1, 1)):
        if (0, 1) in open_sides and (side, 0) in open_sides:
            tile[-1][x] = CLEAR
    return tile


def ground(turf: list[Picture], pattern: StonePattern) -> Picture:
    sheet = paint(32 * TILE, 32 * TILE, lambda x, y: CLEAR)
    for left in (0, TILE):
        for top in (0, TILE):
            stones = [[pattern(left + x, top + y) for x in range(TILE)] for y in range(TILE)]
            for mask in range(256):
                tile = ground_tile(mask, stones, turf)
                stamp(sheet, tile, mask % 16 * 2 * TILE + left, mask // 16 * 2 * TILE + top)
    return sheet


def basalt_pixel(x: int, y: int) -> tuple[int, int, int]:
    """Upright columns, each cracked across at a height of its own."""
    across, down = x % 8, (y + (0, 9, 4, 13)[x // 8]) % 16
    light = -2 if across == 7 or down == 15 - across // 4 else 1 if across == 0 else 0
    return 3 - across, (7 - down) // 2, light


def brick_pixel(x: int, y: int) -> tuple[int, int, int]:
    across, down = (x + y // 4 % 2 * 4) % 8, y % 4
    light = -2 if across == 7 or down == 3 else 1 if down == 0 and across < 4 else 0
    return 3 - across, 1 - down, light


def other_ground(name: str, pattern: StonePattern) -> Image.Image:
    """A ground in colours of its own, with a row of ornaments under its tiles."""
    middle, end, *standing, hanging = drawings(name)
    ornaments = paint(32 * TILE, TILE, lambda x, y: CLEAR)
    for cell, ornament in enumerate(standing):
        stamp(ornaments, ornament, cell * TILE, TILE - len(ornament))
    stamp(ornaments, hanging, len(standing) * TILE, 0)
    lines = map(str.split, source_text("grounds").splitlines())
    colours = next(words[1:] for words in lines if words[0] == name)
    sheet = ground([middle, end], pattern) + ornaments
    return to_image(recoloured(sheet, "012345dglm", SKY_LETTERS), colours)


def sandstone() -> Picture:
    """The tileset of the example levels: a tile for each set of joined sides, then two ramps."""
    stones = [[stone_pixel(x, y) for x in range(TILE)] for y in range(TILE)]
    turf = drawings("turf")
    corners = 0b10100101
    sides = (0b1000, 0b10000, 0b10, 0b1000000)  # left, right, up and down, in NEIGHBOURS
    masks = [corners + sum(sides[b] for b in range(4) if joins >> b & 1) for joins in range(16)]
    tiles = [ground_tile(mask, stones, turf) for mask in masks]

    def ramp(drop_at: Callable[[int], int]) -> Picture:
        top = tiles[0b1011]
        return paint(TILE, TILE, lambda x, y: top[y - drop_at(x)][x] if y >= drop_at(x) else CLEAR)

    tiles += [ramp(lambda x: TILE - 1 - x), ramp(lambda x: x)]
    return recoloured(side_by_side(tiles), "012345", "1bbwxy")


# --- Blocks: a tile for each set of sides that join another, with bits for left, right, up, down.


def block_row(letter_at: Callable[[int, int, tuple[int, ...]], str]) -> Picture:
    def tile(joins: int) -> Picture:
        def gaps(x: int, y: int) -> tuple[int, ...]:
            """Pixels to each side, which are many if it is joined."""
            sides = (x, TILE - 1 - x, y, TILE - 1 - y)
            return tuple(99 if joins >> bit & 1 else gap for bit, gap in enumerate(sides))

        def outline_at(x: int, y: int) -> str:
            edges = gaps(x, y).count(0)
            return letter_at(x, y, gaps(x, y)) if edges == 0 else "k" if edges == 1 else CLEAR

        return paint(TILE, TILE, outline_at)

    return side_by_side([tile(joins) for joins in range(16)])


def ice_at(x: int, y: int, gaps: tuple[int, ...]) -> str:
    left, right, top, bottom = gaps
    if top <= 2:
        return "c" if top == 1 or x % 8 < 5 else "i"
    if bottom <= 2 or right == 1:
        return "h"
    glint = (x + y) % TILE in (3, 4, 7) and 4 < y < 12
    return "i" if glint or top == 3 or left == 1 else "j"


def steel_at(x: int, y: int, gaps: tuple[int, ...]) -> str:
    left, right, top, bottom = gaps
    if top == 1 or left == 1:
        return "s"
    if bottom == 1 or right == 1:
        return "2"
    if min(gaps) >= 5:
        return "k" if min(gaps) == 5 else "z" if (x + y) % 8 < 4 else "1"
    return "s" if x % 8 == 3 and min(top, bottom) == 3 else "n"


def blocks(props: list[Picture]) -> Picture:
    """Rows of ice, solid platform and plank platform."""
    alone, left, middle, right = (recoloured(plank, "xwbs", "czxk") for plank in props[:4])
    planks = side_by_side([alone, right, left, middle] * 4)
    return block_row(ice_at) + block_row(steel_at) + planks


def props_sheet(props: list[Picture]) -> Picture:
    """The drawings, then spikes and springs that face the other ways."""
    spikes, spring, fired = props[4:7]
    facing = [turned(spikes, quarters) for quarters in (2, 3, 1)]
    facing += [turned(frame, quarters) for quarters in (3, 1) for frame in (spring, fired)]
    return side_by_side(props + facing)


def tiled_tiles(props: list[Picture], hero: Picture) -> Picture:
    """The tileset of a room saved for Tiled, laid out as in src/export/tiled_map.cpp."""

    def cells(sheet: Picture) -> list[Picture]:
        starts = range(0, len(sheet[0]), TILE)
        return [[row[left:][:TILE] for row in sheet] for left in starts]

    def in_a_tile(frame: Picture) -> Picture:
        tile = blank(TILE, TILE)
        spare = max(len(frame[0]) - TILE, 0)
        cut = [row[spare // 2:][:TILE] for row in frame]
        stamp(tile, cut, (TILE - len(cut[0])) // 2, TILE - len(cut))
        return tile

    def pole_top(flag: Picture) -> Picture:
        tile = in_a_tile(prop[9])
        stamp(tile, [row[:12:2] for row in flag], 10, 0)
        return tile

    prop = cells(props_sheet(props))
    stone = cells(sandstone())
    ruler = paint(TILE, TILE, lambda x, y: "c" if y == 8 and x % 4 < 2 else CLEAR)
    fixtures = [prop[0], prop[3], prop[1], prop[2], pole_top(prop[12]), prop[8]]
    fixtures += [pole_top(prop[15]), prop[8]] + [prop[at] for at in (4, 30, 31, 32, 5, 33, 35, 28)]
    things = [prop[26], prop[27], *stone[16:], in_a_tile(outlined(drawings("creature")[0]))]
    things += [in_a_tile(hero), prop[7], ruler, turned(ruler, 1)] + [blank(TILE, TILE)] * 7
    rows = [side_by_side(stone[:16]), block_row(ice_at), *map(side_by_side, (fixtures, things))]
    return [line for row in rows for line in row]


# --- Background. The game stretches the sky's top row upward and the others' bottom row down.


def sky(stars: int) -> Picture:
    band_tops = [(0, "A"), (34, "B"), (66, "C"), (94, "D"), (118, "E"), (140, "F"), (160, "G")]

    def letter_at(x: int, y: int) -> str:
        dither = [[0, 4], [6, 2]][y % 2][x % 2]
        return [letter for top, letter in band_tops if top <= y + dither][-1]

    picture = paint(LAYER_WIDTH, 200, letter_at)
    chance = random.Random(3)
    for _ in range(stars):
        x, y = int(chance.random() * LAYER_WIDTH), 3 + int(chance.random() ** 1.6 * 80)
        picture[y][x] = "H" if chance.random() < 0.4 else "D"
    return picture


def sun() -> Picture:
    def letter_at(x: int, y: int) -> str:
        distance = math.hypot(x - 27.5, y - 27.5)
        if distance < 21:
            return "H"
        return "G" if distance < 24 or (distance < 28 and (x + y) % 2) else CLEAR

    return paint(56, 56, letter_at)


def cloud(puffs: list[tuple[int, int]]) -> Picture:
    """Each puff is an x and a radius, on a flat base that the low sun lights."""

    def inside(x: int, y: int) -> bool:
        return y < 16 and any(math.hypot((x - cx) / 1.7, y - 14) < r for cx, r in puffs)

    def letter_at(x: int, y: int) -> str:
        if not inside(x, y):
            return CLEAR
        return "G" if not inside(x + 2, y + 2) else "F" if not inside(x + 5, y + 5) else "E"

    return paint(96, 16, letter_at)


def clouds() -> Picture:
    picture = paint(LAYER_WIDTH, 56, lambda x, y: CLEAR)
    stamp(picture, cloud([(12, 5), (26, 9), (44, 12), (62, 7), (76, 4)]), 20, 22)
    stamp(picture, cloud([(9, 4), (21, 7), (35, 5)]), 170, 0)
    stamp(picture, cloud([(10, 4), (25, 10), (43, 7), (57, 4)]), 270, 38)
    stamp(picture, cloud([(8, 3), (18, 6), (30, 8), (44, 4)]), 390, 10)
    return picture


def wave(x: int, cycles: int, phase: float) -> float:
    return math.sin(2 * math.pi * (x * cycles / LAYER_WIDTH + phase))


def peaks() -> Picture:
    summits = [(40, 14), (105, 34), (178, 3), (232, 30), (310, 42), (372, 12), (432, 32)]

    def offset(x: int, summit_x: int) -> int:
        return (x - summit_x + LAYER_WIDTH // 2) % LAYER_WIDTH - LAYER_WIDTH // 2

    def letter_at(x: int, y: int) -> str:
        rough = 1.2 * wave(x, 37, 0) + 1.5 * wave(x, 16, 0.3)
        for summit_x, summit_y in sorted(summits, key=lambda summit: -summit[1]):
            across, below = offset(x, summit_x), y - summit_y
            if below >= abs(across) * 0.8 + rough:
                lit = across < 3 * math.sin(below / 3.5) - below * 0.3 and y < 66
                if summit_y < 20 and below < 13 + 2.5 * wave(x, 60, 0):
                    return "G" if lit else "L"
                return "M" if lit else "I"
        return CLEAR

    return paint(LAYER_WIDTH, 80, letter_at)


def pine(height: int, letter: str) -> Picture:
    def letter_at(x: int, y: int) -> str:
        tier = max(height // 6, 3)
        reach = y * 0.2 + y % tier * 0.45 if y < height - 3 else 1
        return letter if abs(x - height // 2) <= reach else CLEAR

    return paint(height, height, letter_at)


def wooded_hills(
    letter: str, trees: int, tallest: int, seed: int, tree: Callable[[int], Picture] | None = None
) -> Picture:
    """The trees are pines, unless `tree` draws another kind at a given height."""

    def crest(x: int) -> int:
        return round(tallest + 10 + 7 * wave(x, 2, seed / 7) + 3 * wave(x, 5, seed / 3))

    picture = paint(LAYER_WIDTH, tallest + 22, lambda x, y: letter if y >= crest(x) else CLEAR)
    chance = random.Random(seed)
    for _ in range(trees):
        x, height = int(chance.random() * LAYER_WIDTH), int(tallest * (0.5 + chance.random() / 2))
        drawn = tree(height) if tree else pine(height, letter)
        stamp(picture, drawn, x - len(drawn[0]) // 2, crest(x) - height + 2)
    return picture


def blank(width: int, height: int) -> Picture:
    return paint(width, height, lambda x, y: CLEAR)


def cavern_roof() -> Picture:
    """Takes the sky's place: a haze, with two ranks of stalactites."""
    picture = sky(stars=0)
    chance = random.Random(8)
    for letter, count, longest in (("B", 30, 125), ("A", 34, 80)):
        for _ in range(count):
            length = int(longest * (0.45 + 0.55 * chance.random()))
            spike = paint(
                24, length, lambda x, y: letter if abs(x - 12) * 7 < length - y // 3 * 3 else CLEAR
            )
            stamp(picture, spike, int(chance.random() * LAYER_WIDTH), 0)
    return picture


def spores() -> Picture:
    picture = blank(LAYER_WIDTH, 56)
    chance = random.Random(4)
    for index in range(46):
        spore = [list(".G."), list("GHG"), list(".G.")] if index % 4 == 0 else [["L"]]
        stamp(picture, spore, int(chance.random() * LAYER_WIDTH), int(chance.random() * 53))
    return picture


def aqueduct() -> Picture:
    def letter_at(x: int, y: int) -> str:
        fallen = max(0, 90 * wave(x // 6 * 6, 2, 0.1) - 52) + 3 * (wave(x // 6 * 6, 13, 0) > 0.4)
        across = x % 40 - 19.5
        if y < 4 + fallen or (y < 72 and math.hypot(across, min(y - 34, 0)) < 14):
            return CLEAR
        voussoir = y < 72 and math.hypot(across, min(y - 34, 0)) < 17 and across > -6
        return "M" if voussoir or y in (9, 10, 13) else "I"

    return paint(LAYER_WIDTH, 80, letter_at)


def crystal(height: int) -> Picture:
    def letter_at(x: int, y: int) -> str:
        if abs(x - 3) > y // 2:
            return CLEAR
        return "L" if x == 2 and y < height // 2 else "G" if x < 3 and y < height - 5 else "J"

    return paint(7, height, letter_at)


def mushroom(height: int) -> Picture:
    radius, cap = height * 0.45, height // 3

    def letter_at(x: int, y: int) -> str:
        across = x - height // 2
        if y > cap:
            return "K" if abs(across - 1.5 * math.sin(y / 7)) < 1.2 + y / 16 else CLEAR
        if math.hypot(across / radius, (y - cap) / cap) >= 1:
            return CLEAR
        spot = (x + y // 4 * 3) % 7 < 2 and y % 4 == 2
        return "L" if y == cap and x % 2 else "G" if spot or y == cap else "K"

    return paint(height, height, letter_at)


def building(width: int, height: int, wall: str, window: str, chance: random.Random) -> Picture:
    """The top six rows hold a mast or a stair head."""
    has_mast = chance.random() < 0.4

    def letter_at(x: int, y: int) -> str:
        if y < 6:
            on_roof = x == width // 2 if has_mast else y > 2 and 3 <= x < width // 2
            return wall if on_roof else CLEAR
        is_window = x % 4 == 2 and x < width - 2 and y % 5 in (0, 1) and 8 < y < height - 3
        return window if is_window and lit[y // 5][x // 4] else wall

    lit = [[chance.random() < 0.35 for _ in range(width)] for _ in range(height)]
    return paint(width, height, letter_at)


def skyline(height: int, wall: str, window: str, widest: int) -> Picture:
    picture = paint(LAYER_WIDTH, height, lambda x, y: wall if y >= height - 8 else CLEAR)
    chance = random.Random(height)
    left = 0
    while left < LAYER_WIDTH:
        width = int(widest * (0.5 + chance.random() / 2))
        tall = int(height * (0.35 + 0.65 * chance.random()))
        stamp(picture, building(width, tall, wall, window, chance), left, height - tall)
        left += width + int(chance.random() * widest / 3)
    return picture


def backdrops() -> dict[str, Image.Image]:
    """Each layer has the countryside at four times of day, then the cavern, then the city."""
    hills = wooded_hills("J", trees=70, tallest=16, seed=1)
    pines = wooded_hills("K", trees=26, tallest=42, seed=5)
    crystals = wooded_hills("J", trees=44, tallest=16, seed=2, tree=crystal)
    mushrooms = wooded_hills("K", trees=11, tallest=42, seed=9, tree=mushroom)
    layers = {
        "sky": [sky(stars) for stars in (60, 0, 12, 150)] + [cavern_roof(), sky(stars=20)],
        "sun": [sun()] * 4 + [blank(56, 56), sun()],
        "clouds": [clouds()] * 4 + [spores(), clouds()],
        "peaks": [peaks()] * 4 + [aqueduct(), skyline(80, "I", "M", widest=22)],
        "hills": [hills] * 4 + [crystals, skyline(len(hills), "J", "L", widest=28)],
        "pines": [pines] * 4 + [mushrooms, skyline(len(pines), "K", "F", widest=40)],
    }
    return {name: under_each_sky(pictures) for name, pictures in layers.items()}


def under_each_sky(pictures: list[Picture]) -> Image.Image:
    """One band for each sky, from a picture for each."""
    dusk: list[str] = []
    skies = [dusk] + [line.split()[1:] for line in source_text("skies").splitlines()]
    height = len(pictures[0])
    sheet = Image.new("RGBA", (len(pictures[0][0]), height * len(skies)))
    for band, colours in enumerate(skies):
        sheet.paste(to_image(pictures[band], colours), (0, band * height))
    return sheet


def icon(fox: Picture) -> Image.Image:
    picture = paint(16, 16, lambda x, y: CLEAR)
    stamp(picture, [row[3:19] for row in fox[2:]], 0, 0)
    return to_image(paint(128, 128, lambda x, y: picture[y // 8][x // 8]))


def sprites() -> dict[str, Image.Image]:
    fox = [outlined(frame) for frame in drawings("fox")]
    props = drawings("props")
    return {
        "fox": to_image(side_by_side(fox)),
        "creature": to_image(side_by_side([outlined(frame) for frame in drawings("creature")])),
        "props": to_image(props_sheet(props)),
        "blocks": to_image(blocks(props)),
        "ground": to_image(ground(drawings("turf"), stone_pixel)),
        "basalt": other_ground("basalt", basalt_pixel),
        "brick": other_ground("brick", brick_pixel),
        "sandstone": to_image(sandstone()),
        "tiled": to_image(tiled_tiles(props, fox[0])),
        **backdrops(),
        "icon": icon(fox[0]),
    }


def sheet_description(
    name: str,
    size: tuple[int, int],
    frames: list[tuple[str, int, int, int]],
    more_meta: dict[str, object],
) -> str:
    """JSON in Aseprite's array form. A frame is its tag, its x and y, and its milliseconds."""
    names = [frame[0] for frame in frames]
    tags = [
        {"name": tag, "from": names.index(tag), "to": names.index(tag) + names.count(tag) - 1}
        for tag in dict.fromkeys(names)
    ]
    boxes = [
        {"frame": {"x": x, "y": y, "w": size[0], "h": size[1]}, "duration": milliseconds}
        for _, x, y, milliseconds in frames
    ]

    def lines(items: Sequence[object]) -> str:
        return "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in items) + "\n]"

    meta = json.dumps({"image": f"{name}.png", **more_meta})[1:-1]
    return f'{{"frames": {lines(boxes)},\n"meta": {{{meta},\n"frameTags": {lines(tags)}}}}}\n'


def fox_description() -> str:
    """The tags have the frames of each Pose, in its order."""
    counts = {
        "idle": 3, "run": 4, "rise": 1, "fall": 1, "skid": 1, "wall slide": 1, "ladder": 2,
        "dash": 1, "sprint": 4, "glide": 2, "hang": 2, "pull up": 1, "step on": 1,
        "wall climb": 2, "slip": 2, "soar": 1, "stomp": 1,
    }  # fmt: skip
    fox = drawings("fox")
    width, height = len(fox[0][0]), max(map(len, fox))
    tags = [tag for tag, count in counts.items() for _ in range(count)]
    frames = [(tag, index * width, 0, 100) for index, tag in enumerate(tags)]
    body = {"x": (width - 12) // 2, "y": height - 14, "w": 12, "h": 14}
    meta: dict[str, object] = {
        "hangtime": {"tile_size": TILE, "stretches": True, "paced": True},
        "slices": [{"name": "body", "keys": [{"frame": 0, "bounds": body}]}],
    }
    return sheet_description("fox", (width, height), frames, meta)


def write_or_check(
    images: dict[str, Image.Image], descriptions: dict[str, str], usage: str | None
) -> None:
    parser = argparse.ArgumentParser(description=usage)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    for name, image in images.items():
        path = ASSETS / "sprites" / f"{name}.png"
        if not check:
            image.save(path, optimize=True)
        elif Image.open(path).convert("RGBA").tobytes() != image.tobytes():
            sys.exit(f"{path} differs from its source; run scripts/{parser.prog}")
    for name, text in descriptions.items():
        path = ASSETS / "sprites" / f"{name}.json"
        if not check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} differs from its source; run scripts/{parser.prog}")


def main() -> None:
    write_or_check(sprites(), {"fox": fox_description()}, __doc__)


if __name__ == "__main__":
    main()
