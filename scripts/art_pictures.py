"""Pictures as rows of palette letters: reading them from assets/art, and changing them."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent / "assets"
TILE = 16
CLEAR = "."
SKY_LETTERS = "ABCDEFGHIMLJK"  # in the order of the columns of skies.txt

# Rows of palette letters.
Picture = list[list[str]]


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


def blank(width: int, height: int) -> Picture:
    return paint(width, height, lambda x, y: CLEAR)
