"""Small files that would multiply into huge ones are refused, by the limit that they pass."""

import json
import os
import struct
import zipfile
import zlib

import pytest
from art_files import RED, aseprite, blank_png, cel, cel_header, chunk, layer, link, ora, picture, slice_, user_data
from imported import project  # noqa: F401

DOT = [[RED]]
FRAME = {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}
GROUP, MULTIPLY, MIXED_GROUPS = 1, 1, 3


def padded_cel():
    """One pixel, after a megabyte of empty blocks."""
    stream = b"\x78\x01" + b"\0\0\0\xff\xff" * 200_000 + zlib.compress(bytes(RED))[2:]
    return chunk(0x2005, cel_header(0, 2) + struct.pack("<HH", 1, 1) + stream)


ASEPRITE = {
    "groups in every frame": (lambda: aseprite((1, 1), [[layer("g", kind=GROUP)] * 1024] + [[]] * 8000), "frames × layers"),
    "baked groups in every frame": (
        lambda: aseprite((1, 1), [[layer("g", kind=GROUP, opacity=9)] * 250] + [[]] * 2001, flags=MIXED_GROUPS), "500000 cels"),
    "more cels than a project holds": (
        lambda: aseprite((1, 1), [[layer("a")] * 100] + [[cel(index, DOT) for index in range(100)]] * 3001), "300000 cels"),
    "links to a padded stream": (
        lambda: aseprite((9, 9), [[layer("a"), padded_cel()]] + [[link(0, 0, at=(1, 1))]] * 600), "million pixels"),
    "links to many events": (
        lambda: aseprite((1, 1), [[layer("a"), cel(0, DOT), user_data("e\n" * 255)]] + [[link(0, 0)]] * 2000), "500000 cels"),
    "nested groups over a wide canvas": (
        lambda: aseprite((8192, 8192), [[layer("g", kind=GROUP, level=i, opacity=9) for i in range(9)]
                                        + [layer("a", level=9), layer("b", level=9), cel(9, DOT), cel(10, DOT, at=(8191, 8191))]],
                         flags=MIXED_GROUPS), "blend modes"),
    "blending in every frame": (
        lambda: aseprite((4000, 4000), [[layer("a"), layer("b", blend=MULTIPLY), cel(0, DOT), cel(1, DOT, at=(3999, 3999))]]
                         + [[link(0, 0), link(1, 0, at=(3999, 3999))]] * 20), "blend modes"),
}


@pytest.mark.parametrize("name", ASEPRITE)
def test_an_aseprite_file_is_weighed_by_what_it_would_become(project, name):
    make, cause = ASEPRITE[name]
    message = project.refuse(project.write("a.ase", make()))
    assert "a.ase" in message and "limit" in message and cause in message


def test_slices_of_one_name_take_the_first_free_numbers(project):
    slices = [slice_(name, (0, 0, 0, 2, 2)) for name in ["box", "box 3", "box", "box", "box"]]
    project.make(project.write("a.ase", aseprite((4, 4), [[layer("a"), cel(0, DOT), *slices]])))
    boxes = project.actions["default"]["frames"][0]["poses"][0]["boxes"]
    assert [box["name"] for box in boxes] == ["box", "box 3", "box 2", "box 4", "box 5"]


def test_an_archive_of_too_many_files_is_refused(project):
    assert "16384 files" in project.refuse(project.write("a.ora", ora((1, 1), "", {str(i): b"" for i in range(16384)})))


def test_nested_stacks_over_a_wide_canvas_are_refused(project):
    stack = '<stack opacity="0.5">' * 9 + '<layer src="a.png"/><layer src="a.png" x="8191" y="8191"/>' + "</stack>" * 9
    assert "blend modes" in project.refuse(project.write("a.ora", ora((8192, 8192), stack, {"a.png": picture(DOT)}, zipfile.ZIP_DEFLATED)))


