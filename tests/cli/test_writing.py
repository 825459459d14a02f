"""What import, render and footlock may write over."""

import json
import os
import resource
import shutil

import pytest
from PIL import Image


@pytest.fixture
def project(top, tmp_path):
    return shutil.copytree(top / "data/samples/fighter", tmp_path / "fighter") / "fighter.pantin"


@pytest.fixture
def art(project):
    return project.parent / json.loads(project.read_text())["sources"][0]["path"]


@pytest.fixture
def pictures(tmp_path):
    for name in "ab":
        Image.new("RGBA", (3, 5), "red").save(tmp_path / f"{name}.png")
    return [tmp_path / "a.png", tmp_path / "b.png"]


@pytest.fixture
def refused(cli, tmp_path):
    def run(*arguments, **options):
        def contents():
            return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

        before = contents()
        message = cli(*arguments, status=1, **options).stderr
        assert contents() == before
        return message

    return run


def other_names(path):
    (path.parent / "soft").symlink_to(path)
    os.link(path, path.parent / "hard")
    return [path, f"{path.parent}/./{path.name}", path.parent / "soft", path.parent / "hard", path.with_name(path.name.upper())]


def test_import_replaces_a_file_only_by_force(cli, refused, project, pictures):
    assert "--force" in refused("import", pictures[0], "--cell", "3x5", "-o", project)
    assert "a.png" in refused("import", "-o", *pictures)
    cli("import", pictures[0], "--cell", "3x5", "-o", project, "--force")
    assert [source["path"] for source in json.loads(project.read_text())["sources"]] == ["../a.png"]


def test_import_rewrites_the_project_that_it_adds_to_and_no_other(cli, refused, pictures, tmp_path):
    cli("import", pictures[0], "--cell", "3x5", "-o", tmp_path / "p.pantin")
    shutil.copy(tmp_path / "p.pantin", tmp_path / "q.pantin")
    adding = ["import", pictures[1], "--cell", "3x5", "--into", "p.pantin"]
    assert "q.pantin" in refused(*adding, "-o", "q.pantin", cwd=tmp_path)
    cli(*adding, "-o", "./p.pantin", cwd=tmp_path)
    assert len(json.loads((tmp_path / "p.pantin").read_text())["sources"]) == 2


def test_even_force_spares_the_art_under_any_name(refused, pictures):
    for name in other_names(pictures[0]):
        assert "uses this file" in refused("import", pictures[0], "--cell", "3x5", "-o", name, "--force")


def test_render_replaces_only_a_png_that_the_character_does_not_use(cli, refused, project, art, pictures, tmp_path):
    for name in other_names(art):
        refused("render", project, "-o", name)
    assert "not a PNG" in refused("render", project, "-o", project)
    cli("render", project, "-o", pictures[0])
    assert Image.open(pictures[0]).height > 5

    cli("export", project, "-o", tmp_path / "out")
    assert "uses this file" in refused("render", tmp_path / "out/fighter.pchar", "-o", tmp_path / "out/fighter.atlas-0.png")


def test_footlock_replaces_another_file_only_by_force(cli, refused, project, art):
    other = project.with_name("other.pantin")
    other.write_text("tuned")
    assert "--force" in refused("footlock", project, "--action", "walk", "-o", other)
    assert "uses this file" in refused("footlock", project, "--action", "walk", "-o", art, "--force")
    cli("footlock", project, "--action", "walk", "-o", other, "--force")
    cli("footlock", other, "--action", "walk", "-o", f"{other.parent}/./other.pantin")


def test_an_unsure_footlock_writes_only_when_told_to(cli, refused, project):
    def offsets(path):
        return [frame.get("offset") for action in json.loads(path.read_text())["actions"] for frame in action["frames"]]

    drawn, kick = offsets(project), ["footlock", project, "--action", "flying-kick"]
    assert "unsure" in refused(*kick)
    cli(*kick, "-o", project.with_name("tried.pantin"))
    assert offsets(project) == drawn != offsets(project.with_name("tried.pantin"))
    cli(*kick, "--force")
    assert offsets(project) == offsets(project.with_name("tried.pantin"))


@pytest.mark.parametrize("mode", [0o600, 0o775])
def test_saving_keeps_a_files_mode(cli, project, mode):
    project.chmod(mode)
    cli("footlock", project, "--action", "walk", umask=0o022)
    assert project.stat().st_mode & 0o777 == mode


def test_saving_refuses_a_read_only_file(refused, project):
    project.chmod(0o444)
    assert "read-only" in refused("footlock", project, "--action", "walk", "--force")


def test_a_failed_save_leaves_the_file_whole(refused, project):
    refused("footlock", project, "--action", "walk", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
