"""info, check, render and schema, as a build pipeline meets them."""

import json

import jsonschema
import pytest
from PIL import Image

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


@pytest.fixture
def project(tmp_path):
    """A red pixel behind a blue one, with the character's position under the red."""
    sheet = Image.new("RGBA", (4, 1))
    sheet.putdata([RED, BLUE, BLUE, BLUE])
    sheet.save(tmp_path / "é art.png")
    document = {
        "format": "pantin", "version": 1, "name": "Zoé", "maxFacing": 2, "mirrored": [1],
        "sources": [{"name": "s", "path": "é art.png"}],
        "layers": [{"name": "body", "parts": ["default"]}],
        "actions": [{
            "name": "marché", "loop": True, "frames": [{"duration": 100, "offset": [5, 0, 0]}, {"duration": 50.5}],
            "art": [{"layer": "body", "source": "s", "size": [2, 1], "origin": [0, 1], "grid": [[0, 0]]}],
        }],
    }
    path = tmp_path / "hero.pantin"
    path.write_text(json.dumps(document))
    return path


@pytest.fixture(params=["project", "export"])
def character(request, cli, project):
    if request.param == "project":
        return project
    cli("export", project, "-o", project.parent / "out")
    return project.parent / "out/hero.pchar"


def test_info_gives_the_contracted_summary(cli, character):
    drawn = {"drawnFacings": [0]} if character.suffix == ".pantin" else {}
    assert json.loads(cli("info", character, "--json").stdout) == {
        "name": "Zoé", "maxFacing": 2, "layers": ["body"],
        "actions": [{"name": "marché", "frames": 2, "duration": 150.5, "loop": True, **drawn}], "activities": [],
        "parts": {"body": [{"name": "default", "palettes": []}]},
    }


def test_render_crops_to_the_pose_or_places_it(cli, character, tmp_path):
    out = tmp_path / "pose.png"
    cli("render", character, "--action", "marché", "--facing", 0, "--frame", 0, "-o", out, env={"LC_ALL": "C"})
    assert list(Image.open(out).convert("RGBA").getdata()) == [RED, BLUE]
    cli("render", character, "--facing", 1, "-o", out, "--size", "4x2", "--origin", "3,2")
    assert list(Image.open(out).convert("RGBA").getdata()) == [CLEAR] * 5 + [BLUE, RED, CLEAR]


@pytest.mark.parametrize("option, value, cause", [
    ("--action", "fly", "no action called “fly”"), ("--frame", 2, "no frame 2"), ("--facing", -1, "no facing -1")])
def test_render_refuses_a_pose_that_is_not_there(cli, project, tmp_path, option, value, cause):
    out = tmp_path / "pose.png"
    out.write_text("earlier")
    error = cli("render", project, option, value, "-o", out, status=1).stderr
    assert "hero.pantin" in error and cause in error
    assert out.read_text() == "earlier"


@pytest.mark.parametrize("arguments", [
    [], ["dance"], ["info"], ["info", "a", "b"], ["info", "a", "--jsn"], ["render", "a"],
    ["render", "a", "-o", "b", "--size", "64"], ["render", "a", "-o", "b", "--size", "99999x99999"]])
def test_bad_usage_exits_with_2(cli, arguments):
    assert "--help" in cli(*arguments, status=2).stderr


@pytest.mark.parametrize("damage", ["missing", "cut"])
def test_lost_art_is_named_by_check_and_render(cli, character, tmp_path, damage):
    assert cli("check", character).stderr == ""
    (picture,) = character.parent.glob("*.png")
    if damage == "missing":
        picture.unlink()
    else:
        picture.write_bytes(picture.read_bytes()[:45])
    assert picture.name in cli("check", character, status=1).stderr
    assert picture.name in cli("render", character, "-o", tmp_path / "pose.png", status=1).stderr
    assert not (tmp_path / "pose.png").exists()


def test_warnings_fail_only_a_strict_check(cli, project):
    document = json.loads(project.read_text())
    document["actions"].append({**document["actions"][0], "name": "lost"})
    project.write_text(json.dumps(document))
    assert "actions[1]: warning: nothing reaches “lost”" in cli("check", project).stdout
    cli("check", "--strict", project, status=1)


def test_the_published_schema_is_current_and_fits_real_files(cli, top, project):
    schema = json.loads((top / "data/pantin.schema.json").read_text())
    assert schema == json.loads(cli("schema", "project").stdout)
    validator = jsonschema.Draft202012Validator(schema)
    for path in [*top.glob("data/samples/*/*.pantin"), *top.glob("tests/fixtures/conformance/*.pantin")]:
        validator.validate(json.loads(path.read_text()))
    assert not validator.is_valid({**json.loads(project.read_text()), "maxFacing": 65})
    for path in top.glob("data/samples/*/*.pantin-scene"):
        jsonschema.validate(json.loads(path.read_text()), json.loads(cli("schema", "scene").stdout))
