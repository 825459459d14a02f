"""The Pose view, used with the mouse and the keys."""

import json

import pytest
from PIL import Image, ImageChops

# Each layer is a solid rectangle of its own colour: left, top, width and height in picture space.
BODY, SWORD, HAT = (255, 0, 255), (255, 255, 0), (0, 255, 255)
SHAPES = {BODY: (-8, -24, 12, 24), SWORD: (2, -18, 12, 4), HAT: (-6, -6, 10, 6)}
CELL, ORIGIN = 32, (16, 32)


def write_sheet(path, colour, cells=1):
    """Each cell's shape lies one pixel further right than the one before."""
    left, top, width, height = SHAPES[colour]
    sheet = Image.new("RGBA", (CELL * cells, CELL))
    for cell in range(cells):
        sheet.paste(Image.new("RGBA", (width, height), colour), (cell * (CELL + 1) + ORIGIN[0] + left, ORIGIN[1] + top))
    sheet.save(path)
    return path


@pytest.fixture
def project(tmp_path):
    """A side view with its left mirrored, and one action of four frames."""
    names = {"body": BODY, "sword": SWORD}
    for name, colour in names.items():
        write_sheet(tmp_path / f"{name}.png", colour, 4)
    path = tmp_path / "figure.pantin"
    path.write_text(json.dumps({
        "format": "pantin", "version": 1, "perspective": "side-view", "maxFacing": 2, "mirrored": [1],
        "sources": [{"name": name, "path": f"{name}.png"} for name in names],
        "layers": [{"name": name, "parts": ["default"]} for name in names],
        "actions": [{"name": "walk", "loop": True, "frames": [{"duration": 100}] * 4, "art": [
            {"layer": name, "part": "default", "source": name, "size": [CELL, CELL], "origin": ORIGIN, "grid": [[0, 0]]}
            for name in names]}]}))
    return path


class Canvas:
    """Reads the canvas from the screen, and points at it in picture space."""

    def __init__(self, editor, folder):
        self.editor, self.shot = editor, folder / "screen.ppm"
        self.widget = editor.find("Canvas")
        self.zoom, self.origin = 1, (0, 0)
        if editor.state("show-preview"):
            editor.activate("show-preview")

    def pixels(self, colour, name=None, right=None):
        """Where that colour shows, in pixels of the widget: left, top, right, bottom."""
        widget = self.editor.find(name or self.widget)
        left, top = self.editor.point(widget, 0, 0)
        width, height = widget.extents[2:]
        self.editor.screenshot(self.shot, whole_screen=True)
        picture = Image.open(self.shot).convert("RGB").crop((left, top, left + (right or width), top + height))
        red, green, blue = ImageChops.difference(picture, Image.new("RGB", picture.size, colour)).split()
        return ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(lambda value: 255 * (value == 0)).getbbox()

    def bare(self, condition):
        """Waits for something with the overlays out of the way."""
        self.editor.activate("hide-overlays")
        result = self.editor.wait(condition)
        self.editor.activate("hide-overlays")
        return result

    def measure(self):
        """Finds the zoom and the origin from the body, which must be in its first pose."""
        left, top, width, height = SHAPES[BODY]

        def whole_body():
            box = self.pixels(BODY)
            return box and (box[2] - box[0]) % width == 0 and (box[2] - box[0]) * height == (box[3] - box[1]) * width and box

        box = self.bare(whole_body)
        self.zoom = (box[2] - box[0]) // width
        self.origin = (box[0] - left * self.zoom, box[1] - top * self.zoom)
        return self

    def at(self, x, y):
        return self.origin[0] + x * self.zoom, self.origin[1] + y * self.zoom

    def expect(self, colour, left, top, width, height):
        self.bare(lambda: self.pixels(colour) == (*self.at(left, top), *self.at(left + width, top + height)))

    def click(self, x, y, **options):
        self.editor.click(self.widget, *self.at(x, y), **options)

    def drag(self, start, end, holding=None, **options):
        if holding:
            self.editor.xdotool("mousemove", *self.editor.point(self.widget), "keydown", holding)
        self.editor.drag(self.widget, self.at(*start), self.at(*end), steps=3, **options)
        if holding:
            self.editor.xdotool("keyup", holding)


def expect_values(editor, values):
    def shown():
        return {widget.name: widget.value for widget in editor.find_all(lambda name: name in values, "spin button")}

    editor.wait(lambda: shown() == values, str(values))


def use_tool(editor, key, name):
    editor.key(key)
    editor.wait(lambda: editor.state("tool") == name)


