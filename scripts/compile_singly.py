#!/usr/bin/env python3
"""Compile each file of a compile_commands.json by itself, for its errors alone.

The usual builds join a library's files into one, where a file can lean on its neighbour's includes.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def compiles(entry: dict[str, str]) -> bool:
    launcher = ["ccache"] if shutil.which("ccache") else []
    command = [*launcher, *shlex.split(entry["command"]), "-fsyntax-only"]
    return subprocess.run(command, cwd=entry["directory"], check=False).returncode == 0


if __name__ == "__main__":
    entries = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(compiles, entries))
    sys.exit(0 if results and all(results) else 1)
