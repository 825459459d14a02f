"""The lopsided character with palettes and rules, and what it must look like."""

import lopsided
import numpy as np
from PIL import Image

TEAL = (1, 130, 140, 255)


def skin(palette, column):
    """`night` is an exact recolour, alpha and all; `scarred` is repainted, so that no table of colours can give it."""
    pixels = lopsided.body(column)
    shown = pixels[..., 3] > 0
    if palette == "night":
        pixels[shown] = pixels[shown][:, [2, 0, 1, 3]]
        pixels[pixels[..., 3] == 90, 3] = 140
    if palette == "scarred" and shown.any():
        pixels[19, 5:7] = (9, 9, 9, 255)
    return pixels


def write(folder, change=None):
    def dye(project):
        project["version"] = 2
        for palette in ("night", "scarred"):
            for action, frames in lopsided.ACTIONS.items():
                name = f"{palette}-{action}"
                Image.fromarray(np.hstack([skin(palette, column) for column, _, _ in frames])).save(folder / f"{name}.png")
                project["sources"].append({"name": name, "path": f"{name}.png", "author": f"Painter of {palette}"})
        files = [{"name": palette, "files": {f"skin-{action}": f"{palette}-{action}" for action in lopsided.ACTIONS}}
                 for palette in ("night", "scarred")]
        project["sharedPalettes"] = [{"name": "cloth", "palettes": ["red", {"name": "teal", "colours": {"#fa0a14": "#01828c"}}]}]
        project["layers"] = [{"name": "body", "parts": [{"name": "skin", "palettes": ["day", *files]}]},
                             {"name": "hat", "parts": [{"name": "cap", "shares": "cloth", "offset": [2, -1]}, "crown"]}]
        project["outfits"] = [{"name": "owl", "wears": [{"layer": "body", "part": "skin", "palette": "night"},
                                                        {"layer": "hat", "part": "cap", "palette": "teal"}]},
                              {"name": "king", "wears": [{"layer": "hat", "part": "crown"}]}]
        if change:
            change(project)

    return lopsided.write(folder, change=dye)


def pose(action, frame, facing, palette="night", cap="teal"):
    column = lopsided.ACTIONS[action][frame][0]
    view = lopsided.in_view(Image.fromarray(skin(palette, column)), lopsided.ORIGIN)
    if cap:
        hat = lopsided.in_view(Image.fromarray(lopsided.hat("cap", column)), (lopsided.ORIGIN[0] - 2, lopsided.ORIGIN[1] + 1))
        view[hat[..., 3] > 0] = TEAL if cap == "teal" else lopsided.HATS["cap"]
    return view[:, ::-1] if facing else view
