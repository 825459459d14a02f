"""The formats that flatten one outfit, read back with other people's decoders. tests/engines loads them for real."""

import json
import re

import numpy as np
import pytest
from PIL import Image, ImageSequence

import lopsided

# The canvas that holds every frame of the character is 30 wide and 19 high, with its position here.
ORIGIN = (15, 17)


@pytest.fixture
def export(cli, tmp_path):
    def run(format, *options, change=None):
        result = cli("export", lopsided.write(tmp_path, change=change), "-o", tmp_path / "out", "--format", format, *options)
        return tmp_path / "out", result.stderr

    return run


def read_movie(path):
    with Image.open(path) as movie:
        return [(frame.convert("RGBA"), frame.info["duration"]) for frame in ImageSequence.Iterator(movie)]


def test_an_apng_has_exact_pixels_and_times(export):
    out, _ = export("apng")
    assert {path.name for path in out.glob("[!.]*")} == {f"hero_{name}.png" for name, _, _ in lopsided.CLIPS}
    for name, action, facing in lopsided.CLIPS:
        frames = read_movie(out / f"hero_{name}.png")
        assert [duration for _, duration in frames] == pytest.approx(lopsided.durations(action), abs=1e-6)
        for number, (picture, _) in enumerate(frames):
            assert np.array_equal(lopsided.in_view(picture, ORIGIN), lopsided.pose(action, number, facing))
        assert Image.open(out / f"hero_{name}.png").info["loop"] == (0 if action == "walk" else 1)


def test_a_gif_keeps_colours_that_fit_and_leaves_no_trail(export):
    out, notes = export("gif")
    frames = read_movie(out / "hero_walk_w.gif")
    assert [duration for _, duration in frames] == lopsided.durations("walk")
    for number, (picture, _) in enumerate(frames):
        expected = lopsided.pose("walk", number, 1).copy()
        expected[expected[..., 3] < 128] = 0
        assert np.array_equal(lopsided.in_view(picture, ORIGIN), expected)
    assert Image.open(out / "hero_walk_w.gif").info["loop"] == 0
    assert "loop" not in Image.open(out / "hero_flicker_w.gif").info
    assert all(word in notes for word in ("255 colours", "partly clear", "10 ms", "events", "branches", "in place"))


def test_a_gif_comes_close_with_too_many_colours_and_keeps_its_length(export):
    out, _ = export("gif", "--background", "#000000")
    frames = read_movie(out / "hero_flicker_e.gif")
    times = [duration for _, duration in frames]
    assert min(times) >= 20 and abs(sum(times) - sum(lopsided.durations("flicker"))) <= 5
    drawn = lopsided.in_view(frames[0][0], ORIGIN)[..., :3]
    assert np.abs(drawn - lopsided.on_black(lopsided.pose("flicker", 0, 0))).max() <= 16


def left_edges(frames):
    return [picture.getchannel("A").getbbox()[0] for picture, _ in frames]


@pytest.mark.parametrize("settings, steps, times", [
    ({}, [0, 5, 5, 7], [100, 50, 250, 100]),
    ({"varySpeed": 1}, [0, 10, 10, 14], [100, 50, 250, 100]),
    ({"varySpeed": 1, "pace": "cadence"}, [0, 5, 5, 7], [50, 25, 125, 50]),
])
def test_travel_follows_the_offsets_at_the_speed_set(export, settings, steps, times):
    out, _ = export("apng", "--travel", change=lambda project: project.update(settings))
    frames = read_movie(out / "hero_walk_e.png")
    drawn_at = [column % 3 for column, _, _ in lopsided.ACTIONS["walk"]]
    edges = left_edges(frames)
    assert [edge - edges[0] - start for edge, start in zip(edges, drawn_at)] == steps
    assert [duration for _, duration in frames] == times


def test_smooth_travel_moves_within_a_frame(export):
    def change(project):
        project["actions"][0].update(motion="smooth", frames=[{"duration": 160, "offset": [8, 0, 0]}])

    out, _ = export("apng", "--travel", change=change)
    edges = left_edges(read_movie(out / "hero_walk_e.png"))
    assert [edge - edges[0] for edge in edges] == [0, 2, 4, 6]


def test_each_chosen_outfit_gets_files_and_scale_keeps_pixels_square(export):
    out, _ = export("apng", "--outfit", "cap", "--outfit", "crown", "--scale", 3)
    for outfit in lopsided.HATS:
        large = np.array(read_movie(out / f"hero-{outfit}_walk_w.png")[1][0])
        assert np.array_equal(large, large[::3, ::3].repeat(3, 0).repeat(3, 1))
        assert np.array_equal(lopsided.in_view(Image.fromarray(large[::3, ::3]), ORIGIN), lopsided.pose("walk", 1, 1, outfit))


