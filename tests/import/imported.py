"""Imports with pantin-cli, and looks at the result."""

import json

import pytest
from PIL import Image, ImageChops


def difference(a, b):
    assert a.size == b.size
    return max(high for _, high in ImageChops.difference(a.convert("RGBA").convert("RGBa"), b.convert("RGBA").convert("RGBa")).getextrema())


class Project:
    def __init__(self, cli, folder):
        self.cli, self.folder, self.path = cli, folder, folder / "p.pantin"

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(data, Image.Image):
            data.save(path, "PNG")
        else:
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def make(self, *arguments):
        self.said = self.cli("import", *arguments, "-o", self.path, "--force").stdout
        self.json = json.loads(self.path.read_text())
        self.actions = {action["name"]: action for action in self.json["actions"]}
        self.lengths = {name: len(action["frames"]) for name, action in self.actions.items()}
        self.layers = [layer["name"] for layer in self.json.get("layers", [])]

    def refuse(self, *arguments, status=1):
        """The message. An earlier project must be left as it was."""
        self.path.write_text("earlier")
        message = self.cli("import", *arguments, "-o", self.path, "--force", status=status).stderr
        assert self.path.read_text() == "earlier"
        return message

    def render(self, action, frame, size, origin=(0, 0), facing=0):
        out = self.folder / "pose.out"
        self.cli("render", self.path, "--action", action, "--facing", facing, "--frame", frame, "-o", out,
                 "--size", "{}x{}".format(*size), "--origin={},{}".format(*origin))
        return Image.open(out).convert("RGBA")

    def row(self, frame, width, action="default"):
        return list(self.render(action, frame, (width, 1)).getdata())


@pytest.fixture
def project(cli, tmp_path):
    return Project(cli, tmp_path)
