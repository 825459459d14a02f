"""Small files that would multiply into huge ones are refused, by the limit that they pass. Every command here runs
under a cap on memory and processor time."""

import json
import os
import struct
import zipfile
import zlib

import pytest
from art_files import RED, aseprite, blank_png, cel, cel_header, chunk, layer, link, ora, picture, slice_, user_data
from imported import Project
from PIL import Image

DOT = [[RED]]
FRAME = {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}
GROUP, MULTIPLY, MIXED_GROUPS = 1, 1, 3


@pytest.fixture
def project(capped, tmp_path):
    return Project(capped(1536), tmp_path)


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
def test_an_aseprite_file_is_refused_by_the_limit_that_it_passes(project, name):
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


def pages(project, kind, count):
    """So many uses of the picture b.png by one source."""
    if kind == "atlas":
        return project.write("a.json", json.dumps({"textures": [{"image": "b.png", "frames": [FRAME]}] * count}))
    if kind == "flare":
        return project.write("a.txt", "".join(f"image=b.png,p{number}\n" for number in range(count)) + "[stand]\nframes=1\n")
    (project.folder / "frames").mkdir()
    for number in range(count):
        os.link(project.folder / "b.png", project.folder / f"frames/walk{number}.png")
    return project.folder / "frames"


@pytest.mark.parametrize("kind, count, cause", [("atlas", 3, "134 million"), ("flare", 3, "134 million"), ("frames", 135, "8589 million")])
def test_pages_that_claim_too_many_pixels_are_not_decoded(project, kind, count, cause):
    project.write("b.png", blank_png(8000, 8000)[:100])  # decoding it would say that it is cut short
    assert cause in project.refuse(pages(project, kind, count))


@pytest.mark.parametrize("kind", ["atlas", "flare", "frames"])
def test_the_pictures_of_one_source_share_a_limit_on_their_bytes(project, kind):
    os.truncate(project.write("b.png", picture(DOT)), 200 << 20)
    assert "4096 MiB" in project.refuse(pages(project, kind, 21))


@pytest.mark.parametrize("name, text", [
    ("a.txt", "INCLUDE more\n"), ("a.json", json.dumps({"frames": [FRAME], "meta": {"related_multi_packs": ["more"]}}))])
def test_the_texts_of_one_source_share_a_limit(project, name, text):
    project.write("a.png", picture(DOT))
    os.truncate(project.write("more", ""), 32 << 20)
    assert "with the files that it names" in project.refuse(project.write(name, text))


def test_frames_that_overlap_count_each(project):
    project.write("a.png", blank_png(500, 500))
    cuts = "".join(f"frame={i},0,0,0,500,500,{i},0\n" for i in range(600))
    assert "134 million pixels" in project.refuse(project.write("a.txt", f"[a]\nframes=600\n{cuts}"))


def test_a_grid_is_counted_before_its_picture_is_decoded(project):
    project.make(project.write("a.png", blank_png(8, 8)), "--cell", "1x1", "--all-frames")
    header = project.write("a.png", blank_png(8000, 8000)[:100])
    assert "500000" in project.cli("check", project.path, status=1).stderr
    assert "a.png: it has more than the limit of 500000" in project.refuse(header, "--cell", "1x1")


def test_a_folder_that_holds_itself_is_not_searched_for_ever(project):
    for number in range(50):
        (project.folder / str(number)).symlink_to(".")
    assert "100000 files and folders" in project.refuse(project.folder)


HUGE = {
    "a.png": lambda: blank_png(8000, 8000),
    "a.ora": lambda: ora((8000, 8000), '<layer src="a.png"/>', {"a.png": blank_png(8000, 8000)}),
    "a.ase": lambda: aseprite((8000, 8000), [[layer("a"), layer("b", blend=MULTIPLY), cel(0, DOT), cel(1, DOT, at=(7999, 7999))]]),
}


@pytest.mark.parametrize("name", HUGE)
def test_pixels_that_cannot_be_allocated_are_an_error(capped, tmp_path, name):
    project = Project(capped(1536, largest=200), tmp_path)
    assert f"{name}: there is not enough memory" in project.refuse(project.write(name, HUGE[name]())).replace("a.ora: a.png", "a.ora")


def test_a_folder_of_large_frames_is_kept_trimmed(capped, tmp_path):
    """Whole, these frames would take 550 MiB."""
    project = Project(capped(300), tmp_path)
    for name, left in ("walk0", 900), ("walk69", 1300):
        frame = Image.new("RGBA", (1920, 1080))
        frame.paste(RED, (left, 700, left + 30, 1000))
        project.write(f"art/{name}.png", frame)
    for number in range(1, 69):
        os.link(tmp_path / "art/walk0.png", tmp_path / f"art/walk{number}.png")
    project.make(tmp_path / "art")
    assert project.lengths == {"walk": 70}
    assert project.render("walk", 69, (1920, 1080), (960, 1000)).getbbox() == (1300, 700, 1330, 1000)
    project.cli("export", project.path, "--format", "aseprite-json", "-o", tmp_path / "game")


def test_art_that_could_never_be_saved_is_refused(project):
    slices = [slice_("s", (0, 0, 0, 2, 2))] * 255
    message = project.refuse(project.write("a.ase", aseprite((4, 4), [[layer("a"), cel(0, DOT), *slices]] + [[]] * 1800)))
    assert "p.pantin" in message and "limit" in message


@pytest.mark.parametrize("atlas, cause", [
    ({"frames": [FRAME] * 4097}, "4096 frames"),
    ({"frames": {"a": FRAME}, "animations": {f"a{number}": ["a"] for number in range(4097)}}, "4096 animations")])
def test_an_atlas_of_too_many_frames_or_animations_is_refused(project, atlas, cause):
    project.write("a.png", picture(DOT))
    assert cause in project.refuse(project.write("a.json", json.dumps(atlas)))
