#!/usr/bin/python3
"""heads.py PANTIN-CLI ART-FOLDER: how often a head that is placed once in each facing is tracked to within 1 px.

A figure is {action: {facing: [(picture, head)]}}. The head's true place never comes from the tracker's kind of matching:
it is the middle of something that the artist drew on the head.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

LPC = {"walk": (8, 9), "spellcast": (0, 7), "thrust": (4, 8), "slash": (12, 6), "shoot": (16, 13), "hurt": (20, 6)}


def load(path):
    return Image.open(path).convert("RGBA")


def middle(points):
    return [sum(axis) / len(points) + 0.5 for axis in zip(*points)] if points else None


def where(picture, wanted):
    box = picture.getbbox() or (0, 0, 0, 0)
    part = picture.crop(box)
    return [(box[0] + i % part.width, box[1] + i // part.width) for i, pixel in enumerate(part.getdata()) if pixel[3] > 127 and wanted(pixel)]


def islands(points):
    left = set(points)
    while left:
        island = [left.pop()]
        for x, y in island:
            near = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & left
            left -= near
            island += near
        yield island


def lpc(body, hat):
    """The truth is the middle of a hat, which is a sheet of its own."""
    body, hat = load(body), load(hat)

    def pose(row, column):
        box = (64 * column, 64 * row, 64 * column + 64, 64 * row + 64)
        return body.crop(box), middle(where(hat.crop(box), bool))

    return {
        name: {facing: [pose(row + down, column) for column in range(count)] for down, facing in enumerate([1] if name == "hurt" else [3, 2, 1, 0])}
        for name, (row, count) in LPC.items()
    }


def flare(folder):
    """The avatar's layers as one picture. The truth is the middle of the head on its own layer, less the shadow."""
    figure = {}
    for layer in ("default_feet", "default_legs", "default_hands", "default_chest", "head_short"):
        sheet = load(folder / f"images/avatar/male/{layer}.png")
        for name, lines in re.findall(r"\[(\w+)\]([^[]*)", (folder / f"animations/avatar/male/{layer}.txt").read_text()):
            for numbers in re.findall(r"^frame=(.*)", lines, re.M):
                frame, facing, x, y, width, height, left, top = map(int, numbers.split(","))
                poses = figure.setdefault(name, {}).setdefault(facing, [])
                if frame == len(poses):
                    poses.append([Image.new("RGBA", (128, 128)), None])
                piece = Image.new("RGBA", (128, 128))
                piece.paste(sheet.crop((x, y, x + width, y + height)), (64 - left, 96 - top))
                poses[frame][0].alpha_composite(piece)
                poses[frame][1] = middle(max(islands(where(piece, lambda pixel: pixel[3] > 230)), key=len, default=None))
    return figure


def martial_hero(folder):
    """The truth is the middle of the hat: the highest large island of its colours."""
    figure = {}
    for path in sorted(folder.glob("*.png"), key=lambda path: (path.stem != "Idle", path.stem)):
        strip = load(path)
        figure[path.stem] = {0: [[strip.crop((x, 0, x + 200, 200))] for x in range(0, strip.width, 200)]}
    first = figure["Idle"][0][0][0]
    top = first.getbbox()[1]
    colours = {first.getpixel(point) for point in where(first, bool) if point[1] < top + 6}
    for facings in figure.values():
        for pose in facings[0]:
            hats = [middle(island) for island in islands(where(pose[0], colours.__contains__)) if len(island) > 50]
            pose.append(min(hats, key=lambda point: point[1], default=None))
    return figure


def toon(folder):
    """The truth is the middle of the hair, in the poses that show the face."""
    figure = {}
    for path in sorted(folder.glob("*.png"), key=lambda path: ("idle" not in path.stem, path.stem)):
        name, picture = path.stem.split("_")[-1].rstrip("0123456789"), load(path)
        if name in ("back", "climb", "hurt", "fallDown"):
            continue
        hair = max(islands(where(picture, lambda pixel: abs(pixel[0] - 191) + abs(pixel[1] - 121) + abs(pixel[2] - 88) < 60)), key=len)
        figure.setdefault(name, {0: []})[0].append((picture, middle(hair)))
    return figure


def write_project(figure, folder, lift):
    """The anchor is placed in the first frame of the first action, `lift` above the truth."""
    width, height = next(iter(next(iter(figure.values())).values()))[0][0].size
    rows = [poses for facings in figure.values() for poses in facings.values()]
    sheet, actions, row = Image.new("RGBA", (width * max(map(len, rows)), height * len(rows))), [], 0
    count = max(max(facings) for facings in figure.values()) + 1
    for name, facings in figure.items():
        grid, frames = [None] * count, [{"duration": 100} for _ in next(iter(facings.values()))]
        for facing, poses in facings.items():
            grid[facing] = [0, row * height]
            for column, (picture, _) in enumerate(poses):
                sheet.paste(picture, (column * width, row * height))
            row += 1
            if not actions:
                x, y = poses[0][1]
                frames[0].setdefault("poses", []).append({"facing": facing, "anchors": [{"name": "head", "at": [x, y - lift]}]})
        frames[0].get("poses", []).sort(key=lambda pose: pose["facing"])
        actions.append({"name": name, "frames": frames, "art": [{"layer": "body", "source": "s", "size": [width, height], "grid": grid}]})
    sheet.save(folder / "s.png", compress_level=1)
    project = {"format": "pantin", "version": 1, "maxFacing": count, "sources": [{"name": "s", "path": "s.png"}]}
    (folder / "p.pantin").write_text(json.dumps(project | {"layers": [{"name": "body", "parts": ["default"]}], "actions": actions}))
    return folder / "p.pantin"


def errors(figure, project, lift):
    """For each tracked pose that has a truth: its place, how far out it is on the worse axis, and whether it is doubtful."""
    for action in json.loads(project.read_text())["actions"]:
        for number, frame in enumerate(action["frames"]):
            for pose in frame["poses"]:
                anchor, truth = pose["anchors"][0], figure[action["name"]][pose["facing"]][number][1]
                if truth and "tracked" in anchor:
                    error = max(abs(anchor["at"][0] - truth[0]), abs(anchor["at"][1] + lift - truth[1]))
                    yield (action["name"], number, pose["facing"]), round(error, 1), anchor.get("doubtful", False)


def measure(cli, figure, lift=0):
    with tempfile.TemporaryDirectory() as folder:
        project = write_project(figure, Path(folder), lift)
        subprocess.run([cli, "track", project, "--anchor", "head", "--layer", "body"], capture_output=True, check=True)
        return list(errors(figure, project, lift))


def summary(found):
    within = [sum(error <= most for _, error, _ in found) for most in (1, 2)]
    silent = sum(error > 2 and not doubtful for _, error, doubtful in found)
    return f"{len(found)} poses, {within[0]} within 1 px, {within[1]} within 2, {sum(row[2] for row in found)} doubtful, {silent} further out unmarked"


def figures(art):
    yield "LPC", lpc(art / "lpc/body/male/light.png", art / "lpc/head/caps/male/leather_cap_male.png")
    yield "Flare", flare(art / "flare/fantasycore")
    yield "martial hero", martial_hero(art / "sideview/martial_hero")
    yield "toon", toon(art / "sideview/toon_male_adventurer")


if __name__ == "__main__":
    for title, drawn in figures(Path(sys.argv[2])):
        print(f"{title}: {summary(measure(sys.argv[1], drawn))}", flush=True)
