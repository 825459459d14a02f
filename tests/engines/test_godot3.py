"""The godot3 format in Godot 3's headless build, which draws nothing: pixels are cut from the rectangles it loaded."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import lopsided


@pytest.fixture
def play(export, run, tmp_path):
    def play(*options, change=None):
        export("godot3", *options, change=change)
        # Godot would otherwise bend its steps to fit those of its physics.
        settings = "config_version=4\n[physics]\ncommon/physics_fps=1000\ncommon/physics_jitter_fix=0\n"
        (tmp_path / "project.godot").write_text(settings)
        shutil.copy(Path(__file__).with_name("godot-check.gd"), tmp_path)
        homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("DATA", "CONFIG", "CACHE")}
        run("godot3-server", "--path", tmp_path, "--fixed-fps", 1000, "-s", "godot-check.gd", env=os.environ | homes, timeout=30)
        return json.loads((tmp_path / "report.json").read_text())

    return play


@pytest.mark.parametrize("options", [[], ["--page-size", 40, "--resource-path", "res://out"]])
def test_a_plain_sprite_shows_each_frame_in_its_place_at_its_time(play, tmp_path, options):
    report = play(*options)
    for name, action, facing in lopsided.CLIPS:
        animation, times = report["animations"][name], lopsided.durations(action)
        assert animation["loop"] == (action == "walk")
        shown = animation["shown"][: len(times)]
        # Godot changes frame in the step after the one in which the time runs out.
        assert [frame["start"] for frame in shown] == pytest.approx(list(np.cumsum([0, *times[:-1]])), abs=2.5)
        for number, frame in enumerate(shown):
            piece = Image.open(tmp_path / "out" / frame["page"]).crop(frame["region"])
            origin = -np.array(report["offset"]) - frame["margin"]
            assert frame["size"] == [30, 19]
            assert np.array_equal(lopsided.in_view(piece, origin), lopsided.pose(action, number, facing))


def test_the_script_applies_root_motion_and_events(play):
    report = play(change=lambda project: project["actions"][1].update(next="walk"))
    track = report["track"]
    assert [track[time][2] for time in (50, 120, 300, 450, 510)] == [3, 8, 8, 10, 13]
    assert track[550] == ["walk_w", 0, 13] and track[620] == ["walk_w", 2, 8]
    assert (track[750][0], track[850][0]) == ("flicker_e", "walk_e")
    assert [name for _, name in report["events"]] == ["footstep"] * 3
    assert [time for time, _ in report["events"]] == pytest.approx([100, 600, 700 + 125 + 100], abs=2)


def test_the_script_moves_smoothly_and_loops_from_a_later_frame(play):
    track = play(change=lambda project: project["actions"][0].update(motion="smooth", loopFrom=1))["track"]
    assert [track[time][2] for time in (50, 125, 450, 515)] == pytest.approx([1.5, 5.5, 9, 11.5], abs=0.15)


def test_hostile_names_arrive_as_they_are(play):
    report = play(change=lopsided.with_hostile_names)
    assert set(report["animations"]) == {f"{name}_{label}" for name in lopsided.HOSTILE for label in "ew"}
    assert report["events"][0][1] == lopsided.HOSTILE[0]
