"""The runtime and json formats, the atlas, and how files reach the disk."""

import itertools
import json
import os
import resource
import signal
import subprocess

import numpy as np
import pytest
from PIL import Image

import lopsided

FORMATS = ["runtime", "json", "godot", "godot3", "aseprite-json", "sheet", "gif", "apng"]


@pytest.fixture
def project(tmp_path):
    return lopsided.write(tmp_path / "art")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def export_json(cli, project, out, *options):
    cli("export", project, "-o", out, "--format", "json", *options)
    data = json.loads((out / f"{project.stem}.json").read_text())
    return data, [np.array(Image.open(out / page["file"]).convert("RGBA")) for page in data["pages"]]


def cels(data):
    poses = [pose for action in data["actions"] for frame in action["frames"] for pose in frame["poses"]]
    return [cel for pose in poses for cel in pose["cels"]]


def rectangles(data):
    return {(cel["page"], *cel["rect"]) for cel in cels(data)}


def test_every_pose_of_the_pchar_is_the_art(cli, project, out):
    cli("export", project, "-o", out, "--page-size", 32)
    assert len(list(out.glob("hero*.png"))) > 1
    assert {path.suffix for path in out.iterdir()} == {".png", ".pchar", ""}
    for _, action, facing in lopsided.CLIPS:
        for frame in range(len(lopsided.ACTIONS[action])):
            cli("render", out / "hero.pchar", "--action", action, "--frame", frame, "--facing", facing,
                "--size", "96x64", "--origin", "48,40", "-o", out / "pose.png")
            drawn = lopsided.in_view(Image.open(out / "pose.png"), lopsided.VIEW_ORIGIN)
            assert np.array_equal(drawn, lopsided.pose(action, frame, facing))


def test_the_json_alone_is_enough_to_draw_and_time_every_pose(cli, project, out):
    data, pages = export_json(cli, project, out)
    for action, (index, outfit), facing in itertools.product(data["actions"], enumerate(lopsided.HATS), (0, 1)):
        worn = [choice["part"] for choice in data["outfits"][index]["choices"]]
        for number, frame in enumerate(action["frames"]):
            view = Image.new("RGBA", lopsided.VIEW)
            for cel in frame["poses"][facing]["cels"]:
                if worn[cel["layer"]] == cel["part"]:
                    (left, top, width, height), (x, y, ux, _, _, _) = cel["rect"], cel["quad"]
                    piece = pages[cel["page"]][top : top + height, left : left + width]
                    view.alpha_composite(Image.fromarray(piece[:, :: 1 if ux > 0 else -1]), (48 + min(x, x + ux), 40 + y))
            assert np.array_equal(np.array(view), lopsided.pose(action["name"], number, facing, outfit))
            _, duration, step = lopsided.ACTIONS[action["name"]][number]
            assert frame["ticks"] == round(duration * 90)
            assert frame["poses"][facing]["offset"] == [-step if facing else step, 0, 0]


def test_the_json_carries_the_rules(cli, tmp_path, out):
    def change(project):
        project.update(speed=40, inputBuffer=120, onCollision={"hit": "flicker", "wall": None}, activities=[
            {"name": "show", "steps": [{"play": "walk", "times": 2}, {"turn": 180}, {"event": "wave"},
                                       {"tween": "alpha", "to": 0.5, "duration": 200, "curve": "sine"}]}])
        project["actions"][1].update(next="walk", groups=["tricks"])
        project["actions"][0]["frames"][2].update(
            branches=[{"on": "attack", "to": "flicker", "frame": 2}, "@tricks"], ignoresCollision=["hit"],
            poses=[{"facing": 0, "anchors": [{"name": "hand", "at": [5, -9]}]}])

    data, _ = export_json(cli, lopsided.write(tmp_path, change=change), out)
    assert (data["speed"], data["maxSpeed"], data["inputBuffer"]) == (40, None, 120)
    assert data["onCollision"] == {"hit": "flicker", "wall": None}
    assert (data["actions"][1]["next"], data["actions"][1]["groups"]) == ("walk", ["tricks"])
    frame = data["actions"][0]["frames"][2]
    assert [frame["branches"][0][key] for key in ("on", "to", "frame")] == ["attack", "flicker", 2]
    assert (frame["branches"][1]["group"], frame["ignoresCollision"]) == ("tricks", ["hit"])
    assert frame["poses"][1]["anchors"] == [{"name": "hand", "at": [-5, -9]}]
    assert data["activities"][0]["steps"] == [
        {"play": "walk", "times": 2, "chain": False}, {"turn": 180}, {"event": {"name": "wave"}},
        {"tween": "alpha", "to": 0.5, "duration": 200, "curve": "sine"}]


