"""A small character that is awkward to export, and what it must look like, worked out without Pantin.

It has two facings, the second mirrored; soft edges; a repeated and an empty frame; and durations that are not whole.
"""

import json
import random

import numpy as np
from PIL import Image

CELL, ORIGIN = (24, 20), (9, 17)
VIEW, VIEW_ORIGIN = (96, 64), (48, 40)
HATS = {"cap": (250, 10, 20, 255), "crown": (240, 200, 0, 255)}
EMPTY = 4
# For each action, its frames: the column of the sheet, the duration in ms and the step along the facing.
ACTIONS = {
    "walk": [(0, 100, 3), (1, 50, 5), (0, 250, 0), (2, 100, 2)],
    "flicker": [(3, 1000 / 60, 0), (EMPTY, 1000 / 60, 0), (1, 1000 / 60, 0), (2, 1000 / 24, 0), (0, 33.7, 0)],
}
CLIPS = [(f"{action}_{label}", action, facing) for action in ACTIONS for facing, label in enumerate("ew")]


def body(column):
    pixels = np.zeros((CELL[1], CELL[0], 4), np.uint8)
    if column == EMPTY:
        return pixels
    chance = random.Random(column)
    # The last drawing has more colours than a GIF's frame can hold.
    right = 24 if column == 3 else 12 + column
    for y in range(2 + column, 19):
        for x in range(1 + column % 3, right):
            pixels[y, x] = (10 * x, 12 * y, chance.randrange(40) + 50 * column, 255)
    pixels[18, :, 3] = pixels[18, :, 3] // 255 * 90
    return pixels


def hat(part, column):
    pixels = np.zeros((CELL[1], CELL[0], 4), np.uint8)
    if column != EMPTY:
        pixels[column : column + 4, 8 : 14 + len(part)] = HATS[part]
    return pixels


def write(folder, stem="hero", change=None):
    """Writes the art and the project, after `change` has had its way with the JSON."""
    folder.mkdir(parents=True, exist_ok=True)
    sheets = {"skin": body, "cap": lambda column: hat("cap", column), "crown": lambda column: hat("crown", column)}
    for name, draw in sheets.items():
        for action, frames in ACTIONS.items():
            Image.fromarray(np.hstack([draw(column) for column, _, _ in frames])).save(folder / f"{name}-{action}.png")
    parts = [("body", "skin"), ("hat", "cap"), ("hat", "crown")]
    project = {
        "format": "pantin", "version": 1, "name": "Lopsided", "perspective": "side-view", "maxFacing": 2, "mirrored": [1],
        "sources": [{"name": f"{name}-{action}", "path": f"{name}-{action}.png"} for name in sheets for action in ACTIONS],
        "layers": [{"name": "body", "parts": ["skin"]}, {"name": "hat", "parts": list(HATS)}],
        "outfits": [{"name": part, "wears": [{"layer": "hat", "part": part}]} for part in HATS],
        "actions": [
            {"name": action, "loop": action == "walk", "branches": ["*"],
             "frames": [{"duration": duration, "offset": [step, 0, 0]} for _, duration, step in frames],
             "art": [{"layer": layer, "part": part, "source": f"{part}-{action}", "size": CELL, "origin": ORIGIN,
                      "grid": [[0, 0]]} for layer, part in parts]}
            for action, frames in ACTIONS.items()
        ],
    }
    project["actions"][0]["frames"][1]["events"] = ["footstep"]
    if change:
        change(project)
    path = folder / f"{stem}.pantin"
    path.write_text(json.dumps(project))
    return path


def in_view(picture, origin):
    """A picture whose point `origin` is the character's position, on the standard view, with no colour where clear."""
    view = Image.new("RGBA", VIEW)
    view.paste(picture.convert("RGBA"), (VIEW_ORIGIN[0] - round(origin[0]), VIEW_ORIGIN[1] - round(origin[1])))
    pixels = np.array(view)
    pixels[pixels[..., 3] == 0] = 0
    return pixels


def pose(action, frame, facing, outfit="cap"):
    column = ACTIONS[action][frame][0]
    pixels, above = body(column), hat(outfit, column)
    pixels[above[..., 3] > 0] = HATS[outfit]
    view = in_view(Image.fromarray(pixels), ORIGIN)
    return view[:, ::-1] if facing else view


def durations(action):
    return [duration for _, duration, _ in ACTIONS[action]]


def on_black(pixels):
    """What an engine's screen shows of straight-alpha pixels."""
    return pixels[..., :3] * (pixels[..., 3:] / 255)


HOSTILE = ['say "hi" \\', "../../up/and/out", "..", "走る", "Walk", "walk", "a/b", "a_b", "*/ #x ??/ </script><!--",
           "%s%n $(x) `y`", "é" * 300, "NUL", "-rf", "7"]


def with_hostile_names(project):
    walk = project["actions"][0]
    project["name"] = HOSTILE[8]
    project["actions"] = [{**walk, "name": name, "frames": [{"duration": 100, "events": [name]}]} for name in HOSTILE]
