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
