"""Flare, LPC and Aseprite files are read as their own programs read them."""

import json
import struct

import pytest
from art_files import BLUE, CLEAR, GREEN, RED, aseprite, cel, layer, picture, slice_, tags
from imported import project  # noqa: F401
from PIL import Image

WHITE = (255, 255, 255, 255)


def shade(number):
    return (10 * number + 5, 200, 90, 255)


def shown(project, action, facing=0):
    """The number of the shade in each frame's first pixel."""
    pixels = [project.render(action, n, (1, 1), facing=facing).getpixel((0, 0)) for n in range(project.lengths[action])]
    return [pixel[0] // 10 if pixel[3] else None for pixel in pixels]


def test_a_flare_grid_chooses_pictures_by_id_and_keeps_what_a_section_leaves_out(project):
    project.write("images/a.png", picture([[shade(0), shade(1)]]))
    project.write("images/b.png", picture([[shade(2), shade(3)]]))
    project.make(project.write("animations/imp.txt", "image=images/a.png,calm\nimage=images/b.png,wild\nrender_size=1,1\nrender_offset=0,0\n"
                               "[stance]\nframes=2\nduration=200ms\ntype=back_forth\n[run]\nimage=wild\ntype=looped\n[hit]\nposition=1\nframes=1\n"))
    assert [shown(project, action) for action in ("stance", "run", "hit")] == [[0, 1, 1, 0], [2, 3], [3]]


def test_flare_finds_a_bow_its_hand_and_its_order_through_required_mods(project):
    project.write("mods/camp/settings.txt", "description=x\r\nrequires=other, middle:1.0:2.0\r\n")
    project.write("mods/middle/settings.txt", "requires=core,camp")
    project.write("mods/core/engine/stats.txt", "speed=3\n[render_layers]\nlayer=NE,off,chest\nlayer=SW,chest,off\n")
    files = []
    for name, tint in ("shirt", "255,0,0"), ("longbow", "0,0,255"):
        project.write(f"mods/core/images/{name}.png", picture([[WHITE]]))
        files.append(project.write(f"mods/camp/animations/avatar/{name}.txt", f"image=images/{name}.png,only\ncolor_mod={tint}\n[stance]\n"
                                   "frames=1\nframe=0,NE,0,0,1,1,0,0\nframe=0,SW,0,0,1,1,0,0,unknown\n"))
    project.make(*files)
    assert project.layers == ["chest", "off"]
    assert [project.render("stance", 0, (1, 1), facing=k).getpixel((0, 0)) for k in (0, 4)] == [RED, BLUE]


def sprite(count, *chunks):
    return aseprite((1, 1), [[*([layer("a"), *chunks] if n == 0 else []), cel(0, [[shade(n)]])] for n in range(count)])


@pytest.mark.parametrize("outer, inner, expected", [
    ((1, 1), (0, 2), [4, 3, 2, 1, 3, 2, 1, 0]),
    ((0, 1), (1, 0), [0, 3, 2, 1, 4]),
    ((1, 1), (1, 0), [4, 1, 2, 3, 0]),
    ((0, 1), (2, 0), [0, 1, 2, 3, 2, 1, 4]),
    ((2, 0), (0, 2), [0, 1, 2, 3, 1, 2, 3, 4, 3, 2, 1, 3, 2, 1])])
def test_an_inner_tag_turns_and_repeats_within_the_outer(project, outer, inner, expected):
    project.make(project.write("a.aseprite", sprite(5, tags(("all", 0, 4, *outer), ("part", 1, 3, *inner)))), "--origin", "0,0")
    assert [frame["duration"] // 10 - 1 for frame in project.actions["all"]["frames"]] == expected


def test_a_project_of_the_first_reading_keeps_its_frames(project, cli):
    project.make(project.write("a.aseprite", sprite(3, tags(("all", 0, 2, 0, 1), ("part", 1, 1, 0, 3)))))
    del project.json["sources"][0]["reading"]
    project.path.write_text(json.dumps(project.json))
    assert json.loads(cli("info", project.path, "--json").stdout)["actions"][0]["frames"] == 3


def test_wide_pixels_become_square_ones(project):
    data = bytearray(aseprite((2, 1), [[layer("a"), cel(0, [[RED, BLUE]]), slice_("origin", (0, 1, 0, 1, 1, 0, 0))]]))
    struct.pack_into("BB", data, 34, 4, 2)
    project.make(project.write("a.ase", bytes(data)))
    assert list(project.render("default", 0, (5, 1), (2, 0)).getdata()) == [RED, RED, BLUE, BLUE, CLEAR]


@pytest.mark.parametrize("names, listed, expected", [
    (["h #jump 0", "h #jump 1"], [("idle", 0, 1), ("jump", 2, 3)], {"jump": [0, 1]}),
    (["h #b 0", "h #b 2", "h #a 0", "h #a 1"], [("a", 0, 1), ("b", 5, 7)], {"a": [2, 3], "b": [0, None, 1]}),
    (["h #a 0", "h #a 1", "h #b"], [], {"a": [0, 1], "b": [2]}),
    (["h 1", "h 2"], [("a", 0, 0), ("b", 1, 1)], {"a": [0], "b": [1]}),
    (["h 0", "h 1"], [("a", 0, 0), ("b", 1, 2)], {"a": [0], "b": [1, None]}),
    (["walk 0", "walk 1", "idle 0"], [], {"walk": [0, 1], "idle": [2]}),
    (["cat 0", "cat 1", "dog 0", "dog 1", "dog 2"], [("sit", 0, 0), ("purr", 1, 1), ("sit", 0, 2)], {"cat sit": [0], "purr": [1], "dog sit": [2, 3, 4]}),
    (["jump_0", "jump_1"], [("idle", 0, 1), ("jump", 2, 3)], {"jump": [0, 1]})])
def test_aseprites_json_is_put_back_in_the_sprites_order(project, names, listed, expected):
    project.write("h.png", picture([[shade(n) for n in range(len(names))]]))
    frames = {f"{name}.aseprite": {"frame": dict(x=n, y=0, w=1, h=1), "duration": 50} for n, name in enumerate(names)}
    meta = {"image": "h.png", "frameTags": [{"name": name, "from": first, "to": last} for name, first, last in listed]}
    project.make(project.write("h.json", json.dumps({"frames": frames, "meta": meta})), "--origin", "0,0")
    assert {action: shown(project, action) for action in project.actions} == expected


def lpc(size, colour, *marks):
    image = Image.new("RGBA", size)
    for mark in marks:
        image.putpixel(mark, colour)
    return image


def test_blocks_of_both_sizes_beneath_an_lpc_sheet_are_found_by_their_bodies(project):
    top = 54 * 64
    bodies = [(128 * x + 64, top + 128 * y + 66) for x in range(9) for y in range(4)]
    bodies += [(192 * x + 96, top + 512 + 192 * y + 98) for x in range(6) for y in range(4)]
    project.make(project.write("hero.png", lpc((1152, top + 512 + 768), RED, (8 * 64 + 30, 10 * 64 + 30), *bodies)))
    assert (project.lengths["walk_128"], project.lengths["slash_oversize"]) == (8, 6)
    for action in "walk_128", "slash_oversize":
        assert project.render(action, 5, (64, 64), (32, 62)).getbbox() == (32, 34, 33, 35)


def test_a_sheet_of_another_pack_is_not_taken_for_lpc_by_its_size(project):
    for name, size in ("run.png", (512, 256)), ("orc.png", (768, 1344)):
        project.make(project.write(name, lpc(size, RED, *((x, y) for x in range(30, size[0], 64) for y in range(30, size[1], 64)))))
        assert project.json["sources"][0]["kind"] == "sheet"


@pytest.mark.parametrize("later", [False, True])
def test_a_swords_two_sheets_are_one_part(project, later):
    body = project.write("body/light.png", lpc((832, 1344), RED))
    held = project.write("weapons/sword-universal.png", lpc((832, 1344), BLUE, (64 + 3, 11 * 64 + 5)))
    swung = project.write("weapons/sword-attack.png", lpc((1152, 768), GREEN, (64 + 7, 3 * 192 + 64 + 9)))
    project.make(body, held, *[swung] * (not later))
    if later:
        project.make(swung, "--into", project.path)
    assert [each["parts"] for each in project.json["layers"]] == [["light"], ["sword"]]
    assert project.render("walk", 0, (64, 64), (32, 62)).getpixel((3, 5)) == BLUE
    assert project.render("slash", 0, (64, 64), (32, 62)).getpixel((7, 9)) == GREEN


def test_no_outfit_wears_the_first_part_of_a_layer_that_was_empty(project):
    project.make(project.write("body/light.png", lpc((832, 1344), RED)))
    project.path.write_text(json.dumps(project.json | {"outfits": [{"name": "plain"}],
                                                       "layers": [*project.json["layers"], {"name": "hat", "parts": []}]}))
    project.make(project.write("cap.png", lpc((832, 1344), BLUE)), "--into", project.path, "--as", "parts", "--layer", "hat")
    assert project.json["outfits"] == [{"name": "plain", "wears": [{"layer": "hat"}]}]


def test_an_added_cape_goes_round_the_body_as_one_item_that_no_outfit_wears(project):
    blank = lpc((832, 1344), RED)
    project.make(project.write("body/light.png", blank), project.write("hair/red.png", blank))
    project.path.write_text(json.dumps(project.json | {"outfits": [{"name": "plain"}]}))
    project.make(*(project.write(f"{folder}/cape/red.png", lpc((832, 1344), BLUE, (3, 11 * 64))) for folder in ("torso/back", "behind_body")),
                 "--into", project.path)
    assert project.layers == ["cape_behind", "body", "cape", "hair"]
    assert [project.json["layers"][n]["parts"] for n in (0, 2)] == [[{"name": "red", "item": "red"}]] * 2
    assert project.render("idle", 0, (64, 64), (32, 62)).getbbox() is None
