#!/usr/bin/env python3
"""Check that includes run one way between the folders of src, as docs/architecture.md says."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

HEADLESS = ["sim", "analysis", "base", "levels", "formats", "export", "workbench"]

# What each layer may include besides itself. A name in angle brackets is a library.
MAY_INCLUDE: dict[str, list[str]] = {
    "sim": [],
    "analysis": ["sim"],
    "base": [],
    "levels": ["sim", "base"],
    "formats": HEADLESS[:4],
    "export": HEADLESS[:5],
    "workbench": HEADLESS[:6],
    "platform": [*HEADLESS, "<SDL>"],
    "render": [*HEADLESS, "platform", "<SDL>"],
    "ui": [*HEADLESS, "platform", "<SDL>", "<imgui>"],
    "cli": [*HEADLESS, "platform"],
    "app": [*HEADLESS, "platform", "render", "ui", "cli", "<SDL>"],
}


def included_by(source: Path) -> Iterator[str]:
    """Yield the folder of each project header, and <SDL> or <imgui> for those libraries."""
    text = source.read_text(encoding="utf-8")
    yield from re.findall(r'^#include "(.*)/', text, re.MULTILINE)
    for library in re.findall(r"^#include <.*?(SDL|imgui)", text, re.MULTILINE):
        yield f"<{library}>"


def faults_in(src: Path) -> Iterator[str]:
    uses: dict[str, set[str]] = {}
    for source in sorted(src.rglob("*.[ch]pp")):
        name = source.relative_to(src)
        layer, folder = name.parts[0], name.parent.as_posix()
        for other in sorted(set(included_by(source)) - {folder}):
            uses.setdefault(folder, set()).add(other)
            if other.split("/")[0] not in [layer, *MAY_INCLUDE.get(layer, [])]:
                yield f"src/{name}: {layer} may not include {other}"
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        yield "these folders include each other: " + ", ".join(sorted(set(error.args[1])))


if __name__ == "__main__":
    faults = list(faults_in(Path(sys.argv[1])))
    sys.exit("\n".join(faults) or 0)