def three_pages(project, kind):
    """Three uses of the picture b.png by one source."""
    if kind == "atlas":
        return project.write("a.json", json.dumps({"textures": [{"image": "b.png", "frames": [FRAME]}] * 3}))
    if kind == "flare":
        return project.write("a.txt", "image=b.png,x\nimage=b.png,y\nimage=b.png,z\n[stand]\nframes=1\n")
    (project.folder / "frames").mkdir()
    for number in range(3):
        os.link(project.folder / "b.png", project.folder / f"frames/walk{number}.png")
    return project.folder / "frames"


@pytest.mark.parametrize("kind", ["atlas", "flare", "frames"])
def test_every_page_is_weighed_before_any_is_decoded(project, kind):
    project.write("b.png", blank_png(8000, 8000)[:100])  # decoding it would say that it is cut short
    assert "134 million pixels" in project.refuse(three_pages(project, kind))


@pytest.mark.parametrize("kind", ["atlas", "flare", "frames"])
def test_the_pictures_of_one_source_share_a_limit_on_their_bytes(project, kind):
    os.truncate(project.write("b.png", picture(DOT)), 200 << 20)
    assert "512 MiB" in project.refuse(three_pages(project, kind))


@pytest.mark.parametrize("name, text", [
    ("a.txt", "INCLUDE more\n"), ("a.json", json.dumps({"frames": [FRAME], "meta": {"related_multi_packs": ["more"]}}))])
def test_the_texts_of_one_source_share_a_limit(project, name, text):
    project.write("a.png", picture(DOT))
    os.truncate(project.write("more", ""), 32 << 20)
    assert "with the files that it names" in project.refuse(project.write(name, text))


def test_frames_that_overlap_are_weighed_each(project):
    project.write("a.png", blank_png(500, 500))
    cuts = "".join(f"frame={i},0,0,0,500,500,{i},0\n" for i in range(600))
    assert "134 million pixels" in project.refuse(project.write("a.txt", f"[a]\nframes=600\n{cuts}"))


def test_a_grid_is_counted_before_its_picture_is_decoded(project):
    assert "500000" in project.refuse(project.write("a.png", blank_png(8000, 8000)[:100]), "--cell", "1x1")


def test_a_folder_that_holds_itself_is_not_searched_for_ever(project):
    for number in range(50):
        (project.folder / str(number)).symlink_to(".")
    assert "100000 files and folders" in project.refuse(project.folder)


def test_all_the_sheets_of_a_character_are_weighed_together(project, cli):
    sheets = [project.write(f"{number}.png", blank_png(8192, 8192)[:100]) for number in range(33)]
    causes = ("2147 million pixels", "not enough memory")  # a small machine meets the second first
    assert any(cause in project.refuse(*sheets, "--cell", "512x512") for cause in causes)
    project.path.write_text(json.dumps({"format": "pantin", "version": 1, "actions": [{"name": "a", "frames": [{"duration": 9}]}],
                                        "sources": [{"name": sheet.stem, "path": sheet.name} for sheet in sheets]}))
    message = cli("check", project.path, status=1).stderr
    assert any(cause in message for cause in causes) and "cut short" not in message


def test_art_that_could_never_be_saved_is_refused_before_it_is_merged(project):
    slices = [slice_("s", (0, 0, 0, 2, 2))] * 255
    message = project.refuse(project.write("a.ase", aseprite((4, 4), [[layer("a"), cel(0, DOT), *slices]] + [[]] * 1800)))
    assert "a.ase: it would make a project of more than the limit" in message


@pytest.mark.parametrize("atlas, cause", [
    ({"frames": [FRAME] * 4097}, "4096 frames"),
    ({"frames": {"a": FRAME}, "animations": {f"a{number}": ["a"] for number in range(4097)}}, "4096 animations")])
def test_an_atlas_is_counted_before_its_picture_is_decoded(project, atlas, cause):
    project.write("a.png", blank_png(8000, 8000)[:100])
    assert cause in project.refuse(project.write("a.json", json.dumps(atlas)))
