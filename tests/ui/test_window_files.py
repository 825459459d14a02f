"""Opening, saving and closing: whatever happens, no work is lost."""

import json
import os
import resource
import shutil
import signal
import time

from driver import TOP


def vary_speed(path):
    return json.loads(path.read_text()).get("varySpeed", 0)


def drafts(editor):
    return list(editor.home.glob("state/pantin/drafts/*/origin.ini"))


def test_a_sample_opens_as_a_copy_that_takes_its_art_along(open_editor, cli, tmp_path):
    editor = open_editor()
    editor.press("Open the fighter sample")
    editor.wait(lambda: editor.title() == "fighter – Pantin")
    (tmp_path / "game").mkdir()
    editor.saved(tmp_path / "game/boxer.pantin")
    editor.close()
    moved = tmp_path / "deeper/down"
    shutil.move(tmp_path / "game", moved)
    assert "samples" not in (moved / "boxer.pantin").read_text()
    cli("check", moved / "boxer.pantin")


def test_closing_asks_about_unsaved_work(open_editor, sample):
    path = sample("fighter")
    editor = open_editor(path)
    editor.set_value("Vary speed", 20)
    assert editor.title() == "• fighter.pantin – Pantin"
    editor.key("ctrl+w")
    editor.press("Cancel")
    editor.wait(lambda: len(editor.toplevels()) == 1)
    editor.activate("app.quit")
    editor.find("Save Changes?")
    editor.press("Save")
    editor.wait_for_exit()
    assert vary_speed(path) == 0.2

    editor = open_editor()
    editor.press("Open fighter.pantin")
    editor.set_value("Vary speed", 30)
    editor.wait(lambda: drafts(editor))
    editor.activate("app.quit")
    editor.press("Discard")
    editor.wait_for_exit()
    assert vary_speed(path) == 0.2
    assert not drafts(editor)


def test_a_draft_is_offered_after_a_crash(open_editor, sample):
    path = sample("fighter")
    editor = open_editor(path)
    editor.set_value("Vary speed", 35)
    editor.wait(lambda: drafts(editor))
    editor.kill()

    editor = open_editor(path)
    editor.find_text("before “fighter.pantin” was saved")
    editor.press("Restore")
    editor.wait(lambda: editor.find("Vary speed").value == 35)
    assert vary_speed(path) == 0
    editor.activate("save")
    editor.wait(lambda: vary_speed(path) == 0.35 and not drafts(editor))


def test_discarding_a_draft_can_be_undone(open_editor, sample):
    editor = open_editor(sample("fighter"))
    editor.set_value("Vary speed", 35)
    editor.wait(lambda: drafts(editor))
    editor.kill()

    editor = open_editor()
    editor.press("Discard Draft")
    assert not editor.enabled("restore-draft")
    editor.press("Undo")
    editor.wait(lambda: editor.enabled("restore-draft"))
    assert drafts(editor)
    editor.press("Discard Draft")
    editor.activate("app.quit")
    editor.wait_for_exit()
    assert not drafts(editor)


def freeze(process):
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)


def test_a_kill_in_mid_save_leaves_the_old_file_and_the_draft(open_editor, tmp_path):
    path = tmp_path / "project/long.pantin"
    path.parent.mkdir()
    path.write_text(json.dumps({"format": "pantin", "version": 1, "notes": ["x" * 1000] * 4000,
                                "actions": [{"name": "idle", "loop": True, "frames": [{"duration": 100}]}]}))
    editor = open_editor(path)
    # The new contents go to a second file first. Save until the editor is caught, and stopped, while that file exists.
    for percent in range(1, 50):
        editor.wait(lambda: not drafts(editor))
        editor.set_value("Vary speed", percent)
        editor.wait(lambda: drafts(editor))
        before, inode = path.read_bytes(), path.stat().st_ino
        editor.activate("save")
        deadline = time.monotonic() + 60
        while len(os.listdir(path.parent)) == 1 and path.stat().st_ino == inode:
            assert time.monotonic() < deadline
        freeze(editor.process)
        if len(os.listdir(path.parent)) > 1:
            break
        editor.process.send_signal(signal.SIGCONT)
    editor.kill()
    assert len(os.listdir(path.parent)) > 1 and path.read_bytes() == before

    editor = open_editor(path)
    editor.press("Restore")
    editor.wait(lambda: editor.find("Vary speed").value == percent)
    assert editor.saved(path)["varySpeed"] == percent / 100


