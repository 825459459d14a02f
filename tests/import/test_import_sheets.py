"""Sheets, strips, numbered pictures, atlases and Flare files that the tests write themselves."""

import json

import pytest
from PIL import Image

from art_files import *
from imported import difference, project  # noqa: F401 (a fixture)

FEET = 8, 13


def shows(project, action, frame, number, facing=0):
    return difference(project.render(action, frame, (16, 16), FEET, facing), figure(number)) == 0


def test_a_strip_is_one_mirrored_action_named_after_its_file(project):
    project.make(project.write("Été run.PNG", sheet([[0, 1, 2]])), "--from", "sheet", "--cell", "16x16")
    assert project.lengths == {"Été run": 3} and shows(project, "Été run", 2, 2)
    assert difference(project.render("Été run", 1, (16, 16), FEET, 1), figure(1).transpose(Image.FLIP_LEFT_RIGHT)) == 0


def test_strips_of_different_motions_can_be_played_at_once(project, cli):
    project.make(*(project.write(f"{name}.png", sheet([[n, n + 1]])) for n, name in enumerate(["attack", "run", "idle", "death"])), "--stride")
    assert list(project.actions) == ["idle", "attack", "run", "death"] and len(project.layers) == 1
    assert "warning" not in cli("check", project.path).stderr
    script = project.write("s.txt", "0 hold run\n50 print\n60 release\n60 request attack\n70 request idle\n80 print\n300 print")
    poses = [line for line in map(json.loads, cli("simulate", project.path, "--script", script).stdout.splitlines()) if "x" in line]
    assert [pose["action"] for pose in poses] == ["run", "attack", "idle"] and poses[0]["x"] > 0


def test_strips_of_one_motion_are_layers_with_the_first_at_the_back(project):
    project.make(project.write("body/walk.png", sheet([[0, 1]])), project.write("coat/walk.png", sheet([[4, 5]])), "--cell", "16x16")
    assert project.layers == ["body", "coat"] and project.lengths == {"walk": 2} and shows(project, "walk", 1, 5)


def test_a_grid_with_margin_and_spacing_makes_an_action_or_a_facing_of_each_row(project):
    path = project.write("hero.png", sheet([[0, 1, 2], [3, 4], [5, 6, 7]], margin=2, spacing=3))
    project.make(path, "--cell", "auto", "--margin", 2, "--spacing", 3)
    assert project.lengths == {"hero 0": 3, "hero 1": 2, "hero 2": 3} and shows(project, "hero 2", 1, 6)
    project.make(path, "--cell", "16x16", "--margin", 2, "--spacing", 3, "--rows", "down,right,up")
    assert (project.lengths, project.json["maxFacing"], project.json["mirrored"]) == ({"hero": 3}, 4, [2])
    assert shows(project, "hero", 0, 0, facing=1) and shows(project, "hero", 2, 7, facing=3)
    assert shows(project, "hero", 2, 4, facing=0), "a shorter facing holds its last drawing"


@pytest.mark.parametrize("mode", ["P", "LA", "RGB", "1", "I;16"])
def test_any_kind_of_png_is_read(project, mode):
    grey = Image.new("L", (2, 1))
    grey.putpixel((1, 0), 255)
    project.make(project.write("a.png", grey.convert("I").point(lambda v: v * 257).convert(mode) if mode == "I;16" else grey.convert(mode)), "--cell", "2x1", "--origin", "0,0")
    assert project.row(0, 2, "a") == [(0, 0, 0, 255), (255, 255, 255, 255)]


def test_numbered_pictures_are_in_natural_order_loose_or_in_folders(project):
    for n in range(11):
        project.write(f"hero/walk{n}.png", figure(n))
    project.write("hero/jump/01.PNG", figure(20))
    project.write("hero/._walk0.png", b"a Mac's leftovers")
    project.make(project.folder / "hero", "--from", "frames")
    assert project.lengths == {"walk": 11, "jump": 1} and shows(project, "walk", 10, 10) and shows(project, "walk", 2, 2)
    project.make(*sorted((project.folder / "hero").glob("walk*")))
    assert project.lengths == {"walk": 11}