def test_facings_off_the_compass_are_named_by_angle(export):
    out, _ = export("gif", change=lambda project: project.update(maxFacing=5, mirrored=[]))
    assert {path.stem for path in out.glob("*walk*")} == {f"hero_walk_{angle}" for angle in range(0, 360, 72)}


def test_a_sheet_has_a_row_for_each_action_and_facing(export):
    out, _ = export("sheet")
    data = json.loads((out / "hero.sheet.json").read_text())
    sheet, (width, height) = Image.open(out / data["pages"][0]), data["cell"]
    assert sheet.size == (5 * width, 4 * height)
    for row, (name, action, facing) in zip(data["rows"], lopsided.CLIPS, strict=True):
        assert row["name"] == name
        assert [frame["duration"] for frame in row["frames"]] == pytest.approx(lopsided.durations(action))
        for column in range(len(row["frames"])):
            cell = sheet.crop((column * width, row["row"] * height, (column + 1) * width, (row["row"] + 1) * height))
            assert np.array_equal(lopsided.in_view(cell, data["origin"]), lopsided.pose(action, column, facing))


@pytest.mark.parametrize("page_size, splits", [(4096, False), (54, True)])
def test_aseprite_json_keeps_each_animation_on_one_page(export, page_size, splits):
    out, _ = export("aseprite-json", "--page-size", page_size, "--prefix", "hero/")
    files = ["hero.json", *json.loads((out / "hero.json").read_text())["meta"].get("related_multi_packs", [])]
    assert (len(files) > 1) == splits
    pages = [json.loads((out / name).read_text()) for name in files]
    tags = {tag["name"]: (tag, page) for page in pages for tag in page["meta"]["frameTags"]}
    for name, action, facing in lopsided.CLIPS:
        tag, page = tags["hero/" + name]
        keys = [str(index) for index in range(tag["from"], tag["to"] + 1)]
        assert page["animations"]["hero/" + name] == keys
        ends = np.cumsum([page["frames"][key]["duration"] for key in keys])
        assert ends.dtype == int and np.abs(ends - np.cumsum(lopsided.durations(action))).max() <= 0.5
        for number, frame in enumerate(page["frames"][key] for key in keys):
            x, y, width, height = frame["frame"].values()
            origin = [frame["anchor"][axis] * frame["sourceSize"][side] - frame["spriteSourceSize"][axis]
                      for axis, side in ("xw", "yh")]
            piece = Image.open(out / page["meta"]["image"]).crop((x, y, x + width, y + height))
            assert width > 0 and np.array_equal(lopsided.in_view(piece, origin), lopsided.pose(action, number, facing))

    export("aseprite-json")
    assert len(list(out.glob("[!.]*"))) == 2


def test_godot_4_frames_have_the_right_regions_margins_and_times(export):
    out, _ = export("godot", "--page-size", 48, "--resource-path", "res://art")
    text = (out / "hero.tres").read_text()
    assert text.startswith('[gd_resource type="SpriteFrames" format=3]')
    pages = {id: file for file, id in re.findall(r'\[ext_resource type="Texture2D" path="res://art/(.*)" id="(\w+)"]', text)}
    pattern = r'id="(\w+)"]\natlas = ExtResource\("(\w+)"\)\nregion = Rect2\((.*)\)\nmargin = Rect2\((.*)\)'
    textures = {id: (page, json.loads(f"[{region}]"), json.loads(f"[{margin}]"))
                for id, page, region, margin in re.findall(pattern, text)}
    listed, metadata = text.split("animations = ")[1].split("metadata/pantin = ")
    animations = json.loads(re.sub(r'SubResource\(("\w+")\)', r"\1", listed).replace('&"', '"'))

    for animation, (name, action, facing) in zip(animations, lopsided.CLIPS, strict=True):
        assert (animation["name"], animation["loop"]) == (name, action == "walk")
        times = [1000 * frame["duration"] / animation["speed"] for frame in animation["frames"]]
        assert times == pytest.approx(lopsided.durations(action))
        for number, frame in enumerate(animation["frames"]):
            page, (x, y, width, height), (left, top, more_width, more_height) = textures[frame["texture"]]
            assert width > 0 and (width + more_width, height + more_height) == (30, 19)
            piece = Image.open(out / pages[page]).crop((x, y, x + width, y + height))
            drawn = lopsided.in_view(piece, (ORIGIN[0] - left, ORIGIN[1] - top))
            assert np.array_equal(drawn, lopsided.pose(action, number, facing))
    steps = json.loads(metadata)["clips"]["walk_w"]["steps"]
    assert [step["motion"] for step in steps] == [[-3, 0], [-5, 0], [0, 0], [-2, 0]]
    assert steps[1]["events"] == [{"name": "footstep"}]


def test_only_what_the_character_has_is_reported_lost(export):
    def plain(project):
        project["actions"] = [{**project["actions"][0], "branches": [], "frames": [{"duration": 100}]}]

    _, notes = export("apng", change=plain)
    assert len(notes.splitlines()) == 1 and "“cap”" in notes
