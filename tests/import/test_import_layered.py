"""Aseprite and OpenRaster files that the tests write themselves."""

import struct
import zipfile

import pytest

from art_files import *
from imported import project  # noqa: F401 (a fixture)


def load(project, data, *options, name="é a.ASEPRITE"):
    project.make(project.write(name, data), "--origin", "0,0", *options)


def test_an_old_palette_of_256_colours_has_a_clear_index_except_on_the_background(project):
    colours = [(n, 1, 2, 255) for n in range(256)]
    load(project, aseprite((2, 1), [[short_palette(colours), layer("a"), cel(0, [[7, 255]])]], depth=8, clear=7))
    assert project.row(0, 2) == [CLEAR, colours[255]]
    load(project, aseprite((2, 1), [[short_palette(colours), layer("a", flags=9), cel(0, [[7, 255]], raw=True)]], depth=8, clear=7))
    assert project.row(0, 2) == [colours[7], colours[255]]


def test_a_later_palette_recolours_a_linked_cel(project):
    load(project, aseprite((1, 1), [[palette([CLEAR, RED]), user_data("sprite"), layer("a"), cel(0, [[1]])], [palette([CLEAR, BLUE]), link(0, 0)]], depth=8))
    assert [project.row(n, 1) for n in (0, 1)] == [[RED], [BLUE]]
    assert "events" not in project.actions["default"]["frames"][0]


def test_links_name_any_earlier_frame_and_keep_their_own_z_index(project):
    load(project, aseprite((1, 1), [[layer("a"), layer("b"), cel(0, [[BLUE]])], [cel(0, [[RED]]), cel(1, [[GREEN]])],
                                    [link(0, 1, z=1), link(1, 1)], [link(0, 1)], []]))
    assert [project.row(n, 1) for n in range(5)] == [[BLUE], [GREEN], [RED], [RED], [CLEAR]]


def test_cels_are_clipped_to_the_canvas_and_hidden_layers_are_kept_unseen(project):
    load(project, aseprite((2, 1), [[layer("a"), layer("group", flags=0, kind=1), layer("b", level=1), layer("trace", flags=65),
                                     cel(0, [[RED, GREEN, BLUE, RED]], at=(-1, 0)), cel(2, [[RED]]), cel(3, [[RED]])]]))
    assert list(project.render("default", 0, (4, 1), (1, 0)).getdata()) == [CLEAR, GREEN, BLUE, CLEAR]
    assert [(entry["name"], entry.get("hidden", False)) for entry in project.json["layers"]] == [("a", False), ("b", True)]


def test_tiles_are_flipped(project):
    load(project, aseprite((6, 1), [[tileset((2, 1), [[CLEAR] * 2, [RED, BLUE]]), layer("map", kind=2), tiles(0, [1, 0, 1 | 1 << 31])]]))
    assert project.row(0, 6) == [RED, BLUE, CLEAR, CLEAR, BLUE, RED]


def test_a_blend_mode_recolours_only_its_own_layer_and_says_so(project):
    load(project, aseprite((2, 1), [[layer("a"), layer("shade", blend=1), cel(0, [[(200, 100, 50, 255)]]), cel(1, [[(51, 51, 255, 255)] * 2])]]))
    assert project.row(0, 2) == [(40, 20, 50, 255), (51, 51, 255, 255)]
    assert project.layers == ["a", "shade"] and "“shade”" in project.said and "“a”" not in project.said


def test_a_group_with_opacity_becomes_one_layer(project):
    load(project, aseprite((1, 1), [[layer("ghost", kind=1, opacity=51), layer("a", level=1), layer("b", level=1), layer("top"),
                                     cel(1, [[RED]]), cel(2, [[BLUE]])]], flags=3))
    assert project.row(0, 1) == [(0, 0, 255, 51)]
    assert project.layers == ["ghost", "top"] and "“ghost”" in project.said


