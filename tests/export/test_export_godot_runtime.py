"""Where the `godot-runtime` format puts things, and what it may replace. tests/engines plays them in Godot."""

import re
import subprocess

import lopsided
import pytest

LISTED = "res://addons/pantin/pantin.gdextension\n"


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/project.godot").write_text("config_version=5\n")
    return tmp_path / "game"


@pytest.fixture
def export(cli, tmp_path):
    def export(folder, *options, stem="hero", change=None, status=0):
        project = lopsided.write(tmp_path / "art", stem, change)
        return cli("export", project, "-o", folder, "--format", "godot-runtime", *options, status=status)

    return export


def contents(folder):
    return {path: (path.stat().st_ino, path.read_bytes()) for path in folder.rglob("*") if path.is_file() and path.name[0] != "."}


def test_the_add_on_goes_to_the_top_of_the_game_and_is_shared(export, game):
    (game / ".godot").mkdir()
    (game / ".godot/extension_list.cfg").write_text("res://other.gdextension")
    printed = export(game / "people/hero").stdout
    assert {path.name for path in (game / "people/hero").iterdir()} == {
        "hero.tscn", "hero.pchar", "hero.godot-runtime-0.png", "hero.godot-runtime-0.png.import", ".pantin-exports"}
    assert str(game / "addons/pantin") in printed.splitlines()
    before = contents(game / "addons")
    export(game / "foe", stem="foe")
    assert contents(game / "addons") == before
    assert (game / ".godot/extension_list.cfg").read_text() == "res://other.gdextension\n" + LISTED

    [library] = (game / "addons/pantin").glob("libpantin.linux.*.so")
    headers = subprocess.run(["objdump", "-pT", library], capture_output=True, text=True, check=True).stdout
    assert all(re.match(r"(lib[cm]\.so|ld-linux)", name) for name in re.findall(r"NEEDED +(\S+)", headers))
    assert "pantin_godot_init" in headers and "san_" not in headers
    assert f'"{library.name}"' in (game / "addons/pantin/pantin.gdextension").read_text()


def test_with_no_game_the_add_on_is_beside_the_character_and_stays_the_only_one(export, tmp_path):
    assert "project.godot" in export(tmp_path / "later/hero").stderr
    (tmp_path / "later/project.godot").touch()
    export(tmp_path / "later/hero")
    assert list(tmp_path.rglob("*.gdextension")) == [tmp_path / "later/hero/addons/pantin/pantin.gdextension"]
    assert (tmp_path / "later/.godot/extension_list.cfg").read_text() == LISTED.replace("//", "//hero/")


@pytest.mark.parametrize("name", ["hero/hero.tscn", "addons/pantin/pantin.gdextension", "addons/pantin/source/actor.c"])
def test_an_edited_file_stops_the_whole_export(export, game, name):
    export(game / "hero")
    original = (game / name).read_text()
    (game / name).write_text(original + "; mine\n")
    (game / "addons/pantin/source/include/pantin/actor.h").unlink()
    before = contents(game)
    assert name in export(game / "hero", "--page-size", 32, status=1).stderr
    assert contents(game) == before
    export(game / "hero", "--force")
    assert (game / name).read_text() == original


def test_a_games_own_scene_of_that_name_is_not_taken_for_an_export(export, game):
    export(game)
    (game / ".pantin-exports").unlink()
    export(game, "--padding", 3)
    (game / ".pantin-exports").unlink()
    with (game / "hero.tscn").open("a") as scene:
        scene.write('\n[node name="Torch" type="PointLight2D" parent="."]\n')
    assert "hero.tscn" in export(game, status=1).stderr


def test_pages_that_are_left_over_go_with_their_import_files(export, game):
    export(game / "hero", "--page-size", 32)
    assert (game / "hero/hero.godot-runtime-1.png.import").exists()
    export(game / "hero")
    assert not list(game.glob("hero/*-1.*"))


def test_godot_is_told_that_the_credits_are_no_translation(cli, export, game, tmp_path):
    export(game, change=lambda project: project["sources"][0].update(author="A painter"))
    cli("export", tmp_path / "art/hero.pantin", "-o", game, "--format", "godot")
    assert 'importer="keep"' in (game / "hero.credits.csv.import").read_text()