def close_dialog(editor, button):
    editor.press(button)
    editor.wait(lambda: len(editor.toplevels()) == 1, "the dialog to close")


def choose(editor, name, *keys):
    """Opens a drop-down of scopes, and moves through it with the keys."""
    editor.click(name)
    editor.find("Whole action")
    editor.key(*keys, "Return")


def test_the_seven_named_fields_show_once_and_without_scrolling(open_editor, sample):
    editor = open_editor(sample("guard"))
    floor = editor.point("Frames", 0, 0)[1]
    names = ["Frame duration", "Frame offset X", "Frame offset Y", "Frame offset Z", "Layer offset X", "Layer offset Y",
             "Vary speed"]
    fields = editor.find_all(lambda name: name in names)
    assert sorted((field.name, field.role) for field in fields) == [(name, "spin button") for name in names]
    assert max(editor.point(field)[1] for field in fields) + 12 < floor


def test_a_layer_is_picked_dragged_nudged_turned_and_resized(open_editor, project, tmp_path):
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    canvas.drag((-4, -6), (-9, -4))
    canvas.expect(BODY, -13, -22, 12, 24)
    expect_values(editor, {"Layer offset X": -5, "Layer offset Y": 2})
    editor.key("ctrl+Up", "ctrl+shift+Right")
    expect_values(editor, {"Layer offset X": 3, "Layer offset Y": 1})
    editor.key("ctrl+z", "ctrl+z", "ctrl+z")
    editor.wait(lambda: not editor.enabled("undo"), "the whole drag to be one step")

    canvas.click(10, -16)
    canvas.drag((8, -18 - 22 / canvas.zoom), (16, -15.7), holding="shift")
    canvas.expect(SWORD, 6, -22, 4, 12)
    canvas.drag((10, -10), (12, -4))
    canvas.expect(SWORD, 4, -28, 8, 24)
    sword = editor.saved(project)["layers"][1]
    assert (sword["rotation"], sword["pivotX"], sword["pivotY"]) == (90, 8, -16)
    assert sword["scaleX"] == sword["scaleY"] == pytest.approx(2, abs=0.02)


def test_scope_mirror_lock_and_escape_govern_a_drag(open_editor, project, tmp_path):
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    editor.key("bracketright")
    canvas.expect(SWORD, -14, -18, 12, 4)
    choose(editor, "Scope of layer edits", "Home")
    canvas.drag((-10, -16), (-13, -16))
    canvas.expect(SWORD, -17, -18, 12, 4)
    editor.key("Right", "bracketleft")
    canvas.expect(SWORD, 3, -18, 12, 4)
    editor.key("Left")
    expect_values(editor, {"Layer offset X": 3})
    editor.press("Reset Layer offset")
    canvas.expect(SWORD, 2, -18, 12, 4)

    editor.xdotool("mousemove", *editor.point("Canvas", *canvas.at(10, -16)), "mousedown", 1,
                   "mousemove_relative", 4 * canvas.zoom, 0)
    expect_values(editor, {"Layer offset X": 4})
    editor.key("Escape")
    editor.xdotool("mousemove_relative", 20, 0, "mouseup", 1)
    canvas.expect(SWORD, 2, -18, 12, 4)

    editor.key("shift+l")
    canvas.drag((3, -16), (3, -14))
    canvas.expect(BODY, -8, -22, 12, 24)
    canvas.expect(SWORD, 2, -18, 12, 4)


def test_the_whole_figure_is_dragged_nudged_and_stood_on_a_spot(open_editor, project, tmp_path):
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    use_tool(editor, "w", "figure")
    canvas.drag((-4, -6), (-7, -4))
    canvas.expect(BODY, -11, -22, 12, 24)
    canvas.expect(SWORD, -1, -16, 12, 4)
    editor.key("ctrl+Up")
    expect_values(editor, {"Layer offset X": -3, "Layer offset Y": 1})
    editor.key("ctrl+z", "ctrl+z")
    editor.wait(lambda: not editor.enabled("undo"), "the whole drag to be one step")

    canvas.measure().click(-2, -3, button=3)
    expect_values(editor, {"Layer offset X": 2, "Layer offset Y": 3})
    assert [(layer["offsetX"], layer["offsetY"]) for layer in editor.saved(project)["layers"]] == [(2, 3), (2, 3)]


