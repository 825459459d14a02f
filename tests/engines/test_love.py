"""The LÖVE example, on the shared library."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import dyed
import lopsided
from engine_art import with_an_item, with_own_keys


@pytest.mark.parametrize("options", [[], ["--premultiplied", "--page-size", 32]])
def test_love_draws_and_times_the_character(top, run, export, library, tmp_path, options):
    game = shutil.copytree(top / "data/examples/love", tmp_path / "game")
    (game / "main.lua").rename(game / "example.lua")
    shutil.copy(Path(__file__).with_name("love-check.lua"), game / "main.lua")
    printed = run(top / "tests/support/with-display", "love", game, export("runtime", *options) / "hero.pchar", tmp_path,
                  env=os.environ | {"PANTIN_LIBRARY": str(library)}, timeout=120)

    assert [line.split() for line in printed.splitlines()] == [line.split() for line in (
        "frame 0 3", "event footstep 8", "frame 1 8", "frame 2 8", "frame 3 10", "frame 0 13")]
    for frame in range(4):
        drawn = np.array(Image.open(tmp_path / f"walk-{frame}.png").convert("RGBA"))[..., :3]
        assert np.abs(drawn - lopsided.on_black(lopsided.pose("walk", frame, 0))).max() <= 2

    # The example's window is 800 by 600, with the character three times enlarged at (400, 360).
    screen = np.array(Image.open(tmp_path / "example.png").convert("RGBA"))[240 : 240 + 3 * 64 : 3, 256 : 256 + 3 * 96 : 3]
    turned = lopsided.pose("walk", 1, 1)
    solid = turned[..., 3] == 255
    assert np.array_equal(screen[solid], turned[solid])


def test_love_dresses_in_palettes_and_draws_their_tables(top, cli, run, library, tmp_path):
    game = shutil.copytree(top / "data/examples/love", tmp_path / "game")
    shutil.copy(Path(__file__).with_name("love-palettes.lua"), game / "main.lua")
    cli("export", dyed.write(tmp_path / "art"), "-o", tmp_path, "--palettes", "tables")
    printed = run(top / "tests/support/with-display", "love", game, tmp_path / "hero.pchar", tmp_path / "pose.png",
                  env=os.environ | {"PANTIN_LIBRARY": str(library)}, timeout=120)
    assert printed.split() == ["night", "red", "2", "false", "false"]
    drawn = np.array(Image.open(tmp_path / "pose.png").convert("RGBA"))[..., :3]
    assert np.abs(drawn - lopsided.on_black(dyed.pose("walk", 0, 0))).max() <= 2


def test_the_rest_of_the_wrapper(top, run, export, library, tmp_path):
    def change(project):
        with_an_item(project)
        with_own_keys(project)
        project["onCollision"] = {"ground": "flicker"}
        project["actions"][0]["frames"][0]["events"] = ["first"]
        project["actions"][0]["frames"][1]["offset"] = [0, 0, -4]

    game = shutil.copytree(top / "data/examples/love", tmp_path / "game")
    shutil.copy(Path(__file__).with_name("love-wrapper.lua"), game / "main.lua")
    assert run(top / "tests/support/with-display", "love", game, export("runtime", change=change) / "hero.pchar",
               env=os.environ | {"PANTIN_LIBRARY": str(library)}, timeout=120).split() == ["done"]


def test_bodies_and_hits_in_the_wrapper(top, cli, run, library, tmp_path):
    game = shutil.copytree(top / "data/examples/love", tmp_path / "game")
    shutil.copy(Path(__file__).with_name("love-body.lua"), game / "main.lua")
    cli("export", top / "tests/fixtures/runtime/hero.pantin", "-o", tmp_path)
    assert run(top / "tests/support/with-display", "love", game, tmp_path / "hero.pchar",
               env=os.environ | {"PANTIN_LIBRARY": str(library)}, timeout=120).split() == ["done"]


@pytest.mark.parametrize("options", [[], ["--premultiplied"]])
def test_the_example_throws_a_fireball_and_its_victim_flashes_white(top, cli, run, library, tmp_path, options):
    game = shutil.copytree(top / "data/examples/love", tmp_path / "game")
    (game / "main.lua").rename(game / "example.lua")
    shutil.copy(Path(__file__).with_name("love-fight.lua"), game / "main.lua")
    cli("export", top / "data/samples/fighter/fighter.pantin", "-o", tmp_path, *options)
    run(top / "tests/support/with-display", "love", game, tmp_path / "fighter.pchar", tmp_path,
        env=os.environ | {"PANTIN_LIBRARY": str(library)}, timeout=120)
    shots = [np.array(Image.open(path).convert("RGB"))[100:360, 520:] for path in sorted(tmp_path.glob("shot-*.png"))]
    jacket, white, fire = ([(shot == colour).all(2).sum() // 9 for shot in shots]
                           for colour in ((0x3F, 0x9B, 0xD8), (255, 255, 255), (0xF8, 0xA0, 0x30)))
    flash = white.index(max(white))
    assert jacket[0] > 0 and fire[0] == 0 and fire[flash - 1] > 0
    assert jacket[flash] == 0 and 600 < white[flash] < 1500  # the figure, and not its whole rectangle
