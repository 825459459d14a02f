"""The Wardrobe view, through the real window."""

import json

import pytest


@pytest.fixture
def guard(sample):
    return sample("guard")


@pytest.fixture
def editor(open_editor, guard):
    running = open_editor(guard)
    running.activate("view", "wardrobe")
    return running


def named(things, name):
    return next(thing for thing in things if thing["name"] == name)


def test_what_is_tried_on_can_be_kept_as_a_named_outfit(editor, guard):
    editor.click("hat: beret")
    editor.enter("Search parts", "cape RED")
    editor.find_text("2 of 12 parts")
    editor.click("cape front: red")
    editor.find_text("parts that “sentry” does not have")
    editor.press("New Outfit")
    editor.find("Wear outfit")
    editor.enter("Name of the outfit", "<b>poet</b> & co")
    editor.find("Wear <b>poet</b> & co")
    editor.press("Start in This Outfit")
    editor.wait(lambda: not editor.enabled("start-in-outfit"))

    outfits = editor.saved(guard)["outfits"]
    assert [outfit["name"] for outfit in outfits] == ["<b>poet</b> & co", "sentry", "captain", "night watch"]
    assert "beret" in json.dumps(outfits[0]) and "cape" not in json.dumps(outfits[0])
    assert "kettle hat" in json.dumps(outfits[1])


def test_a_part_is_renamed_grouped_deleted_and_brought_back(editor, guard):
    editor.click("weapon: mace")
    editor.press("Edit Part")
    editor.wait(lambda: editor.find("Name of the part").text == "mace")
    editor.enter("Name of the part", "sword")
    editor.find_text("is taken")
    editor.enter("Name of the part", "club")
    editor.find("weapon: club")
    editor.enter("Item of the part", "night kit")
    editor.wait(lambda: "night kit" in json.dumps(editor.saved(guard)["layers"]))
    assert "club" in json.dumps(named(editor.saved(guard)["outfits"], "night watch"))

    editor.press("Delete part")
    editor.find_text("“club” was deleted")
    assert '"club"' not in json.dumps(editor.saved(guard))
    editor.activate("undo")
    editor.find("weapon: club")


def test_crowd_ranges_are_edited_and_rerolled(editor, guard):
    editor.activate("wardrobe-page", "crowd")
    editor.find_text("Seeds 1 to 12")
    editor.set_value("Slowest", 40)
    editor.find_text("+40% to +40%")
    editor.set_value("Chance of no weapon", 50)
    editor.click("Start from captain", x=8)
    editor.wait(lambda: not editor.find("Start from captain").checked)
    editor.click("Parts to pick from in hat")
    assert editor.find("May pick hat: beret").extents[2] > 150
    editor.key("Escape")
    editor.press("Reroll")
    editor.find_text("Seeds 13 to 24")

    ranges = editor.saved(guard)["random"]
    assert ranges["varySpeed"] == [0.4, 0.4]
    assert ranges["outfits"] == ["sentry", "night watch"]
    assert next(layer for layer in ranges["layers"] if layer["layer"] == "weapon")["bare"] == 0.5


def test_the_grid_shows_missing_art_and_jumps_to_it(editor):
    editor.activate("wardrobe-page", "missing-art")
    editor.find_text("No art is missing")
    assert not editor.find_all("Go to Next Gap")
    editor.activate("add-part")
    editor.find_text("There are 56 gaps")
    editor.find("Go to Next Gap")

    grid = editor.find("Art by part, action and facing")
    square = grid.extents[2] - 6 * 124 + 2 * 14 + 5, 30 + 3 * 22 + 11
    editor.drag(grid, square, square, steps=1)  # a click that lasts a moment, as a hand's does
    editor.wait(lambda: editor.state("view") == "pose")
    editor.wait(lambda: editor.find("Frame duration").value == 90)
    editor.activate("next-gap")
    editor.find_text("weapon: part, in “walk”, facing 3 has no art.")


def test_credits_reach_the_export(editor, tmp_path):
    editor.activate("wardrobe-page", "credits")
    editor.enter("Author of body-bear", "Ann & <Bo>")
    editor.wait(lambda: editor.enabled("undo"))
    editor.activate("export-to", tmp_path / "out")
    credits = tmp_path / "out/guard.credits.txt"
    editor.wait(credits.exists)
    assert "Ann & <Bo>" in credits.read_text()


def test_every_page_copes_with_a_character_that_has_no_art(open_editor, tmp_path):
    project = tmp_path / "bare.pantin"
    project.write_text('{"format": "pantin", "version": 1, "actions": [{"name": "idle", "frames": [{"duration": 9}]}]}')
    editor = open_editor(project)
    editor.activate("view", "wardrobe")
    for page, text in [("outfits", "Try on some parts"), ("crowd", "Seeds 1"), ("missing-art", "no parts yet"),
                       ("credits", "no pictures yet"), ("part", "same drawing in other colours"), ("cast", "A cast member is")]:
        editor.activate("wardrobe-page", page)
        editor.find_text(text)
    for action in ["add-part", "delete-part", "delete-outfit", "next-gap", "propose-offsets"]:
        editor.activate(action)
    assert not editor.enabled("undo")


def test_long_lists_have_rows_for_what_is_in_sight_and_edit_the_right_item(open_editor, guard):
    document = json.loads(guard.read_text())
    document["sources"] += [{"name": f"extra {index}", "path": "body-bear.png"} for index in range(500)]
    named(document["layers"], "weapon")["parts"] += [f"spare {index}" for index in range(240)]
    guard.write_text(json.dumps(document))
    editor = open_editor(guard)
    editor.activate("view", "wardrobe")
    editor.activate("wardrobe-page", "credits")
    editor.click("Author of body-bear")
    editor.key("ctrl+a")
    editor.type("Ann")
    editor.activate("add-layer")
    assert editor.find("Author of body-bear").text == "Ann"
    assert len(editor.find_all(lambda name: name.startswith("Author of "))) < 40
    assert 0 < len(editor.find_all(lambda name: name.startswith("weapon: "))) < 130

    editor.key("Return")
    editor.click("Copy the credit of body-bear to every blank row", button=5, count=400)
    editor.enter("Author of extra 499", "Bo")
    assert len(editor.find_all(lambda name: name.startswith("Author of "))) < 220
    authors = {source["name"]: source.get("author") for source in editor.saved(guard)["sources"]}
    assert authors["body-bear"] == "Ann"
    assert {name: author for name, author in authors.items() if name.startswith("extra") and author} == {"extra 499": "Bo"}
