"""Follows the tutorial in the real editor, and saves the manual's screenshots and the README's animation.

usage: make_pictures.py [BUILD]
"""

import json
import shutil
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from driver import TOP, Desktop, Editor

SAMPLES = TOP / "data/samples"
PICTURES = TOP / "data/docs/pictures"
CELL, FEET = (64, 80), (32, 68)
# The sample's facings, in the order that sheets usually have them: down, left, right, up.
ROWS = (1, 2, 0, 3)
SHEETS = {"body": "body-fox", "coat": "coat-jerkin", "sword": "weapon-sword"}


def cut_tutorial_sheets():
    """The adventurer's walk, as plain sheets with one grid."""
    project = json.loads((SAMPLES / "adventurer/adventurer.pantin").read_text())
    walk = next(action for action in project["actions"] if action["name"] == "walk")
    (SAMPLES / "tutorial").mkdir(exist_ok=True)
    for name, source in SHEETS.items():
        art = next(entry for entry in walk["art"] if entry.get("source") == source)
        (width, height), (origin_x, origin_y) = art["size"], art["origin"]
        original = Image.open(SAMPLES / f"adventurer/{source}.png")
        sheet = Image.new("RGBA", (CELL[0] * len(walk["frames"]), CELL[1] * len(ROWS)))
        for row, facing in enumerate(ROWS):
            for column in range(len(walk["frames"])):
                x, y = art["grid"][facing][0] + column * width, art["grid"][facing][1]
                sheet.paste(original.crop((x, y, x + width, y + height)),
                            (column * CELL[0] + FEET[0] - origin_x, row * CELL[1] + FEET[1] - origin_y))
        sheet.save(SAMPLES / f"tutorial/{name}.png", optimize=True)


def grab(editor, window=None):
    time.sleep(0.05)
    with tempfile.NamedTemporaryFile(suffix=".ppm") as file:
        editor.desktop.run("import", "-window", editor.x_window(window or editor.title()), file.name)
        return Image.open(file.name).convert("RGB")


def save(editor, name, window=None):
    time.sleep(1.5)
    grab(editor, window).save(PICTURES / f"{name}.png", optimize=True)


def follow_tutorial(editor, folder):
    sheets = shutil.copytree(SAMPLES / "tutorial", folder / "tutorial")
    editor.activate("import-files", [str(sheets / f"{name}.png") for name in SHEETS])
    editor.find("Action for body 3")
    editor.find_text("4 facings")
    editor.set_value("Origin Y", FEET[1])
    editor.click(editor.find(lambda name: name.startswith("Action for")))
    editor.key("ctrl+a")
    editor.type("walk\t")
    editor.find_text("1 action")
    save(editor, "import", editor.toplevels()[-1].name)
    editor.find_all("Import", "button")[1].press()
    editor.find("walk", "list item")
    editor.wait(lambda: len(editor.toplevels()) == 1)
    editor.saved(sheets / "fox.pantin")
    editor.key("f")
    editor.press("Propose Offsets")
    editor.key("Right", "Right")
    save(editor, "foot-lock")
    editor.activate("export")
    editor.find_text("% filled")
    save(editor, "export", editor.toplevels()[-1].name)


def film(editor, count, act=lambda: None):
    shots = []
    for _ in range(count):
        act()
        shots.append(grab(editor))
    return shots


def tour(editor):
    editor.activate("select-action", "walk")
    editor.activate("select-facing", 1)
    editor.activate("go-to-frame", 2)
    shots = film(editor, 8, lambda: editor.activate("step-frame", 1))
    shots += film(editor, 8, lambda: editor.activate("turn-facing", 1))
    editor.activate("select-action", "attack")
    shots += film(editor, 6, lambda: editor.activate("step-frame", 1))
    times = [160] * len(shots)
    for view in ("wardrobe", "moves"):
        editor.activate("view", view)
        save(editor, view)
        shots.append(grab(editor))
        times.append(1600)
    editor.activate("view", "stage")
    time.sleep(1)
    for key in ("Right", "Down", "Left"):
        editor.xdotool("keydown", key)
        shots += film(editor, 5)
        editor.xdotool("keyup", key)
    save(editor, "stage")
    times += [160] * (len(shots) - len(times))
    # One palette for the whole film lets each frame hold only what changed.
    reel = Image.new("RGB", (shots[0].width, shots[0].height * 4))
    for place, shot in enumerate((shots[0], shots[22], shots[23], shots[-1])):
        reel.paste(shot, (0, place * shot.height))
    palette = reel.quantize(192, Image.Quantize.MAXCOVERAGE)
    greys = [level for level in range(0, 252, 4) for _ in "rgb"]  # most of the window
    palette.putpalette(palette.getpalette()[:192 * 3] + greys)
    first, *rest = (shot.quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots)
    first.save(PICTURES / "editor.gif", save_all=True, append_images=rest, duration=times, loop=0)


def main(build="build/run"):
    PICTURES.mkdir(exist_ok=True)
    cut_tutorial_sheets()
    dark = {"colour-scheme": "dark"}
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        with Editor(desktop, build, settings=dark) as editor:
            follow_tutorial(editor, Path(folder))
        with Editor(desktop, build, SAMPLES / "guard/guard.pantin", settings=dark) as editor:
            tour(editor)


if __name__ == "__main__":
    main(*sys.argv[1:])
