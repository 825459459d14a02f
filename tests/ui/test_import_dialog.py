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


def import_rows(editor, path):
    """Offers a sheet, and makes a clip of each row whatever was guessed."""
    editor.activate("import-files", [path])
    editor.find("Sheet")
    editor.find(lambda name: name.startswith("Action for"))  # the guess has come, and its doubts have taken their room
    editor.await_rest(workers=True)
    editor.click("Clips run")
    editor.wait(lambda: editor.find_all("Down columns"))
    editor.key("Home", "Return")
    editor.find("Action for hero 1")


def test_a_guess_is_corrected_imported_and_then_follows_its_file(open_editor, tmp_path):
    editor = open_editor()
    import_rows(editor, sheet(tmp_path / "hero.png", 3, 3))
    editor.wait(lambda: editor.find("Cell width").value == 16 and editor.find("Origin Y").value == 13)
    editor.set_value("Cell height", 24)
    editor.find_text("2 actions")
    editor.set_value("Rows", 3)
    editor.find_text("3 actions")
    editor.find("Import preview")
    editor.click("Import hero 2")
    editor.find_text("2 actions")
    editor.enter("Action for hero 1", "walk")
    editor.key("Return")
    editor.find("Frame duration")
    project = editor.saved(tmp_path / "hero.pantin")
    assert lengths(project) == {"hero 0": 3, "walk": 3} and project["actions"][1]["frames"][0]["offset"][0] > 0
    sheet(tmp_path / "hero.png", 4, 3)
    editor.wait(lambda: lengths(editor.saved(tmp_path / "hero.pantin")) == {"hero 0": 4, "walk": 4})


class Sheet:
    """The slicer's picture, which starts in the middle of its widget."""

    def __init__(self, editor, width, height):
        self.editor, self.size = editor, (width, height)
        self.widget = editor.find("Sheet")
        self.zoom = int(editor.find(lambda name: name.endswith("%")).name[:-1]) / 100

    def place(self, *point):
        return [side / 2 + (at - length / 2) * self.zoom for side, at, length in zip(self.widget.extents[2:], point, self.size)]

    def drag(self, start, end, held=None):
        if held:
            self.editor.xdotool("keydown", held)
        self.editor.drag(self.widget, self.place(*start), self.place(*end), steps=2)
        if held:
            self.editor.xdotool("keyup", held)


def pictures(project):
    """For each action, its loop and every cel of every frame, apart from the file's name."""
    def plain(value):
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items() if key not in ("source", "layer")}
        return [plain(item) for item in value] if isinstance(value, list) else value

    return {action["name"]: (action.get("loop"), plain(action["art"])) for action in project["actions"]}


def test_a_sheet_is_cut_by_dragging_kept_as_a_layout_and_cut_again(open_editor, cli, tmp_path):
    hero, path = sheet(tmp_path / "hero.png", 4, 3), tmp_path / "hero.pantin"
    editor = open_editor(home=tmp_path / "home")
    import_rows(editor, hero)
    picture = Sheet(editor, 64, 48)
    editor.key("r")
    picture.drag((16, 16), (70, 52))
    editor.wait(lambda: editor.find("Columns", "spin button").value == 3)
    editor.key("o")
    picture.drag((20, 20), (16 + 6, 16 + 12))
    editor.wait(lambda: editor.find("Origin X").value == 6)
    editor.key("c")
    picture.drag((56, 24), (24, 40))
    editor.find("Action for clip 1")
    editor.type("attack\n")
    picture.drag((56, 24), (56, 24), "shift")
    editor.click("Faces: Down")
    editor.key("Delete")
    editor.wait(lambda: not editor.find_all("Action for clip 1"))
    editor.key("ctrl+z")
    editor.find("Action for clip 1")
    editor.click(picture.widget, *picture.place(24, 24))
    editor.key("Delete", "F2")
    editor.type("idle\n")
    editor.find_text("2 actions · 4 facings")
    editor.click("Layouts")
    editor.press("Save This Layout…")
    editor.enter("Name of the layout", "cast")
    editor.wait(lambda: len(editor.toplevels()) == 2)
    editor.find_all("Import", "button")[1].press()
    editor.find("Frame duration")
    made = editor.saved(path)
    cli("import", hero, "--region", "16,16,48,32", "--cell", "16x16", "--origin", "6,12", "--clip", "idle:right=4-5",
        "--clip", "attack:down=2,3,2", "-o", tmp_path / "typed.pantin")
    cli("import", sheet(tmp_path / "guard.png", 4, 3), "--layout", tmp_path / "home/data/pantin/layouts/cast.pantin-layout",
        "-o", tmp_path / "guard.pantin")
    for other in ("typed", "guard"):
        assert pictures(json.loads((tmp_path / f"{other}.pantin").read_text())) == pictures(made)

    editor.activate("select-action", "attack")
    editor.set_value("Frame duration", 250)
    before = editor.saved(path)
    editor.activate("cut-sheet", "")
    editor.click("Action for clip 1")
    editor.enter("Cells of the clip", "0,2,3")
    editor.press("Apply")
    editor.find_text("cut again")
    attack = next(action for action in editor.saved(path)["actions"] if action["name"] == "attack")
    assert [frame["duration"] for frame in attack["frames"]] == [100, 250, 100]
    editor.activate("undo")
    assert editor.saved(path) == before


def test_the_dialog_guesses_and_doubts_as_the_command_line_does(open_editor, cli, tmp_path):
    keyed = Image.new("RGBA", (64, 16), "white")
    keyed.alpha_composite(Image.open(sheet(tmp_path / "keyed.png", 4)))
    keyed.save(tmp_path / "keyed.png")
    (tmp_path / "knight").mkdir()
    for name, length in [("idle", 2), ("run_left", 3), ("run_right", 3)]:
        sheet(tmp_path / f"knight/knight_{name}_16x16.png", length)
    for art in (tmp_path / "keyed.png", tmp_path / "knight"):
        said = cli("import", art, "--stride", "-o", tmp_path / "typed.pantin", "--force").stderr
        with open_editor() as editor:
            editor.activate("import-files", [str(art)])
            summary = editor.find_text("1 layer · ")
            assert ("to check" in summary) == ("unsure:" in said) == (art.name == "keyed.png")
            if "unsure:" in said:
                assert editor.find_text("#ffffff") in said
            editor.key("Return")
            editor.find("Frame duration")
            made = editor.saved(tmp_path / "made.pantin")
        assert made | {"name": "typed"} == json.loads((tmp_path / "typed.pantin").read_text())


def test_a_layer_is_dragged_to_the_front(open_editor, tmp_path):
    editor = open_editor()
    editor.activate("import-files", [sheet(tmp_path / f"{name}.png", 3) for name in ("one", "two", "three")])
    editor.drag("Bring one forward", (-60, None), (-60, None), steps=2, onto="Bring three forward")
    editor.wait(lambda: not editor.find("Bring one forward").sensitive)
    editor.key("Return")
    editor.find("Frame duration")
    assert [layer["name"] for layer in editor.saved(tmp_path / "doll.pantin")["layers"]] == ["two", "three", "one"]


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
    import_rows(editor, sheet(tmp_path / "hero.png", 3, 4))
    editor.find("Action for hero 3")
    editor.click("Rows are")
    editor.wait(lambda: editor.find_all("Down, right, up"))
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
    import_rows(editor, sheet(tmp_path / "hero.png", 2, 110))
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
