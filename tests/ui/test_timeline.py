"""The timeline and the frame inspector, under a real mouse and keyboard."""

import json

import pytest

# Four frames of one duration are laid out this wide each.
WIDTH = 84


def middle(frame):
    return frame * WIDTH + WIDTH // 2


@pytest.fixture
def project(tmp_path):
    """Frames are told apart by their offsets."""
    path = tmp_path / "moves.pantin"
    path.write_text(json.dumps({
        "format": "pantin", "version": 1, "maxFacing": 2,
        "layers": [{"name": "back"}, {"name": "middle"}, {"name": "front"}],
        "actions": [
            {"name": "walk", "loop": True, "frames": [{"duration": 100, "offset": [x, 0, 0]} for x in (1, 2, 3, 4)]},
            {"name": "kick", "next": "walk", "frames": [{"duration": 50}, {"duration": 50}]}]}))
    return path


def becomes(editor, project, read, expected):
    """Saves until the file shows the edit, which arrives a moment after the mouse or key."""
    seen = []
    try:
        editor.wait(lambda: seen.append(read(editor.saved(project))) or seen[-1] == expected)
    except AssertionError:
        assert seen[-1] == expected
        raise


def frames(key, default=None):
    return lambda document: [frame.get(key, default) for frame in document["actions"][0]["frames"]]


def order(document):
    return [offset[0] for offset in frames("offset", [0])(document)]


def test_frames_are_selected_moved_and_retimed_by_dragging(open_editor, project):
    editor = open_editor(project)
    editor.drag("Frames", (middle(0), 18), (middle(2), 18))
    editor.wait(lambda: editor.find("Frame offset X").value == 3)
    editor.key("shift+Right")
    editor.drag("Motion of each frame", (middle(2), 10), (WIDTH + 3, 10))
    becomes(editor, project, order, [1, 3, 4, 2])
    editor.key("Home")
    editor.drag("Frames", (WIDTH, 18), (WIDTH + 42, 18))
    becomes(editor, project, frames("duration"), [150, 100, 100, 100])
    editor.key("ctrl+z", "ctrl+z")
    becomes(editor, project, lambda document: (order(document), frames("duration")(document)), ([1, 2, 3, 4], [100] * 4))


def test_frames_are_added_copied_and_deleted_from_the_keyboard(open_editor, project):
    editor = open_editor(project)
    editor.key("Right", "alt+n", "alt+b", "End", "alt+c")
    becomes(editor, project, order, [1, 2, 2, 0, 3])
    editor.key("Home", "ctrl+c", "End", "ctrl+v")
    becomes(editor, project, order, [1, 2, 2, 0, 3, 1])
    editor.key("ctrl+a", "alt+c")
    editor.find_text("An action needs at least one frame")
    editor.key("p", "ctrl+a")
    editor.type("40\n")
    becomes(editor, project, frames("duration"), [40] * 6)


def test_frames_copied_in_one_window_are_pasted_with_their_art_in_another(open_editor, project, sample, cli):
    editor = open_editor(sample("fighter"))
    editor.activate("copy-frames")
    editor.activate("open-file", project)
    editor.window = 2
    editor.wait(lambda: editor.enabled("save"))
    editor.activate("paste-frames")
    editor.wait(lambda: editor.enabled("undo"))
    editor.activate("save")
    editor.wait(lambda: "sources" in project.read_text())
    walk = json.loads(project.read_text())["actions"][0]
    assert len(walk["frames"]) == 5 and walk["art"]
    cli("check", project)


def test_a_branch_is_painted_erased_and_given_conditions(open_editor, project):
    editor = open_editor(project)
    editor.activate("add-branch-lane", "kick")
    editor.drag("Branch to kick", (middle(3), 10), (middle(2), 10))
    editor.click("Branch to kick", middle(0), 10)
    becomes(editor, project, frames("branches"), [None, None, ["kick"], ["kick"]])
    editor.press("Settings: Branch to kick")
    editor.set_value("Entry frame", 5)
    editor.find_text("The last frame of")
    editor.set_value("Entry frame", 1)
    becomes(editor, project, frames("branches"), [None, None] + [[{"to": "kick", "frame": 1}]] * 2)


