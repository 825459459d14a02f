"""The whole job, once through the real window: import, edit, preview, save, reopen, export, and play in a game."""

import json
import subprocess

import pytest
from PIL import Image

SHEETS = ["body/male/light.png", "legs/pants/male/teal_pants_male.png", "hair/male/messy1/brown.png"]
CELL = 64
WALK_ROWS = {0: 11, 2: 10, 4: 9, 6: 8}  # by facing, of eight: east, south, west, north
# The columns that each row of an LPC sheet fills, and a rectangle for each of SHEETS: left, top, right, bottom.
ROW_LENGTHS = [7] * 4 + [8] * 4 + [9] * 4 + [6] * 4 + [13] * 4 + [6]
SHAPES = [(22, 16, 42, 60), (20, 44, 40, 62), (19, 10, 38, 24)]


def draw_sheet(path, layer):
    """No two cells of any layer have the same colour."""
    sheet = Image.new("RGBA", (13 * CELL, len(ROW_LENGTHS) * CELL))
    left, top, right, bottom = SHAPES[layer]
    for row, length in enumerate(ROW_LENGTHS):
        for column in range(length):
            x, y = column * CELL, row * CELL
            sheet.paste((100 * layer, 10 * row, 18 * column, 255), (x + left, y + top, x + right + column % 3, y + bottom))
    path.parent.mkdir(parents=True)
    sheet.save(path)
    return path


@pytest.fixture(params=["drawn", "real"])
def sheets(request, tmp_path):
    if request.param == "real":
        return [request.getfixturevalue("shared") / "art/lpc" / sheet for sheet in SHEETS]
    return [draw_sheet(tmp_path / "art" / sheet, layer) for layer, sheet in enumerate(SHEETS)]


@pytest.fixture(scope="module")
def walker(top, tmp_path_factory):
    """tests/runtime/test_embedding.py builds it against the installed library, which takes longer."""
    game, examples = tmp_path_factory.mktemp("game") / "walker", top / "data/examples/sdl2"
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "sdl2", "SDL2_image"], text=True).split()
    subprocess.run(["cc", "-DPANTIN_NO_WORLD", f"-I{top}/core/runtime/include", *top.glob("core/runtime/*.c"),
                    examples / "walker.c", examples / "screen.c", "-o", game, *flags, "-lm"], check=True)
    return game


def action(document, name):
    return next(action for action in document["actions"] if action["name"] == name)


def stacked(layers, column, row):
    """layers: from the back, each a sheet and how far right it has been moved"""
    picture = Image.new("RGBA", (2 * CELL, CELL))
    for sheet, shift in layers:
        picture.alpha_composite(Image.open(sheet).convert("RGBA").crop(
            (column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL)), (shift, 0))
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


def choose_action(editor, name):
    editor.click(editor.find(name, "list item"))
    editor.wait(lambda: editor.find(name, "list item").selected)


def edit_the_walk(editor):
    choose_action(editor, "walk")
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


def send_the_hair_back_and_drag_a_layer(editor):
    """Gives how far the body went, which is picked up by its chest."""
    editor.key("ctrl+bracketleft", "ctrl+bracketleft")
    width, height = editor.find("Canvas").extents[2:]
    editor.drag("Canvas", (width * 0.4, height * 0.55), (width * 0.4 + 30, height * 0.55), steps=1)
    return int(editor.wait(lambda: editor.find("Layer offset X").value))


def double_the_facings(editor):
    editor.press("Change facings")
    editor.set_value("Number of facings", 8)
    editor.press("Apply")
    editor.wait(lambda: len(editor.toplevels()) == 1)


def steer_and_request(editor):
    editor.find("walk · Right")
    editor.click("Live preview")
    editor.find("Arrow keys steer · Esc leaves")
    editor.key("Up")
    editor.find("walk · Up")
    editor.key("Escape")
    editor.activate("request", "slash")
    editor.find("slash: taken")
    editor.activate_together(("request", "slash"), ("request", "thrust"))
    editor.find_text("thrust: refused")


def make_the_slash_a_chop(editor, project):
    choose_action(editor, "slash")
    editor.key("F2")
    editor.find("New name")
    editor.type("chop\n")
    editor.find("chop", "list item")
    editor.key("alt+n")
    editor.wait(lambda: len(action(editor.saved(project), "chop")["frames"]) == 7)
    choose_action(editor, "walk")
    editor.activate("add-branch-lane", "chop")


def test_art_goes_in_and_a_character_walks_in_a_game(open_editor, sheets, cli, walker, desktop, top, tmp_path):
    project = tmp_path / "hero.pantin"
    editor = open_editor()
    editor.find("Drop art here")
    import_sheets(editor, sheets)
    edit_the_walk(editor)
    move_the_hair_and_think_better(editor)
    shift = send_the_hair_back_and_drag_a_layer(editor)
    double_the_facings(editor)
    steer_and_request(editor)
    make_the_slash_a_chop(editor, project)

    editor.key("ctrl+w")
    editor.find("Save Changes?")
    editor.press("Save")
    editor.wait_for_exit()
    saved = json.loads(project.read_text())
    first = action(saved, "walk")["frames"][0]
    assert (saved["maxFacing"], saved["varySpeed"]) == (8, 0.5)
    assert (first["duration"], first["offset"][0], first["branches"]) == (250, 10, ["chop"])
    assert [(layer["name"], layer.get("offsetX")) for layer in saved["layers"]] == [
        ("hair", None), ("body", shift), ("legs", None)]

    editor = open_editor(project)
    assert editor.find("Vary speed").value == 50
    export = tmp_path / "game/hero.pchar"
    editor.activate("export-to", export.parent)
    editor.wait(export.exists)
    editor.close()

    body, legs, hair = sheets
    for facing, row in WALK_ROWS.items():
        expected = stacked([(hair, 0), (body, shift), (legs, 0)], 3, row)  # column 0 is the standing pose
        for character in (project, export):
            picture = rendered(cli, character, facing, 2, tmp_path / "pose.png")
            assert (picture.size, picture.tobytes()) == (expected.size, expected.tobytes())
    script = tmp_path / "steps.script"
    script.write_text("0 play walk\n240 print\n240 request chop\n240 print\n")
    trace = [json.loads(line) for line in cli("simulate", export, "--script", script).stdout.splitlines()]
    before, after = (line for line in trace if "x" in line)
    assert (before["action"], before["frame"], before["x"], after["action"]) == ("walk", 0, 15, "chop")

    steps = [("keydown Left", "walk at"), ("sleep 0.3 keyup Left", "idle at -")]
    assert "idle at -" in desktop.run("env", "SDL_RENDER_DRIVER=software", "/usr/bin/python3",
                                      top / "tests/runtime/play_example.py", json.dumps(steps), walker, export)
