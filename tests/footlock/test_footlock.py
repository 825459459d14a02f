"""pantin-cli footlock, on walks whose steps are known and on real ones."""

import json
import re
import shutil

import jointed
import pytest
from PIL import Image, ImageDraw
from walks import STYLES, as_grid, make_walk


def frames_of(project, name="walk"):
    return next(action for action in json.loads(project.read_text())["actions"] if action["name"] == name)["frames"]


def offsets(project, name="walk"):
    return [frame.get("offset", [0])[0] for frame in frames_of(project, name)]


def figure(result, label):
    return float(re.search(rf"{label}: (-?[\d.]+) px", result.stdout)[1])


def import_walk(cli, folder, pictures, form="strip"):
    project = folder / "walker.pantin"
    cell = "{}x{}".format(*pictures[0].size)
    if form == "numbered":
        (folder / "frames").mkdir()
        for index, picture in enumerate(pictures):
            picture.save(folder / "frames" / f"walk{index}.png")
        cli("import", folder / "frames", "--from", "frames", "-o", project)
    else:
        joined = ["--all-frames"] if form == "grid" else []
        as_grid(pictures, len(pictures) // (2 if form == "grid" else 1)).save(folder / "walk.png")
        cli("import", folder / "walk.png", "--from", "sheet", "--cell", cell, *joined, "-o", project)
    return project


def first_action(project):
    return json.loads(project.read_text())["actions"][0]["name"]


def edit(project, change):
    data = json.loads(project.read_text())
    change(data)
    project.write_text(json.dumps(data))


def assert_planted_steps_match(found, walk):
    assert any(walk.planted)
    for frame, planted in enumerate(walk.planted):
        assert not planted or abs(found[frame] - walk.steps[frame]) <= 1, (frame, found, walk.steps)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("seed, form", [(1, "strip"), (2, "grid"), (3, "numbered")])
def test_every_planted_step_is_within_a_pixel(cli, tmp_path, style, seed, form):
    walk = make_walk(seed, style)
    project = import_walk(cli, tmp_path, walk.pictures, form)
    result = cli("footlock", project, "--action", first_action(project), "--force")
    assert_planted_steps_match(offsets(project, first_action(project)), walk)
    assert figure(result, "slip before") >= 1
    assert figure(result, "slip after") == 0


@pytest.mark.parametrize("style", jointed.STYLES)
@pytest.mark.parametrize("seed", [1, 2])
def test_boots_are_followed_past_whatever_else_is_near_the_ground(cli, tmp_path, style, seed):
    walk = jointed.make_walk(seed, style)
    project = import_walk(cli, tmp_path, walk.pictures)
    cli("footlock", project, "--action", "walk")
    assert_planted_steps_match(offsets(project), walk)


@pytest.mark.parametrize("style, seed", [
    ("beast", 12098),  # for the sake of an even step
    ("sword", 80055)])  # when the blade touches the fore foot
def test_a_fore_foot_is_not_paired_with_a_hind_foot(cli, tmp_path, style, seed):
    walk = jointed.make_walk(seed, style)
    project = import_walk(cli, tmp_path, walk.pictures)
    cli("footlock", project, "--action", "walk")
    assert_planted_steps_match(offsets(project), walk)


@pytest.mark.parametrize("style", ["boots", "tail", "sword", "dust"])
def test_a_figure_that_stands_is_not_said_to_slip(cli, tmp_path, style):
    project = import_walk(cli, tmp_path, jointed.make_walk(1, style, standing=True).pictures)
    result = cli("check", project)
    assert "slip" not in result.stdout + result.stderr
    cli("footlock", project, "--action", "walk")
    assert not any(offsets(project))


def sliding_feet(places, colours):
    pictures = [Image.new("RGBA", (80, 48)) for _ in places]
    for picture, feet in zip(pictures, places):
        draw = ImageDraw.Draw(picture)
        draw.rectangle((36, 0, 44, 30), "red")
        for x, colour in zip(feet, colours):
            draw.rectangle((40 + x, 44, 44 + x, 47), colour)
    return pictures


# Neither foot ever lifts. From the third picture to the fourth they pass each other, or else only meet and part.
SHUFFLE = [(20, -20), (14, -11), (4, -3), (-5, 2), (-14, 12), (-20, 20), (-9, 12), (6, -7)]


@pytest.mark.parametrize("style, seed", [
    ("rolling", 1044), ("rolling", 1046), ("rolling", 1485),  # on a heel or toe: large, tiny, and beside the other foot
    ("shuffle", 1006), ("shuffle", 1210), ("shuffle", 1218),  # as good backwards; one foot all but hidden; feet that cross
    ("shuffle", 12055), ("shuffle", 12620), ("shuffle", 12200),  # one pixel of a foot shows; it passes behind; feet that seldom part
    ("shuffle", 20510), ("shuffle", 20037),  # the pair keeps its length by chance; feet that never part
    ("three-quarter", 2015), ("round", 2423)])  # feet that touch above the lowest row; a short flat on a round sole
def test_feet_that_roll_slide_or_hide_each_other_are_followed(cli, tmp_path, style, seed):
    walk = make_walk(seed, style)
    project = import_walk(cli, tmp_path, walk.pictures)
    cli("footlock", project, "--action", "walk", "--force")
    assert_planted_steps_match(offsets(project), walk)


def test_a_shuffle_is_followed_by_the_colours_of_its_feet(cli, tmp_path):
    project = import_walk(cli, tmp_path, sliding_feet(SHUFFLE, ["brown", "tan"]))
    cli("footlock", project, "--action", "walk")
    assert offsets(project) == [13, 6, 10, 9, 9, 6, 8, 19]


def test_a_step_that_can_be_read_in_two_ways_is_marked_as_a_guess(cli, tmp_path):
    project = import_walk(cli, tmp_path, sliding_feet(SHUFFLE, ["brown", "brown"]))
    rows = cli("footlock", project, "--action", "walk", status=1).stdout.splitlines()[1:9]
    assert rows[3].endswith("guessed") and rows[1].endswith("measured")


@pytest.mark.parametrize("stretch, agree", [(1, True), (2, False)])
def test_left_and_right_drawings_must_agree_on_the_cycle(cli, tmp_path, stretch, agree):
    right = make_walk(1, "blocks").pictures
    width, height = right[0].size
    left = [p.resize((stretch * width, height), 0).transpose(Image.Transpose.FLIP_LEFT_RIGHT) for p in right]
    cells = [picture.crop((0, 0, 2 * width, height)) for picture in right + left]
    as_grid(cells, len(right)).save(tmp_path / "walk.png")
    art = {"layer": "body", "source": "art", "size": [2 * width, height], "grid": [[0, 0], [0, height]]}
    action = {"name": "walk", "loop": True, "frames": [{"duration": 100}] * len(right), "art": [art]}
    data = {"format": "pantin", "version": 1, "maxFacing": 2, "actions": [action]}
    data |= {"sources": [{"name": "art", "path": "walk.png"}], "layers": [{"name": "body", "parts": ["default"]}]}
    project = tmp_path / "sides.pantin"
    project.write_text(json.dumps(data))
    warning = cli("footlock", project, "--action", "walk", status=0 if agree else 1).stderr
    assert warning == "" if agree else "left and right" in warning


def test_art_that_walks_to_the_left_moves_to_the_left(cli, tmp_path):
    walk = make_walk(7, "shoes", leftwards=True)
    project = import_walk(cli, tmp_path, walk.pictures)
    cli("footlock", project, "--action", "walk")
    assert_planted_steps_match(offsets(project), walk)


@pytest.mark.parametrize("backdrop", ["floor", "background"])
def test_a_painted_backdrop_is_not_taken_for_feet(cli, tmp_path, backdrop):
    walk = make_walk(4, "blocks")
    pictures = []
    for picture in walk.pictures:
        ground = Image.new("RGBA", picture.size, "magenta" if backdrop == "background" else 0)
        ImageDraw.Draw(ground).rectangle((0, picture.height - 7, *picture.size), "magenta")
        pictures.append(Image.alpha_composite(ground, picture))
    project = import_walk(cli, tmp_path, pictures)
    cli("footlock", project, "--action", "walk")
    assert_planted_steps_match(offsets(project), walk)


def test_flight_is_guessed_and_marked(cli, tmp_path):
    walk = make_walk(1, "run", least_lift=30)
    project = import_walk(cli, tmp_path, walk.pictures)
    rows = cli("footlock", project, "--action", "walk").stdout.splitlines()[1 : len(walk.steps) + 1]
    assert [row.endswith("guessed") for row in rows] == [not planted for planted in walk.planted]
    assert min(offsets(project)) > 0


def test_smooth_motion_puts_each_step_on_the_frame_that_it_leaves(cli, tmp_path):
    walk = make_walk(1, "blocks")
    project = import_walk(cli, tmp_path, walk.pictures)
    edit(project, lambda data: data.update(motion="smooth"))
    cli("footlock", project, "--action", "walk")
    found = offsets(project)
    assert_planted_steps_match(found[-1:] + found[:-1], walk)


def test_output_leaves_the_project_alone_and_keeps_height(cli, tmp_path):
    project = import_walk(cli, tmp_path, make_walk(1, "blocks").pictures)
    edit(project, lambda data: data["actions"][0]["frames"][1].update(offset=[99, 0, 2]))
    before = project.read_bytes()
    (tmp_path / "out").mkdir()
    output = tmp_path / "out" / "locked.pantin"
    cli("footlock", project, "--action", "walk", "-o", output)
    assert project.read_bytes() == before
    assert frames_of(output)[1]["offset"][2] == 2 and offsets(output)[1] != 99
    cli("check", output)


def test_check_warns_of_slip_until_the_feet_are_locked(cli, tmp_path):
    project = import_walk(cli, tmp_path, make_walk(2, "shoes").pictures)
    result = cli("check", project)
    assert "“walk” slip" in result.stdout + result.stderr
    cli("footlock", project, "--action", "walk")
    result = cli("check", project)
    assert "slip" not in result.stdout + result.stderr


def test_failures_name_the_cause_and_change_nothing(cli, tmp_path):
    project = import_walk(cli, tmp_path, make_walk(1, "blocks").pictures)
    before = project.read_bytes()
    assert "--action" in cli("footlock", project, status=2).stderr
    assert "“stroll”" in cli("footlock", project, "--action", "stroll", status=1).stderr
    (tmp_path / "walk.png").unlink()
    assert "walk.png" in cli("footlock", project, "--action", "walk", status=1).stderr
    assert project.read_bytes() == before


def test_an_action_with_no_art_cannot_be_measured(cli, tmp_path):
    project = tmp_path / "bare.pantin"
    actions = [{"name": "walk", "loop": True, "frames": [{"duration": 100}] * 4}]
    project.write_text(json.dumps({"format": "pantin", "version": 1, "actions": actions}))
    assert "No planted foot" in cli("footlock", project, "--action", "walk", status=1).stderr


@pytest.mark.parametrize("name", ["fighter", "adventurer", "guard"])
def test_the_art_alone_gives_back_the_samples_walks(cli, top, tmp_path, name):
    project = shutil.copytree(top / "data/samples" / name, tmp_path / name) / f"{name}.pantin"
    drawn = offsets(project)

    def forget(data):
        for frame in data["actions"][1]["frames"]:
            del frame["offset"]
            frame["poses"][0].pop("feet")

    edit(project, forget)
    assert cli("footlock", project, "--action", "walk").stderr == ""
    assert offsets(project) == pytest.approx(drawn, abs=1)


@pytest.mark.parametrize(
    "sources, cycle",
    [
        (["lpc/body/male/light.png"], 25),
        (["lpc/body/male/light.png", "lpc/legs/skirt/male/robe_skirt_male.png"], 25),
        (["sideview/toon_male_adventurer"], 74),
    ],
)
def test_real_walks_come_out_near_their_plausible_cycles(cli, shared, tmp_path, sources, cycle):
    project = tmp_path / "real.pantin"
    cli("import", *[shared / "art" / source for source in sources], "-o", project)
    actions = json.loads(project.read_text())["actions"]
    walk = next(action["name"] for action in actions if action["name"].endswith("walk"))
    result = cli("footlock", project, "--action", walk)
    assert figure(result, "cycle") == pytest.approx(cycle, rel=0.2)
    assert result.stderr == ""


def test_a_run_in_a_robe_is_doubted(cli, shared, tmp_path):
    project = tmp_path / "real.pantin"
    cli("import", shared / "art/sideview/martial_hero/Run.png", "--from", "sheet", "--cell", "200x200", "-o", project)
    assert "unsure" in cli("footlock", project, "--action", "Run", status=1).stderr


@pytest.mark.parametrize("evenness", [0.5, 1])
def test_evenness_keeps_the_cycle_and_is_no_slip(cli, tmp_path, evenness):
    project = import_walk(cli, tmp_path, sliding_feet(SHUFFLE, ["brown", "tan"]))
    cli("footlock", project, "--action", "walk", "--evenness", evenness)
    assert offsets(project) == [step + (10 - step) * evenness for step in [13, 6, 10, 9, 9, 6, 8, 19]]
    result = cli("check", project)
    assert "slip" not in result.stdout + result.stderr
    cli("footlock", project, "--action", "walk", "--evenness", 2, status=2)


def test_three_frames_are_not_a_whole_walk(cli, tmp_path):
    project = import_walk(cli, tmp_path, sliding_feet([(8, -20), (0, -12), (-8, 16)], ["brown", "tan"]))
    assert "unsure" in cli("footlock", project, "--action", "walk", status=1).stderr


def test_a_run_that_is_mostly_flight_is_trusted_when_its_contacts_agree(cli, shared, tmp_path):
    project, folder = tmp_path / "real.pantin", shared / "art/flare/fantasycore/animations/avatar/male"
    cli("import", *[folder / f"{name}.txt" for name in ("default_feet", "default_legs", "default_chest", "head_short")], "-o", project)
    assert figure(cli("footlock", project, "--action", "run"), "cycle") == pytest.approx(82, rel=0.1)
