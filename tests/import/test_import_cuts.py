"""The cut of a sheet: its options, how it is stored and followed, and projects that release 1.0 imported."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from art_files import RED, figure, sheet
from imported import difference, project  # noqa: F401 (a fixture)

RELEASE_1 = Path(__file__).parent.parent / "fixtures/version-1/imports"


def shows(project, action, frame, number, facing=0):
    return difference(project.render(action, frame, (16, 16), (8, 13), facing), figure(number)) == 0


def followed(project):
    """The project with whatever has changed in its art, which adding a clear picture merges in."""
    clear = project.write("clear.png", Image.new("RGBA", (1, 1)))
    project.make(clear, "--into", project.path, "--as", "layers")
    return project.json


@pytest.mark.parametrize("old", sorted(RELEASE_1.glob("*.pantin")), ids=lambda path: path.stem)
def test_an_earlier_import_keeps_its_cut_names_and_pictures_when_its_art_is_repainted(project, old):
    shutil.copytree(RELEASE_1, project.folder, dirs_exist_ok=True)
    shutil.copy(old, project.path)
    for path in project.folder.rglob("*.png"):
        image = Image.open(path).convert("RGBA")
        image.putpixel((8, 8), (1, 2, 3, 255))
        image.save(path)
    before, after = json.loads(old.read_text()), followed(project)
    assert after["actions"] == before["actions"] and after["maxFacing"] == before["maxFacing"]
    for was, now in zip(before["sources"], after["sources"]):
        assert now["stamp"] != was["stamp"] and not {"cut", "reading"} & now.keys()


def test_the_live_link_follows_the_cut(project):
    def draw(rows):
        image = Image.new("RGBA", (70, 60), (255, 0, 255, 255))
        image.alpha_composite(sheet(rows), (6, 12))
        return project.write("hero.png", image)

    project.make(draw([[0, 1], [2, 3]]), "--region", "6,12,32,48", "--cell", "16x16", "--key", "#FF00ff", "--columns", "up,right")
    assert project.json["sources"][0]["cut"] == dict(region=[6, 12, 32, 48], cell=[16, 16], key="#ff00ff", clipPer="column", facings="up,right")
    assert project.lengths == {"hero": 2}
    draw([[0, 1], [7, 8], [2, 3]])
    assert shows(project, "hero", 1, 7, facing=3) and shows(project, "hero", 2, 3, facing=0)


def test_clips_run_in_any_order_and_left_and_right_alone_make_a_side_view(project):
    path = project.write("hero.png", sheet([[0, 1, 2], [3, 4, 5]]))
    project.make(path, "--clip", "idle=4-2", "--clip", "é: a:right=0", "--clip", "é: a:left=5", "--clip", "die=1, 1")
    assert project.lengths == {"idle": 3, "é: a": 1, "die": 2} and project.json["maxFacing"] == 2
    assert shows(project, "idle", 0, 4) and shows(project, "idle", 2, 2) and shows(project, "é: a", 0, 5, facing=1)
    assert "cell 6, but the cells are 0 to 5" in project.refuse(path, "--clip", "idle=0-6")


def test_rows_can_be_the_frames_of_one_action_and_columns_can_be_actions(project):
    path = project.write("hero.png", sheet([[0, 1, 2], [3, 4]]))
    project.make(path, "--rows", "frames")
    assert project.lengths == {"hero": 5} and shows(project, "hero", 3, 3)
    project.make(path, "--columns", "actions")
    assert project.lengths == {"hero 0": 2, "hero 1": 2, "hero 2": 1} and shows(project, "hero 1", 1, 4)


def test_an_island_keeps_its_small_pieces_and_stands_on_the_middle_of_its_lowest_row(project):
    image = Image.new("RGBA", (50, 20))
    image.alpha_composite(figure(1), (0, 3))
    image.alpha_composite(figure(2), (25, 0))
    image.putpixel((39, 5), RED)
    project.make(project.write("hero.png", image), "--cell", "islands")
    assert project.lengths == {"hero": 2}
    assert [project.render("hero", frame, (16, 16), (7, 13)).getbbox() for frame in (0, 1)] == [(5, 4, 12, 13), (5, 4, 15, 13)]


def test_a_colour_key_clears_numbered_pictures_too(project):
    for n in range(3):
        project.write(f"hero/walk{n}.png", Image.alpha_composite(Image.new("RGBA", (16, 16), (0, 0, 255, 255)), figure(n)))
    project.make(project.folder / "hero", "--key", "#0000ff")
    assert shows(project, "walk", 2, 2)


def test_directions_in_names_are_facings_unless_told_otherwise(project):
    paths = [project.write(f"walk_{name}.png", sheet([[n, n + 1]])) for n, name in enumerate(["left", "up"])]
    project.make(*paths)
    assert list(project.actions) == ["walk"]
    project.make(*paths, "--no-facings")
    assert list(project.actions) == ["walk_left", "walk_up"]


def test_a_doubt_is_one_line_that_names_the_option_which_settles_it(project, cli):
    path = project.write("hero.png", Image.effect_noise((90, 20), 60))
    [line] = cli("import", path, "--key", "none", "--rows", "frames", "-o", project.path).stderr.splitlines()
    assert "unsure:" in line and "--cell" in line
    assert not cli("import", path, "--cell", "30x20", "--key", "none", "--rows", "frames", "-o", project.path, "--force").stderr


@pytest.mark.parametrize("options", [
    "--clip walk", "--clip =1", "--clip walk=1-", "--clip walk=0-9999", "--clip walk:sideways=1", "--clip walk=", "--region 1,2,3",
    "--region 0,0,0,4", "--key pink", "--spacing 1,2,3", "--margin -1", "--columns frames", "--rows up --columns up", "--facings --no-facings"])
def test_a_bad_cut_is_bad_usage(project, options):
    assert options.split()[0] in project.refuse(project.write("a.png", figure(0)), *options.split(), status=2)
