"""Other people's art, through import, save, load and render, against its reference pictures."""

import csv
import re
import zipfile
import zlib

from PIL import Image

from imported import difference, project  # noqa: F401 (a fixture)


def table(path):
    with open(path, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def checksum(picture):
    clean = Image.new("RGBA", picture.size)
    clean.paste(picture, mask=picture.getchannel("A").point(lambda alpha: 255 if alpha else 0))
    return f"{zlib.crc32(clean.tobytes()):08x}"


def test_every_aseprite_frame_renders_as_its_reference(shared, project):
    folder, made = shared / "art/aseprite", None
    for row in table(folder / "expected.tsv"):
        if made != row["file"]:
            made = row["file"]
            project.make(folder / made, "--all-frames", "--origin", "0,0")
        expected = Image.open(folder / row["reference_png"])
        assert difference(project.render("default", row["frame"], expected.size, (0, 0)), expected) <= 3, row


def test_aseprite_frames_without_a_picture_have_their_checksum(shared, project):
    folder, made = shared / "art/aseprite", None
    sizes = {row["file"]: row["values"] for row in table(folder / "structure.tsv") if row["kind"] == "sprite"}
    for row in table(folder / "computed.tsv"):
        if made != row["file"]:
            made = row["file"]
            project.make(folder / made, "--all-frames", "--origin", "0,0", "--keep-backdrop")
        size = re.match(r"size=(\d+)x(\d+)", sizes[made]).groups()
        assert checksum(project.render("default", row["frame"], size, (0, 0))) == row["crc32_rgba"], row


def test_tags_are_unrolled_in_playing_order(shared, project, cli):
    folder, made = shared / "art/aseprite", None
    rows = table(folder / "structure.tsv")
    sprites = {row["file"]: row["values"] for row in rows if row["kind"] == "sprite"}
    for row in (row for row in rows if row["kind"] == "tag"):
        if made != row["file"]:
            made, seen = row["file"], set()
            project.make(folder / made)
            cli("check", project.path)
        name, direction, repeat, order = re.match(r'name="(.*)" .* direction=(\d) repeat=(\d+) order=(.*)', row["values"]).groups()
        order = [int(frame) for frame in order.split(",")]
        if repeat == "0" and direction in "23" and len(order) > 1:
            order.pop()  # the loop's first frame follows
        durations = [int(ms) for ms in sprites[made].split("durations=")[1].split(",")]
        action = project.actions[name + " 2" if name in seen else name]
        seen.add(name)
        assert [frame["duration"] for frame in action["frames"]] == [durations[frame] for frame in order], row
        assert action.get("loop", False) == (repeat == "0" and not re.search("jump|jab|punch|kick|attack|hit|hurt|die|death", name, re.I)), row


def test_every_atlas_frame_has_its_checksum(shared, project):
    folder, made = shared / "art/atlas-json", None
    for row in table(folder / "expected.tsv"):
        if made != row["json"]:
            made = row["json"]
            project.make(folder / made, "--all-frames", "--origin", "0,0")
            right, up = project.json["sources"][0].get("feet", (0, 0))
        size = int(row["width"]), int(row["height"])
        origin = size[0] // 2 + right, size[1] - up
        if row["pivot"] != "-":
            origin = [int(float(share) * length + 0.499) for share, length in zip(row["pivot"].split(","), size)]
        assert checksum(project.render("default", row["index"], size, origin)) == row["crc32_rgba"], row
        if row["duration_ms"] != "-":
            assert project.actions["default"]["frames"][int(row["index"])]["duration"] == int(row["duration_ms"])


def test_openraster_matches_its_merged_picture_as_closely_as_stored_values_can(shared, project):
    folder = shared / "art/openraster"
    for row in table(folder / "expected.tsv"):
        project.make(folder / row["file"], "--origin", "0,0", "--keep-backdrop")
        with zipfile.ZipFile(folder / row["file"]) as archive:
            merged = Image.open(archive.open(next(name for name in archive.namelist() if name.endswith("mergedimage.png"))))
            assert difference(project.render("default", 0, merged.size, (0, 0)), merged) <= max(int(row["max_error_srgb"]), 3), row
        assert sum(layer.get("hidden", False) for layer in project.json["layers"]) >= int(row["hidden"])


def test_an_lpc_stack_is_its_cells_laid_over_each_other(shared, project):
    names = ["behind_body/equipment/quiver", "body/male/light", "hair/male/messy1/brown", "weapons/right hand/male/dagger_male",
             "weapons/oversize/right hand/male/longsword-attack"]
    paths = [shared / "art/lpc" / f"{name}.png" for name in names]
    project.make(*paths)
    assert {name: len(action["frames"]) for name, action in project.actions.items()} == dict(
        idle=1, spellcast=7, thrust=8, walk=8, slash=6, shoot=13, hurt=6)
    *sheets, sword = (Image.open(path).convert("RGBA") for path in paths)
    for action, top, first, frame in [("idle", 8, 0, 0), ("walk", 8, 1, 7), ("slash", 12, 0, 4), ("shoot", 16, 0, 12), ("hurt", 20, 0, 3)]:
        for facing, row in enumerate([3, 2, 1, 0]):
            expected = Image.new("RGBA", (192, 192))
            x, y = 64 * (first + frame), 64 * (top + (row if action != "hurt" else 0))
            for sheet in sheets:
                expected.alpha_composite(sheet.crop((x, y, x + 64, y + 64)), (64, 64))
            if action == "slash":
                expected.alpha_composite(sword.crop((192 * frame, 192 * row, 192 * frame + 192, 192 * row + 192)))
            assert difference(project.render(action, frame, (192, 192), (96, 126), facing), expected) <= 1, (action, facing)


def test_the_flare_hero_is_drawn_in_each_directions_order(shared, project):
    mod = shared / "art/flare/fantasycore"
    slots = dict(head="head_short", main="longsword", off="buckler", feet="leather_boots", legs="leather_pants",
                 hands="default_hands", chest="leather_chest")
    project.make(*(mod / f"animations/avatar/male/{name}.txt" for name in slots.values()))
    assert (project.json["perspective"], project.json["travel"], project.json["actions"][0]["name"]) == ("isometric", "run", "stance")
    assert sum(frame["duration"] for frame in project.actions["run"]["frames"]) == 533
    for direction, order in re.findall(r"^layer=(\d),(.*)$", (mod / "engine/hero_layers.txt").read_text(), re.M):
        for action, frame, drawn in [("stance", 5, 2), ("die", 4, 4)]:
            expected = Image.new("RGBA", (200, 200))
            for name in (slots[slot] for slot in order.split(",")):
                section = (mod / f"animations/avatar/male/{name}.txt").read_text().split(f"[{action}]")[1].split("[")[0]
                for numbers in re.findall(rf"frame={drawn},{direction},(.*)", section):
                    x, y, w, h, left, up = map(int, numbers.split(","))
                    cel = Image.open(mod / f"images/avatar/male/{name}.png").crop((x, y, x + w, y + h))
                    expected.alpha_composite(cel, (100 - left, 120 - up))
            assert difference(project.render(action, frame, (200, 200), (100, 120), (int(direction) + 4) % 8), expected) <= 2


def test_an_old_flare_grid_finds_its_picture_by_name(shared, project):
    mod = shared / "art/flare/fantasycore_v0.16"
    project.make(mod / "animations/goblin.txt")
    assert [frame["duration"] for frame in project.actions["melee"]["frames"]] == [90] * 3
    expected = Image.open(mod / "images/enemies/goblin.png").crop((21 * 128, 6 * 128, 22 * 128, 7 * 128))
    assert difference(project.render("melee", 1, (128, 128), (64, 96), facing=2), expected) == 0


def test_a_folder_of_strips_is_one_layer_of_actions_standing_on_its_feet(shared, project):
    folder = shared / "art/sideview/martial_hero"
    project.make(folder)
    assert len(project.json["layers"]) == 1 and project.json["actions"][0]["name"] == "Idle"
    assert {name: len(action["frames"]) for name, action in project.actions.items()} == {
        path.stem: Image.open(path).width // 200 for path in folder.glob("*.png")}
    expected = Image.open(folder / "Attack1.png").crop((800, 0, 1000, 200))
    assert difference(project.render("Attack1", 4, (200, 200), (100, 122)), expected) == 0
    assert difference(project.render("Attack1", 4, (200, 200), (100, 122), facing=1), expected.transpose(Image.FLIP_LEFT_RIGHT)) == 0


def test_numbered_pictures_make_one_action_for_each_stem(shared, project):
    folder = shared / "art/sideview/toon_male_adventurer"
    project.make(folder, "--short-names")
    counts = {name: len(action["frames"]) for name, action in project.actions.items()}
    assert counts.items() >= dict(walk=8, run=3, attack=3, attackKick=1, fall=1, fallDown=1).items()
    assert difference(project.render("walk", 5, (96, 128), (48, 128)), Image.open(folder / "character_maleAdventurer_walk5.png")) == 0