def test_an_event_lane_is_named_as_it_is_added(open_editor, project):
    editor = open_editor(project)
    editor.activate("add-lane", "event")
    editor.find("Event name")
    editor.type("footstep\n")
    editor.set_value("Event number", 7)
    becomes(editor, project, frames("events"), [[{"name": "footstep", "number": 7}], None, None, None])
    editor.find("Event footstep")
    editor.press("Remove Lane")
    becomes(editor, project, frames("events"), [None] * 4)
    assert not editor.find_all("Event footstep")


def test_layers_are_hidden_and_dragged_into_order(open_editor, project):
    editor = open_editor(project)
    editor.press("Hide middle")
    height = editor.find("Hide front").extents[3]
    editor.drag("Hide front", (70, height // 2), (70, height // 2 + 58))
    becomes(editor, project, lambda document: [(layer["name"], "hidden" in layer) for layer in document["layers"]],
            [("front", False), ("back", False), ("middle", True)])
    editor.key("ctrl+z")
    becomes(editor, project, lambda document: document["layers"][2]["name"], "front")


def test_a_facing_can_move_in_its_own_way(open_editor, project):
    editor = open_editor(project)
    editor.key("bracketright")
    editor.click(editor.find("Own offset in this facing", "checkbox"), x=10)
    editor.wait(lambda: editor.find("Frame offset X").value == -1)
    editor.set_value("Frame offset Z", 6)
    becomes(editor, project, lambda document: document["actions"][0]["frames"][0],
            {"duration": 100, "offset": [1, 0, 0], "facingOffsets": {"1": [-1, 0, 6]}})


@pytest.mark.parametrize("leave", [
    lambda editor: editor.click("Next Frame"),
    lambda editor: editor.click(editor.find("kick", "list item")),
    lambda editor: editor.key("alt+3"),
], ids=["next frame", "another action", "another view"])
def test_what_was_typed_goes_to_its_own_frame_on_leaving(open_editor, project, leave):
    editor = open_editor(project)
    duration = editor.find("Frame duration")
    editor.key("p", "ctrl+a")
    editor.type("250")
    editor.wait(lambda: duration.text == "250")
    leave(editor)
    editor.wait(lambda: editor.enabled("undo"))
    assert frames("duration")(editor.saved(project)) == [250, 100, 100, 100]


def test_what_was_typed_in_a_bubble_is_kept_by_a_click_outside_it_and_dropped_by_escape(open_editor, project):
    editor = open_editor(project)
    editor.activate("add-lane", "event")
    name = editor.find("Event name")
    editor.type("footstep")
    editor.wait(lambda: name.text == "footstep")
    editor.click("Canvas", 400, 20)
    editor.press("Settings: Event footstep")
    editor.wait(lambda: editor.find("Event name").focused)
    editor.type("slip")
    editor.key("Escape", "Escape")
    editor.wait(lambda: not editor.find_all("Event name"))
    assert frames("events")(editor.saved(project))[0] == ["footstep"]


@pytest.mark.parametrize("enter", [lambda editor: editor.key("p"), lambda editor: editor.click("Frame offset Y")],
                         ids=["key", "click"])
def test_playing_stops_for_a_frame_to_be_typed_in(open_editor, project, enter):
    editor = open_editor(project)
    editor.activate("play")
    editor.wait(lambda: editor.state("play"))
    enter(editor)
    editor.wait(lambda: not editor.state("play"))


def test_edits_go_to_the_selected_frames_during_play_and_after_it(open_editor, project):
    editor = open_editor(project)
    editor.activate("go-to-frame", 1)
    editor.activate("extend-frames", 1)
    editor.activate("play")
    editor.wait(lambda: editor.state("play"))
    for expected in ([1, 3, 2, 4], [1, 2, 3, 4], [1, 3, 2, 4]):
        editor.activate("reverse-frames")
        becomes(editor, project, order, expected)
    editor.activate("play")
    editor.activate("cut-frames")
    becomes(editor, project, order, [1, 4])