def test_pictures_are_trimmed_stored_once_padded_and_extruded(cli, project, out):
    data, [page] = export_json(cli, project, out, "--padding", 3, "--extrude", 2)
    assert len(rectangles(data)) == 4 + 2  # four bodies; each hat is one drawing, wherever it sits
    claimed = np.zeros((page.shape[0] + 3, page.shape[1] + 3), int)
    for _, x, y, width, height in rectangles(data):
        piece = page[y : y + height, x : x + width]
        assert all(edge[:, 3].any() for edge in (piece[0], piece[-1], piece[:, 0], piece[:, -1]))
        assert np.array_equal(page[y - 2 : y + height + 2, x - 2 : x + width + 2],
                              np.pad(piece, ((2, 2), (2, 2), (0, 0)), "edge"))
        claimed[y - 2 : y + height + 5, x - 2 : x + width + 5] += 1
    assert claimed.max() == 1


def test_pages_can_be_powers_of_two_and_premultiplied(cli, project, out):
    data, pages = export_json(cli, project, out, "--power-of-two", "--premultiplied", "--page-size", 50)
    assert data["premultiplied"] and len(pages) > 1
    assert {side for page in pages for side in page.shape[:2]} <= {8, 16, 32}
    cel = data["actions"][0]["frames"][0]["poses"][0]["cels"][0]
    x, y, _, height = cel["rect"]
    soft = lopsided.body(0)[18, 1]
    assert list(pages[cel["page"]][y + height - 1, x]) == [*np.round(soft[:3] * (90 / 255)), 90]


def test_chosen_outfits_leave_other_parts_and_their_credits_out(cli, tmp_path, out):
    def change(project):
        for source in project["sources"][2:]:
            source.update(author=f"maker of {source['name']}", licence="CC0")

    data, [page] = export_json(cli, lopsided.write(tmp_path, change=change), out, "--outfit", "crown")
    assert [outfit["name"] for outfit in data["outfits"]] == ["crown"]
    assert (page == lopsided.HATS["crown"]).all(2).any() and not (page == lopsided.HATS["cap"]).all(2).any()
    credits = (out / "hero.credits.txt").read_text()
    assert "maker of crown-walk" in credits and "CC0" in credits and "cap" not in credits
    assert "No credit was recorded" in credits


def test_the_flare_avatar_fills_its_atlas(cli, shared, tmp_path, out):
    layers = sorted((shared / "art/flare/fantasycore/animations/avatar/male").glob("*.txt"))
    cli("import", *layers, "--from", "flare", "-o", tmp_path / "avatar.pantin")
    for options, border in (([], 3), (["--padding", 0, "--extrude", 0], 0)):
        data, pages = export_json(cli, tmp_path / "avatar.pantin", out, *options)
        used = sum((width + border) * (height + border) for *_, width, height in rectangles(data))
        assert used / sum(page.shape[0] * page.shape[1] for page in pages) >= 0.95


@pytest.mark.parametrize("format", FORMATS)
def test_the_same_input_gives_the_same_bytes(cli, tmp_path, format):
    for place, language in (("one", "C"), ("another place", "fr_FR.UTF-8")):
        cli("export", lopsided.write(tmp_path / place), "-o", tmp_path / place / "out", "--format", format,
            env={**os.environ, "LC_ALL": language})
    assert contents(tmp_path / "one/out") == contents(tmp_path / "another place/out")


@pytest.mark.parametrize("format", FORMATS)
def test_a_character_with_no_art_exports(cli, tmp_path, out, format):
    project = tmp_path / "bare.pantin"
    project.write_text('{"format": "pantin", "version": 1, "actions": [{"name": "idle", "frames": [{"duration": 90}]}]}')
    cli("export", project, "-o", out, "--format", format)
    assert list(out.iterdir())
    for picture in [*out.glob("*.png"), *out.glob("*.gif")]:
        assert not np.array(Image.open(picture).convert("RGBA"))[..., 3].any()


@pytest.mark.parametrize("format", FORMATS)
def test_hostile_names_stay_inside_the_folder(cli, tmp_path, out, format):
    project = lopsided.write(tmp_path / "art", 'a "b" #?%', lopsided.with_hostile_names)
    cli("export", project, "-o", out, "--format", format)
    assert {path.name for path in tmp_path.iterdir()} == {"art", "out"}
    names = [path.name for path in out.iterdir() if path.is_file() and path.name[0] not in ".-"]
    assert len({name.casefold() for name in names}) == len(set(out.iterdir()) - {out / ".pantin-exports"})
    if format in ("gif", "apng"):
        assert len(names) == 2 * len(lopsided.HOSTILE) and any("走る" in name for name in names)
    for path in out.glob("*.json"):
        assert all(json.dumps(name)[1:-1] in json.dumps(json.loads(path.read_text())) for name in lopsided.HOSTILE)


