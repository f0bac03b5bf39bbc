"""Prints the figures of docs/performance.md. Takes the build folder, and needs a display."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PLAY_SECONDS = 10


def median_results(build):
    output = subprocess.check_output([
        build / "hangtime_benchmarks", "--benchmark_format=json",
        "--benchmark_enable_random_interleaving=true",
    ])
    results = json.loads(output)["benchmarks"]
    for result in results:
        if result.get("error_occurred"):
            sys.exit(f"{result['name']}: {result['error_message']}")
    return {
        re.sub(r"/\w+:.*", "", result["run_name"]): result
        for result in results if result.get("aggregate_name") == "median" or "bytes_at_60" in result
    }


def usage_of_the_game(build):
    """Peak resident megabytes, and the share of one core used."""
    with tempfile.TemporaryDirectory() as preferences:
        game = subprocess.Popen(
            [build / "hangtime", "--software"], env={**os.environ, "XDG_DATA_HOME": preferences}
        )
        time.sleep(PLAY_SECONDS)
        game.terminate()
        _, status, usage = os.wait4(game.pid, 0)
    if status != 0:
        sys.exit("the game failed")
    return usage.ru_maxrss * 1024 / 1e6, (usage.ru_utime + usage.ru_stime) / PLAY_SECONDS


def loading_rows(editor, results, ns):
    small, large = f"{editor.lower()}/1", f"{editor.lower()}/10"
    memory = results[small]["peak_bytes"]
    return (
        f"| Loading 200×200 tiles from {editor} | {ns[small] / 1e6:.0f} ms, {memory / 1e6:.1f} MB"
        f" | |\n| Ten times the tiles ÷ that | time {ns[large] / ns[small]:.1f}, memory"
        f" {results[large]['peak_bytes'] / memory:.1f} | about 10 |"
    )


def search_rows(results, ns):
    """A row for each level."""
    rows = []
    for name in sorted(key[:-2] for key in results if re.fullmatch(r"search/.*/1", key)):
        one = results[f"{name}/1"]
        play_ns = one["route_steps"] / 60 * 1e9
        growth = ["", ""]
        if ten := results.get(f"{name}/10"):
            growth = [
                f"{ns[f'{name}/10'] / ns[f'{name}/1']:.1f}",
                f"{ten['peak_bytes'] / one['peak_bytes']:.1f}",
            ]
        rows.append(
            f"| `{name.split('/')[1]}` | {ns[f'{name}/1'] / 1e6:.0f} ms"
            f" | {one['peak_bytes'] / 1e6:.1f} MB | {play_ns / ns[f'{name}/1']:.0f}"
            f" | {growth[0]} | {growth[1]} |"
        )
    return "\n".join(rows)


def proof_rows(ns):
    return "\n".join(
        f"| Proven no ÷ yes with the goal opened, {columns}×{rows} tiles"
        f" | {ns[f'hut/{columns}/sealed'] / ns[f'hut/{columns}/open']:.1f} | at most 3 |"
        for columns, rows in [(200, 50), (500, 100)]
    )


def searched_no_rows(results, ns):
    """The time is in Box2D's steps, which no change to Hangtime can make quicker."""
    steps = ns["hut/200/searched"] / ns["box2d"]
    return (
        f"| Searched no, 200×50 tiles | {ns['hut/200/searched'] / 1e9:.2f} s | |\n"
        f"| That ÷ Box2D's step, in millions | {steps / 1e6:.2f} | at most 1.27 |\n"
        f"| Memory of a searched no, 500×100 tiles"
        f" | {results['hut/500/searched']['bytes'] / 1e6:.0f} MB | under 200 MB |"
    )


