"""The whole job, once through the real window: import, edit, preview, save, reopen and export.
tests/runtime/test_embedding.py goes on from an export to the example game."""

import json

from PIL import Image

SHEETS = ["body/male/light.png", "legs/pants/male/teal_pants_male.png", "hair/male/messy1/brown.png"]
CELL = 64
WALK_ROWS = {0: 11, 1: 10, 2: 9, 3: 8}  # by facing: east, south, west, north


def action(document, name):
    return next(action for action in document["actions"] if action["name"] == name)


def stacked(sheets, column, row):
    picture = Image.new("RGBA", (CELL, CELL))
    for sheet in sheets:
        picture.alpha_composite(Image.open(sheet).convert("RGBA").crop(
            (column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL)))
    return picture.crop(picture.getbbox())


def rendered(cli, character, facing, frame, out):
    cli("render", character, "--action", "walk", "--facing", facing, "--frame", frame, "-o", out)
    return Image.open(out).convert("RGBA")


def import_sheets(editor, sheets):
    editor.activate("import-files", [str(sheet) for sheet in sheets])
    accept = editor.wait(lambda: editor.find_all("Import", "button")[1])  # the first is in the header bar
    editor.wait(lambda: accept.sensitive)
    accept.press()
    editor.find("walk", "list item")
    editor.wait(lambda: len(editor.toplevels()) == 1)


def edit_the_walk(editor):
    editor.click(editor.find("walk", "list item"))
    editor.wait(lambda: editor.find("walk", "list item").selected)
    editor.enter("Frame duration", "250")
    editor.enter("Frame offset X", "10")
    editor.enter("Vary speed", "50")
    editor.wait(lambda: editor.find("Vary speed").value == 50)
    editor.key("Escape")


def move_the_hair_and_think_better(editor):
    offset = editor.find("Layer offset X")
    editor.key("ctrl+shift+Right")
    editor.wait(lambda: offset.value == 8)
    editor.key("ctrl+bracketleft", "ctrl+z", "ctrl+z")
    editor.wait(lambda: offset.value == 0)


def test_real_art_goes_in_and_a_character_comes_out(open_editor, shared, cli, tmp_path):
    sheets = [shared / "art/lpc" / sheet for sheet in SHEETS]
    project = tmp_path / "hero.pantin"
    editor = open_editor()
    editor.find("Drop art here")
    import_sheets(editor, sheets)
    edit_the_walk(editor)
    move_the_hair_and_think_better(editor)

    editor.activate("request", "slash")
    editor.find_text("slash: ")
    editor.activate("select-action", "slash")
    editor.key("F2")
    editor.find("New name")
    editor.type("chop\n")
    editor.find("chop", "list item")
    editor.key("alt+n")
    editor.wait(lambda: len(action(editor.saved(project), "chop")["frames"]) == 7)
    editor.activate("select-action", "walk")
    editor.activate("add-branch-lane", "chop")

    editor.key("ctrl+w")
    editor.find("Save Changes?")
    editor.press("Save")
    editor.wait_for_exit()
    saved = json.loads(project.read_text())
    first = action(saved, "walk")["frames"][0]
    assert (saved["maxFacing"], saved["varySpeed"]) == (4, 0.5)
    assert (first["duration"], first["offset"][0], first["branches"]) == (250, 10, ["chop"])

    editor = open_editor(project)
    assert editor.find("Vary speed").value == 50
    export = tmp_path / "game/hero.pchar"
    editor.activate("export-to", export.parent)
    editor.wait(export.exists)
    editor.close()

    for facing, row in WALK_ROWS.items():
        expected = stacked(sheets, 3, row)  # column 0 is the standing pose
        for character in (project, export):
            picture = rendered(cli, character, facing, 2, tmp_path / "pose.png")
            assert (picture.size, picture.tobytes()) == (expected.size, expected.tobytes())
    script = tmp_path / "steps.script"
    script.write_text("0 play walk\n240 print\n240 request chop\n240 print\n")
    trace = [json.loads(line) for line in cli("simulate", export, "--script", script).stdout.splitlines()]
    before, after = (line for line in trace if "x" in line)
    assert (before["action"], before["frame"], before["x"], after["action"]) == ("walk", 0, 15, "chop")
