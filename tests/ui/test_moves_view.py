"""The Moves view: the graph, the action panel and the activity editor."""

import json

import pytest
from gi.repository import GLib


@pytest.fixture
def project(tmp_path):
    frames = [{"duration": 100, "offset": [4, 0, 0]}, {"duration": 100}]
    path = tmp_path / "pair.pantin"
    path.write_text(json.dumps({
        "format": "pantin", "version": 1,
        "actions": [{"name": "idle", "loop": True, "frames": frames}, {"name": "<b>walk & co", "frames": frames}],
        "activities": [{"name": "stroll", "steps": [{"play": "idle"}]}]}))
    return path


@pytest.fixture
def editor(open_editor, project):
    editor = open_editor(project)
    editor.activate("view", "moves")
    return editor


def wait_until_saved(editor, project, pick, expected):
    editor.wait(lambda: pick(editor.saved(project)) == expected, f"the project to hold {expected}")


def test_a_drag_or_the_keys_link_two_actions(editor, project):
    # Two actions with no arrow between them stand side by side, about the middle.
    width = editor.wait(lambda: editor.find("Graph of actions").extents[2])
    editor.drag("Graph of actions", (width / 2 - 130, None), (width / 2 + 70, None))
    editor.find_text("“idle” can now branch to “<b>walk & co”")
    editor.key("Right", "l", "Left", "l")
    wait_until_saved(editor, project, lambda saved: [action.get("branches") for action in saved["actions"]],
                     [["<b>walk & co"], ["idle"]])
    editor.activate("undo")
    assert "branches" not in editor.saved(project)["actions"][1]


def test_the_panel_edits_an_action_and_refuses_bad_values(editor, project):
    editor.enter("Loop from frame", "2")
    editor.find_text("The last frame of “idle” is 1.")
    editor.enter("Loop from frame", "1")
    editor.enter("Groups", "calm, on foot")
    editor.press("Add Branch")
    editor.enter("Branch input", "go")
    editor.press("Add Reaction")
    editor.enter("Collision kind", "ledge")
    editor.click("Lock facing")
    wait_until_saved(editor, project, lambda saved: {**saved["actions"][0], "frames": None}, {
        "name": "idle", "loop": True, "loopFrom": 1, "groups": ["calm", "on foot"], "lockFacing": True,
        "branches": [{"to": "<b>walk & co", "on": "go"}], "onCollision": {"ledge": None}, "frames": None})
    editor.press("Entry frame and conditions")
    editor.set_value("Entry frame", 1)
    wait_until_saved(editor, project, lambda saved: saved["actions"][0]["branches"][0].get("frame"), 1)


def test_steps_are_added_dragged_and_nested(editor, project):
    def activities(saved):
        return [activity["steps"] for activity in saved["activities"]]

    editor.click("stroll")
    editor.find("Step 1")
    editor.activate("add-step", "tween")
    editor.click("Sine")
    editor.set_value("Times", 3)
    editor.drag("Step 2", (30, None), (200, None), onto="Step 1")
    editor.wait(lambda: editor.find("Sine").extents[1] < editor.find("Times").extents[1], "the steps to change places")
    tween = {"tween": "alpha", "to": 0.5, "duration": 500, "curve": "sine"}
    wait_until_saved(editor, project, activities, [[tween, {"play": "idle", "times": 3}]])
    editor.press("Arrange the step")
    editor.press("Nest in a New Activity")
    editor.find("Activity to run")
    wait_until_saved(editor, project, activities, [[tween, {"activity": "stroll 2"}], [{"play": "idle", "times": 3}]])


def test_each_row_command_is_a_window_action(editor, project):
    def first(saved):
        return saved["actions"][0].get("branches"), saved["activities"][0]["steps"]

    editor.activate("add-branch")
    editor.activate("add-branch")
    editor.activate("raise-branch", GLib.Variant("u", 1))
    editor.activate("add-branch")
    editor.find_text("It branches to everything already.")
    editor.press("Remove Branch")
    editor.click("stroll")
    editor.find("Step 1")
    editor.activate("add-step", "turn")
    editor.activate("move-step", GLib.Variant("(uu)", (1, 0)))
    editor.activate("remove-step", GLib.Variant("u", 7))
    wait_until_saved(editor, project, first, (["*"], [{"turn": 180}, {"play": "idle"}]))
