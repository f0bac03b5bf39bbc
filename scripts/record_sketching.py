#!/usr/bin/python3
"""Record the README's animation: a shaft is sketched, tuned until it can be climbed, and climbed.

Usage: record_sketching.py PROGRAM OUTPUT.gif

The game runs under Xvfb, and makes each tick only when this script allows it (see
src/app/tick_file.hpp). So the animation is the same however busy the machine is.
"""

import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

Point = tuple[float, float]

SIZE = (1100, 620)
TILE = 32  # screen pixels, at that size
TICKS_A_PICTURE = 3
PICTURE_MS = 1000 * TICKS_A_PICTURE // 60
MOST_BYTES = 1_500_000
CLEAR = 255  # the palette's index for a pixel that has not changed
PATIENCE = 60  # seconds

# The room fits the view and the camera stays still, which keeps the file small.
SPAWN = (3, 15)
ROOM = "@title A shaft\n" + ("." * 24 + "\n") * 15 + "...P" + "." * 20 + ("\n" + "#" * 24) * 2
TUNING = {
    "wall_jump_speed": 1.2, "wall_jump_push": 3.5, "wall_jump_reach": 4, "wall_grace_frames": 6,
    "wall_lock_frames": 10, "camera_dead_zone_y": 12, "camera_platform_snap": 0,
}
# Ticks, and the keys that are held during them.
CLIMB = [
    (42, "Right"), (18, "Right space"), (3, "Right"), (15, "Left space"), (3, "Left"),
    (24, "Right space"), (15, "Right"), (45, ""),
]


class Recorder:
    def __init__(self, folder: Path, environment: dict[str, str]) -> None:
        self.folder = folder
        self.environment = environment
        self.ticks = 0
        self.pointer: Point = (SIZE[0] - 20, 20)
        self.pictures: list[Image.Image] = []

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def controls(self) -> dict[str, list[int]]:
        path = self.folder / "controls"
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        rows = [line.split(" ", 4) for line in reversed(lines)]
        return {row[4]: [int(number) for number in row[:4]] for row in rows}

    def place_of(self, name: str, share: float = 0.5) -> Point:
        left, top, right, bottom = self.controls()[name]
        return left + share * (right - left), (top + bottom) / 2

    def advance(self, ticks: int = TICKS_A_PICTURE) -> None:
        self.ticks += ticks
        (self.folder / "next").write_text(str(self.ticks))
        (self.folder / "next").replace(self.folder / "ticks")
        deadline = time.monotonic() + PATIENCE
        while f"Tick {self.ticks}" not in self.controls():
            if time.monotonic() > deadline:
                sys.exit(f"The game did not get to tick {self.ticks}.")
            time.sleep(0.01)

    def film(self, count: int = 1) -> None:
        for _ in range(count):
            self.advance()
            screen = (self.folder / "Xvfb_screen0").read_bytes()
            header_size, colours = struct.unpack_from(">I72xI", screen)  # the xwd format
            pixels = screen[header_size + 12 * colours:]
            picture = Image.frombytes("RGB", SIZE, pixels, "raw", "BGRX")
            x, y = self.pointer
            arrow = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]
            ImageDraw.Draw(picture).polygon(
                [(x + dx, y + dy) for dx, dy in arrow], fill="#fff3dc", outline="#17132b")
            self.pictures.append(picture)

    def point_at(self, place: Point) -> None:
        self.pointer = (round(place[0]), round(place[1]))
        self.xdotool("mousemove", *self.pointer)

    def glide(self, to: Point, pictures: int) -> None:
        start = self.pointer
        for number in range(1, pictures + 1):
            share = number / pictures
            share *= share * (3 - 2 * share)
            self.point_at((start[0] + (to[0] - start[0]) * share,
                           start[1] + (to[1] - start[1]) * share))
            self.film()

    def drag(self, to: Point, pictures: int) -> None:
        self.xdotool("mousedown", 1)
        self.film()
        self.glide(to, pictures)
        self.film(3)
        self.xdotool("mouseup", 1)
        self.film()

    def click(self, place: Point, pictures: int) -> None:
        self.glide(place, pictures)
        self.xdotool("click", 1)
        self.film(3)

    def press(self, key: str) -> None:
        self.xdotool("key", key)
        self.advance()


