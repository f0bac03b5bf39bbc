#!/usr/bin/python3
"""Paint assets/sprites from the drawings in assets/art and the recipes in art_*.py.

With --check, write nothing and fail if a sprite differs from its source.
"""

import argparse
import json
import sys
from collections.abc import Sequence

from PIL import Image

from art_backdrops import backdrops
from art_pictures import (
    ASSETS, CLEAR, Picture, TILE, drawings, outlined, paint, side_by_side, stamp, to_image
)  # fmt: skip
from art_tiles import (
    basalt_pixel, blocks, brick_pixel, ground, other_ground, props_sheet, sandstone, stone_pixel,
    tiled_tiles
)  # fmt: skip


def icon(fox: Picture) -> Image.Image:
    picture = paint(16, 16, lambda x, y: CLEAR)
    stamp(picture, [row[3:19] for row in fox[2:]], 0, 0)
    return to_image(paint(128, 128, lambda x, y: picture[y // 8][x // 8]))


def sprites() -> dict[str, Image.Image]:
    fox = [outlined(frame) for frame in drawings("fox")]
    props = drawings("props")
    return {
        "fox": to_image(side_by_side(fox)),
        "creature": to_image(side_by_side([outlined(frame) for frame in drawings("creature")])),
        "props": to_image(props_sheet(props)),
        "blocks": to_image(blocks(props)),
        "ground": to_image(ground(drawings("turf"), stone_pixel)),
        "basalt": other_ground("basalt", basalt_pixel),
        "brick": other_ground("brick", brick_pixel),
        "sandstone": to_image(sandstone()),
        "tiled": to_image(tiled_tiles(props, fox[0])),
        **backdrops(),
        "icon": icon(fox[0]),
    }


def sheet_description(
    name: str,
    size: tuple[int, int],
    frames: list[tuple[str, int, int, int]],
    more_meta: dict[str, object],
) -> str:
    """JSON in Aseprite's array form. A frame is its tag, its x and y, and its milliseconds."""
    names = [frame[0] for frame in frames]
    tags = [
        {"name": tag, "from": names.index(tag), "to": names.index(tag) + names.count(tag) - 1}
        for tag in dict.fromkeys(names)
    ]
    boxes = [
        {"frame": {"x": x, "y": y, "w": size[0], "h": size[1]}, "duration": milliseconds}
        for _, x, y, milliseconds in frames
    ]

    def lines(items: Sequence[object]) -> str:
        return "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in items) + "\n]"

    meta = json.dumps({"image": f"{name}.png", **more_meta})[1:-1]
    return f'{{"frames": {lines(boxes)},\n"meta": {{{meta},\n"frameTags": {lines(tags)}}}}}\n'


def fox_description() -> str:
    """The tags have the frames of each Pose, in its order."""
    counts = {
        "idle": 3, "run": 4, "rise": 1, "fall": 1, "skid": 1, "wall slide": 1, "ladder": 2,
        "dash": 1, "sprint": 4, "glide": 2, "hang": 2, "pull up": 1, "step on": 1,
        "wall climb": 2, "slip": 2, "soar": 1, "stomp": 1,
    }  # fmt: skip
    fox = drawings("fox")
    width, height = len(fox[0][0]), max(map(len, fox))
    tags = [tag for tag, count in counts.items() for _ in range(count)]
    frames = [(tag, index * width, 0, 100) for index, tag in enumerate(tags)]
    body = {"x": (width - 12) // 2, "y": height - 14, "w": 12, "h": 14}
    meta: dict[str, object] = {
        "hangtime": {"tile_size": TILE, "stretches": True, "paced": True},
        "slices": [{"name": "body", "keys": [{"frame": 0, "bounds": body}]}],
    }
    return sheet_description("fox", (width, height), frames, meta)


def write_or_check(
    images: dict[str, Image.Image], descriptions: dict[str, str], usage: str | None
) -> None:
    parser = argparse.ArgumentParser(description=usage)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    for name, image in images.items():
        path = ASSETS / "sprites" / f"{name}.png"
        if not check:
            image.save(path, optimize=True)
        elif Image.open(path).convert("RGBA").tobytes() != image.tobytes():
            sys.exit(f"{path} differs from its source; run scripts/{parser.prog}")
    for name, text in descriptions.items():
        path = ASSETS / "sprites" / f"{name}.json"
        if not check:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} differs from its source; run scripts/{parser.prog}")


def main() -> None:
    write_or_check(sprites(), {"fox": fox_description()}, __doc__)


if __name__ == "__main__":
    main()
