"""Changes to the lopsided character that the wrappers' tests share, and the manual's code."""

import re
from pathlib import Path


def listing(page, language):
    """All of a page's blocks of code in that language."""
    text = (Path(__file__).resolve().parents[2] / "data/docs" / page).read_text()
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S))


def with_an_item(project):
    """The skin and the crown become the item `regalia`."""
    for layer in project["layers"]:
        last = layer["parts"][-1]
        layer["parts"][-1] = {**({"name": last} if isinstance(last, str) else last), "item": "regalia"}


def with_an_idle(project):
    """The first action stands still, and a wall starts `flicker`."""
    walk = project["actions"][0]
    project["actions"].insert(0, {**walk, "name": "idle", "frames": [{"duration": 100}]})
    project["onCollision"] = {"wall": "flicker"}


OWN_KEYS = {"shake": 2.5, "element": "feu\né", "heavy": False, "push": [3, {"up": None}]}


def with_own_keys(project):
    """The last frame of `flicker` gets an event and a box that have them."""
    project["actions"][1]["frames"][-1].update(
        events=[{"name": "spark", **OWN_KEYS}],
        poses=[{"facing": 0, "boxes": [{"name": "glow", "at": [1, -6], "size": [3, 4], **OWN_KEYS}]}])
