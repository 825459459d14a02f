"""Projects that are reached through symbolic links, or that lie among their art and exports."""

import json
import os

import pytest
from art_files import figure, png, sheet


@pytest.fixture
def linked(tmp_path):
    """`short` leads to a/b/deep."""
    for folder in "a/b/deep", "art", "a/b/art":
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "short").symlink_to("a/b/deep")
    return tmp_path


@pytest.mark.parametrize("art, written", [
    ("art/walk.png", "../../../art/walk.png"), ("short/walk.png", "walk.png"), ("short/../art/walk.png", "../art/walk.png"),
    ("a/b/deep/walk.png", "walk.png")])
def test_a_project_written_through_a_link_finds_its_art_by_any_path(cli, linked, art, written):
    (linked / art).write_bytes(png(sheet([[1, 2]])))
    cli("import", art, "-o", "short/p.pantin", cwd=linked)
    assert json.loads((linked / "short/p.pantin").read_text())["sources"][0]["path"] == written
    (linked / "alias.pantin").symlink_to("a/b/deep/p.pantin")
    for path in "short/p.pantin", "a/b/deep/p.pantin", "alias.pantin":
        cli("check", path, cwd=linked)
    cli("check", "../deep/p.pantin", cwd=linked / "short", env={**os.environ, "PWD": str(linked / "short")})


def test_scenes_and_presets_climb_out_of_a_link_as_the_system_does(cli, linked):
    (linked / "short/walk.png").write_bytes(png(sheet([[1, 2]])))
    cli("import", "short/walk.png", "-o", "a/b/art/p.pantin", cwd=linked)
    project = json.loads((linked / "a/b/art/p.pantin").read_text())
    (linked / "short/q.pantin").write_text(json.dumps({**project, "exports": [{"name": "game", "folder": "../game"}]}))
    (linked / "short/s.pantin-scene").write_text(
        json.dumps({"format": "pantin-scene", "version": 1, "actors": [{"id": "a", "character": "../art/p.pantin"}]}))
    cli("check", linked / "short/s.pantin-scene")
    cli("export", linked / "short/q.pantin", "--preset", "game")
    assert (linked / "a/b/game/q.pchar").exists()


def test_a_path_that_was_written_without_regard_to_the_link_still_opens(cli, linked):
    (linked / "art/walk.png").write_bytes(png(sheet([[1, 2]])))
    cli("import", "art/walk.png", "-o", "p.pantin", cwd=linked)
    (linked / "short/p.pantin").write_text((linked / "p.pantin").read_text().replace('"art/', '"../art/'))
    cli("check", linked / "short/p.pantin")


@pytest.mark.parametrize("format, place, record", [
    ("runtime", "export", True), ("sheet", "game/art", False), ("aseprite-json", ".", False), ("json", ".", True), ("apng", "out", False)])
@pytest.mark.parametrize("art", [{"walk.png": sheet([[1, 2]])}, {"walk0.png": figure(1), "walk1.png": figure(2)}], ids=["strip", "frames"])
def test_a_project_s_exports_are_not_taken_for_its_art(cli, tmp_path, art, format, place, record):
    for name, image in art.items():
        image.save(tmp_path / name)
    cli("import", tmp_path, "-o", tmp_path / "p.pantin")
    cli("export", tmp_path / "p.pantin", "--format", format, "-o", tmp_path / place)
    if not record:
        (tmp_path / place / ".pantin-exports").unlink()
    cli("import", tmp_path, "-o", tmp_path / "q.pantin")
    assert json.loads((tmp_path / "q.pantin").read_text())["sources"] == json.loads((tmp_path / "p.pantin").read_text())["sources"]
    assert [action["name"] for action in json.loads(cli("info", tmp_path / "p.pantin", "--json").stdout)["actions"]] == ["walk"]


def test_an_export_on_its_own_can_be_imported(cli, tmp_path):
    sheet([[1, 2]]).save(tmp_path / "walk.png")
    cli("import", tmp_path / "walk.png", "-o", tmp_path / "p.pantin")
    cli("export", tmp_path / "p.pantin", "--format", "aseprite-json", "-o", tmp_path / "game")
    cli("import", tmp_path / "game", "-o", tmp_path / "q.pantin")
    assert json.loads((tmp_path / "q.pantin").read_text())["sources"][0]["kind"] == "atlas"
