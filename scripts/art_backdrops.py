"""Recipes for the background's layers.

The game stretches the sky's top row upward and the others' bottom row down.
"""

import math
import random
from collections.abc import Callable

from PIL import Image

from art_pictures import CLEAR, Picture, blank, paint, source_text, stamp, to_image

LAYER_WIDTH = 480  # px, after which a background layer repeats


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
