"""Folders of things to wear."""

import csv
import json
import shutil

import pytest
from PIL import Image

from art_files import BLUE, GREEN, RED, picture
from imported import difference, project  # noqa: F401 (a fixture)

COLOURS = dict(red=(200, 30, 40), blue=(20, 60, 220), black=(24, 24, 30), light=(250, 210, 180), dark=(120, 80, 50))
CELL = 64, 64
FEET = 32, 62


def sheet(place, colour, size=(576, 256), cell=64, striped=False):
    """In every cell, a block in two shades whose place tells the thing and whose width tells the column."""
    image, (r, g, b) = Image.new("RGBA", size), COLOURS[colour]
    for y in range(0, size[1], cell):
        for column, x in enumerate(range(0, size[0], cell)):
            left, top = x + (cell - 64) // 2 + 10, y + (cell - 64) // 2 + 4 * place
            image.paste((r, g, b, 255), (left, top, left + 9 + column, top + 6))
            image.paste((r // 2, g // 2, b // 2, 255), (left, top, left + (9 if striped else 2), top + 2))
    return image


def write(project, things):
    """Each thing is a folder, its place and its colours; each colour has a walk and a slash, as in today's generator."""
    for folder, place, colours in things:
        for colour in colours.split():
            project.write(f"lib/{folder}/walk/{colour}.png", sheet(place, colour))
            project.write(f"lib/{folder}/slash/{colour}.png", sheet(place, colour, (384, 256)))
    return project.folder / "lib"


def parts(project):
    """By layer and name, with plain lists of palette names."""
    def whole(entry):
        return {"name": entry} if isinstance(entry, str) else entry
    return {layer["name"]: {part["name"]: part | {"palettes": [whole(palette)["name"] for palette in part.get("palettes", [])]}
                            for part in map(whole, layer["parts"])} for layer in project.json["layers"]}


def wearing(project, action, frame, *choices, size=CELL, origin=FEET):
    """The pose that faces east, with nothing else on."""
    bare = {layer: {"layer": layer} for layer in project.layers}
    bare |= {layer: dict(layer=layer, part=part, **({"palette": palette} if palette else {})) for layer, part, palette in choices}
    project.path.write_text(json.dumps(project.json | {"outfits": [{"name": "test", "wears": list(bare.values())}]}))
    return project.render(action, frame, size, origin)


def east(image, column, cell=64):
    return image.crop((cell * column, 3 * cell, cell * column + cell, 4 * cell))


THINGS = [("body/bodies/male", 0, "light dark"), ("body/bodies/female", 1, "light dark"), ("head/heads/human/adult", 2, "light dark"),
          ("hair/bangs/male", 3, "red black blue"), ("hair/bangs/female", 4, "red black"), ("beards/beard/basic", 5, "red black"),
          ("hat/helmet/nasal/adult", 6, "black"), ("cape/solid/female", 7, "red blue"), ("cape/solid_behind", 8, "red blue"),
          ("weapon/sword/universal", 9, "blue")]


def test_an_lpc_library_becomes_layers_parts_palettes_and_rules(project):
    library = write(project, THINGS)
    project.write("lib/weapon/sword/attack_slash/blue.png", sheet(12, "blue", (1152, 768), 192))
    (library / "weapon/sword/universal/slash/blue.png").unlink()
    project.write("lib/weapon/sword/universal_behind/walk/blue.png", sheet(10, "blue"))
    project.write("lib/weapon/sword/attack_slash/behind/blue.png", sheet(11, "blue", (1152, 768), 192))
    project.write("lib/hair/broken/walk/red.png", b"\x89PNG")
    project.make(library)
    found = parts(project)
    assert project.layers == ["cape_behind", "weapon_behind", "body", "cape", "head", "beards", "hair", "hat", "weapon"]
    assert "hair/broken/walk/red.png" in project.said
    assert {name: part["palettes"] for name, part in found["hair"].items()} == {"bangs_female": ["black", "red"], "bangs_male": ["black", "blue", "red"]}
    assert found["body"]["female"]["tags"] == ["female", "adult"] and found["hair"]["bangs_female"]["needs"] == ["female"]
    assert found["body"]["male"]["shares"] == found["head"]["human"]["shares"] != found["hair"]["bangs_male"]["shares"] == found["beards"]["basic"]["shares"]
    assert found["hat"]["helmet_nasal"]["hides"] == ["hair"]
    assert found["cape"]["solid"]["item"] == found["cape_behind"]["solid"]["item"]
    assert [part["item"] for part in found["weapon_behind"].values()] == [found["weapon"]["sword"]["item"]]
    assert "cape_behind" not in [each["layer"] for each in project.json["random"]["layers"]]
    assert [wearing(project, action, 3, ("weapon", "sword", None)).getbbox() for action in ("walk", "slash")] == [(10, 36, 23, 42), (10, 48, 22, 54)]
    for colour in "black", "blue", "red":
        assert difference(wearing(project, "slash", 4, ("hair", "bangs_male", colour)), east(sheet(3, colour), 4)) == 0


def test_only_one_drawing_makes_palettes(project):
    library = write(project, [("body/male", 0, "light"), ("torso/shirt", 3, "red")])
    for name, size in ("walk", (576, 256)), ("slash", (384, 256)):
        touched = sheet(3, "blue", size)
        touched.putpixel((15, 15), GREEN)
        project.write(f"lib/torso/shirt/{name}/blue.png", touched)
        project.write(f"lib/torso/shirt/{name}/striped.png", sheet(3, "red", size, striped=True))
        project.write(f"lib/torso/shirt/{name}/black.png", sheet(4, "black", size))
    project.make(library)
    assert sorted(sorted(part["palettes"]) for part in parts(project)["torso"].values()) == [[], ["black"], ["blue", "red"]]


def test_later_files_are_taken_in_and_the_artists_work_stays(project):
    library = write(project, [("body/male", 0, "light dark"), ("hair/bangs", 3, "red"), ("hair/long", 4, "red")])
    project.make(library)
    project.path.write_text(project.path.read_text().replace('"hair"', '"locks"').replace('"bangs"', '"fringe"'))
    write(project, [("hair/bangs", 3, "black"), ("hair/bob", 5, "blue"), ("legs/pants", 6, "blue")])
    project.make(library, "--into", project.path)
    assert project.layers == ["body", "legs", "locks"]
    assert {name: part["palettes"] for name, part in parts(project)["locks"].items()} == dict(fringe=["red", "black"], long=["red"], bob=["blue"])
    assert {"layer": "legs"} in project.json["outfits"][0]["wears"]
    before = project.path.read_text()
    project.make(library, "--into", project.path)
    assert project.path.read_text() == before
    assert difference(wearing(project, "walk", 0, ("locks", "fringe", "black")), east(sheet(3, "black"), 1)) == 0


def test_credits_come_from_the_table_and_go_out_as_one(project, cli):
    write(project, [("body/male", 0, "light"), ("hair/bangs", 3, "red"), ("hair/long", 4, "red")])
    project.write("CREDITS.csv", '\ufefffilename,notes,authors,licenses,url1,url2\r\nbody,,"Zoë, ""Z""" ,CC0,http://a,http://b\r\n'
                  'hair/bangs/walk.png,"two\r\nlines",=cmd(),GPL 3.0\r\nhair/bangs/slash/red.png,,Bo\r\n')
    project.make(project.folder / "lib")
    assert "does not credit 2 files" in project.said
    for _ in range(2):
        cli("export", project.path, "--format", "runtime", "-o", project.folder / "out")
    rows = list(csv.reader((project.folder / "out/p.credits.csv").open(encoding="utf-8")))
    assert len(rows) == 7 and rows[0] == ["filename", "authors", "licenses", "urls"]
    assert ["body/male/walk/light.png", 'Zoë, "Z"', "CC0", "http://a http://b"] in rows
    assert ["hair/bangs/walk/red.png", "'=cmd()", "GPL 3.0", ""] in rows and ["hair/bangs/slash/red.png", "Bo", "", ""] in rows


@pytest.mark.parametrize("pattern", ["{layer}/{thing}_{colour}_{action}.png", "{action}/{thing}{layer}_{colour}_{action}_strip4.png",
                                     "{layer}/{thing}/{colour}/{action}.png"])
def test_other_libraries_are_cut_as_their_body_is(project, pattern):
    for layer, thing, place, colours in [("hair", "bowl", 3, "red blue"), ("hair", "spiky", 5, "red"), ("body", "human", 0, "light dark")]:
        for colour in colours.split():
            for action, length in ("idle", 2), ("walk", 4):
                project.write("lib/" + pattern.format(**locals()), sheet(place, colour, (64 * length, 64)))
    project.make(project.folder / "lib", "--cell", "64x64", "--origin", "32,62")
    assert (project.layers, project.lengths) == (["body", "hair"], {"idle": 2, "walk": 4})
    bowl, spiky = parts(project)["hair"].values()
    assert (bowl["palettes"], spiky["palettes"]) == (["blue", "red"], ["red"])
    assert difference(wearing(project, "walk", 3, ("hair", bowl["name"], "red")), sheet(3, "red").crop((192, 0, 256, 64))) == 0


def test_coded_layers_keep_their_order_and_numbered_recolours_are_palettes(project):
    for folder, thing, place in ("", "0bas_humn", 0), ("1out/", "1out_fstr", 2), ("4har/", "4har_bob1", 3), ("4har/", "4har_dap1", 4), ("5hat/", "5hat_pnty", 5):
        for number, colour in enumerate(["red", "blue"]):
            project.write(f"lib/{folder}char_a_p1_{thing}_v0{number}.png", sheet(place, colour, (128, 128)))
    project.make(project.folder / "lib", "--cell", "64x64")
    assert project.layers == ["body", "1out", "4har", "5hat"]
    assert {name: part["palettes"] for name, part in parts(project)["4har"].items()} == {"bob1": ["v00", "v01"], "dap1": ["v00", "v01"]}


def test_a_folder_with_no_choice_is_a_stack_unless_it_is_called_a_library(project):
    library = write(project, [("body/male", 0, "light"), ("hat/cap", 3, "red")])
    project.make(library)
    assert "outfits" not in project.json
    project.make(library, "--as", "library")
    assert parts(project)["hat"]["cap"]["palettes"] == ["red"]
    assert "one folder" in project.refuse(library / "body/male/walk/light.png", "--as", "library", status=2)
    shutil.rmtree(library / "body")
    shutil.rmtree(library / "hat")
    assert "no art" in project.refuse(library, "--as", "library")


def test_a_flare_avatar_is_a_few_layers_with_many_parts(project):
    project.write("engine/hero_layers.txt", "layer=4,main,chest\nlayer=0,chest,main\n")
    for name, colour in ("default_chest", RED), ("plate_cuirass", GREEN), ("axe", BLUE), ("club", GREEN):
        project.write(f"images/{name}.png", picture([[colour]]))
        project.write(f"animations/avatar/male/{name}.txt", f"image=images/{name}.png\n[stance]\nframes=1\nframe=0,4,0,0,1,1,0,0\n")
    project.make(project.folder / "animations/avatar/male")
    assert {layer: list(found) for layer, found in parts(project).items()} == {"chest": ["default_chest", "plate_cuirass"], "main": ["axe", "club"]}
    assert project.render("stance", 0, (1, 1)).getpixel((0, 0)) == RED
    assert wearing(project, "stance", 0, ("main", "axe", None), ("chest", "plate_cuirass", None), size=(1, 1), origin=(0, 0)).getpixel((0, 0)) == GREEN
