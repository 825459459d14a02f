"""Foot lock, through the real window."""

import json

import pytest


def offsets(project):
    return [frame.get("offset", [0])[0] for frame in project["actions"][1]["frames"]]


@pytest.fixture
def sliding(sample):
    """The fighter, with a walk that has lost its offsets and pins; and the offsets that it had."""
    path = sample("fighter")
    project = json.loads(path.read_text())
    drawn = offsets(project)
    for frame in project["actions"][1]["frames"]:
        del frame["offset"], frame["poses"][0]["feet"]
    path.write_text(json.dumps(project))
    return path, drawn


def test_one_button_locks_the_feet_in_one_undo_step(open_editor, sliding):
    path, drawn = sliding
    editor = open_editor(path)
    editor.activate("select-action", "walk")
    editor.key("f")
    editor.find_text("slips 4.0 px")
    editor.press("Propose Offsets")
    editor.find_text("slips 0.0 px")
    assert offsets(editor.saved(path)) == pytest.approx(drawn, abs=1)

    editor.activate("undo")
    editor.find_text("slips 4.0 px")
    assert not editor.enabled("undo")


def test_clicking_the_foot_in_two_frames_sets_the_offset_between_them(open_editor, sliding):
    path, _ = sliding
    editor = open_editor(path)
    editor.activate("select-action", "walk")
    editor.key("f")
    editor.find_text("slips 4.0 px")
    editor.key("4")
    editor.wait(lambda: editor.state("tool") == "foot")
    canvas = editor.find("Canvas")
    x, y = canvas.extents[2] // 2, canvas.extents[3] // 2
    editor.wait(lambda: 0 < editor.find("Slip of each step").extents[1] < 500, "the meter to scroll into view")
    editor.click(canvas, x, y)
    editor.wait(lambda: editor.enabled("clear-pins"))
    editor.key("Right")
    editor.click(canvas, x - 7 * 8, y)
    editor.wait(lambda: editor.find("Frame offset X").value == 7)

    editor.key("ctrl+Left")
    editor.wait(lambda: editor.find("Frame offset X").value == 8)
    editor.press("Clear pins")
    editor.wait(lambda: not editor.enabled("clear-pins"))
    saved = editor.saved(path)
    assert offsets(saved) == [0, 8, 0, 0, 0, 0, 0, 0]
    assert "feet" not in json.dumps(saved["actions"][1])


def test_the_panel_says_when_it_guesses_and_when_it_is_unsure(open_editor, sample):
    editor = open_editor(sample("fighter"))
    editor.activate("select-action", "run")
    editor.key("f")
    editor.find_text("steps (?) guessed")
    editor.activate("select-action", "flying-kick")
    editor.find_text("Unsure")


def test_the_slider_evens_the_steps_and_keeps_the_cycles_length(open_editor, sliding):
    path, _ = sliding
    project = json.loads(path.read_text())
    project["actions"][1]["frames"][0]["duration"] *= 3
    path.write_text(json.dumps(project))
    frames = project["actions"][1]["frames"]
    durations = [frame["duration"] for frame in frames[-1:] + frames[:-1]]  # a step is taken on entering a frame
    editor = open_editor(path)
    editor.activate("select-action", "walk")
    editor.key("f")
    editor.press("Propose Offsets")
    editor.wait(lambda: editor.enabled("undo"))
    exact = offsets(editor.saved(path))
    width = editor.find("Evenness of the steps").extents[2]
    editor.drag("Evenness of the steps", (12, None), (width + 30, None))
    saved = editor.saved(path)
    assert saved["actions"][1]["evenness"] == 1
    assert offsets(saved) == pytest.approx([sum(exact) * duration / sum(durations) for duration in durations], abs=0.011)
    editor.activate("undo")
    assert offsets(editor.saved(path)) == exact
