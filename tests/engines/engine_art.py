"""Changes to the lopsided character that the wrappers' tests share."""


def with_an_item(project):
    """The skin and the crown become the item `regalia`."""
    for layer in project["layers"]:
        last = layer["parts"][-1]
        layer["parts"][-1] = {**({"name": last} if isinstance(last, str) else last), "item": "regalia"}


OWN_KEYS = {"shake": 2.5, "element": "feu\né", "heavy": False, "push": [3, {"up": None}]}


def with_own_keys(project):
    """The last frame of `flicker` gets an event and a box that have them."""
    project["actions"][1]["frames"][-1].update(
        events=[{"name": "spark", **OWN_KEYS}],
        poses=[{"facing": 0, "boxes": [{"name": "glow", "at": [1, -6], "size": [3, 4], **OWN_KEYS}]}])