def test_the_view_zooms_pans_and_shows_an_onion_skin(open_editor, project, tmp_path):
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    fitted = canvas.zoom
    editor.key("3")
    editor.wait(lambda: canvas.measure().zoom == 4)
    canvas.click(0, -12, button=4)
    editor.wait(lambda: canvas.measure().zoom == 5)
    canvas.drag((-4, -6), (6, -6), holding="space")
    canvas.drag((0, 0), (0, 4), button=2)
    canvas.expect(BODY, 2, -20, 12, 24)
    editor.key("ctrl+0")
    editor.wait(lambda: canvas.measure().zoom == fitted)
    middle = (editor.find("Facing dial").extents[2] + canvas.widget.extents[2]) / 2  # of what the dial leaves clear
    assert canvas.at(4, 0)[0] == pytest.approx(middle, abs=canvas.zoom)  # the art spans -8 to 17
    assert not editor.enabled("undo")

    editor.key("Right")
    expect_values(editor, {"Frame offset X": 0})
    editor.wait(lambda: canvas.pixels(BODY)[0] > canvas.at(-8, 0)[0])
    editor.set_value("Frame offset X", 20)
    spot = editor.point("Canvas", *canvas.at(-22, -5))
    plain = Image.open(canvas.shot).convert("RGB").getpixel(spot)
    editor.key("F3")
    editor.wait(lambda: canvas.pixels(BODY) and Image.open(canvas.shot).convert("RGB").getpixel(spot) != plain,
                "the frame before to show 20 px behind")


def test_anchors_and_boxes_are_drawn_moved_resized_and_deleted(open_editor, project, tmp_path):
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    use_tool(editor, "h", "hit-box")
    canvas.drag((16, -12), (4, -20))
    expect_values(editor, {"Anchor or box X": 4, "Anchor or box Y": -20, "Box width": 12, "Box height": 8})
    canvas.drag((16, -16), (19, -16))
    canvas.drag((10, -16), (10, -14))
    expect_values(editor, {"Anchor or box X": 4, "Anchor or box Y": -18, "Box width": 15, "Box height": 8})
    editor.set_value("Box damage", 7)

    use_tool(editor, "b", "hurt-box")
    canvas.drag((-8, -24), (2, 0))
    expect_values(editor, {"Box height": 24})
    editor.key("Delete")

    use_tool(editor, "a", "anchor")
    canvas.click(-2, -22)
    expect_values(editor, {"Anchor or box Y": -22})
    editor.enter("Anchor or box name", "head")
    editor.find("Anchor: head")
    canvas.click(-2, -22)
    editor.key("Right")
    canvas.click(-1, -21)
    expect_values(editor, {"Anchor or box Y": -21})

    first, second = (frame["poses"][0] for frame in editor.saved(project)["actions"][0]["frames"][:2])
    assert first["boxes"] == [{"name": "hit", "kind": "hit", "at": [4, -18], "size": [15, 8], "damage": 7}]
    assert first["anchors"] == [{"name": "head", "at": [-2, -22]}]
    assert second == {"facing": 0, "anchors": [{"name": "head", "at": [-1, -21]}]}


def pick_next(editor, name):
    """Unfolds the layer's rules, and takes the next choice of one."""
    editor.click("Order, anchor and mirror")
    editor.find(name)
    rows = len(editor.find_all(role="list item"))
    editor.click(name)
    editor.wait(lambda: len(editor.find_all(role="list item")) > rows, "the choices")
    editor.key("Down", "Return")


def test_a_layer_rides_an_anchor(open_editor, project, tmp_path):
    document = json.loads(project.read_text())
    document["actions"][0]["frames"] = [
        {"duration": 100, "poses": [{"facing": 0, "anchors": [{"name": "hand", "at": [0, -3 * frame]}]}]} for frame in range(4)]
    project.write_text(json.dumps(document))
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    canvas.click(10, -16)
    pick_next(editor, "Anchor that the layer follows")
    editor.wait(lambda: editor.saved(project)["layers"][1].get("follows") == "hand")
    editor.activate("go-to-frame", 2)
    canvas.expect(SWORD, 4, -24, 12, 4)
    editor.activate("undo")
    editor.activate("go-to-frame", 2)
    canvas.expect(SWORD, 4, -18, 12, 4)


def test_partners_trade_places_in_a_mirrored_facing(open_editor, project, tmp_path):
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    canvas.click(10, -16)
    pick_next(editor, "Mirror partner")
    editor.wait(lambda: editor.saved(project)["layers"][1].get("partner") == "body")
    editor.activate("select-facing", 1)
    canvas.expect(SWORD, -14, -18, 10, 4)  # the body now hides its last two columns


