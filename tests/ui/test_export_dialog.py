"""The export dialog and the commands around it."""

import json

import pytest


@pytest.fixture
def project(sample):
    return sample("fighter")


def with_presets(project, *presets):
    project.write_text(json.dumps(json.loads(project.read_text()) | {"exports": presets}))
    return project


def test_the_dialog_previews_exports_and_remembers(open_editor, project, cli, tmp_path):
    files = cli("export", project, "-o", tmp_path / "cli", "--page-size", 128).stdout.splitlines()
    assert len(files) > 3
    editor = open_editor(project)
    editor.activate("export")
    editor.find_text("% filled")
    editor.set_value("Page size", 128)
    editor.find_text(f"{len(files)} files")
    editor.press("Close")
    editor.activate("export-again")
    editor.find_text("Exported ")

    written = {path.name: path.read_bytes() for path in (project.parent / "export").glob("[!.]*")}
    assert written == {path.name: path.read_bytes() for path in (tmp_path / "cli").glob("[!.]*")}
    assert editor.saved(project)["exports"] == [{"name": "default", "pageSize": 128}]
    editor.activate("undo")
    assert "exports" not in editor.saved(project)


def test_the_dialog_says_what_a_format_loses_and_closes_once_it_has_exported(open_editor, project):
    editor = open_editor(with_presets(project, {"name": "shown", "format": "gif", "folder": "gifs"}))
    editor.activate("export")
    editor.find_text("cannot carry branches")
    assert not editor.find_all("Page size")
    editor.key("ctrl+Return")
    editor.wait(lambda: len(editor.toplevels()) == 1)
    assert (project.parent / "gifs/fighter_walk_w.gif").exists()


def test_saving_runs_only_the_presets_that_ask_for_it(open_editor, project):
    editor = open_editor(with_presets(project, {"name": "by hand", "folder": "no"},
                                      {"name": "game", "folder": "yes", "onSave": True}))
    editor.set_value("Frame duration", 77)
    editor.saved(project)
    editor.wait((project.parent / "yes/fighter.pchar").exists)
    assert not (project.parent / "no").exists()


def test_a_project_with_errors_is_refused_with_the_cause(open_editor, project, tmp_path):
    (project.parent / "gloves-red.png").unlink()
    editor = open_editor(project)
    editor.activate("export-to", str(tmp_path / "out"))
    editor.find_text("Could Not Export")
    assert not (tmp_path / "out").exists()


def test_the_editor_asks_before_it_replaces_an_edited_file(open_editor, project, cli):
    cli("export", with_presets(project, {"name": "game", "format": "godot"}), "--preset", "game")
    script = project.parent / "export/fighter.sprite.gd"
    fresh = script.read_text()
    script.write_text("mine")
    editor = open_editor(project)
    editor.activate("export-again")
    editor.find_text("fighter.sprite.gd: this file was edited")
    editor.press("Cancel")
    editor.wait(lambda: len(editor.toplevels()) == 1)
    assert script.read_text() == "mine"

    editor.activate("export")
    editor.find_text("% filled")
    editor.key("ctrl+Return")
    editor.find_text("fighter.sprite.gd: this file was edited")
    editor.press("Replace")
    editor.wait(lambda: script.read_text() == fresh, "the script to be replaced")
