"""The bindings keep up with libpantin's headers. tests/engines runs them."""

import re
import subprocess

import pytest

# What the hand-written layer leaves to the generated one, because the language has it already or cannot use it.
TWEENS = {"tween_defaults", "tween_start", "tween_update"}
SCRIPTS = TWEENS | {"character_load_with", "character_section", "find_key", "property_name"}
FINDS = {f"find_{kind}" for kind in ("action", "activity", "layer", "outfit", "variable")}


@pytest.fixture(scope="module")
def public(top):
    headers = "".join(path.read_text() for path in top.glob("core/*/include/pantin/*.h"))
    names = set(re.findall(r"^PANTIN_API [^(;]*\bpantin_(\w+)\(", headers, re.MULTILINE))
    assert len(names) > 150
    return names


def named(text):
    return set(re.findall(r"\bpantin_(\w+)", text))


def reached(text, public):
    """Both scripts build the names of an actor's functions from their ends, and `inspect` reaches a character's."""
    words = re.findall(r'"(\w+)"', text)
    return named(text) | {f"actor_{word}" for word in words} | {name for name in public - SCRIPTS if name.startswith("character_")}


def test_the_generated_declarations_are_up_to_date(top):
    result = subprocess.run([top / "data/bindings/generate.py", "--check"], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("path", ["csharp/Native.cs", "web/layout.js", "examples/love/pantin.lua"])
def test_each_function_is_declared(top, public, path):
    assert public - named((top / "data" / path).read_text().split("End of the generated part")[0]) == set()


def test_csharp_wraps_each_function(top, public):
    text = "".join(path.read_text() for path in top.glob("data/csharp/*.cs"))
    assert public - set(re.findall(r"Native\.pantin_(\w+)\(", text)) == {"character_load"}


def test_javascript_wraps_each_function(top, public):
    text = "".join(path.read_text() for path in top.glob("data/web/*.js") if path.name != "layout.js")
    assert public - reached(text, public) == SCRIPTS | FINDS | {"find_part"}


def test_lua_wraps_each_function(top, public):
    text = (top / "data/examples/love/pantin.lua").read_text().split("End of the generated part")[1]
    finds = {f"find_{kind}" for kind in re.findall(r'\bfind\(\w+, "(\w+)"', text)}
    assert public - reached(text, public) - finds == SCRIPTS


def test_godots_node_wraps_each_function_of_an_actor(top, public):
    """A node has its place in Godot's scene, and not in a region; and its strike() is made of that function's parts."""
    text = "".join(path.read_text() for path in top.glob("data/godot/source/*.c"))
    assert {name for name in public - named(text) if name.startswith("actor_")} == {
        "actor_belongs", "actor_region", "actor_set_region", "actor_strike"}