def test_offsets_are_dragged_as_a_path_and_as_an_arc(open_editor, project, tmp_path):
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path)
    use_tool(editor, "m", "path")
    editor.key("3")
    editor.wait(lambda: canvas.measure().zoom == 4)
    editor.key("End")
    canvas.drag((0, 0), (20, -3), holding="shift")
    expect_values(editor, {"Frame offset X": 5})
    use_tool(editor, "j", "arc")
    canvas.drag((10, 0), (10, -8), holding="shift")
    canvas.expect(SWORD, 13, -26, 12, 4)
    offsets = [frame["offset"] for frame in editor.saved(project)["actions"][0]["frames"]]
    assert offsets == [[5, 0, 6], [5, 0, 2], [5, 0, -2], [5, 0, -6]]


def test_facings_are_dialled_played_in_a_ring_and_changed(open_editor, project, tmp_path):
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path).measure()
    editor.click("Facing dial", x=10)
    canvas.expect(SWORD, -14, -18, 12, 4)

    editor.key("r")
    editor.wait(lambda: editor.state("play"), "the ring to start playing")
    editor.key("r")
    editor.wait(lambda: not editor.state("play"), "leaving the ring to stop it")
    editor.key("r")
    editor.wait(lambda: editor.state("play"))
    editor.activate("play")
    middle = editor.find("Ring of facings").extents[2] / 2
    editor.wait(lambda: (box := canvas.pixels(BODY, "Ring of facings")) and box[0] < middle < box[2])
    editor.press("Change facings")
    editor.set_value("Number of facings", 8)
    editor.find_text("Five drawings, eight facings")
    editor.find_text("Nothing will be dropped")
    close_dialog(editor, "Apply")
    editor.wait(lambda: editor.enabled("undo"))
    saved = editor.saved(project)
    assert (saved["maxFacing"], saved["mirrored"]) == (8, [3, 4, 5])


def test_the_facings_dialog_says_what_would_be_dropped(open_editor, sample):
    editor = open_editor(sample("guard"))
    editor.activate("facings")
    editor.set_value("Number of facings", 4)
    assert editor.find_text("pictures will be dropped").endswith("Down right, Down left, Up left, Up right.")
    close_dialog(editor, "Cancel")
    assert not editor.enabled("undo")


def test_a_character_is_built_from_nothing(open_editor, cli, tmp_path):
    editor = open_editor()
    editor.activate("new")
    editor.find_text("Nothing is drawn yet")
    broken = tmp_path / "broken.png"
    broken.write_text("not a picture")
    editor.activate("choose-picture-from", broken)
    editor.find_text("broken.png")
    editor.key("Escape")
    editor.wait(lambda: len(editor.toplevels()) == 2)
    close_dialog(editor, "Cancel")

    editor.activate("choose-picture-from", write_sheet(tmp_path / "walk cycle é.png", BODY, 4))
    width = editor.find("Cells of the sheet").extents[2]
    editor.drag("Cells of the sheet", (5, None), (width - 5, None))
    expect_values(editor, {"Cell width": CELL, "Number of cells": 4, "Origin X": 16, "Origin Y": 32})
    close_dialog(editor, "Use")
    canvas = Canvas(editor, tmp_path).measure()

    editor.press("Add a layer")
    editor.enter("Layer name", "hat")
    use_tool(editor, "a", "anchor")
    use_tool(editor, "v", "layer")
    editor.activate("choose-picture-from", write_sheet(tmp_path / "hat.png", HAT))
    choose(editor, "Where the picture is used", "End", "Up")
    close_dialog(editor, "Use")
    canvas.expect(HAT, -6, -6, 10, 6)
    canvas.drag((0, -3), (-1, -25))
    canvas.expect(HAT, -7, -28, 10, 6)
    editor.key("ctrl+bracketleft")
    canvas.expect(BODY, -8, -24, 12, 24)

    saved = editor.saved(tmp_path / "new.pantin")
    assert [layer["name"] for layer in saved["layers"]] == ["hat", "body"]
    assert len(saved["actions"][0]["frames"]) == 4
    assert [source["path"] for source in saved["sources"]] == ["walk cycle é.png", "hat.png"]
    cli("check", tmp_path / "new.pantin")
    editor.activate("delete-layer")
    editor.find_text("“hat” was deleted")
    editor.wait(lambda: not canvas.pixels(HAT))