@pytest.mark.parametrize("direction, repeat, order", [(0, 0, "012"), (1, 2, "210210"), (2, 0, "0121"), (2, 1, "012"), (2, 3, "0121012"), (3, 0, "2101"), (3, 2, "21012")])
def test_a_tag_is_unrolled(project, direction, repeat, order):
    load(project, aseprite((1, 1), [[layer("a"), tags(("t", 0, 2, direction, repeat), ("t", 1, 2, 0, 0))], [], []]))
    assert "".join(str(frame["duration"] // 10 - 1) for frame in project.actions["t"]["frames"]) == order
    assert project.actions["t"].get("loop", False) == (repeat == 0) and project.lengths["t 2"] == 2


def test_user_data_becomes_events_that_are_played(project, cli):
    load(project, aseprite((1, 1), [[layer("a"), user_data("note"), tags(("@go", 0, 1, 0, 1)), user_data("start")], [cel(0, [[RED]]), user_data("step: left")]]))
    trace = cli("simulate", project.path, "--script", project.write("s.txt", "50 print")).stdout
    assert '{"t":0,"event":"start"' in trace and '{"t":10,"event":"step"' in trace and "note" not in trace


def test_facings_are_read_from_tags_unless_told_otherwise(project):
    names = ["walk_ne", "Walk Left", "WalkDown", "walk-right", "walk_up", "fallDown"]
    data = aseprite((1, 1), [[layer("a"), tags(*((name, 0, 0, 0, 0) for name in names))]])
    load(project, data, "--no-facings")
    assert list(project.actions) == names
    load(project, aseprite((1, 1), [[layer("a"), tags(*((f"run-{n}", n, n, 0, 0) for n in range(4))), cel(0, [[RED]])], [], [], [cel(0, [[BLUE]])]]), "--facings")
    assert (list(project.actions), project.json["maxFacing"]) == (["run"], 4)
    assert project.render("run", 0, (1, 1), facing=3).getpixel((0, 0)) == BLUE


GOOD = aseprite((1, 1), [[layer("a"), cel(0, [[RED]])]])


def huge_cel(side):
    return chunk(0x2005, cel_header(0, 2) + struct.pack("<HH", side, side) + zlib.compress(bytes(4000)))


@pytest.mark.parametrize("data, cause", [
    (b"", "not an Aseprite file"), (b"ASEF" + bytes(200), "Adobe"), (GOOD[:-5], "cut short"), (GOOD[:-3] + b"xyz", "damaged"),
    (aseprite((1, 1), [[cel(0, [[RED]])]]), "layer 0"), (aseprite((1, 1), [[layer("a"), link(0, 0)]]), "linked"),
    (aseprite((1, 1), [[layer("a", level=1)]]), "nested"), (aseprite((1, 1), [[tags(("t", 0, 1, 0, 0))]]), "“t”"),
    (aseprite((1, 1), [[tags(("t", 0, 0, 0, 65535))]]), "limit"), (aseprite((65535, 65535), [[]]), "limit"),
    (aseprite((1, 1), [[layer("a"), huge_cel(65535)]]), "limit"), (aseprite((1, 1), [[layer("a")]] + [[huge_cel(8000)]] * 3), "limit"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_bad_sprite_names_itself_and_the_cause(project, data, cause):
    message = project.refuse(project.write("bad.ase", data))
    assert "bad.ase" in message and cause in message


PICTURES = {"r.png": picture([[RED, RED]]), "/g.png": picture([[GREEN]]), "b.png": picture([[BLUE]])}


def test_openraster_stacks_from_the_top_and_keeps_hidden_groups_unseen(project):
    load(project, ora((2, 1), '<stack name="off" visibility="hidden"><layer name="b" src="b.png"/></stack><text><layer src="none"/></text>'
                      '<layer name="g" src="/g.png" x="1"/><layer name="r" src="r.png"/>', PICTURES), name="a.ORA")
    assert project.layers == ["r", "g", "b"] and project.row(0, 2) == [RED, GREEN]


def test_an_eraser_is_baked_with_only_the_layers_that_it_touches(project):
    load(project, ora((3, 1), '<layer name="cut" src="b.png" composite-op="svg:dst-out"/><layer name="r" src="r.png"/>'
                      '<layer name="far" src="g.png" x="2"/>', PICTURES), name="a.ora")
    assert project.layers == ["far", "r"] and project.row(0, 3) == [CLEAR, RED, GREEN] and "“cut”" in project.said


@pytest.mark.parametrize("data, cause", [
    (b"PK", "not a whole"), (ora((1, 1), '<layer src="x.png"/>', {}), "x.png"), (ora((1, 1), '<layer name="v" src="x.svg"/>', {}), "vector"),
    (ora((1, 1), '<layer src="r.png" opacity="0,5"/>', PICTURES), "opacity"), (ora((1, 1), "<stack>" * 99, {}), "limit"),
    (ora((1, 1), " " * (33 << 20), {}, zipfile.ZIP_DEFLATED), "limit"), (ora((1, 1), '<layer src="x.png"/>', {"x.png": b"no"}), "x.png"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_bad_openraster_file_names_itself_and_the_cause(project, data, cause):
    message = project.refuse(project.write("bad.ora", data))
    assert "bad.ora" in message and cause in message


def test_a_faded_group_is_drawn_as_one_even_if_it_asks_to_pass_through(project):
    load(project, ora((1, 1), '<stack isolation="auto" opacity="0.4"><layer src="b.png"/><layer src="r.png"/></stack>', PICTURES), name="a.ora")
    assert project.row(0, 1) == [(0, 0, 255, 102)]
