#!/usr/bin/env python3
"""Run clang-tidy on the units of a compile_commands.json.

Usage: tidy.py DATABASE CACHE_FOLDER [PART_OF_PATH]...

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

# Path analysis gets a budget a function, or it spends minutes inside libraries.
ANALYZER_FLAGS = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000"]
GCC_ONLY = ("--param", "-fno-ipa-ra")


def output_of(command: list[str], folder: str) -> bytes:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE).stdout


def flags_for_mingw(compiler: str) -> list[str]:
    """Clang does not find the C++ headers of Debian's MinGW by itself."""
    if "mingw" not in compiler:
        return []
    runtime = Path(output_of([compiler, "-print-libgcc-file-name"], ".").decode().strip())
    headers = runtime.parent / "include/c++"
    target = "x86_64-w64-mingw32"
    folders = (headers, headers / target)
    flags = [f"--target={target}", "-nostdinc++", "-DSDL_DISABLE_ANALYZE_MACROS"]
    return flags + [f"-isystem{folder}" for folder in folders]


def compile_flags(entry: dict[str, str]) -> list[str]:
    """The unit's command without its compiler, its input and its output."""
    words = shlex.split(entry["command"])
    return words[1:words.index("-o")]


def fingerprint(entry: dict[str, str], compiler: str, tidy: list[str]) -> str:
    """Hash the unit's text with all its includes and comments, and everything else that counts."""
    preprocess = [compiler, *compile_flags(entry), "-E", "-C", "-dD", entry["file"]]
    parts = [
        output_of(preprocess, entry["directory"]),
        output_of([tidy[0], "--version"], ".").splitlines()[0],
        CONFIG.read_bytes(),
        shlex.join(tidy).encode(),
    ]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def passes(entry: dict[str, str], cache: Path) -> bool:
    compiler = shlex.split(entry["command"])[0]
    tidy = ["clang-tidy", "--quiet", f"--config-file={CONFIG}", entry["file"]]
    if "/tests/" in entry["file"]:
        tidy.append("--checks=-clang-analyzer-*")
    tidy += ["--", *(flag for flag in compile_flags(entry) if not flag.startswith(GCC_ONLY))]
    tidy += ANALYZER_FLAGS + flags_for_mingw(compiler)
    passed = cache / fingerprint(entry, compiler, tidy)
    if not passed.exists() and subprocess.run(tidy, check=False).returncode == 0:
        passed.touch()
    return passed.exists()


def main(database: Path, cache: Path, parts_of_paths: list[str]) -> bool:
    entries = json.loads(database.read_text(encoding="utf-8"))
    wanted = [entry for entry in entries if any(part in entry["file"] for part in parts_of_paths)]
    cache.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: passes(entry, cache), wanted))
    return bool(results) and all(results)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:] or [""]) else 1)