def test_a_picture_is_chosen_from_a_sheet_with_a_margin_and_spacing(open_editor, cli, tmp_path):
    sheet = Image.new("RGBA", (3 + 10 + 2 + 10 + 3, 3 + 8 + 3), BODY)
    sheet.paste(HAT, (15, 3, 25, 11))
    sheet.save(tmp_path / "spaced.png")
    editor = open_editor()
    editor.activate("new")
    editor.activate("choose-picture-from", tmp_path / "spaced.png")
    for name, value in {"Cell width": 10, "Cell height": 8, "Margin": 3, "Spacing": 2, "First cell": 1}.items():
        editor.find(name, "spin button").value = value
    close_dialog(editor, "Use")
    editor.saved(tmp_path / "new.pantin")
    cli("render", tmp_path / "new.pantin", "--action", "idle", "-o", tmp_path / "pose.png")
    assert Image.open(tmp_path / "pose.png").convert("RGB").getcolors() == [(80, HAT)]


def test_a_wide_action_is_framed_clear_of_the_preview(open_editor, project, tmp_path):
    Image.new("RGBA", (150, 20), HAT).save(tmp_path / "arc.png")
    document = json.loads(project.read_text())
    document["sources"].append({"name": "arc", "path": "arc.png"})
    document["actions"].append({"name": "slash", "frames": [{"duration": 100}], "art": [
        {"layer": "sword", "part": "default", "source": "arc", "size": [150, 20], "origin": [5, 20], "grid": [[0, 0]]}]})
    project.write_text(json.dumps(document))
    editor = open_editor(project)
    canvas = Canvas(editor, tmp_path)
    editor.activate("show-preview")
    editor.activate("hide-overlays")
    editor.activate("select-action", "slash")
    preview = editor.point("Live preview", 0, 0)[0] - editor.point("Canvas", 0, 0)[0]

    def whole_and_clear():
        box = canvas.pixels(HAT, right=preview)
        return box and box[2] < preview and (box[2] - box[0]) * 20 == (box[3] - box[1]) * 150

    editor.wait(whole_and_clear)


def test_a_sheet_is_cut_stood_and_used_with_one_drag_and_enter(open_editor, top, tmp_path):
    sheet = top / "data/samples/tutorial/body.png"
    feet = Image.open(sheet).convert("RGBA").crop((0, 160, 64, 240)).getchannel("A").getbbox()[3]
    editor = open_editor()
    editor.activate("new")
    editor.activate("choose-picture-from", sheet)
    expect_values(editor, {"Cell width": 64, "Cell height": 80})
    width, height = editor.find("Cells of the sheet").extents[2:]
    editor.drag("Cells of the sheet", (5, height / 2 + 20), (width - 5, height / 2 + 20))
    expect_values(editor, {"First cell": 16, "Number of cells": 8, "Origin Y": feet})
    editor.key("Return")
    editor.wait(lambda: editor.enabled("undo"))
    assert len(editor.saved(tmp_path / "fox.pantin")["actions"][0]["frames"]) == 8


def test_a_menu_closes_when_its_button_goes_out_of_sight(open_editor, project):
    editor = open_editor(project)
    editor.click("Layer commands")
    editor.wait(lambda: editor.find_all(role="menu item"), "the menu to open")
    editor.activate("tool", "foot")
    editor.wait(lambda: not editor.find_all(role="menu item"), "the menu to close")


def test_an_open_tooltip_does_not_follow_the_keys_into_a_dialog(open_editor, project):
    def expect_surfaces(count):
        editor.wait(lambda: len(editor.x_windows()) == count, f"{count} surfaces")

    def hover():
        x, y = editor.point("Layer commands")
        editor.xdotool("mousemove", x - 2, y, "sleep", 0.1, "mousemove", x, y)
        expect_surfaces(2)

    editor = open_editor(project)
    hover()
    editor.activate("facings")
    editor.wait(lambda: len(editor.toplevels()) == 2, "the dialog")
    editor.key("Tab", "Escape")
    editor.wait(lambda: len(editor.toplevels()) == 1, "the dialog to close")
    editor.xdotool("mousemove", *editor.point("Canvas"))
    expect_surfaces(1)
    hover()


def test_delete_works_after_a_click_in_the_timeline(open_editor, project):
    editor = open_editor(project)
    editor.find("Live preview")
    editor.click("Frames", 84 + 42, 18)
    editor.key("Delete")
    editor.wait(lambda: editor.enabled("undo"))
    assert not editor.enabled("clear-picture")
    editor.activate("go-to-frame", 0)
    assert editor.enabled("clear-picture")


def test_clearing_a_still_says_how_far_that_reaches(open_editor, sample):
    editor = open_editor(sample("guard"))
    editor.activate("step-layer", -1)
    editor.activate("clear-picture")
    editor.find_text("from every pose that showed it")
