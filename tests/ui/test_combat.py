"""Editing a body, a jump, conditions, commands and hit data, and seeing them act."""

import json
import math

import pytest
from gi.repository import GLib
from PIL import Image

ACCENT = (28, 113, 216)


@pytest.fixture
def project(tmp_path):
    fist = {"name": "fist", "kind": "hit", "at": [6, -30], "size": [20, 8], "damage": 3}
    blow = {"duration": 50, "poses": [{"facing": 0, "boxes": [fist]}]}
    path = tmp_path / "hero.pantin"
    path.write_text(json.dumps({
        "format": "pantin", "version": 1, "perspective": "side-view", "maxFacing": 2, "mirrored": [1],
        "layers": [{"name": "hand", "parts": ["dagger", "pike"]}],
        "actions": [{"name": "idle", "loop": True, "branches": ["*"], "frames": [{"duration": 100}]},
                    {"name": "walk", "loop": True, "branches": ["*"], "frames": [{"duration": 100, "offset": [15, 0, 0]}]},
                    {"name": "jab", "next": "idle", "frames": [{"duration": 100}, blow, blow, {"duration": 200}]}]}))
    return path


def action(document, name):
    return next(action for action in document["actions"] if action["name"] == name)


def choose(editor, name, index):
    editor.click(name)
    editor.key("Home", *["Down"] * index, "Return")


def top_of_the_running_jump(editor, shot):
    """Halfway between its ends on the ground, which is 36 px above the bottom; it is 105 px long and 72 high."""
    left, top = editor.point("Arcs of the jump", 0, 0)
    width, height = editor.find("Arcs of the jump").extents[2:]
    editor.screenshot(shot, whole_screen=True)
    pixels, ground = Image.open(shot).convert("RGB").load(), height - 36
    blue = [x for x in range(width) if math.dist(pixels[left + x, top + ground], ACCENT) < 30]
    start, end = blue[0] + 2, blue[-1] - 7
    return (start + end) / 2, ground - 72 * (end - start) / 105


def test_a_body_is_given_and_its_jump_dragged_into_shape(open_editor, project, tmp_path, cli):
    editor = open_editor(project, settings={"colour-scheme": "light"})
    editor.activate("view", "moves")
    editor.click("Body and Jump")
    assert not editor.find_all("Gravity scale")
    editor.click("Give It a Body")
    editor.wait(lambda: editor.find("Jump height").value == 72)  # a figure with no art counts as 48 px
    assert editor.find("Jump distance").value == 105  # 700 ms at 150 px a second
    x, y = top_of_the_running_jump(editor, tmp_path / "arcs.png")
    editor.drag("Arcs of the jump", (x, y), (x + 40, y + 60), steps=3)
    height, time = editor.find("Jump height").value, editor.find("Time to the top").value
    assert height < 60 and time > 400
    assert editor.saved(project)["body"]["gravity"] == pytest.approx(2 * height / (time / 1000) ** 2, rel=1e-3)
    editor.activate("undo")
    editor.wait(lambda: editor.find("Jump height").value == 72)
    editor.set_value("Jump height", 100)
    editor.set_value("Time to the top", 250)
    editor.set_value("Short hop height", 16)
    saved = editor.saved(project)
    assert saved["body"]["gravity"] == 3200 and action(saved, "jump")["releaseCut"] == 0.4
    (tmp_path / "jump.script").write_text("0 press jump\n250 print\n")
    states = [json.loads(line) for line in cli("simulate", project, "--script", tmp_path / "jump.script").stdout.splitlines()]
    assert [state["z"] for state in states if "grounded" in state] == [100]


def test_commands_and_conditions_are_picked_and_follow_a_rename(open_editor, project):
    editor = open_editor(project)
    editor.activate("view", "moves")
    editor.activate("moves-page", "input")
    editor.press("Add Variable")
    editor.press("Add Command")
    editor.activate("set-command-step", GLib.Variant("(uus)", (0, 0, "down")))
    editor.press("Add a Step to the Command")
    editor.find("jab", "menu item").press()
    editor.find("Step 3: jab")
    editor.activate("select-action", "jab")
    editor.press("Add Branch")
    editor.press("Pick Branch input")
    editor.press("command")
    editor.press("Entry frame and conditions")
    editor.press("Add Condition")
    editor.set_value("At most", 4)
    editor.key("Escape")
    editor.enter("Variable name", "meter")
    editor.enter("Command name", "surge")
    editor.find("1 ≤ meter ≤ 4")
    saved = editor.saved(project)
    assert saved["commands"] == [{"name": "surge", "steps": ["down", "forward", "jab"]}]
    assert action(saved, "jab")["branches"] == [
        {"to": "idle", "on": "surge", "when": [{"variable": "meter", "atLeast": 1, "atMost": 4}]}]

    editor.activate("view", "pose")
    editor.activate("add-branch-lane", "walk")
    editor.press("Settings: Branch to walk")
    editor.find("Pressed or let go")
    editor.key("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "space", "Down", "Return")
    editor.set_value("Held for", 400)
    assert action(editor.saved(project), "jab")["frames"][0]["branches"] == [{"to": "walk", "lifted": "walk", "heldFor": 400}]


def test_hit_data_reaches_the_whole_swing_and_the_frame_data(open_editor, project, tmp_path, cli):
    editor = open_editor(project)
    editor.activate("select-action", "jab")
    editor.activate("inspect", "frame")
    editor.click("Invulnerable")
    editor.key("Right", "h")
    choose(editor, "Selected anchor or box", 1)
    for name, value in {"Box damage": 8, "Chip damage": 2, "Stun": 400, "Block stun": 100, "Knockback up": 90}.items():
        editor.set_value(name, value)
    choose(editor, "Item of the box", 1)
    editor.key("bracketright")
    editor.click("Own boxes in this facing")
    frames = action(editor.saved(project), "jab")["frames"]
    for frame in frames[1:3]:
        right, left = (pose["boxes"][0] for pose in frame["poses"])
        assert right == {"name": "fist", "kind": "hit", "at": [6, -30], "size": [20, 8], "damage": 8, "chip": 2,
                         "stun": 400, "blockStun": 100, "knockback": [0, 90], "item": "dagger"}
        assert left == {**right, "at": [-26, -30]}
    editor.activate("view", "moves")
    editor.click("Frame Data")
    editor.find("+6")
    editor.activate("export-frame-data-to", tmp_path / "data.csv")
    table = (tmp_path / "data.csv").read_text()
    assert table.splitlines()[1:] == ['"jab",6,6,12,24,6,8,2,6,-12']
    assert cli("frame-data", project).stdout == table
