"""The lists of actions, activities and problems."""

import json

import pytest


@pytest.fixture
def project(tmp_path):
    frames = [{"duration": 100}]
    path = tmp_path / "moves.pantin"
    path.write_text(json.dumps({
        "format": "pantin", "version": 1, "name": "hero",
        "actions": [{"name": "idle", "loop": True, "branches": ["jump", "kick"], "frames": frames},
                    {"name": "jump", "next": "idle", "frames": frames},
                    {"name": "kick", "next": "idle", "frames": [{"duration": 70}, {"duration": 30}]}],
        "activities": [{"name": "combo", "steps": [{"play": "jump"}, {"play": "kick"}]}]}))
    return path


def names(document):
    return [action["name"] for action in document["actions"]]


def row(editor, name):
    return editor.find(name, "list item")


def test_renaming_in_place_updates_references_and_refuses_a_taken_name(open_editor, project):
    editor = open_editor(project)
    editor.click(row(editor, "jump"), count=2)
    editor.find("New name")
    editor.type("kick\n")
    editor.find_text("is taken")
    editor.key("ctrl+a")
    editor.type("<b>leap & land\n")
    row(editor, "<b>leap & land")
    document = editor.saved(project)
    assert document["actions"][0]["branches"] == ["<b>leap & land", "kick"]
    assert document["activities"][0]["steps"][0] == {"play": "<b>leap & land"}


def test_adding_duplicating_and_reordering_with_keys_and_mouse(open_editor, project):
    editor = open_editor(project)
    editor.key("ctrl+t")
    editor.find("New name")
    editor.type("roll\n")
    row(editor, "roll")
    editor.key("Prior", "ctrl+shift+d")
    editor.find("New name")
    editor.key("Escape", "ctrl+Prior")
    editor.wait(lambda: row(editor, "kick 2").extents[1] < row(editor, "kick").extents[1])
    editor.drag(row(editor, "roll"), (None, None), (None, None), onto=row(editor, "jump"))
    editor.wait(lambda: row(editor, "roll").extents[1] < row(editor, "jump").extents[1])
    document = editor.saved(project)
    assert names(document) == ["idle", "roll", "jump", "kick 2", "kick"]
    assert document["actions"][3]["frames"] == [{"duration": 70}, {"duration": 30}]


def test_deleting_says_what_breaks_and_the_problem_jumps_to_it(open_editor, project):
    editor = open_editor(project)
    editor.find("No problems")
    editor.key("Next", "Next", "ctrl+Delete")
    assert editor.find_text("Deleted") == "Deleted “kick”, which breaks idle, combo"
    editor.find("2 problems")
    editor.press("Problems")
    editor.find(lambda name: "combo" in name and "kick" in name, "button").press()
    editor.wait(lambda: editor.state("view") == "moves" and row(editor, "combo").selected)
    editor.activate("undo")
    editor.find("No problems")
    assert names(editor.saved(project)) == ["idle", "jump", "kick"]


def test_tabbing_past_the_lists_leaves_the_selection_alone(open_editor, sample):
    editor = open_editor(sample("guard"))
    walk = editor.find("walk", "list item")
    editor.click(walk)
    editor.wait(lambda: walk.focused)
    canvas = editor.find("Canvas")
    editor.wait(lambda: canvas.focused or editor.key("Tab"))
    assert walk.selected


def test_an_action_added_to_a_long_list_is_scrolled_to_and_named(open_editor, project):
    document = json.loads(project.read_text())
    document["actions"] += [{"name": f"extra {index}", "frames": [{"duration": 10}]} for index in range(400)]
    project.write_text(json.dumps(document))
    editor = open_editor(project)
    row(editor, "idle")
    assert len(editor.find_all(lambda name: name.startswith("extra "), "list item")) < 40
    editor.key("ctrl+t")
    editor.find("New name")
    editor.type("roll\n")
    assert 0 < row(editor, "roll").extents[1] < row(editor, "combo").extents[1] < 720
    assert row(editor, "roll").selected
