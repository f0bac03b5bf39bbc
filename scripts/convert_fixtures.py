#!/usr/bin/python3
"""Have Tiled save tests/fixtures/tiled/course.tmx in each of its formats, and draw it.

It needs tiled and zstd. Tiled's command line can't change a map's encoding, so each is set here
first, and Tiled then reads that and writes it again.
"""

import base64
import gzip
import os
import struct
import subprocess
import xml.etree.ElementTree as xml
import zlib
from collections.abc import Callable
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "tests/fixtures/tiled"
COURSE = FOLDER / "course.tmx"
CONVERTED = FOLDER / "converted"
SHIFT = -5  # tiles, along both axes, by which the infinite map is moved

PACKERS: dict[str, Callable[[bytes], bytes]] = {
    "base64": bytes,
    "zlib": zlib.compress,
    "gzip": gzip.compress,
    "zstd": lambda data: subprocess.check_output(["zstd", "--stdout"], input=data),
}


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})


def encode(data: xml.Element, encoding: str) -> None:
    gids = [int(gid) for gid in (data.text or "").split(",")]
    if encoding == "xml":
        data.clear()
        data.extend([xml.Element("tile", gid=str(gid)) for gid in gids])
    elif encoding != "csv":
        data.attrib = {"encoding": "base64", "compression": encoding.replace("base64", "")}
        packed = PACKERS[encoding](struct.pack(f"<{len(gids)}I", *gids))
        data.text = base64.b64encode(packed).decode()


def make_infinite(root: xml.Element) -> None:
    root.set("infinite", "1")
    for data in root.iter("data"):
        size = {key: root.attrib[key] for key in ("width", "height")}
        xml.SubElement(data, "chunk", size, x=str(SHIFT), y=str(SHIFT)).text = data.text
        data.text = ""
    for tag, keys in (("object", ("x", "y")), ("imagelayer", ("offsetx", "offsety"))):
        for thing in root.iter(tag):
            for key in keys:
                thing.set(key, str(int(thing.attrib[key]) + SHIFT * int(root.attrib["tilewidth"])))


def convert(name: str, encoding: str, *options: str) -> None:
    tree = xml.parse(COURSE)
    for data in tree.iter("data"):
        encode(data, encoding)
    if name.startswith("infinite"):
        make_infinite(tree.getroot())
    draft = FOLDER / "draft.tmx"
    tree.write(draft)
    try:
        run("tiled", *options, "--export-map", "tmx", draft, CONVERTED / f"{name}.tmx")
        if encoding != "xml":
            run("tiled", *options, "--export-map", "json", draft, CONVERTED / f"{name}.tmj")
    finally:
        draft.unlink()


def main() -> None:
    CONVERTED.mkdir(exist_ok=True)
    for encoding in ("xml", "csv", *PACKERS):
        convert(encoding, encoding)
    convert("embedded", "zlib", "--embed-tilesets", "--detach-templates")
    convert("infinite-csv", "csv")
    convert("infinite-zstd", "zstd")
    run("tiled", "--export-tileset", "json", FOLDER / "tiles.tsx", CONVERTED / "tiles.tsj")
    run("tmxrasterizer", "--hide-layer", "Things", COURSE, CONVERTED / "course.png")


if __name__ == "__main__":
    main()
