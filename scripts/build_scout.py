#!/usr/bin/python3
"""Paint the example character, assets/sprites/scout.png, and describe it as Aseprite would.

With --check, write nothing and fail if the files differ from their source.
"""

import math
from typing import NamedTuple

from art_pictures import Picture, blank, drawings, outlined, stamp, to_image
from build_art import sheet_description, write_or_check

WIDTH, HEIGHT = 32, 48
COLUMNS = 8
LEG_BONE, ARM_BONE = 7, 4  # px

# The angles of a limb's two bones, in degrees forward from straight down.
Limb = tuple[float, float]


class Stance(NamedTuple):
    legs: tuple[Limb, Limb]  # the far one first
    arms: tuple[Limb, Limb]
    drop: int = 0  # px that the hips are below their standing height
    lean: int = 0  # px that the head is ahead of the hips
    plait: int = 0  # px that it is blown upward


def draw_limb(
    frame: Picture, start: tuple[float, float], limb: Limb, length: int, letter: str
) -> tuple[int, int]:
    """Returns the place of the hand or the ankle."""
    x, y = start
    for angle in map(math.radians, limb):
        for _ in range(length):
            stamp(frame, [[letter] * 3] * 2, round(x) - 1, round(y))
            x, y = x + math.sin(angle), y + math.cos(angle)
    return round(x), round(y)


def figure(stance: Stance) -> Picture:
    head, coat, plait, boot = drawings("scout")
    frame = blank(WIDTH, HEIGHT)
    top = 5 + stance.drop

    def arm(limb: Limb, x: int, letter: str) -> None:
        hand_x, hand_y = draw_limb(frame, (x, top + 17), limb, ARM_BONE, letter)
        stamp(frame, [list("GGG"), list("GGG")], hand_x - 1, hand_y)

    arm(stance.arms[0], 19, "d")
    for leg, hip, letter in zip(stance.legs, (17, 14), "KB"):
        x, y = draw_limb(frame, (hip, top + 25), leg, LEG_BONE, letter)
        stamp(frame, boot, x - 1, min(y, HEIGHT - 4))
    stamp(frame, coat, 6, top + 14)
    stamp(frame, plait, 4 + stance.lean, top + 9 - stance.plait)
    stamp(frame, head, 7 + stance.lean, top + 1)
    arm(stance.arms[1], 15, "u")
    return outlined(frame)


def running(phase: float) -> Stance:
    def leg(at: float) -> Limb:
        thigh = 12 + 38 * math.sin(at)
        return thigh, thigh - 10 - 75 * max(math.cos(at + 0.6), 0)

    def arm(at: float) -> Limb:
        return -50 * math.sin(at), 70 - 50 * math.sin(at)

    other = phase + math.pi
    drop = round(1 + math.cos(2 * phase + 2.6))
    return Stance((leg(phase), leg(other)), (arm(phase), arm(other)), drop, 2, 3 - drop)


def moves() -> dict[str, tuple[int, list[Stance]]]:
    """For each tag, the milliseconds a frame, and the frames."""
    straight, loose = ((0, 0), (0, 0)), ((8, 20), (-8, 10))
    return {
        "idle": (240, [Stance(straight, loose, drop, 0, lag) for drop, lag in
                       ((0, 0), (1, 1), (1, 0), (0, -1))]),
        "run": (70, [running(2 * math.pi * frame / 8) for frame in range(8)]),
        "jump": (110, [
            Stance(((25, -10), (-10, -20)), ((100, 150), (-40, -20)), -1, 1, -2),
            Stance(((80, -10), (-10, -35)), ((120, 165), (-55, -20)), -1, 1, -1),
        ]),
        "fall": (110, [
            Stance(((45, 5), (-5, -40)), ((105, 135), (-95, -125)), 0, 0, 5),
            Stance(((38, 10), (-12, -32)), ((115, 145), (-105, -135)), 0, 0, 6),
        ]),
        "wall slide": (100, [Stance(((60, -25), (35, -5)), ((130, 175), (60, 110)), 0, -1, 5)]),
    }  # fmt: skip


def main() -> None:
    sheet = blank(COLUMNS * WIDTH, len(moves()) * HEIGHT)
    frames: list[tuple[str, int, int, int]] = []
    for row, (tag, (milliseconds, stances)) in enumerate(moves().items()):
        for column, stance in enumerate(stances):
            stamp(sheet, figure(stance), column * WIDTH, row * HEIGHT)
            frames.append((tag, column * WIDTH, row * HEIGHT, milliseconds))
    description = sheet_description("scout", (WIDTH, HEIGHT), frames, {})
    write_or_check({"scout": to_image(sheet)}, {"scout": description}, __doc__)


if __name__ == "__main__":
    main()
