"""Joints, key poses and tracked anchors, used with the mouse and the keys."""

import io
import json
import zipfile

import pytest
from PIL import Image, ImageDraw
from test_pose import BODY, SHAPES, SWORD, Canvas, choose, expect_values, project, use_tool

__all__ = ["project"]

SIZE = (80, 112)
TORSO = (31, 28, 49, 58)
LIMB = {"arm": ((40, 33), (40, 48), 3), "forearm": ((40, 48), (40, 62), 3),
        "thigh": ((40, 64), (40, 84), 4), "shin": ((40, 84), (40, 106), 3), "foot": ((40, 108), (54, 108), 3)}


def stroke(start, end, radius, colour):
    picture = Image.new("RGBA", SIZE)
    for step in range(31):
        x, y = (a + (b - a) * step / 30 for a, b in zip(start, end))
        ImageDraw.Draw(picture).ellipse((x - radius, y - radius, x + radius, y + radius), colour)
    return picture


@pytest.fixture
def layered(tmp_path):
    """A figure seen from the side, whose far limbs lie exactly behind the near ones. Its torso is of the BODY colour."""
    torso = Image.new("RGBA", SIZE)
    torso.paste(BODY, TORSO)
    layers = {f"far {name}": stroke(*shape, (40, 70, 130)) for name, shape in LIMB.items()}
    layers |= {"hips": stroke((32, 62), (48, 62), 6, (150, 80, 30)), "torso": torso,
               "head": stroke((41, 22), (42, 12), 8, (240, 190, 140)), "flag": stroke((30, 32), (12, 20), 3, (200, 30, 30))}
    layers |= {f"near {name}": stroke(*shape, (70, 130, 220)) for name, shape in LIMB.items()}
    path = tmp_path / "walker.ora"
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("mimetype", "image/openraster")
        stack = "".join(f'<layer name="{name}" src="{name}.png"/>' for name in reversed(layers))
        file.writestr("stack.xml", f'<image w="{SIZE[0]}" h="{SIZE[1]}"><stack>{stack}</stack></image>')
        for name, picture in layers.items():
            picture.save(data := io.BytesIO(), "png")
            file.writestr(f"{name}.png", data.getvalue())
    return path


def locate_art(editor, folder):
    """A canvas that is pointed at in the layered file's own pixels."""
    canvas = Canvas(editor, folder)
    editor.key("ctrl+0")
    left, _, right, _ = box = canvas.bare(lambda: canvas.pixels(BODY))
    canvas.zoom = (right - left) // (TORSO[2] - TORSO[0])
    canvas.origin = (left - TORSO[0] * canvas.zoom, box[3] - TORSO[3] * canvas.zoom)
    return canvas


def test_a_layered_file_is_rigged_and_walks_from_four_key_poses(open_editor, layered, cli, tmp_path):
    path = tmp_path / "walker.pantin"
    editor = open_editor(layered)
    editor.click(editor.find("Joint the body’s parts", "checkbox"), x=10)
    editor.wait(lambda: not editor.find_all(lambda name: "were jointed" in name))
    editor.find_all("Import", "button")[-1].press()
    editor.wait(lambda: len(editor.toplevels()) == 1 and editor.enabled("guess-joints"))
    assert not any("parent" in layer for layer in editor.saved(path)["layers"])
    canvas = locate_art(editor, tmp_path)

    use_tool(editor, "shift+t", "bone")
    editor.press("Guess Joints")
    editor.find_text("layers were jointed")
    canvas.drag((18, 24), (42, 12))  # the flag, onto the head
    pivot = [editor.find(f"Joint pivot {axis}").value for axis in "XY"]
    canvas.click(26, 29, button=3)
    moved = [editor.find(f"Joint pivot {axis}").value for axis in "XY"]
    canvas.drag((26, 29), (29, 31))
    expect_values(editor, {"Joint pivot X": moved[0] + 3, "Joint pivot Y": moved[1] + 2})
    assert moved != pivot
    canvas.drag((33, 42), (42, 12))  # the torso, onto the head that it carries
    editor.find_text("cannot hang from itself")
    parents = {layer["name"]: layer.get("parent") for layer in editor.saved(path)["layers"]}
    assert [parents[name] for name in ("flag", "head", "torso", "hips", "far foot", "near shin")] == [
        "head", "torso", "hips", None, "far shin", "near thigh"]
    rows = [button.name for button in editor.find_all(lambda name: name.startswith("Hide "), "button")]
    assert rows[rows.index("Hide hips") + 1:][:3] == ["Hide near thigh", "Hide near shin", "Hide near foot"]

    # The heel strikes: the body sinks, one foot goes forward and the other back, and both are held.
    use_tool(editor, "t", "joint")
    canvas.drag((29, 63), (29, 67))
    canvas.drag((52, 112), (66, 108))
    canvas.click(66, 108, button=3)
    canvas.drag((52, 112), (38, 108))
    canvas.click(38, 108, button=3)
    canvas.drag((40, 60), (30, 58))
    # The legs pass: the far foot lifts, and the body walks on over the near one.
    editor.key("alt+n")
    canvas.click(38, 108, button=3)
    canvas.drag((50, 66), (64, 63), holding="shift")
    expect_values(editor, {"Frame offset X": 14})
    canvas.drag((28, 105), (40, 100))
    # The second step is the first with the legs traded.
    editor.key("Home", "ctrl+shift+c", "End", "alt+n", "ctrl+alt+v")
    editor.key("Home", "Right", "ctrl+shift+c", "End", "alt+n", "ctrl+alt+v", "ctrl+a", "p", "ctrl+a")
    editor.type("200\n")
    editor.key("Escape", "t")
    keys = editor.saved(path)["actions"][0]
    assert [frame["offset"][0] for frame in keys["frames"]] == pytest.approx([14] * 4, abs=0.1)

    editor.set_value("In-between rate", 20)
    editor.key("alt+k")
    editor.find_text("a key pose")
    editor.key("Home", "Right")
    editor.find_text("an in-between")
    editor.key("Home")
    editor.click("Curve to the next key")
    editor.find("Decelerate")
    editor.key("End", "Return")
    walk = editor.saved(path)["actions"][0]
    frames = walk["frames"]
    eases = {(cel["frame"], cel.get("ease")) for art in walk["art"] for cel in art.get("cels", [])}
    assert eases == {(0, "sine"), (4, "slide"), (8, "slide"), (12, "slide")}
    assert len(frames) == 16
    assert {frame["duration"] for frame in frames} == {50}
    assert sum(frame["offset"][0] for frame in frames) == pytest.approx(56, abs=0.2)
    cli("check", path)
    editor.key("ctrl+z", "ctrl+z")
    assert editor.saved(path)["actions"][0] == keys


