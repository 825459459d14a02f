"""Levels, the training stage and gamepads, in the real window."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def hero(top, tmp_path):
    project = json.loads((top / "tests/fixtures/runtime/hero.pantin").read_text())
    project["keys"] = [{"input": "attack", "key": "x"}, {"input": "sprint", "key": "Shift_L"}]
    (tmp_path / "hero.pantin").write_text(json.dumps(project))
    return tmp_path / "hero.pantin"


def test_a_dummy_is_hit_and_the_same_press_plays_again(open_editor, hero):
    editor = open_editor(hero)
    editor.key("F7")
    editor.find("Play-test")
    editor.activate("stage-opponent", "stand")
    editor.key("x")
    editor.find("1 hit, 7 damage")
    editor.find_text("On hit +2 (jab)")  # 300 ms of stun, against the 260 that are left of the jab
    editor.key("Home", "Return")
    editor.wait(lambda: editor.state("stage-pause"))
    editor.key("Return")
    editor.find("1 hit, 7 damage")
    editor.activate("stage-opponent", "block")
    editor.xdotool("keydown", "62")  # the right Shift, by its code; by name, xdotool would press the left one too
    try:
        editor.find("idle, frame 0 → run")
    finally:
        editor.xdotool("keyup", "62")
    editor.activate("stage-opponent", "stand")  # each change of dummy puts both back in their places
    editor.activate("stage-opponent", "block")
    editor.key("x")
    editor.find("idle, frame 0 → jab")
    editor.find_text("On block −8 (jab)")


def test_a_ledge_is_dragged_in_a_scene_that_comes_back_with_its_project(open_editor, hero, tmp_path):
    scene = tmp_path / "yard.pantin-scene"
    scene.write_text(json.dumps({"format": "pantin-scene", "version": 2, "actors": [{"id": "a", "character": "hero.pantin"}],
                                 "solids": [{"at": [40, 200], "size": [600, 200]}]}))
    editor = open_editor(hero)
    editor.activate("open-file", scene)
    editor.click("Scene canvas")
    editor.wait(lambda: editor.find("Piece X").value == 40)
    editor.drag("Scene canvas", (None, None), (500, None))
    editor.wait(lambda: editor.find("Piece X").value > 40)
    editor.key("ctrl+z")
    editor.wait(lambda: editor.find("Piece X").value == 40)
    editor.activate("scene-add-solid", "platform")
    editor.activate("scene-save")
    editor.wait(lambda: [solid.get("oneWay") for solid in json.loads(scene.read_text())["solids"]] == [None, True])
    editor.close()

    editor = open_editor(hero)
    editor.key("F7")
    editor.activate("stage-add-solid", "ledge")
    editor.activate("stage-add-solid", "platform")
    editor.key("Delete")
    assert editor.saved(hero)["testLevel"] == [{"at": [50, 30], "size": [60, 30]}]  # for a figure 40 px tall
    editor.activate("stage-page", "scene")
    editor.find("1 actor")


def test_a_gamepad_plays_and_is_rebound(open_editor, hero, tmp_path):
    library, state = tmp_path / "virtual-gamepad.so", tmp_path / "gamepad"
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "sdl2"], text=True).split()
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("virtual-gamepad.c"), *flags], check=True)

    def hold(x=0, y=0, buttons=0):
        (tmp_path / "next").write_text(f"{x} {y} {buttons}")
        shutil.move(tmp_path / "next", state)

    editor = open_editor(hero, environment={"LD_PRELOAD": str(library), "PANTIN_GAMEPAD": str(state)})
    editor.key("F7")
    editor.find_text("Steer with the gamepad")
    hold(buttons=1)  # A
    editor.find("jump: taken")
    editor.press("Choose the key for heavy")
    hold(buttons=1 << 9)  # the left shoulder
    editor.wait(lambda: editor.saved(hero).get("gamepad") == [{"input": "heavy", "button": "lb"}])
    editor.activate("stage-opponent", "player")
    hold(x=30000, y=-28000)
    editor.find_text("↗")
