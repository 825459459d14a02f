"""The import dialog and the live link, in the real window."""

import contextlib
import fcntl
import json
import signal
import zipfile

from PIL import Image


def sheet(path, columns, rows=1):
    image = Image.new("RGBA", (16 * columns, 16 * rows))
    for cell in range(columns * rows):
        x, y = 16 * (cell % columns), 16 * (cell // columns)
        image.paste((20 * cell, 90, 200, 255), (x + 5, y + 4, x + 9, y + 13))
    image.save(path)
    return str(path)


def lengths(project):
    return {action["name"]: len(action["frames"]) for action in project["actions"]}


def test_a_guess_is_corrected_imported_and_then_follows_its_file(open_editor, tmp_path):
    editor = open_editor()
    editor.activate("import-files", [sheet(tmp_path / "hero.png", 3, 3)])
    editor.wait(lambda: editor.find("Cell width").value == 16 and editor.find("Origin Y").value == 13)
    editor.set_value("Cell width", 15)
    editor.find_text("do not fit")
    editor.set_value("Cell width", 16)
    editor.find_text("3 actions")
    editor.find("Import preview")
    editor.click("Import hero 2")
    editor.find_text("2 actions")
    editor.enter("Action for hero 1", "walk")
    editor.find("Frame duration")
    project = editor.saved(tmp_path / "hero.pantin")
    assert lengths(project) == {"hero 0": 3, "walk": 3} and project["actions"][1]["frames"][0]["offset"][0] > 0
    sheet(tmp_path / "hero.png", 4, 3)
    editor.wait(lambda: lengths(editor.saved(tmp_path / "hero.pantin")) == {"hero 0": 4, "walk": 4})


def test_cancelling_changes_nothing_and_adding_is_one_undo_step(open_editor, sample, tmp_path):
    path = sample("fighter")
    editor = open_editor(path)
    editor.find("Frame duration")
    before = editor.saved(path)
    strip = sheet(tmp_path / "crawl.png", 5)
    editor.activate("import-files", [strip])
    editor.find("Action for crawl")
    editor.press("Cancel")
    editor.wait(lambda: not editor.find_all("Action for crawl"))
    assert not editor.enabled("undo")
    editor.activate("import-files", [strip])
    editor.find("Action for crawl")
    editor.key("Return")
    editor.wait(lambda: editor.enabled("undo"))
    assert lengths(editor.saved(path)) == {**lengths(before), "crawl": 5}
    editor.activate("undo")
    assert editor.saved(path) == before


def test_the_facings_of_an_action_are_renamed_together_unless_one_is_left_out(open_editor, tmp_path):
    editor = open_editor()
    editor.activate("import-files", [sheet(tmp_path / "hero.png", 3, 4)])
    editor.find("Action for hero 3")
    editor.click("Rows are")
    editor.wait(lambda: editor.find_all(role="list item", name=lambda name: not name.startswith("hero")))
    editor.key("Down", "Return")
    editor.find_text("1 action · 4 facings")
    names = editor.find_all(lambda name: name.startswith("Action for"))

    def rename(entry, text):
        editor.click(entry)
        editor.key("ctrl+a")
        editor.type(text)

    rename(names[1], "walk")
    editor.wait(lambda: [entry.text for entry in names] == ["walk"] * 4)
    wanted = names[3].name.replace("Action for", "Import")
    editor.click(wanted)
    rename(names[3], "walk away")
    editor.click(wanted)
    editor.find_text("2 actions")
    editor.find_all("Import", "button")[1].press()
    editor.find("Frame duration")
    assert lengths(editor.saved(tmp_path / "hero.pantin")) == {"walk": 3, "walk away": 3}


def test_a_clip_far_down_a_long_list_is_reached_by_scrolling(open_editor, tmp_path):
    editor = open_editor()
    editor.activate("import-files", [sheet(tmp_path / "hero.png", 2, 110)])
    x, y = editor.point("Import hero 1")
    editor.wait(lambda: editor.xdotool("mousemove", x + 60, y, "click", "--repeat", 40, "--delay", 10, 5)
                or editor.find_all("Action for hero 109"))
    editor.find("Action for hero 109").call("EditableText", "SetTextContents", "s", "bow")
    editor.find_all("Import", "button")[1].press()
    editor.find("Frame duration")
    names = list(lengths(editor.saved(tmp_path / "hero.pantin")))
    assert len(names) == 110 and names[-1] == "bow"


def test_a_change_on_disk_while_the_dialog_is_open_is_kept(open_editor, sample, tmp_path):
    path = sample("fighter")
    editor = open_editor(path)
    editor.activate("import-files", [sheet(tmp_path / "crawl.png", 5)])
    editor.find("Action for crawl")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"varySpeed": 0.5}))
    editor.find_text("Reloaded the changes")
    editor.key("Return")
    editor.find_text("The art was added")
    project = editor.saved(path)
    assert project["varySpeed"] == 0.5 and lengths(project)["crawl"] == 5


def painting(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "image/openraster")
        archive.writestr("stack.xml", '<image w="16" h="16"><stack><layer name="body" src="body.png"/></stack></image>')
        archive.write(sheet(path.with_suffix(".png"), 1), "body.png")
    return str(path)


@contextlib.contextmanager
def held(path):
    """Whoever opens the file waits until this ends. Gives a function that tells whether anyone has tried."""
    signal.signal(signal.SIGIO, signal.SIG_IGN)
    with open(path, "r+b") as file:
        fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK)
        yield lambda: fcntl.fcntl(file, fcntl.F_GETLEASE) != fcntl.F_WRLCK


def test_cancelling_in_mid_import_stops_the_reading_and_changes_nothing(open_editor, sample, tmp_path):
    path = sample("fighter")
    editor = open_editor(path)
    before = editor.saved(path)
    first, slow, last = (painting(tmp_path / f"{name}.ora") for name in ("bow", "crawl", "dive"))
    with held(last) as last_was_opened:
        with held(slow) as slow_was_opened:
            editor.activate("import-files", [first, slow, last])
            editor.wait(slow_was_opened)
            editor.find("Import progress")
            editor.find_all("Import", "button")[1].press()  # not even an import that was accepted goes ahead
            editor.press("Cancel")
            editor.wait(lambda: len(editor.toplevels()) == 1)
        editor.activate("import-files", [first])
        editor.find("Import preview")
        assert not last_was_opened()
    assert not editor.enabled("undo") and editor.saved(path) == before
