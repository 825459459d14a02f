"""A small figure with a face, from four sides, and what an import makes of it."""

import json

from imported import difference
from PIL import Image

ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}


def person(facing, step=0):
    """Hair and a coat, with a face in front. The step moves a foot."""
    if facing == "left":
        return person("right", step).transpose(Image.FLIP_LEFT_RIGHT)
    image = Image.new("RGBA", (24, 24))
    image.paste((90, 50, 20, 255), (7, 3, 17, 12))
    image.paste((40, 60, 160, 255), (9, 12, 14, 19) if facing == "right" else (7, 12, 17, 19))
    image.paste((20, 20, 20, 255), (9 + step, 19, 12 + step, 22))
    if facing != "up":
        image.paste((240, 190, 150, 255), (13, 6, 19, 12) if facing == "right" else (8, 6, 16, 12))
        for x in [16] if facing == "right" else [10, 13]:
            image.paste((0, 90, 0, 255), (x, 7, x + 1, 10))
    return image


def grid(rows):
    image = Image.new("RGBA", (24 * max(map(len, rows)), 24 * len(rows)))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            image.paste(cell, (24 * x, 24 * y))
    return image


def walk(facing, frames=3):
    return [person(facing, step) for step in range(frames)]


def faces_rightly(project, action):
    return all(difference(project.render(action, 1, (24, 24), (12, 22), angle // 90), person(facing, 1)) == 0
               for facing, angle in ANGLES.items())


def unsure(project, *arguments):
    return project.cli("import", *arguments, "-o", project.path, "--force").stderr


def actions_now(project):
    return {action["name"]: action for action in json.loads(project.cli("info", project.path, "--json").stdout)["actions"]}