def marks(document, kind):
    return [next(iter(frame["poses"][0].get(kind, [])), None) for frame in document["actions"][0]["frames"]]


def test_an_anchor_is_tracked_and_boxes_ride_it_or_fit_a_layer(open_editor, project, tmp_path):
    sheet = Image.open(tmp_path / "body.png")
    sheet.paste((0, 0, 0, 0), (96, 0, 128, 32))  # nothing to follow in the last frame
    sheet.save(tmp_path / "body.png")
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    use_tool(editor, "a", "anchor")
    canvas.click(-6, -22)
    editor.press("Track")
    editor.find("1 doubtful")
    assert [anchor["at"] for anchor in marks(editor.saved(project), "anchors")[:3]] == [[-6, -22], [-5, -22], [-4, -22]]
    editor.key("ctrl+z")
    expect_values(editor, {"Anchor or box X": -6})
    assert "tracked" not in json.dumps(editor.saved(project))
    editor.key("ctrl+y", "d")
    editor.press("It Is Right")
    editor.wait(lambda: not editor.find_all("1 doubtful"))

    editor.key("Home")
    use_tool(editor, "b", "hurt-box")
    canvas.drag((-8, -24), (0, -16))
    editor.click("What the anchor or box goes with")
    editor.find("Anchor: anchor")
    editor.key("Down", "Return")
    editor.activate("copy-marker", 2)
    editor.activate("go-to-frame", 2)
    expect_values(editor, {"Anchor or box X": -6, "Box width": 8})
    assert {box["follows"] for box in marks(editor.saved(project), "boxes")} == {"anchor"}

    editor.activate("extend-frames", -1)
    editor.press("Fit")
    left, top, width, height = SHAPES[SWORD]
    boxes = marks(editor.saved(project), "boxes")
    assert [(box["at"], box["size"]) for box in boxes[1:3]] == [([left + frame, top], [width, height]) for frame in (1, 2)]
    assert "follows" in boxes[0] and "follows" in boxes[3]


def test_different_values_show_as_mixed_until_one_is_typed(open_editor, project, tmp_path):
    editor = open_editor(project)
    choose(editor, "Scope of layer edits", "Home", "Down")
    for name, value in {"Layer offset X": 3, "Frame duration": 60}.items():
        editor.set_value(name, value)
    editor.activate("extend-frames", 1)
    editor.wait(lambda: [editor.find(name).text for name in ("Layer offset X", "Layer offset Y", "Frame duration")] == ["", "0", ""])
    editor.enter("Frame duration", "100")  # what the current frame has already
    editor.wait(lambda: editor.find("Frame duration").text == "100")
    assert [frame["duration"] for frame in editor.saved(project)["actions"][0]["frames"]] == [100] * 4


def test_what_each_tool_needs_is_in_view_without_scrolling(open_editor, sample):
    editor = open_editor(sample("robot"))
    floor = editor.point("Frames", 0, 0)[1]
    editor.activate("select-action", "walk")
    for command, parameter, last in [("tool", "joint", "Mirror"), ("add-anchor", None, "Track"), ("add-hit-box", None, "Fit"),
                                     ("tool", "foot", "Evenness of the steps"), ("inspect", "character", "Steering")]:
        editor.activate(command, parameter)
        assert editor.point(last)[1] + 12 < floor, last
        fields = [field for field in editor.find_all(role="spin button") if editor.is_placed(field)]
        lowest = max(fields, key=lambda field: field.extents[1])
        assert editor.point(lowest)[1] + 12 < floor, lowest
