"""Palettes and wearing rules, from the project to every kind of export."""

import json
import os
import struct
import subprocess

import dyed
import lopsided
import numpy as np
import pytest
from PIL import Image

VERSION_1_SECTIONS = set("HEAD FACE ACTN FRAM POSE EVNT BRCH REAC WORD INPT ACTV STEP PAGE LAYR PART OUTF CHOI ANCH BOXS "
                         "ORDR SLOT CELS TEXT".split())


@pytest.fixture
def render(cli, tmp_path):
    def run(character, *options):
        cli("render", character, "--size", "96x64", "--origin", "48,40", "-o", tmp_path / "pose.png", *options)
        return lopsided.in_view(Image.open(tmp_path / "pose.png"), lopsided.VIEW_ORIGIN)

    return run


def sections(path):
    """Each tag, and whether it is required."""
    data, at, found = path.read_bytes(), 16, {}
    while at < len(data):
        tag, flags, size, count = struct.unpack_from("<4s3I", data, at)
        found[tag.decode()] = bool(flags & 1)
        at += 16 + size * count
    return found


def palettes(cli, character):
    parts = json.loads(cli("info", character, "--json").stdout)["parts"]
    return {part["name"]: part["palettes"] for layer in parts.values() for part in layer}


@pytest.mark.parametrize("options", [None, ["--palettes", "all"], ["--palettes", "tables"], ["--palettes", "tables", "--pages-by-part"]])
def test_every_palette_is_drawn_pixel_for_pixel(cli, render, tmp_path, options):
    character = dyed.write(tmp_path)
    if options:
        cli("export", character, "-o", tmp_path / "out", *options)
        character = tmp_path / "out/hero.pchar"
        cli("check", character)
    assert palettes(cli, character) == {"skin": ["day", "night", "scarred"], "cap": ["red", "teal"], "crown": []}
    assert np.array_equal(render(character, "--action", "flicker", "--facing", 1), dyed.pose("flicker", 0, 1))
    assert np.array_equal(render(character, "--frame", 1, "--wear", "body=skin:scarred", "--wear", "hat=cap:red"),
                          dyed.pose("walk", 1, 0, "scarred", "red"))
    assert np.array_equal(render(character, "--wear", "body=skin:day", "--wear", "hat="), dyed.pose("walk", 0, 0, "day", None))


def test_the_default_bakes_what_is_in_use_and_asks_nothing_new_of_a_reader(cli, render, tmp_path):
    cli("export", dyed.write(tmp_path), "-o", tmp_path / "out")
    pchar = tmp_path / "out/hero.pchar"
    assert {tag for tag, required in sections(pchar).items() if required} <= VERSION_1_SECTIONS
    assert palettes(cli, pchar)["skin"] == ["day", "night"]
    assert np.array_equal(render(pchar), dyed.pose("walk", 0, 0))
    assert "left out of this export" in cli("render", pchar, "--wear", "body=skin:scarred", "-o", tmp_path / "x.png", status=1).stderr
    credits = (tmp_path / "out/hero.credits.txt").read_text()
    assert "Painter of night" in credits and "Painter of scarred" not in credits


def test_a_character_without_palettes_or_rules_has_no_new_section(cli, tmp_path):
    cli("export", lopsided.write(tmp_path), "-o", tmp_path / "out", "--palettes", "tables")
    assert set(sections(tmp_path / "out/hero.pchar")) <= VERSION_1_SECTIONS


def test_tables_store_a_drawing_once(cli, tmp_path):
    result = cli("export", dyed.write(tmp_path), "-o", tmp_path / "out", "--format", "json", "--palettes", "tables")
    assert "1 palette is more than a swap of colours" in result.stderr
    data = json.loads((tmp_path / "out/hero.json").read_text())
    (first, teal), = data["layers"][1]["parts"][0]["palettes"][1]["pages"]
    assert data["pages"][teal] == {**data["pages"][first], "colours": {"#fa0a14ff": "#01828cff"}}
    assert [part["name"] for part in data["layers"][0]["parts"]] == ["skin", "skin:scarred"]
    assert "Painter of night" in (tmp_path / "out/hero.credits.txt").read_text()