def test_folders_too_deep_to_search_are_named(project):
    for n in range(3):
        project.write(f"hero/walk/left/{n}.png", figure(n))
    project.write("hero/walk/left/.thumbnails/0.png", figure(0))
    project.make(project.folder / "hero")
    assert "not searched" not in project.said
    for take in ("take 10", "take 9"):
        project.write(f"hero/walk/left/{take}/0.png", figure(5))
    project.make(project.folder / "hero")
    assert "“walk/left/take 9” are not searched" in project.said and list(project.lengths.values()) == [3]
    assert "“hero/walk/left” are not searched" in project.refuse(project.folder)


def lpc(size, *marks):
    image = Image.new("RGBA", size)
    for mark in marks:
        image.putpixel(mark, RED)
    return image


def test_lpc_sheets_may_have_fewer_or_more_rows_or_larger_cells(project):
    project.make(project.write("short.png", lpc((832, 12 * 64))))
    assert list(project.actions) == ["idle", "spellcast", "thrust", "walk"]
    project.make(project.write("long.png", lpc((832, 54 * 64), (64 + 3, 39 * 64 + 5))), project.write("spear.png", lpc((1536, 768), (192 + 7, 9))))
    assert project.lengths == dict(idle=1, spellcast=7, thrust=8, walk=8, slash=6, shoot=13, hurt=6, run=8)
    assert project.render("run", 1, (64, 64), (32, 62), facing=2).getbbox() == (3, 5, 4, 6)
    assert project.render("thrust", 1, (192, 192), (96, 126), facing=3).getbbox() == (7, 9, 8, 10)


def test_art_is_added_as_a_layer_a_part_an_action_or_a_still(project):
    project.make(project.write("idle.png", sheet([[0, 1]])))
    project.make(project.write("coat_idle.png", sheet([[2, 3]])), "--into", project.path)
    assert project.layers == ["idle", "coat_idle"] and project.lengths == {"idle": 2} and shows(project, "idle", 1, 3)
    project.make(project.write("cloak_idle.png", sheet([[4, 5]])), "--into", project.path, "--as", "parts", "--layer", "coat_idle")
    assert len(project.json["layers"][1]["parts"]) == 2 and shows(project, "idle", 1, 3)
    project.make(project.write("kick.png", sheet([[6, 7, 8]])), "--into", project.path)
    assert project.lengths == {"idle": 2, "kick": 3} and len(project.layers) == 2 and project.actions["kick"]["next"] == "idle"
    assert shows(project, "kick", 2, 8)
    project.make(project.write("hat.png", figure(9)), "--into", project.path)
    assert len(project.actions) == 2 and shows(project, "kick", 1, 9) and shows(project, "idle", 0, 9)


def box(*numbers):
    return dict(zip("xywh" if len(numbers) == 4 else "wh", numbers))


def atlas(project, frames, **meta):
    project.write("Page.PNG", picture([[RED, GREEN], [BLUE, CLEAR]]))
    text = json.dumps({"frames": frames, "meta": {"image": "C:\\art\\page.png", **meta}}, indent=1)
    return project.write("é.JSON", "\ufeff" + text.replace("\n", "\r\n"))


def test_atlas_frames_are_turned_back_untrimmed_and_pivoted_in_the_order_written(project):
    turned = dict(frame=box(0, 0, 2, 1), rotated=True, spriteSourceSize=box(1, 0, 2, 1), sourceSize=box(4, 1), pivot=dict(x=0.25, y=0))
    plain = dict(frame=box(0, 0, 2, 1), duration=70, anchor=dict(x=0, y=0))
    project.make(atlas(project, {"10": turned, "2": plain, "same": plain}))
    assert [project.row(n, 2) for n in range(3)] == [[RED, BLUE], [RED, GREEN], [RED, GREEN]]
    assert project.actions["default"]["frames"][1]["duration"] == 70