def test_the_header_compiles_and_gives_numbers_and_names_back(cli, tmp_path, out):
    cli("export", lopsided.write(tmp_path, "2 hero", lopsided.with_hostile_names), "-o", out, "--header")
    header = out / "2 hero.names.h"
    macros = [line.split()[1] for line in header.read_text().splitlines() if line.startswith("#define")]
    numbers = "".join(f'printf("%d\\n", {macro});' for macro in macros if "_ACTION_" in macro)
    names = "".join(f"puts({macro});" for macro in macros if "_EVENT_" in macro)
    source = f'#include <stdio.h>\n#include "{header}"\nint main(void) {{ {numbers} {names} }}'
    subprocess.run(["cc", "-std=c99", "-pedantic", "-Wall", "-Werror", "-xc", "-", "-o", out / "names"], input=source,
                   text=True, check=True)
    printed = subprocess.check_output([out / "names"], encoding="utf-8").splitlines()
    assert printed == [*map(str, range(len(lopsided.HOSTILE))), *lopsided.HOSTILE]


def test_stale_pages_go_and_nothing_else(cli, project, out):
    cli("export", project, "-o", out, "--format", "godot", "--page-size", 32)
    others = set(contents(out))
    cli("export", project, "-o", out, "--page-size", 32)
    (out / "hero.atlas-1 copy.png").write_bytes((out / "hero.atlas-1.png").read_bytes())
    Image.new("RGBA", (2, 2)).save(out / "hero.atlas-77.png")
    cli("export", project, "-o", out)
    assert set(contents(out)) - others == {"hero.pchar", "hero.atlas-0.png", "hero.atlas-1 copy.png", "hero.atlas-77.png"}
    assert others <= set(contents(out))


def test_art_is_never_replaced_or_removed(cli, tmp_path):
    def use(name):
        return lopsided.write(tmp_path, change=lambda project: project["sources"][0].update(path=name))

    cli("export", use("skin-walk.png"), "-o", tmp_path, "--page-size", 32)
    cli("export", use("hero.atlas-1.png"), "-o", tmp_path)
    assert (tmp_path / "hero.atlas-1.png").exists() and not (tmp_path / "hero.atlas-2.png").exists()

    project = use("hero.atlas-0.png")
    (tmp_path / "link").symlink_to(tmp_path)
    before = contents(tmp_path)
    assert "hero.atlas-0.png" in cli("export", project, "-o", tmp_path / "link", status=1).stderr
    assert contents(tmp_path) == before


def full_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))


def test_a_failed_write_leaves_the_earlier_export_whole(cli, project, out):
    cli("export", project, "-o", out, "--format", "json", "--page-size", 32)
    before = contents(out)
    options = ["--format", "json", "--page-size", 40, "--padding", 2]
    assert "hero.json" in cli("export", project, "-o", out, *options, status=1, preexec_fn=full_disk).stderr
    assert contents(out) == before
    cli("export", project, "-o", out / "new/deep", *options, status=1, preexec_fn=full_disk)
    assert contents(out) == before


def test_a_folder_in_the_way_stops_the_export_before_it_starts(cli, project, out):
    (out / "hero.pchar").mkdir(parents=True)
    assert "hero.pchar" in cli("export", project, "-o", out, status=1).stderr
    assert list(contents(out)) == ["hero.pchar"]


@pytest.mark.parametrize("change, options, cause", [
    (lambda project: project["actions"][1].update(next="nowhere"), [], "actions[1].next"),
    (lambda project: project["sources"][0].update(path="gone.png"), [], "gone.png"),
    (None, ["--outfit", "tiara"], "tiara"),
    (None, ["--preset", "mobile"], "mobile"),
    (None, ["--page-size", 16], "page size"),
])
def test_errors_refuse_the_export(cli, tmp_path, out, change, options, cause):
    message = cli("export", lopsided.write(tmp_path, change=change), "-o", out, *options, status=1).stderr
    assert "hero.pantin" in message and cause in message and not out.exists()


@pytest.mark.parametrize("options", [["--format", "flash"], ["--padding", "-1"], ["--scale", "1.5"], ["--background", "red"]])
def test_bad_options_are_bad_usage(cli, project, out, options):
    cli("export", project, "-o", out, *options, status=2)
    assert not out.exists()


def test_a_preset_gives_the_settings_and_options_override_it(cli, tmp_path):
    preset = {"name": "previews", "format": "gif", "folder": "shown", "outfits": ["crown"]}
    project = lopsided.write(tmp_path, change=lambda project: project.update(exports=[preset]))
    cli("export", project, status=2)
    cli("export", project, "--preset", "previews", "--format", "apng")
    drawn = np.array(Image.open(tmp_path / "shown/hero_walk_e.png").convert("RGBA"))
    assert (drawn == lopsided.HATS["crown"]).all(2).any()