def megabytes_of_a_hopeless_check(build):
    """Peak resident size, on a room too large to be searched within the default memory limit."""
    rows = ["." * 2000] * 9 + [("=" * 3 + "." * 7) * 200]
    with tempfile.TemporaryDirectory() as folder:
        room = Path(folder) / "room.txt"
        # Only spikes shut the goal in, because a wall would be proven at once.
        room.write_text("\n".join(["P"] + rows * 100 + ["#^" + "#" * 1998, "#G#", "###"]))
        check = subprocess.Popen(
            [build / "hangtime", "check", room, "--tuning", "polished", "--time-limit", "600"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
        )
        line = check.stdout.read()
        usage = os.wait4(check.pid, 0)[2]
    if b"gave up at the memory limit" not in line:
        sys.exit("the check did not reach its memory limit")
    return usage.ru_maxrss * 1024 / 1e6


def megabytes_of_a_full_room(build):
    """Peak resident size while a room with as many shapes as are allowed is loaded."""
    with tempfile.TemporaryDirectory() as folder:
        room = Path(folder) / "room.txt"
        room.write_text("\n".join(["P"] + ["^v" * 1000] * 1000))
        level = subprocess.Popen(
            [build / "hangtime", "level", room, "--json"], stdout=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(level.pid, 0)
    if status != 0:
        sys.exit("the full room was refused")
    return usage.ru_maxrss * 1024 / 1e6


def main():
    build = Path(sys.argv[1])
    results = median_results(build)
    hour = results.pop("hour")
    ns = {name: 1e9 / result["items_per_second"] for name, result in results.items()}
    allocations = sum(result.get("allocations", 0) for result in results.values())
    megabytes, core = usage_of_the_game(build)
    check_megabytes = megabytes_of_a_hopeless_check(build)
    room_megabytes = megabytes_of_a_full_room(build)
    searching = ns["frame/searching"] / ns["frame/1"]
    stroke = ns["sketch/stroke"] / ns["sketch/plain"]
    print(f"""\
| Figure | Result | Target |
|---|---|---|
| Step | {ns["step/1"]:.0f} ns | |
| Box2D's step | {ns["box2d"]:.0f} ns | |
| Box2D's step ÷ ours | {ns["box2d"] / ns["step/1"]:.1f} | at least 30 |
| The same, keeping the world before | {ns["box2d"] / ns["step/copying"]:.1f} | |
| Step with every move on | {ns["step/moves"]:.0f} ns | |
| Box2D's step on that route | {ns["box2d/moves"]:.0f} ns | |
| Box2D's step ÷ ours, every move on | {ns["box2d/moves"] / ns["step/moves"]:.1f} | at least 30 |
| Allocations while stepping | {allocations:.0f} | 0 |
| Step at 100 times the area ÷ step | {ns["step/10"] / ns["step/1"]:.2f} | at most 1.2 |
| Frame | {ns["frame/1"] / 1e6:.1f} ms | |
| Frame at 100 times the area ÷ frame | {ns["frame/10"] / ns["frame/1"]:.2f} | at most 1.2 |
| Frame while the route check searches ÷ frame | {searching:.2f} | at most 1.5 |
| Frame with a stroke ÷ frame, in 500×100 tiles | {stroke:.2f} | at most 2 |
| Previews | {ns["previews"] / 1e3:.0f} µs | |
| Previews ÷ the rest of a frame | {ns["previews"] / ns["frame/bare"]:.3f} | under 0.1 |
| The same, every move on | {ns["previews/moves"] / ns["frame/bare"]:.3f} | under 0.1 |
{loading_rows("Tiled", results, ns)}
{loading_rows("LDtk", results, ns)}
{loading_rows("Godot", results, ns)}
{loading_rows("GameMaker", results, ns)}
| Heap after an hour of play | {hour["bytes_at_60"] / 1e6:.0f} MB | |
| That ÷ heap after 20 minutes | {hour["bytes_at_60"] / hour["bytes_at_20"]:.3f} | at most 1.01 |
| Peak memory | {megabytes:.0f} MB | under 64 MB |
| Share of one core | {core:.0%} | no spinning |
{proof_rows(ns)}
{searched_no_rows(results, ns)}
| Peak memory of a route check that gives up | {check_megabytes:.0f} MB | under 256 MB |
| Peak memory of a text room at the limit on shapes | {room_megabytes:.0f} MB | under 400 MB |

| Route check | Time | Memory | Play ÷ time | Ten copies ÷ one, time | The same, memory |
|---|---|---|---|---|---|
{search_rows(results, ns)}
| Target | | | at least 150 | at most 15 | at most 15 |""")


if __name__ == "__main__":
    main()
