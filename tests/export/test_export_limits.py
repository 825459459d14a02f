"""Small projects whose export would be huge are refused, by the limit that they pass, and write nothing."""

import json
import struct

import pytest
from PIL import Image


@pytest.fixture
def write(tmp_path):
    def project(side, frames, facings=1, sheet=None, step=0, frame=None, style=None, origins=((0, 0),), layers=1, **more):
        """An action for each origin, whose frames show a square of an opaque sheet."""
        Image.new("1", sheet or (side, side)).save(tmp_path / "a.png")
        actions = [{"name": f"a{number}", "frames": [{"duration": 100, **(frame or {})}] * frames,
                    "art": [{"layer": f"l{layer}", "source": "a", "size": [side, side], "origin": origin, "grid": [[0, 0]], "step": [step, 0]}
                            for layer in range(layers)]}
                   for number, origin in enumerate(origins)]
        path = tmp_path / "p.pantin"
        path.write_text(json.dumps({"format": "pantin", "version": 1, "maxFacing": facings, "sources": [{"name": "a", "path": "a.png"}],
                                    "layers": [{"name": f"l{layer}", "parts": ["default"], **(style or {})} for layer in range(layers)],
                                    "actions": actions, **more}))
        return path

    return project


OUTFITS = [f"o{number}" for number in range(160)]
TOO_LARGE = {
    "overlapping cels": (dict(side=1000, frames=2500, sheet=(3500, 1000), step=1), ["runtime"], "536 million pixels"),
    "overlapping cels, trimmed": (dict(side=1000, frames=600, sheet=(1600, 1000), step=1), ["web"], "536 million pixels"),
    "overlapping cels, flattened": (dict(side=1000, frames=600, sheet=(1600, 1000), step=1), ["gif", "--scale", 4], "536 million pixels"),
    "tiny pages": (dict(side=100, frames=500, sheet=(600, 100), step=1), ["runtime", "--page-size", 16], "16384 pages"),
    "enlarged": (dict(side=100, frames=250, sheet=(350, 100), step=1), ["godot", "--scale", 16], "536 million pixels"),
    "stretched": (dict(side=100, frames=600, style={"scaleX": 30, "scaleY": 30}), ["gif"], "flattening"),
    "stretched layers": (dict(side=100, frames=1, layers=100, style={"scaleX": 80, "scaleY": 80}), ["gif"], "flattening"),
    "a long journey": (dict(side=2, frames=2000, frame={"offset": [2, 2, 0]}), ["apng", "--travel"], "frames of the animations"),
    "a grid of empty space": (dict(side=1, frames=1, origins=[(4000, 4000)] + [(0, 0)] * 20), ["sheet"], "536 million pixels"),
    "events in every facing": (dict(side=1, frames=80, facings=64, frame={"events": [{"name": "e", "text": "x" * 60000}]}),
                               ["aseprite-json"], "its text"),
    "every outfit": (dict(side=1, frames=100, facings=64, outfits=[{"name": name} for name in OUTFITS]),
                     ["gif", *(f"--outfit={name}" for name in OUTFITS)], "outfits can come to"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_an_export_stops_at_its_limit(capped, write, tmp_path, name):
    shape, options, cause = TOO_LARGE[name]
    message = capped(1024)("export", write(**shape), "-o", tmp_path / "out", "--format", *options, status=1).stderr
    assert "p.pantin" in message and cause in message
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("format", ["godot", "sheet", "gif", "apng"])
def test_want_of_memory_for_a_picture_is_an_error(capped, write, tmp_path, format):
    path = write(side=1, frames=1, origins=[(0, 0), (3000, 3000)]) if format != "godot" else write(side=250, frames=1)
    options = ["--scale", 16 if format == "godot" else 1, "--format", format]
    message = capped(1024, largest=60)("export", path, "-o", tmp_path / "out", *options, status=1).stderr
    assert "not enough memory" in message and not (tmp_path / "out").exists()


def test_hundreds_of_large_frames_are_exported(cli, write, tmp_path):
    """Together they have more than the 536 million pixels that the pictures of an export may have."""
    path = write(side=1440, frames=270)
    cli("export", path, "-o", tmp_path / "out", "--format", "godot")
    assert (tmp_path / "out/p.tres").read_text().count("AtlasTexture") == 270


def test_the_clear_space_around_a_figure_does_not_count_against_a_flattened_export(cli, write, tmp_path):
    path = write(side=300, frames=30)
    figure = Image.new("RGBA", (300, 300))
    figure.paste("red", (0, 0, 2, 2))
    figure.save(tmp_path / "a.png")
    cli("export", path, "-o", tmp_path / "out", "--format", "gif", "--scale", 16)
    assert Image.open(next((tmp_path / "out").glob("*.gif"))).width < 100


def test_check_reads_an_exports_brain(cli, write, tmp_path):
    cli("export", write(1, 1, brain={"states": [{"name": "rest"}]}), "-o", tmp_path)
    path = tmp_path / "p.pchar"
    cli("check", path)
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.index(b"BRAN") + 16 + 12, 1 << 31)  # its count of states
    path.write_bytes(data)
    assert "brain" in cli("check", path, status=1).stderr
