"""Layouts, cutting again, and correcting clips from the command line."""

import json
import os

from PIL import Image

from imported import project  # noqa: F401

CLIPS = ["--cell", "12x16", "--clip", "idle=0-2", "--clip", "kick:22.5=5,3", "--origin", "4,13"]


def sheet(blue=200, first=0):
    image = Image.new("RGBA", (48, 32))
    for cell in range(8):
        x, y = 12 * (cell % 4), 16 * (cell // 4)
        image.paste((20 * cell + first, 90, blue, 255), (x + 3, y + 4, x + 7, y + 13))
    return image


def cells(project, action):
    """Told by the red of the pixel above the origin."""
    facing = 1 if action == "kick" else 0
    return [project.render(action, frame, (1, 1), (0, 1), facing).getpixel((0, 0))[0] // 20
            for frame in range(project.lengths[action])]


def test_a_layout_is_saved_and_cuts_the_rest_of_a_cast(project, cli, tmp_path):
    home = {"env": os.environ | {"XDG_DATA_HOME": str(tmp_path / "data")}}
    hero, guard = project.write("hero.png", sheet()), project.write("guard.png", sheet(50))
    cli("import", hero, *CLIPS, "--loop", "kick", "--save-layout", "cast/é", "-o", tmp_path / "hero.pantin", **home)
    assert "--force" in cli("import", hero, "--save-layout", "cast/é", status=1, **home).stderr
    assert "cast/é" in cli("import", guard, "--layout", "crowd", "--list", status=1, **home).stderr
    listed = cli("import", guard, "--layout", "cast/é", "--list", **home)
    assert [line.split("\t")[1::3] for line in listed.stdout.splitlines()] == [["idle", "loop"], ["kick", "loop"]]
    assert not listed.stderr
    [saved] = (tmp_path / "data/pantin/layouts").iterdir()
    for reuse in (["--layout", saved], ["--like", tmp_path / "hero.pantin"], ["--like", f"{tmp_path}/hero.pantin:hero"]):
        project.make(guard, *reuse)
        assert (cells(project, "idle"), cells(project, "kick")) == ([0, 1, 2], [5, 3])
    saved.write_text('{"cell": "wide"}')
    assert f"{saved}: cell" in project.refuse(guard, "--layout", saved)
    assert "no such sheet" in project.refuse(guard, "--like", f"{tmp_path}/hero.pantin:cape")


def test_a_doll_is_cut_again_and_keeps_its_work_and_its_link(project):
    project.make(project.write("hero.png", sheet()), *CLIPS)
    project.actions["idle"]["frames"][2]["duration"] = 250
    project.actions["idle"]["name"] = "rest"
    project.path.write_text(json.dumps(project.json).replace('"next": "idle"', '"next": "rest"'))
    project.make(project.write("hat.png", sheet(50)), "--into", project.path, "--like", "hero")
    assert project.lengths == {"rest": 3, "kick": 2} and project.layers == ["hero", "hat"]
    project.make("--recut", "hero", "hat", "--into", project.path, "--clip", "rest=1,2,7", "--clip", "walk=4-6")
    assert project.lengths == {"rest": 3, "walk": 3}
    assert [frame["duration"] for frame in project.actions["rest"]["frames"]] == [100, 250, 100]
    project.cli("check", project.path)
    project.write("hat.png", sheet(70, first=20))
    assert cells(project, "rest") == [2, 3, 8]
    assert "no sheet called “cape”" in project.cli("import", "--recut", "cape", "--into", project.path, status=1).stderr
    assert "--into" in project.refuse("--recut", "hero", status=2)


def test_the_clips_and_layers_of_any_art_are_corrected(project):
    for name in ["aa", "bb", "cc", "dd"]:
        for frame in range(2):
            folder = project.write(f"art/{name}_{frame}.png", sheet().crop((12 * frame, 0, 12 * frame + 12, 16))).parent
    project.make(folder, "--action", "aa=walk:down", "--action", "bb=walk:up", "--action", "cc=die", "--skip", "dd", "--once", "walk")
    info = json.loads(project.cli("info", project.path, "--json").stdout)
    assert {action["name"]: (action["loop"], action["drawnFacings"]) for action in info["actions"]} == {
        "walk": (False, [1, 3]), "die": (False, [0])}
    assert "--list" in project.refuse(folder, "--skip", "ee")
    assert "--action takes" in project.refuse(folder, "--action", "aa=walk:sideways", status=2)
    layers = [project.write(f"{name}.png", sheet()) for name in ("one", "two", "three")]
    project.make(*layers, "--as", "layers", "--order", "three, one")
    assert project.layers == ["three", "two", "one"]
    assert "no layer “four”" in project.refuse(*layers, "--order", "four,one")