def test_atlas_tags_repeat_and_names_group_on_request(project):
    frames = [dict(filename=f"walk{n}.png", frame=box(0, 0, 1, 1), duration=n) for n in (10, 2, 3)]
    project.make(atlas(project, frames, frameTags=[{"name": "t", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"}]))
    assert [frame["duration"] for frame in project.actions["t"]["frames"]] == [3, 2, 10, 2, 3]
    project.make(atlas(project, frames), "--by-names")
    assert [frame["duration"] for frame in project.actions["walk"]["frames"]] == [2, 3, 10]


FLARE = "image=images/{}.png\n[stance]\nframes=3\nduration=0.3s\ntype=back_forth\nframe=0,4,0,0,1,1,0,0\nframe=0,0,0,0,1,1,-1,0\nframe=0,1,0,0,1,1,0,0\n"


def test_flare_layers_follow_the_heros_order_with_facing_0_east(project):
    project.write("engine/hero_layers.txt", "layer=4,main,chest\nlayer=1,chest,main\n")
    for name, colour in ("shirt", RED), ("axe", BLUE):
        project.write(f"images/{name}.png", picture([[colour]]))
    project.make(*(project.write(f"animations/avatar/{name}.TXT", "\ufeff" + FLARE.format(name).replace("\n", "\r\n")) for name in ("shirt", "axe")))
    assert [frame["duration"] for frame in project.actions["stance"]["frames"]] == [100] * 6
    assert [list(project.render("stance", 0, (2, 1), facing=k).getdata()) for k in (0, 5, 4)] == [[RED, CLEAR], [BLUE, CLEAR], [CLEAR, BLUE]]


@pytest.mark.parametrize("name, data, options, cause", [
    ("a.png", png(sheet([[0, 1]])), ["--cell", "15x16"], "do not fit"), ("a.png", png(figure(0)), ["--from", "lpc"], "do not fit"),
    ("a.png", png(figure(0))[:-30], ["--cell", "16x16"], "cut short"), ("a.png", b"II*" + bytes(40), [], "not a PNG"), ("a.xcf", b"gimp xcf", [], "cannot be imported"),
    ("a.png", png(Image.new("1", (32769, 1))), [], "limit"), ("a.png", png(Image.new("1", (2000, 2000))), ["--cell", "1x1"], "limit"),
    ("a.json", "{}", [], "not an atlas"), ("a.json", '{"frames": [], "meta": {"image": "gone.png"}}', [], "gone.png"),
    ("p.json", json.dumps({"frames": [{"frame": box(1, 0, 1, 1)}]}), [], "frames[0]"), ("p.json", '{"frames": {"x": {"frame": 3}}}', [], "frames.x.frame"),
    ("a.txt", "Dear reader", [], ":1:"), ("a.txt", FLARE.format("gone"), [], "gone.png"), ("a.txt", "INCLUDE a.txt", [], "limit"),
    ("p.txt", "[a]\nframes=1\nframe=0,0,0,0,2,2,0,0", [], ":3:"),
], ids=lambda value: value[:20] if isinstance(value, str) else "")
def test_bad_input_names_its_file_and_the_cause(project, name, data, options, cause):
    project.write("p.png", picture([[RED]]))
    message = project.refuse(project.write(name, data), *options)
    assert name in message and cause in message


def test_bad_usage_is_told_apart_and_art_is_never_overwritten(project, cli):
    path = project.write("run.png", sheet([[0, 1]]))
    for options in ["--from", "gif"], ["--cell", "0x4"], ["--rows", "sideways"], ["--as", "hats"]:
        project.refuse(path, *options, status=2)
    assert "gone.png" in project.refuse(project.folder / "gone.png")
    cli("import", path, "-o", path, status=1)
    assert path.read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("written", ["art/he\u0301ro.png", "ART/H\u00e9ro.PNG", "art\\h\u00e9ro.png"])
def test_a_project_finds_its_art_as_another_system_spells_it(project, written):
    project.make(project.write("art/h\u00e9ro.png", sheet([[1, 2]])), "--cell", "16x16")
    before = project.render("h\u00e9ro", 1, (16, 16), (8, 13))
    project.json["sources"][0]["path"] = written
    project.path.write_text(json.dumps(project.json))
    assert before.getbbox() and project.render("h\u00e9ro", 1, (16, 16), (8, 13)) == before
