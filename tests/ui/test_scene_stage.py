"""The Scene page of the Stage, and the brain's graph."""

import json

import pytest
from PIL import Image

CANVAS = "Scene canvas"


@pytest.fixture
def guard(sample):
    return sample("guard")


def show_scene_page(editor):
    editor.activate("view", "stage")
    editor.activate("stage-page", "scene")
    editor.find(CANVAS)
    return editor


def saved_scene(editor, path):
    editor.activate("scene-save-to", str(path))
    editor.wait(path.exists)
    return json.loads(path.read_text())


def test_a_scene_is_placed_undone_saved_and_run(open_editor, guard, cli, tmp_path):
    editor = show_scene_page(open_editor(guard))
    editor.press("Actor")
    editor.click(CANVAS, 60, 60)
    editor.wait(lambda: editor.enabled("scene-undo"))
    start = editor.find("Actor X").value
    editor.press("Select")
    editor.drag(CANVAS, (60, 60), (120, 60))
    editor.wait(lambda: editor.find("Actor X").value > start)
    editor.key("ctrl+z")
    editor.wait(lambda: editor.find("Actor X").value == start)
    editor.click(CANVAS, 200, 60, button=3)
    editor.wait(lambda: editor.find("Goal X").value > start)
    editor.set_value("Actor radius", 11)
    editor.press("Crowd")
    editor.set_value("Crowd size", 9)
    editor.drag(CANVAS, (200, 150), (600, 450))
    editor.find("Region on show")
    editor.press("Wall")
    editor.drag(CANVAS, (40, 300), (90, 400))
    editor.find("Wall width")

    path = tmp_path / "yard.pantin-scene"
    scene = saved_scene(editor, path)
    assert len(scene["actors"]) == 10 and len(scene["walls"]) == 1 and scene["actors"][0]["radius"] == 11
    (tmp_path / "script").write_text("9000 print\n")
    assert '"id":"guard","report":"arrived"' in cli("simulate", path, "--script", tmp_path / "script").stdout


def test_a_brain_is_edited_while_its_scene_plays(open_editor, guard):
    editor = show_scene_page(open_editor(guard))
    editor.activate("scene-place")
    editor.activate("scene-play")
    editor.activate("scene-brain")
    editor.set_value("Transition 1 value", 55)
    editor.press("Add State")
    editor.wait(lambda: editor.find("State name").text == "state")
    editor.enter("State name", "sulk")
    editor.wait(lambda: editor.saved(guard)["brain"]["states"][-1]["name"] == "sulk")
    editor.press("Add transition")
    editor.find("Transition 1 value")
    states = editor.saved(guard)["brain"]["states"]
    assert states[0]["transitions"][0]["value"] == 55 and states[-1]["transitions"][0]["to"] == states[0]["name"]
    editor.activate("delete-state")
    assert len(editor.saved(guard)["brain"]["states"]) == len(states) - 1
    editor.activate("undo")
    assert editor.saved(guard)["brain"]["states"] == states


def test_an_actor_plays_on_when_its_brain_is_undone(open_editor, guard):
    project = json.loads(guard.read_text())
    del project["brain"]
    guard.write_text(json.dumps(project))
    editor = show_scene_page(open_editor(guard))
    editor.activate("scene-brain")
    editor.activate("add-state")
    editor.activate("scene-place")
    editor.activate("scene-play")
    editor.activate("undo")
    assert "brain" not in editor.saved(guard)
    assert editor.find("Actor X")


def test_unsaved_work_is_asked_about_and_outlives_a_crash(open_editor, guard, tmp_path):
    home = tmp_path / "home"
    editor = show_scene_page(open_editor(guard, home=home))
    editor.activate("scene-place")
    editor.activate("scene-sample", "carry")
    editor.find_text("Save the Scene?")
    editor.wait(lambda: list(home.glob("state/pantin/scenes/*.pantin-scene")))
    editor.kill()

    editor = show_scene_page(open_editor(guard, home=home))
    editor.find_text("An unsaved scene was recovered")
    assert [actor["id"] for actor in saved_scene(editor, tmp_path / "a.pantin-scene")["actors"]] == ["guard"]
    editor.activate("scene-sample", "carry")
    editor.find_text("E: pick up")