def test_the_sdl_example_draws_tables(top, cli, tmp_path):
    cli("export", dyed.write(tmp_path), "-o", tmp_path / "out", "--palettes", "tables")
    sdl = subprocess.check_output(["pkg-config", "--cflags", "--libs", "SDL2_image"], text=True).split()
    subprocess.run(["cc", "-DPANTIN_NO_WORLD", "-I", top / "core/runtime/include",
                    top / "tests/export/draw-with-sdl.c", top / "data/examples/sdl2/screen.c", *top.glob("core/runtime/*.c"),
                    *sdl, "-lm", "-o", tmp_path / "draw"], check=True)
    subprocess.run([tmp_path / "draw", tmp_path / "out/hero.pchar", tmp_path / "drawn.png"], check=True,
                   env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_RENDER_DRIVER": "software"})
    # SDL's software triangles miss their texels by a fraction, so colours are compared and not places. The last row is soft.
    drawn = {tuple(pixel) for pixel in np.array(Image.open(tmp_path / "drawn.png").convert("RGB"))[:80].reshape(-1, 3)}
    expected = {tuple(pixel) for pixel in dyed.pose("walk", 0, 0)[:41, :, :3].reshape(-1, 3)}
    assert dyed.TEAL[:3] in drawn and len(drawn) > 100 and drawn <= expected


def test_a_baked_palette_is_a_plain_part_in_json(cli, tmp_path):
    cli("export", dyed.write(tmp_path), "-o", tmp_path / "out", "--format", "json", "--pages-by-part")
    data = json.loads((tmp_path / "out/hero.json").read_text())
    worn = [choice["part"] for choice in data["outfits"][0]["choices"]]
    cels = data["actions"][0]["frames"][0]["poses"][0]["cels"]
    assert len({cel["page"] for cel in cels}) == len(cels) == 5
    view = Image.new("RGBA", lopsided.VIEW)
    for cel in cels:
        if cel["part"] == worn[cel["layer"]]:
            x, y, width, height = cel["rect"]
            picture = Image.open(tmp_path / "out" / data["pages"][cel["page"]]["file"]).convert("RGBA").crop((x, y, x + width, y + height))
            view.paste(picture, (48 + cel["quad"][0], 40 + cel["quad"][1]), picture if cel["layer"] else None)
    assert np.array_equal(lopsided.in_view(view, lopsided.VIEW_ORIGIN), dyed.pose("walk", 0, 0))


def test_a_seed_gives_the_same_npc_in_the_project_and_in_its_export(cli, render, tmp_path):
    def vary(project):
        project["random"] = {"layers": [{"layer": "body", "anyPalette": True, "palettes": ["night", "scarred"]},
                                        {"layer": "hat", "anyPart": True, "exclude": ["crown"]}]}

    project = dyed.write(tmp_path, vary)
    cli("export", project, "-o", tmp_path / "out")
    assert sections(tmp_path / "out/hero.pchar")["PALS"]
    looks = {dyed.pose("walk", 0, 0, skin, cap).tobytes() for skin in ("night", "scarred") for cap in ("red", "teal")}
    seen = set()
    for seed in range(12):
        npc = render(project, "--seed", seed)
        assert np.array_equal(npc, render(tmp_path / "out/hero.pchar", "--seed", seed))
        seen.add(npc.tobytes())
    assert len(seen) > 1 and seen <= looks


def test_a_flattened_format_shows_the_palette_and_leaves_out_what_is_hidden(cli, tmp_path):
    def hide(project):
        project["layers"][0]["parts"][0]["hides"] = ["hat"]

    project = dyed.write(tmp_path, hide)
    cli("export", project, "-o", tmp_path / "out", "--format", "apng")
    first = np.array(Image.open(next((tmp_path / "out").glob("*walk_e*.png"))).convert("RGBA"))
    expected = dyed.pose("walk", 0, 0, cap=None)
    assert np.array_equal(first[first[..., 3] > 0], expected[expected[..., 3] > 0])
    cli("export", project, "-o", tmp_path / "runtime")
    assert sections(tmp_path / "runtime/hero.pchar")["RULE"]


def test_wrong_references_are_named(cli, tmp_path):
    def spoil(project):
        skin, cap = project["layers"][0]["parts"][0], project["layers"][1]["parts"][0]
        skin.update(hides=["hair", "body"], needs=["male"], behind="cape")
        skin["palettes"] += ["day", {"name": "lost", "files": {"skin-walk": "nowhere"}}]
        cap["shares"] = "felt"
        project["random"] = {"layers": [{"layer": "body", "palettes": ["dusk"]}]}

    result = cli("check", dyed.write(tmp_path, spoil), status=1)
    for place, name in [("layers[0].parts[0].hides[0]", "hair"), ("layers[0].parts[0]: error", "own layer"),
                        ("layers[0].parts[0].behind", "cape"), ("layers[0].parts[0].palettes[3].name", "day"),
                        ("layers[0].parts[0].palettes[4].files.skin-walk", "nowhere"), ("layers[1].parts[0].shares", "felt"),
                        ("outfits[0].wears[1].palette", "teal"), ("random.layers[0].palettes[0]", "dusk"),
                        ("layers[0].parts[0].needs[0]: warning", "male")]:
        assert any(place in line and name in line for line in (result.stdout + result.stderr).splitlines()), place


@pytest.mark.parametrize("wear, status, cause", [("hair=bun", 1, "no layer called “hair”"), ("hat=fez:red", 1, "no part called “fez”"),
                                                 ("hat=cap:pink", 1, "no palette called “pink”"), ("hat", 2, "--wear takes")])
def test_wear_names_what_is_not_there(cli, tmp_path, wear, status, cause):
    assert cause in cli("render", dyed.write(tmp_path), "--wear", wear, "-o", tmp_path / "x.png", status=status).stderr