def sketch_and_tune(game: Recorder) -> None:
    game.point_at(game.place_of("Moves"))
    game.xdotool("click", 1)
    game.advance(6)
    game.press("e")
    game.press("r")
    left, bottom = game.place_of("Take-off")

    def tile(column: float, row: float) -> Point:
        return left + (column - SPAWN[0]) * TILE, bottom + (row - SPAWN[1] - 0.5) * TILE

    game.point_at(tile(4, 10))
    game.advance()
    game.glide(tile(9, 7), 10)
    game.drag(tile(10, 13), 8)
    game.glide(tile(14, 7), 6)
    game.drag(tile(23, 15), 10)
    game.click(game.place_of("Goal"), 6)
    game.glide(tile(21, 5), 6)
    game.drag(tile(21, 6), 2)
    game.press("l")
    game.glide(tile(10, 15), 7)
    game.click(tile(11.5, 15), 3)
    game.film(14)
    game.glide(game.place_of("Wall jump speed slider", 0.135), 8)
    game.drag(game.place_of("Wall jump speed slider", 0.45), 24)
    game.glide(tile(18, 11), 6)
    game.film(14)
    if not any(name.startswith("Lands") for name in game.controls()):
        sys.exit("The shaft still can't be climbed.")


def climb(game: Recorder) -> None:
    game.press("e")
    game.point_at((SIZE[0] - 20, SIZE[1] - 8))
    game.film(4)
    held: set[str] = set()
    for ticks, names in CLIMB:
        keys = set(names.split())
        for key in sorted(held ^ keys):
            game.xdotool("keydown" if key in keys else "keyup", key)
        held = keys
        game.film(ticks // TICKS_A_PICTURE)


def save_animation(pictures: list[Image.Image], path: Path) -> None:
    """Use one palette, and store only the pixels that change."""
    samples = pictures[::len(pictures) // 6]
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, SIZE[1] * index))
    palette = strip.quantize(CLEAR, method=1)  # maximum coverage, which keeps the rare colours
    frames = [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures]
    for index in range(len(frames) - 1, 0, -1):
        change = ImageChops.difference(frames[index], frames[index - 1])
        is_same = Image.frombytes("L", SIZE, change.tobytes()).point([255] + [0] * 255)
        frames[index].paste(CLEAR, mask=is_same)
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=PICTURE_MS, loop=0,
                   transparency=CLEAR, disposal=1, optimize=False)


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator["subprocess.Popen[str]"]:
    # The panel shows the working folder, so that is one which says nothing of this computer.
    with subprocess.Popen(command, cwd="/", env=environment, stdout=subprocess.PIPE,
                          text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def record(program: str) -> list[Image.Image]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "shaft.txt").write_text(ROOM)
        (folder / "ticks").write_text("0")
        environment = os.environ | {
            "SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "x11", "XDG_DATA_HOME": str(folder),
            "HANGTIME_CONTROL_MAP": str(folder / "controls"),
            "HANGTIME_TICKS": str(folder / "ticks"),
        }
        server = stack.enter_context(running(
            ["Xvfb", "-displayfd", "1", "-nocursor", "-fbdir", str(folder),
             "-screen", "0", f"{SIZE[0]}x{SIZE[1]}x24"], environment))
        assert server.stdout is not None
        environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        settings = [f"--set={key}={value}" for key, value in TUNING.items()]
        stack.enter_context(running(
            [program, "--software", "--level", str(folder / "shaft.txt"), *settings], environment))
        game = Recorder(folder, environment)
        game.advance()
        game.xdotool("search", "--name", "Hangtime", "windowsize", "--sync", *SIZE,
                     "windowmove", 0, 0)
        game.advance(12)
        sketch_and_tune(game)
        climb(game)
    return game.pictures


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    output = Path(sys.argv[2])
    save_animation(record(os.path.abspath(sys.argv[1])), output)
    if output.stat().st_size > MOST_BYTES:
        sys.exit(f"{output} has {output.stat().st_size} bytes; the limit is {MOST_BYTES}.")


if __name__ == "__main__":
    main()
