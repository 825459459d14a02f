"""From a library to a cast, through the real window."""

import json

import pytest
from PIL import Image

COLOURS = {"red": (200, 30, 40), "blue": (20, 60, 220), "black": (24, 24, 30), "light": (250, 210, 180), "dark": (120, 80, 50)}
THINGS = [("body/male", 0, "light dark"), ("body/female", 1, "light dark"), ("hair/bangs/male", 2, "red black blue"),
          ("hair/bangs/female", 3, "red black"), ("hair/knot/female", 4, "red"), ("hat/cap", 5, "black"),
          ("torso/shirt", 6, "red blue")]


def draw(path, place, colour):
    """An LPC sheet with a block in two shades in every cell. Its place tells the thing."""
    image, (r, g, b) = Image.new("RGBA", (832, 1344)), colour
    for y in range(4 * place, 1344, 64):
        for x in range(10, 832, 64):
            image.paste((r, g, b, 255), (x, y, x + 9 + place, y + 6))
            image.paste((r // 2, g // 2, b // 2, 255), (x, y, x + 2, y + 2))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)
    return path


@pytest.fixture
def library(tmp_path):
    for folder, place, colours in THINGS:
        for colour in colours.split():
            draw(tmp_path / "lib" / folder / f"{colour}.png", place, COLOURS[colour])
    return tmp_path / "lib"


def whole(entry):
    return {"name": entry} if isinstance(entry, str) else entry


def part(document, layer, name):
    parts = next(each for each in document["layers"] if each["name"] == layer)["parts"]
    return next(each for each in map(whole, parts) if each["name"] == name)


def palettes(thing):
    return {each["name"]: each for each in map(whole, thing.get("palettes", []))}


def choose(editor, name, *keys):
    editor.click(name)
    editor.key(*keys, "Return")


def tiles(editor, layer):
    return {tile.name.partition(": ")[2] for tile in editor.find_all(lambda name: name.startswith(f"{layer}: "))}


def test_a_library_is_corrected_browsed_recoloured_and_added_to(open_editor, library, tmp_path):
    editor, project = open_editor(toolkit_leaks=["drop"]), tmp_path / "folk.pantin"
    editor.activate("import-files", [str(library)])
    editor.find_text("Layers: 4 · Parts: 7")
    editor.drag("Layer torso", (None, None), (None, None), onto="Layer hat")
    editor.enter("Name of the layer", "hat")
    editor.find_text("is taken")
    editor.enter("Name of the layer", "coat")
    editor.click("Layer hair")
    editor.click("Part bangs_male")
    editor.press("Make It a Part")
    editor.enter("Name of the part", "wig")
    choose(editor, "Body type of the part", "Home")
    editor.find_text("Parts: 8")
    editor.press("Import")
    editor.wait(lambda: len(editor.toplevels()) == 1)
    document = editor.saved(project)
    assert [layer["name"] for layer in document["layers"]] == ["body", "hair", "hat", "coat"]
    assert list(palettes(part(document, "hair", "bangs_male"))) == ["blue", "red"]
    assert "needs" not in part(document, "hair", "wig")

    editor.enter("Search parts", "body")
    editor.find_text("2 of 8 parts")
    editor.click("body: male")
    editor.enter("Search parts", "hair")
    editor.find("hair: wig")
    # The knot does not fit. Nor do the other bangs, but they are being worn.
    assert (tiles(editor, "hair"), tiles(editor, "body")) == ({"Nothing", "bangs_female", "bangs_male", "wig"}, set())
    editor.click("hair: bangs_male")
    editor.click("Palette red")
    editor.press("Update Outfit")
    editor.press("Edit Part")
    editor.find("Colour in place of #c81e28")
    (tmp_path / "moss.gpl").write_text("GIMP Palette\n90 200 60 light\n10 80 20 dark\n")
    editor.activate("add-palette-from-files", [str(tmp_path / "moss.gpl")])
    editor.find("Palette moss")
    editor.enter("Name of the palette", "fern")
    editor.find_text("hair · bangs_male · fern")
    editor.activate("add-palette-from-picture", draw(tmp_path / "gold.png", 2, (240, 200, 20)))
    editor.find_text("hair · bangs_male · gold")
    editor.click("Layers that the part hides")
    editor.find("coat")
    editor.key("Down", "Tab", "space", "Escape")
    editor.click("Tags of the part")
    editor.find("New tag")
    editor.key("shift+Tab")
    editor.type("wild\n")
    editor.key("Escape")
    editor.set_value("Part offset Y", -2)
    choose(editor, "Layer that the part is behind", "Home", "Down")
    document = editor.saved(project)
    hair = part(document, "hair", "bangs_male")
    assert (hair["hides"], hair["tags"], hair["offset"], hair["behind"]) == (["hat"], ["wild"], [0, -2], "body")
    assert palettes(hair)["fern"]["colours"] == {"#0a1e6e": "#0a5014", "#143cdc": "#5ac83c"}
    assert {"layer": "hair", "part": "bangs_male", "palette": "red"} in document["outfits"][0]["wears"]

    draw(library / "torso/shirt/black.png", 6, COLOURS["black"])
    editor.activate("take-in-files")
    editor.find_text("Parts: 1")
    editor.press("Import")
    editor.find_text("1 file was taken in")
    assert list(palettes(part(editor.saved(project), "coat", "shirt"))) == ["blue", "red", "black"]
    editor.activate("take-in-files")
    editor.find_text("has every file")
    editor.press("Cancel")


def test_a_cast_member_shows_and_reverts_what_it_overrides(open_editor, sample):
    base = sample("guard")
    member = base.with_name("sergeant.pantin")
    editor = open_editor(base)
    duration = editor.find("Frame duration").value
    editor.activate("new-member")
    editor.wait(lambda: len(editor.toplevels()) == 2)
    editor.window = 2
    editor.activate("view", "pose")
    assert editor.saved(member)["extends"] == "guard.pantin"
    editor.close()

    editor = open_editor(member)
    assert not editor.find_all(lambda name: name.startswith("Revert to the base"))
    editor.set_value("Frame duration", duration + 7)
    editor.set_value("Vary speed", 30)
    editor.set_value("Layer offset X", 3)
    editor.press("Revert to the base: Frame duration")
    editor.wait(lambda: editor.find("Frame duration").value == duration)
    editor.activate("view", "wardrobe")
    editor.activate("wardrobe-page", "cast")
    editor.press(editor.find_text("Revert to the base: Layer"))
    assert set(editor.saved(member)) == {"format", "version", "extends", "name", "varySpeed"}

    before = base.read_bytes()
    editor.activate("save-to", base)
    editor.find_text("the project extends this file")
    assert base.read_bytes() == before


def test_a_missing_base_is_told_and_nothing_is_lost(open_editor, tmp_path):
    member = tmp_path / "orphan.pantin"
    text = json.dumps({"format": "pantin", "version": 2, "extends": "gone.pantin", "varySpeed": 0.5})
    member.write_text(text)
    open_editor(member).find_text("gone.pantin")
    assert member.read_text() == text
