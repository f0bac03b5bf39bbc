"""Recipes for the ground, the blocks and the tileset of a room saved for Tiled."""

import math
from collections.abc import Callable

from PIL import Image

from art_pictures import (
    CLEAR, Picture, SKY_LETTERS, TILE, blank, drawings, outlined, paint, recoloured, side_by_side,
    source_text, stamp, to_image, turned
)  # fmt: skip

# Describes a pixel of the ground, as stone_pixel does.
StonePattern = Callable[[int, int], tuple[int, int, int]]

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
