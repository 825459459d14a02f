"""The user's own keys on events and boxes reach the JSON exports."""

import json

import pytest

import lopsided

KEYS = {"shake": 2.5, "id": 2**53 + 1, "element": 'f"eu\né', "heavy": False, "none": None, "push": [3, {"up": []}]}


def named(value, name):
    if isinstance(value, dict) and value.get("name") == name:
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from named(child, name)


@pytest.mark.parametrize("format", ["json", "aseprite-json"])
def test_own_keys_are_exported_as_custom(cli, tmp_path, format):
    def change(project):
        project["actions"][0]["frames"][0].update(
            events=[{"name": "spark", **KEYS}, "plain"],
            poses=[{"facing": 0, "boxes": [{"name": "glow", "at": [1, -6], "size": [3, 4], "a": 1, "custom": {"b": 2}}]}])

    cli("export", lopsided.write(tmp_path / "art", "hero", change), "-o", tmp_path / "out", "--format", format)
    exported = json.loads((tmp_path / "out/hero.json").read_text())
    assert next(named(exported, "spark"))["custom"] == KEYS
    assert next(named(exported, "plain")) == {"name": "plain"}
    assert [box["custom"] for box in named(exported, "glow")] == [{"a": 1, "b": 2}] * 2  # one is mirrored
