"""The import dialog and the live link, in the real window."""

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