def test_closing_asks_and_discarding_leaves_nothing(open_editor, guard):
    editor = show_scene_page(open_editor(guard))
    editor.activate("scene-place")
    editor.wait(lambda: list(editor.home.glob("state/pantin/scenes/*.pantin-scene")))
    editor.key("ctrl+w")
    editor.find_text("Save the Scene?")
    discard = next(widget for widget in editor.find_all(role="button") if widget.name.startswith("Discard"))
    discard.press()
    editor.wait_for_exit()
    assert not list(editor.home.glob("state/pantin/scenes/*"))


def write_scene(path, actor):
    path.write_text(json.dumps({"format": "pantin-scene", "version": 1, "actors": [{"id": actor, "at": [90, 40]}]}))


def ids(path):
    return [actor["id"] for actor in json.loads(path.read_text())["actors"]]


def test_a_recovered_scene_saves_to_its_file_but_not_over_another_programs_change(open_editor, guard):
    path = guard.parent / "yard.pantin-scene"
    write_scene(path, "crate")
    editor = open_editor(guard)
    editor.activate("open-file", path)
    editor.find(CANVAS)
    editor.find_text("yard")
    editor.activate("scene-place")
    editor.wait(lambda: list(editor.home.glob("state/pantin/scenes/*/origin.ini")))
    editor.kill()
    write_scene(path, "barrel")

    editor = show_scene_page(open_editor(guard))
    editor.find_text("Another program has changed “yard.pantin-scene”, and you have unsaved changes")
    editor.activate("scene-save")
    editor.find("Could Not Save")
    assert ids(path) == ["barrel"]
    editor.press("Overwrite")
    editor.wait(lambda: ids(path) == ["crate", "guard"])


def test_closing_asks_about_the_character_and_then_the_scene(open_editor, guard):
    editor = open_editor(guard)
    editor.set_value("Vary speed", 35)
    show_scene_page(editor).activate("scene-place")
    editor.wait(lambda: len(list(editor.home.glob("state/pantin/*/*/origin.ini"))) == 2)
    editor.activate("app.quit")
    editor.find("Save Changes?")
    editor.press("Discard")
    editor.find("Save the Scene?")
    editor.process.terminate()
    editor.wait_for_exit()
    assert len(list(editor.home.glob("state/pantin/*/*/origin.ini"))) == 2


def test_wasd_walks_the_player_and_its_own_keys_come_first(open_editor, tmp_path):
    """A character with no art is a disc of the actor's colour."""
    def action(name, offset):
        return {"name": name, "loop": True, "branches": ["*"], "frames": [{"duration": 50, "offset": offset}]}

    project, scene = tmp_path / "dot.pantin", tmp_path / "dot.pantin-scene"
    project.write_text(json.dumps({
        "format": "pantin", "version": 1, "maxFacing": 4, "keys": [{"input": "back", "key": "W"}],
        "actions": [action("idle", [0, 0, 0]), action("walk", [1, 0, 0]), action("back", [-1, 0, 0])]}))
    scene.write_text(json.dumps({"format": "pantin-scene", "version": 1, "actors": [
        {"id": "dot", "character": project.name, "player": True, "colour": "#ff00ff"}]}))
    editor = open_editor(project)
    editor.activate("open-file", scene)
    editor.find(CANVAS)
    editor.activate("scene-play")
    editor.find_text("WASD: walk")

    def corner():
        editor.screenshot(tmp_path / "shot.ppm")
        pixels = Image.open(tmp_path / "shot.ppm").convert("RGB")
        return divmod(pixels.tobytes().find(b"\xff\x00\xff" * 8) // 3, pixels.width)

    def hold(key, arrived):
        editor.xdotool("keydown", key)
        try:
            editor.wait(lambda: arrived(*corner()))
        finally:
            editor.xdotool("keyup", key)

    top, left = editor.wait(lambda: corner()[0] > 0 and corner())
    hold("d", lambda y, x: y == top and x > left + 10)
    hold("w", lambda y, x: y == top and x < left)
