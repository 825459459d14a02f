"""pantin-cli track."""

import json
import random

import heads
import pytest
from PIL import Image, ImageDraw


def drawn(seed, scale=1):
    """A lopsided head that wanders over a body which never looks the same twice, in two facings."""
    dice = random.Random(seed)

    def pose(facing):
        picture = Image.new("RGBA", (48, 48))
        pen, x, y = ImageDraw.Draw(picture), dice.randrange(10, 38), dice.randrange(8, 20)
        pen.rectangle((x - dice.randrange(3, 9), y + 6, x + dice.randrange(3, 9), 46), (40, dice.randrange(256), 200))
        pen.ellipse((x - 6, y - 6, x + 6, y + 6), (230, 180, 140), (60, 30, 10))
        pen.rectangle((x + 1 - 5 * facing, y - 2, x + 2 - 5 * facing, y + 1), (0, 0, 0))
        return picture.resize((48 * scale, 48 * scale), Image.BILINEAR), [x * scale, y * scale]

    return {name: {facing: [pose(facing) for _ in range(5)] for facing in range(2)} for name in ("idle", "swing")}


def track(cli, project, *more, **options):
    return cli("track", project, "--anchor", "head", "--layer", "body", *more, **options)


def anchor_in(project, action, frame):
    return project["actions"][action]["frames"][frame]["poses"][0]["anchors"][0]


@pytest.mark.parametrize(("scale", "lift"), [(1, 0), (1, 9), (6, 20)])
def test_an_anchor_follows_its_patch_through_every_action(cli, tmp_path, scale, lift):
    figure = drawn(scale + lift, scale)
    project = heads.write_project(figure, tmp_path, lift)
    assert "18 poses tracked" in track(cli, project).stdout
    assert [error for _, error, _ in heads.errors(figure, project, lift) if error > scale // 2] == []


def test_doubts_are_listed_and_a_correction_improves_its_neighbours(cli, tmp_path):
    figure = drawn(3)
    for number, (picture, (x, y)) in enumerate(figure["swing"][0]):
        picture.paste((0, 0, 0, 0), (0, 0, 48, y + 7))
        ImageDraw.Draw(picture).polygon([(x - 3, y + 6), (x + 9, y + 6), (x + 4, y - 7)], (0, 255, 0), (255, 0, 255))
        if number == 4:
            picture.paste((0, 0, 0, 0), (0, 0, 48, 48))
    path = heads.write_project(figure, tmp_path, 0)
    assert track(cli, path).stdout.splitlines()[:-1] == [f"doubtful: swing, frame {number}, facing 0" for number in range(5)]

    project = json.loads(path.read_text())
    placed = [figure["swing"][0][2][1][0] + 0.25, figure["swing"][0][2][1][1]]
    anchor_in(project, 1, 2)["at"] = placed
    path.write_text(json.dumps(project))
    assert track(cli, path).stdout.splitlines() == ["doubtful: swing, frame 4, facing 0", "17 poses tracked, 1 doubtful"]
    project = json.loads(path.read_text())
    assert anchor_in(project, 1, 2)["at"] == placed
    assert [anchor_in(project, 1, number)["at"] for number in range(4)] == [[x + 0.25, y] for _, (x, y) in figure["swing"][0][:4]]


def test_it_says_what_is_wrong_and_keeps_other_files(cli, tmp_path):
    path = heads.write_project(drawn(1), tmp_path, 0)
    before, other = path.read_text(), tmp_path / "other.pantin"
    other.write_text("mine")
    track(cli, path, "-o", other, status=1)
    assert "no layer called “hat”" in cli("track", path, "--anchor", "head", "--layer", "hat", status=1).stderr
    assert "“hand” is not placed" in cli("track", path, "--anchor", "hand", "--layer", "body", status=1).stderr
    cli("track", path, "--anchor", "head", status=2)
    (tmp_path / "s.png").unlink()
    assert "s.png" in track(cli, path, status=1).stderr
    assert (path.read_text(), other.read_text()) == (before, "mine")


def test_the_head_of_a_real_body_is_found_within_a_pixel(build, shared):
    figure = heads.lpc(shared / "art/lpc/body/male/light.png", shared / "art/lpc/head/caps/male/leather_cap_male.png")
    found = heads.measure(build / "app/pantin-cli", figure)
    assert len(found) == 174
    assert sum(error <= 1 for _, error, _ in found) >= 0.97 * len(found)
