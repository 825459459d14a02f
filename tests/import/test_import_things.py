"""Things to wear that are added to a project as several files."""

import pytest

from art_files import figure, sheet
from imported import difference, project  # noqa: F401 (a fixture)

ORDER = ["up", "right", "down", "left"]
FACINGS = dict(right=0, down=1, left=2, up=3)


def shows(project, action, frame, number, facing=0):
    return difference(project.render(action, frame, (16, 16), (8, 13), facing), figure(number)) == 0


@pytest.mark.parametrize("as_sheet", [False, True])
def test_a_hat_has_a_still_for_each_facing(project, as_sheet):
    project.make(project.write("walk.png", sheet([[0, 1, 2]] * 4)), "--cell", "16x16", "--rows", ",".join(ORDER))
    files = ([project.write("bonnet.png", sheet([[n] for n in range(5, 9)]))] if as_sheet else
             [project.write(f"bonnet_{name}.png", figure(5 + n)) for n, name in enumerate(ORDER)])
    project.make(*files, "--into", project.path)
    assert project.layers[1:] == ["bonnet"] and len(project.json["layers"][1]["parts"]) == 1 and project.lengths == {"walk": 3}
    assert all(shows(project, "walk", 2, 5 + n, FACINGS[name]) for n, name in enumerate(ORDER))
    project.write(files[-1].name, sheet([[5], [6], [7], [12]]) if as_sheet else figure(12))
    assert shows(project, "walk", 0, 12, FACINGS["left"]) and shows(project, "walk", 0, 6, FACINGS["right"])


@pytest.mark.parametrize("options", [[], ["--as", "layers"], ["--as", "parts", "--layer", "body"]])
def test_strips_of_hair_go_each_to_its_action(project, options):
    lengths = dict(idle=2, walk=4, run=3, jump=5)
    project.make(*(project.write(f"{name}.png", sheet([[0] * count])) for name, count in lengths.items()), "--cell", "16x16")
    project.make(*(project.write(f"hair_{name}.png", sheet([range(count + 5, 2 * count + 5)])) for name, count in lengths.items()),
                 "--into", project.path, "--cell", "16x16", *options)
    assert project.lengths == lengths
    if "parts" in options:
        assert project.json["layers"][0]["parts"][1:] == ["hair"]
    else:
        assert project.layers == ["body", "hair"] and all(shows(project, name, 1, count + 6) for name, count in lengths.items())


def test_a_layer_that_lengthens_an_action_says_so(project, cli):
    project.make(project.write("walk.png", sheet([[0, 1]])), "--cell", "16x16")
    said = cli("import", project.write("hair_walk.png", sheet([[2, 3, 4]])), "--into", project.path, "--cell", "16x16").stderr
    assert "unsure:" in said and "from 2 frames to 3" in said
