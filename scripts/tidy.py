#!/usr/bin/env python3
"""Run clang-tidy on the units of a compile_commands.json.

Usage: tidy.py DATABASE CACHE_FOLDER [PART_OF_PATH]

A unit that passed is not checked again until it, a file that it includes, or a setting changes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CONFIG = Path(__file__).resolve().parent.parent / ".clang-tidy"

# Path analysis gets a budget a function, or it spends minutes inside libraries. The commands are
# GCC's, so they have flags that Clang has no use for.
EXTRA_FLAGS = [
    *("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000"),
    "-Wno-unused-command-line-argument",
]


def output_of(command: list[str], folder: str) -> bytes:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout


def fingerprint(entry: dict[str, str], tidy: list[str]) -> str:
    """Hash the unit's text with all its includes and comments, and everything else that counts."""
    command = shlex.split(entry["command"])
    place = command.index("-o")
    preprocess = [*command[:place], *command[place + 2:], "-E", "-fdirectives-only"]
    parts = [
        output_of(preprocess, entry["directory"]),
        output_of([tidy[0], "--version"], ".").splitlines()[0],
        CONFIG.read_bytes(),
        shlex.join(command + tidy).encode(),
    ]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def passes(entry: dict[str, str], database: Path, cache: Path) -> bool:
    tidy = ["clang-tidy", "--quiet", "-p", str(database.parent), f"--config-file={CONFIG}"]
    tidy += [f"--extra-arg={flag}" for flag in EXTRA_FLAGS]
    if "/tests/" in entry["file"]:
        tidy.append("--checks=-clang-analyzer-*")
    passed = cache / fingerprint(entry, tidy)
    if not passed.exists() and subprocess.run([*tidy, entry["file"]], check=False).returncode == 0:
        passed.touch()
    return passed.exists()


def main(database: Path, cache: Path, part_of_path: str) -> bool:
    entries = json.loads(database.read_text(encoding="utf-8"))
    wanted = [entry for entry in entries if part_of_path in entry["file"]]
    cache.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: passes(entry, database, cache), wanted))
    return bool(results) and all(results)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), Path(sys.argv[2]), "".join(sys.argv[3:])) else 1)
