#!/usr/bin/python3
"""Synthesise assets/sounds from the recipes below.

With --check, write nothing and fail if a sound differs from its recipe.
"""

import argparse
import math
import random
import struct
import sys
import wave
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050  # samples a second
FULL_SCALE = 32_767

Samples = list[float]
Timbre = Callable[[float], float]  # of the phase, in cycles


def sine(phase: float) -> float:
    return math.sin(2 * math.pi * phase)


def reed(phase: float) -> float:
    """A square wave with its harsh overtones left out."""
    return 0.9 * sine(phase) + 0.25 * sine(3 * phase) + 0.1 * sine(5 * phase)


def bell(phase: float) -> float:
    return 0.8 * sine(phase) + 0.2 * sine(2 * phase) + 0.08 * sine(4 * phase)


def shaped(samples: Samples, level: float, attack: float = 0.003) -> Samples:
    """Fades in over `attack` seconds and out to nothing, so that neither end clicks."""
    return [
        level * sample * min(index / (attack * RATE), 1) * (1 - index / len(samples)) ** 2
        for index, sample in enumerate(samples)
    ]


def tone(
    timbre: Timbre, hertz: tuple[float, float], seconds: float, level: float, wobble: float = 0
) -> Samples:
    """Glides from the first pitch to the second. `wobble` is vibrato, as a share of the pitch."""
    count = round(seconds * RATE)
    phase = 0.0
    samples = []
    for index in range(count):
        pitch = hertz[0] * (hertz[1] / hertz[0]) ** (index / count)
        phase += pitch * (1 + wobble * sine(22 * index / RATE)) / RATE
        samples.append(timbre(phase))
    return shaped(samples, level)


def hiss(
    brightness: tuple[float, float], seconds: float, level: float, attack: float = 0.003
) -> Samples:
    """Noise through a low-pass filter that opens or closes, from 0 (dull) to 1."""
    chance = random.Random(1)
    count = round(seconds * RATE)
    value = 0.0
    samples = []
    for index in range(count):
        share = brightness[0] + (brightness[1] - brightness[0]) * index / count
        value += (2 * chance.random() - 1 - value) * share
        samples.append(value)
    return shaped(samples, level, attack)


def mixed(*parts: Samples) -> Samples:
    return [sum(samples) for samples in zip_longest(*parts, fillvalue=0.0)]


def after(seconds: float, samples: Samples) -> Samples:
    return [0.0] * round(seconds * RATE) + samples


def melody(semitones: list[int], beat: float, ring: float, level: float) -> Samples:
    """Notes counted from the C above middle C, a `beat` apart and each lasting `ring` seconds."""
    notes = []
    for place, semitone in enumerate(semitones):
        pitch = 523.25 * 2 ** (semitone / 12)
        notes.append(after(place * beat, tone(bell, (pitch, pitch), ring, level)))
    return mixed(*notes)


def sounds() -> dict[str, Samples]:
    """By the names in src/workbench/look/cues.hpp."""
    return {
        "footstep": hiss((0.3, 0.1), 0.035, 0.16),
        "jump": tone(reed, (270, 620), 0.14, 0.26),
        "air_jump": mixed(tone(reed, (400, 980), 0.15, 0.22), hiss((0.2, 0.6), 0.1, 0.15)),
        "wall_jump": mixed(tone(reed, (330, 760), 0.12, 0.24), hiss((0.7, 0.2), 0.05, 0.25)),
        "land": mixed(tone(sine, (150, 55), 0.1, 0.5), hiss((0.3, 0.05), 0.09, 0.45)),
        "dash": mixed(hiss((0.8, 0.08), 0.22, 0.55, 0.02), tone(sine, (620, 170), 0.16, 0.2)),
        "spring": tone(bell, (170, 700), 0.36, 0.42, wobble=0.12),
        "bumper": mixed(tone(reed, (520, 190), 0.16, 0.3), tone(bell, (1245, 1245), 0.25, 0.16)),
        "berry": melody([12, 16, 19], 0.045, 0.2, 0.22),
        "checkpoint": melody([0, 7, 12], 0.08, 0.35, 0.24),
        "goal": melody([0, 4, 7, 12, 9, 12, 16], 0.095, 0.6, 0.22),
        "die": mixed(tone(reed, (420, 70), 0.32, 0.32, wobble=0.08), hiss((0.6, 0.05), 0.2, 0.4)),
        "sprint": mixed(
            *(after(0.045 * n, hiss((0.2, 0.4 + 0.2 * n), 0.07, 0.38)) for n in range(3))
        ),
        "glide": mixed(tone(sine, (130, 260), 0.09, 0.3), hiss((0.3, 0.06), 0.45, 0.4, 0.04)),
        "ledge_grab": mixed(tone(sine, (340, 190), 0.06, 0.36), hiss((0.6, 0.2), 0.04, 0.28)),
        "pull_up": mixed(
            tone(reed, (200, 250), 0.08, 0.17), after(0.08, tone(reed, (270, 400), 0.11, 0.19))
        ),
        "wall_grab": mixed(hiss((0.9, 0.5), 0.03, 0.22), after(0.04, hiss((0.7, 0.3), 0.04, 0.24))),
        "strain": tone(bell, (990, 880), 0.07, 0.16),
        "tired": mixed(
            tone(reed, (392, 370), 0.12, 0.2), after(0.11, tone(reed, (330, 196), 0.28, 0.2))
        ),
        "slip": mixed(
            tone(sine, (880, 440), 0.26, 0.13, wobble=0.05), hiss((0.5, 0.2), 0.3, 0.28, 0.02)
        ),
        "crest": mixed(hiss((0.05, 0.6), 0.3, 0.5, 0.1), tone(sine, (330, 990), 0.28, 0.13)),
        "stomp": mixed(
            tone(reed, (260, 90), 0.06, 0.4), after(0.04, tone(bell, (392, 1047), 0.16, 0.3))
        ),
    }


def write(path: Path, values: list[int]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(values), "NONE", ""))
        file.writeframes(struct.pack(f"<{len(values)}h", *values))


def holds(path: Path, values: list[int]) -> bool:
    """To within the last bit, in which maths libraries differ."""
    with wave.open(str(path), "rb") as file:
        found = struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))
    return len(found) == len(values) and all(abs(a - b) <= 1 for a, b in zip(found, values))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    for name, samples in sounds().items():
        path = FOLDER / f"{name}.wav"
        values = [round(sample * FULL_SCALE) for sample in samples]
        if not check:
            write(path, values)
        elif not holds(path, values):
            sys.exit(f"{path} differs from its recipe; run scripts/build_sounds.py")


if __name__ == "__main__":
    main()