def test_a_full_disk_is_reported_and_stops_the_window_closing(open_editor, sample):
    path = sample("fighter")
    before = path.read_bytes()
    editor = open_editor(path)
    editor.set_value("Vary speed", 35)
    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (len(before) // 2, resource.RLIM_INFINITY))
    editor.activate("app.quit")
    editor.find("Save Changes?")
    editor.press("Save")
    editor.find("Could Not Save")
    assert "fighter.pantin" in editor.find_text("Your work is still open")
    assert path.read_bytes() == before
    editor.press("Cancel")
    editor.wait(lambda: len(editor.toplevels()) == 1)
    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
    assert editor.saved(path)["varySpeed"] == 0.35


def test_another_programs_change_is_noticed(open_editor, sample):
    path = sample("fighter")
    document = json.loads(path.read_text())
    editor = open_editor(path)
    vary = editor.find("Vary speed")
    path.write_text(json.dumps({**document, "varySpeed": 0.5}))
    editor.wait(lambda: vary.value == 50)

    vary.value = 10
    path.write_text(json.dumps({**document, "varySpeed": 0.7}))
    editor.find_text("Another program has changed")
    editor.activate("save")
    editor.find("Could Not Save")
    assert vary_speed(path) == 0.7
    editor.press("Overwrite")
    editor.wait(lambda: vary_speed(path) == 0.1)


def test_a_project_with_missing_art_opens_saves_and_is_relinked(open_editor, sample, cli):
    path = sample("fighter")
    sources = json.loads(path.read_text())["sources"]
    moved = path.parent / "moved art"
    moved.mkdir()
    for source in sources:
        (path.parent / source["path"]).rename(moved / source["path"])
    editor = open_editor(path)
    editor.find_text(f"{len(sources)} art files are missing")
    assert editor.saved(path)["sources"] == sources
    editor.activate("relink-to", moved / sources[0]["path"])
    editor.find("No problems")
    assert [source["path"] for source in editor.saved(path)["sources"]] == [f"moved art/{s['path']}" for s in sources]
    cli("check", path)


def test_a_broken_project_is_refused_with_file_and_place(open_editor, tmp_path):
    path = tmp_path / "<broken> & co.pantin"
    path.write_text('{"format": "pantin",\n "version": 1,, }')
    editor = open_editor(path)
    assert f"{path}:2:" in editor.find_text(f"{path}:")
    editor.press("OK")
    editor.find("Drop art here")


def test_a_second_project_gets_a_window_of_its_own(open_editor, sample):
    first, second = sample("fighter"), sample("guard")
    editor = open_editor(first)
    editor.set_value("Vary speed", 20)
    editor.activate("open-file", second)
    editor.activate("open-file", first)
    editor.wait(lambda: [window.name for window in editor.toplevels()] == ["• fighter.pantin – Pantin", "guard.pantin – Pantin"])
    editor.window = 2
    assert not editor.enabled("undo")


def test_save_as_through_the_file_chooser_adds_the_suffix_and_asks_about_that_name(open_editor, tmp_path):
    editor = open_editor(leaks=False)
    editor.press("Start Blank")
    editor.wait(lambda: editor.enabled("save"))
    editor.key("ctrl+s")
    editor.wait(lambda: editor.desktop.screen.title(editor.desktop.screen.active()) == "Save As")
    editor.key("ctrl+a")
    editor.type(f"{tmp_path}/nouveau héros")
    path = tmp_path / "nouveau héros.pantin"
    path.write_text("tuned")
    # The chooser ignores Enter until it has looked at the folder.
    editor.wait(lambda: editor.find_all(lambda name: name.endswith("Save"), "button")[-1].sensitive)
    editor.key("Return")
    editor.find("Replace")
    assert path.read_text() == "tuned"
    editor.press("Replace")
    editor.wait(lambda: path.read_text() != "tuned")
    assert [action["name"] for action in json.loads(path.read_text())["actions"]] == ["idle"]


def test_every_page_of_the_manual_shows(open_editor):
    editor = open_editor()
    editor.key("F1")
    contents = editor.find("Contents")
    titles = {page.read_text().splitlines()[0].removeprefix("# ") for page in (TOP / "data/docs").glob("*.md")}
    assert len(contents.children) == len(titles)
    page = contents.parent.parent.parent.children[-1]
    for index, row in enumerate(contents.children):
        contents.call("Selection", "SelectChild", "i", index)
        title = row.children[0].name
        assert title in titles
        shallow = page.read_tree(skip=lambda widget: widget.parent.parent.parent is page)
        assert title.replace("`", "") in [widget.name for widget in shallow.walk()]
