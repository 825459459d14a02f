"""A layered picture of a body's parts becomes a jointed figure."""

import json

import art_files
import psd_files
import pytest
from PIL import Image, ImageDraw

SIZE = (80, 120)
# From back to front: each piece is a round-ended stroke from its joint. The near limbs lie over the trunk.
PIECES = {
    "arm L": ((36, 40), (24, 54), 4, "torso"),
    "forearm L": ((24, 54), (18, 72), 3, "arm L"),
    "thigh L": ((38, 72), (30, 92), 5, "torso"),
    "shin L": ((30, 92), (26, 112), 4, "thigh L"),
    "torso": ((40, 68), (40, 38), 11, None),
    "head": ((41, 29), (43, 14), 8, "torso"),
    "thigh R": ((42, 72), (50, 92), 5, "torso"),
    "shin R": ((50, 92), (48, 112), 4, "thigh R"),
    "foot R": ((48, 114), (62, 115), 3, "shin R"),
    "arm R": ((41, 40), (43, 58), 4, "torso"),
    "forearm R": ((43, 58), (60, 62), 3, "arm R"),
    "hand R": ((61, 62), (67, 62), 3, "forearm R"),
    "gizmo": ((68, 62), (74, 44), 2, "hand R"),
}


def stroke(name):
    start, end, radius, _ = PIECES[name]
    picture = Image.new("RGBA", SIZE)
    for step in range(21):
        x, y = (a + (b - a) * step / 20 for a, b in zip(start, end))
        ImageDraw.Draw(picture).ellipse((x - radius, y - radius, x + radius, y + radius), art_files.RED)
    return picture


def write_ora(path, titles):
    """`titles` gives each piece as "group/layer", or as a layer alone."""
    stack = ""
    for number, name in reversed(list(enumerate(PIECES))):
        group, _, title = titles.get(name, name).rpartition("/")
        layer = f'<layer name="{title}" src="{number}.png"/>'
        stack += f'<stack name="{group}">{layer}</stack>' if group else layer
    path.write_bytes(art_files.ora(SIZE, f'<stack name="hero">{stack}</stack>', {f"{n}.png": stroke(name) for n, name in enumerate(PIECES)}))


def rows(name):
    pixels = list(stroke(name).getdata())
    return [pixels[start : start + SIZE[0]] for start in range(0, len(pixels), SIZE[0])]


def write_psd(path, titles):
    path.write_bytes(psd_files.psd(SIZE, [record for name in PIECES for record in psd_files.layer(titles.get(name, name), rows(name))]))


def write_aseprite(path, titles):
    layers = [art_files.layer(titles.get(name, name)) for name in PIECES]
    path.write_bytes(art_files.aseprite(SIZE, [layers + [art_files.cel(number, rows(name)) for number, name in enumerate(PIECES)]]))


GROUPED = {
    "arm L": "Back Arm/upper", "forearm L": "Back Arm/lower", "arm R": "Front Arm/upper", "forearm R": "Front Arm/lower",
    "hand R": "Front Arm/hand", "thigh L": "Back Leg/upper", "shin L": "Back Leg/lower", "thigh R": "Front Leg/upper",
    "shin R": "Front Leg/lower", "foot R": "Front Leg/boot", "torso": "Body",
}  # fmt: skip
UNSIDED = {
    "arm L": "UpperArm1", "forearm L": "LowerArm1", "arm R": "UpperArm2", "forearm R": "LowerArm2", "hand R": "hand",
    "thigh L": "leg", "shin L": "calf", "thigh R": "leg copy", "shin R": "calf copy", "foot R": "rightfoot",
}  # fmt: skip


@pytest.mark.parametrize(("name", "write", "titles"), [("a.ora", write_ora, GROUPED), ("a.psd", write_psd, UNSIDED), ("a.aseprite", write_aseprite, {})])
def test_parents_and_pivots_are_guessed(cli, tmp_path, name, write, titles):
    write(tmp_path / name, titles)
    for project, options in (("plain", ["--no-joints"]), ("jointed", [])):
        cli("import", tmp_path / name, "-o", tmp_path / f"{project}.pantin", *options)
        cli("render", tmp_path / f"{project}.pantin", "-o", tmp_path / f"{project}.png")
    assert "parent" not in (tmp_path / "plain.pantin").read_text()
    assert (tmp_path / "plain.png").read_bytes() == (tmp_path / "jointed.png").read_bytes()

    layers = dict(zip(PIECES, json.loads((tmp_path / "jointed.pantin").read_text())["layers"], strict=True))
    for piece, (joint, _, _, parent) in PIECES.items():
        layer = layers[piece]
        assert layer.get("parent") == (parent and layers[parent]["name"]), piece
        origin = layer["parts"][0]["stills"][0]["origin"]
        pivot = [layer.get("pivotX", 0) + origin[0] - 0.5, layer.get("pivotY", 0) + origin[1] - 0.5]
        assert not parent or pivot == pytest.approx(joint, abs=3), piece


def test_a_jointed_figure_follows_its_file_and_a_paper_doll_is_left_alone(cli, tmp_path):
    write_ora(tmp_path / "a.ora", {})
    cli("import", tmp_path / "a.ora", "-o", tmp_path / "a.pantin")
    write_ora(tmp_path / "a.ora", {"arm R": "sleeve"})
    assert "error" not in cli("check", tmp_path / "a.pantin").stdout
    assert "sleeve" in cli("info", tmp_path / "a.pantin").stdout

    write_ora(tmp_path / "b.ora", {name: f"shirt {number}" for number, name in enumerate(PIECES)} | {"torso": "body", "shin R": "legs", "foot R": "shoes"})
    cli("import", tmp_path / "b.ora", "-o", tmp_path / "b.pantin")
    assert "parent" not in (tmp_path / "b.pantin").read_text()
