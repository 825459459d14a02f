"""Small cases drawn after real failures, in tests/fixtures/import/cases.

A case is a folder of art with an answer.json: `why`, the words after `pantin-cli import`, and what to `expect`.

    clips    the frame count of every drawn action and facing, sorted
    facings  how many facings are drawn;  layers: how many layers
    names    all the actions;  loops: those that loop;  frames, duration: of the actions named
    shows    "ACTION@ANGLE": which figure each frame shows; figure n has the colour (40 + 5n, 90, 200), * is the first action
    has      colours that the first pose must show;  lacks: colours that it must not
    stands   the first pose's lowest pixel is just above the origin
    or_says  the result may be wrong if an `unsure:` line names this option
"""

import json
from pathlib import Path

import pytest
from PIL import Image

CASES = Path(__file__).parent.parent / "fixtures/import/cases"


class Imported:
    """A project, as the command line describes it."""

    def __init__(self, cli, project):
        self.cli, self.project = cli, project
        self.info = json.loads(cli("info", project, "--json").stdout)
        self.actions = {action["name"]: action for action in self.info["actions"]}

    def drawn(self, name: str) -> set[int]:
        return set(self.actions[name]["drawnFacings"])

    def pose(self, *options: object) -> Image.Image:
        path = self.project.with_suffix(".png")
        path.unlink(missing_ok=True)
        self.cli("render", self.project, "--size", "256x256", "--origin", "128,160", "-o", path, *options)
        return Image.open(path).convert("RGBA")

    def figures(self, clip: str) -> list[int | None] | None:
        name, _, angle = clip.partition("@")
        name = next(iter(self.actions)) if name == "*" else name
        if name not in self.actions:
            return None
        facing = round(float(angle or 0) * self.info["maxFacing"] / 360) % self.info["maxFacing"]
        poses = (self.pose("--action", name, "--facing", facing, "--frame", i) for i in range(self.actions[name]["frames"]))
        return [next(((c[0] - 40) // 5 for _, c in pose.getcolors(1 << 16) if c[1:] == (90, 200, 255)), None) for pose in poses]

    def measure(self, key: str, wanted: object) -> object:
        if key == "clips":
            return sorted(action["frames"] for name, action in self.actions.items() for _ in self.drawn(name))
        if key == "facings":
            return len(set().union(*map(self.drawn, self.actions)))
        if key == "layers":
            return len(self.info["layers"])
        if key == "names":
            return sorted(self.actions)
        if key == "loops":
            return sorted(action["name"] for action in self.actions.values() if action["loop"])
        if key in ("frames", "duration"):
            return {name: round(self.actions[name][key]) if name in self.actions else None for name in wanted}
        if key == "shows":
            return {clip: self.figures(clip) for clip in wanted}
        if key == "stands":
            return (self.pose().getbbox() or [0] * 4)[3] == 160
        colours = [c for _, c in self.pose().getcolors(1 << 16)]
        shown = lambda want: any(max(abs(a - b) for a, b in zip(c, want)) <= 2 for c in colours)
        return [want for want in wanted if shown(want) == (key == "has")]


@pytest.mark.parametrize("case", [path.parent for path in sorted(CASES.glob("*/answer.json"))], ids=lambda case: case.name)
def test_the_import_gives_the_answer(cli, tmp_path, case):
    answer = json.loads((case / "answer.json").read_text())
    expected = answer["expect"]
    said = cli("import", *answer["import"], "-o", tmp_path / "case.pantin", cwd=case).stderr
    option = expected.pop("or_says", None)
    imported = Imported(cli, tmp_path / "case.pantin")
    found = {key: imported.measure(key, wanted) for key, wanted in expected.items()}
    assert found == expected or (option and any("unsure:" in line and option in line for line in said.splitlines()))
