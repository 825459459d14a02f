#!/usr/bin/python3
"""survey.py PANTIN-CLI FIRST-SEED COUNT: how often foot lock misses a planted step by more than 1 px, for each style."""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import jointed
import walks


def outcome(cli, walk):
    with tempfile.TemporaryDirectory() as folder:
        sheet, project = Path(folder, "walk.png"), Path(folder, "walk.pantin")
        walks.as_grid(walk.pictures, len(walk.pictures)).save(sheet, compress_level=1)
        cell = "{}x{}".format(*walk.pictures[0].size)
        subprocess.run([cli, "import", sheet, "--from", "sheet", "--cell", cell, "-o", project], capture_output=True, check=True)
        result = subprocess.run([cli, "footlock", project, "--action", "walk", "--force"], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return "missed, and said so"
    rows = [row.split() for row in result.stdout.splitlines()[1:]]
    missed = [row for row, step, planted in zip(rows, walk.steps, walk.planted) if planted and abs(float(row[2]) - step) > 1]
    if not missed:
        return "right, but unsure" if result.stderr else "right"
    return "missed, and said so" if result.stderr or all(row[3] == "guessed" for row in missed) else "missed silently"


if __name__ == "__main__":
    first, count = int(sys.argv[2]), int(sys.argv[3])
    for module, styles in ((walks, [*walks.STYLES, "shuffle"]), (jointed, jointed.STYLES)):
        for style in styles:
            outcomes = Counter(outcome(sys.argv[1], module.make_walk(seed, style)) for seed in range(first, first + count))
            print(f"{style}: {dict(outcomes)}", flush=True)
