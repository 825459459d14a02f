"""The live preview and the play-test, with real keys."""

import json
import shutil

import pytest


@pytest.fixture
def brawler(top, tmp_path):
    return shutil.copy(top / "tests/fixtures/moves/brawler.pantin", tmp_path / "brawler.pantin")


def enter_play_test(editor):
    editor.key("F7")
    editor.wait(lambda: editor.state("view") == "stage")


def pause_at_the_start(editor):
    editor.key("Return", "BackSpace")
    editor.wait(lambda: editor.state("stage-pause"))


def test_a_painted_branch_refuses_a_press_too_early_and_takes_one_in_time(open_editor, tmp_path):
    project = tmp_path / "combo.pantin"
    project.write_text(json.dumps({"format": "pantin", "version": 1, "keys": [{"input": "kick", "key": "k"}], "actions": [
        {"name": "jab", "loop": True, "frames": [{"duration": 50}] * 4},
        {"name": "kick", "next": "jab", "frames": [{"duration": 100}]}]}))
    editor = open_editor(project)
    editor.activate("add-branch-lane", "kick")  # which paints frame 0
    cell = 76  # px; equal frames are drawn this wide
    editor.drag("Branch to kick", (2.5 * cell, None), (3.5 * cell, None))
    editor.click("Branch to kick", 0.5 * cell)
    editor.wait(lambda: [frame.get("branches") for frame in editor.saved(project)["actions"][0]["frames"]]
                == [None, None, ["kick"], ["kick"]], "frames 2 and 3 to be painted")

    enter_play_test(editor)
    pause_at_the_start(editor)
    editor.key(*["period"] * 3, "k")  # three sixtieths are 50 ms, and the window opens at 100
    editor.find("kick: refused, 50 ms early")
    editor.key(*["period"] * 3, "k")
    editor.find("kick: taken")
    editor.find("jab, frame 2 → kick")


def test_a_recording_saves_as_a_script_that_simulate_plays_the_same(open_editor, brawler, cli, tmp_path):
    editor = open_editor(brawler)
    enter_play_test(editor)
    editor.key("ctrl+r")
    editor.wait(lambda: editor.state("record"))
    pause_at_the_start(editor)
    editor.xdotool("keydown", "a", "key", *["period"] * 9, "keyup", "a", "key", "x", "x", "period", "period", "period")
    editor.find("attack: refused, 100 ms early")
    editor.key("ctrl+r")
    editor.find_text("The result is the same at every rate")
    editor.find("144 Hz ✓")

    script = tmp_path / "run.script"
    editor.activate("save-recording-to", script)
    editor.find_text("Saved the recording")
    trace = [json.loads(line) for line in cli("simulate", brawler, "--script", script).stdout.splitlines()]
    assert {"t": 150, "refused": "attack", "opensIn": 100} in trace
    assert [trace[-1][key] for key in ("t", "action", "facing", "x")] == [200, "jab", 1, -10]

    editor.press("Uneven ✓")
    editor.wait(lambda: editor.state("loop-recording"))
    editor.activate("view", "pose")
    editor.find("attack: refused, 100 ms early")


def test_a_key_is_bound_by_pressing_it_and_a_hit_is_taken(open_editor, brawler):
    editor = open_editor(brawler)
    enter_play_test(editor)
    editor.press("Choose the key for jump")
    editor.find("press a key, or Backspace")
    editor.key("space")
    editor.wait(lambda: {"input": "jump", "key": "space"} in editor.saved(brawler)["keys"])
    pause_at_the_start(editor)
    editor.key("space")
    editor.find("jump: taken")
    editor.press("Take a hit")
    editor.find("jump, frame 0 → hurt")


def test_a_missing_sound_is_named(open_editor, brawler):
    editor = open_editor(brawler)
    enter_play_test(editor)
    pause_at_the_start(editor)
    editor.key("x", *["period"] * 7, "x")
    editor.find_text("Cannot play “swing.wav”")


def test_the_preview_takes_and_refuses_requests_and_play_moves_the_playhead(open_editor, brawler):
    editor = open_editor(brawler)
    editor.find("Live preview")
    editor.activate("request", "cross")
    editor.find("cross: refused")
    editor.click("Live preview")
    editor.key("x")
    editor.find("attack: taken")
    editor.key("Escape")

    editor.activate("select-action", "walk")
    editor.activate("show-preview")
    editor.key("Return")
    for offset in (7, 3):
        editor.wait(lambda: editor.find("Frame offset X").value == offset, f"the frame that moves by {offset}")


def test_a_sound_that_the_machine_cannot_play_is_named_and_does_no_harm(open_editor, sample, tmp_path):
    no_plugins = {"GTK_MEDIA": "gstreamer", "GST_PLUGIN_SYSTEM_PATH_1_0": str(tmp_path / "none"),
                  "GST_REGISTRY_1_0": str(tmp_path / "registry"), "G_DEBUG": "fatal-criticals"}
    editor = open_editor(sample("adventurer"), environment=no_plugins, toolkit_leaks=["media"])
    enter_play_test(editor)
    editor.activate("stage-request", "walk")
    editor.find_text("Cannot play “footstep.wav”")
