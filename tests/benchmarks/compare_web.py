"""Prints the WebAssembly table of docs/performance.md. Takes the native and web build folders."""

import json
import subprocess
import sys

ROUNDS = 9


def shown(seconds):
    return f"{seconds * 1e9:.0f} ns" if seconds < 1e-5 else f"{seconds * 1e3:.0f} ms"


def main():
    commands = [f"{sys.argv[1]}/hangtime_portable"], ["node", f"{sys.argv[2]}/hangtime_portable.js"]
    rounds = [[json.loads(subprocess.check_output(one)) for one in commands] for _ in range(ROUNDS)]
    print("| Figure | Native | WebAssembly | Ratio |\n|---|---|---|---|")
    for name in rounds[0][0]:
        native, web = (min(pair[side][name] for pair in rounds) for side in (0, 1))
        print(f"| {name} | {shown(native)} | {shown(web)} | {web / native:.2f} |")
    print("| Target | | | at most 2 |")


if __name__ == "__main__":
    main()
