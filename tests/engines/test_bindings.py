"""One set of traces through every binding; and the C# and Lua bindings, as a user gets them."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from engine_art import listing, with_an_idle

HERE = Path(__file__).resolve().parent
CASES = sorted((HERE.parent / "fixtures/conformance").glob("*.script"))


@pytest.fixture(params=["csharp", "javascript", "lua"])
def trace(request, run):
    """Runs a script on a .pchar."""
    get = request.getfixturevalue
    if request.param == "csharp":
        return lambda *files: get("csharp")("trace", *files)
    if request.param == "lua":
        return lambda *files: run("luajit", HERE / "trace.lua", *files, env=get("lua"))
    return lambda *files: run("node", HERE / "trace.js", get("package"), *files)


@pytest.mark.parametrize("script", CASES, ids=lambda path: path.stem)
def test_conformance(cli, trace, tmp_path, script):
    cli("export", script.with_suffix(".pantin"), "-o", tmp_path)
    printed = trace(tmp_path / f"{script.stem}.pchar", script)
    traces = [[json.loads(line) for line in text.splitlines()] for text in (printed, script.with_suffix(".trace").read_text())]
    got, expected = ([line for line in trace if "event" in line or "x" in line] for trace in traces)
    assert expected
    for line, wanted in zip(got, expected, strict=True):
        assert {key: line[key] for key in wanted} == pytest.approx(wanted, abs=1e-3)


def test_the_struct_offsets_of_javascript_are_the_compiler_s(top, run, package):
    structs = json.loads(run("node", "--input-type=module", "-e", f'console.log(JSON.stringify((await import("{package}/layout.js")).STRUCTS))'))
    claims = [f"sizeof(Pantin{name}) == {struct['size']}" for name, struct in structs.items()]
    claims += [f"offsetof(Pantin{name}, {re.sub('([A-Z])', lambda found: '_' + found[1].lower(), field)}) == {place['at']}"
               for name, struct in structs.items() for field, place in struct["fields"].items()]
    assert len(claims) > 300
    run("clang", "--target=wasm32-wasi", "-fsyntax-only", "-I", top / "core/runtime/include", "-I", top / "core/world/include", "-xc", "-",
        input="#include <pantin/pantin.h>\n" + "".join(f'_Static_assert({claim}, "");\n' for claim in claims))


def test_the_nuget_package_has_both_native_libraries(run, dotnet, tmp_path):
    with zipfile.ZipFile(next(dotnet[0].glob("nuget/Pantin.*.nupkg"))) as package:
        assert {"lib/netstandard2.1/Pantin.dll", "lib/netstandard2.1/Pantin.xml", "runtimes/linux-x64/native/libpantin.so"} <= set(package.namelist())
        exports = run("x86_64-w64-mingw32-objdump", "-p", package.extract("runtimes/win-x64/native/libpantin.dll", tmp_path))
    imported = re.findall(r" extern \S+ (\w+)\(", (HERE.parents[1] / "data/csharp/Native.cs").read_text())
    assert set(re.findall(r"^\t\[ *\d+\] (\w+)$", exports, re.MULTILINE)) == set(imported)


@pytest.fixture
def characters(top, cli, export, tmp_path):
    cli("export", top / "tests/fixtures/runtime/hero.pantin", "-o", tmp_path / "body")
    return export("runtime", change=with_an_idle) / "hero.pchar", tmp_path / "body/hero.pchar"


def test_the_rest_of_csharp(csharp, characters):
    assert csharp("check", *characters) == "done\n"


def test_the_rest_of_lua(run, lua, characters):
    assert run("luajit", HERE / "world.lua", *characters, env=lua) == "done\n"


def test_the_manual_s_csharp_program(top, cli, run, dotnet):
    folder, env = dotnet
    run("dotnet", "new", "console", "-o", "game", cwd=folder, env=env)
    game = folder / "game"
    run("dotnet", "add", "package", "Pantin", "--source", folder / "nuget", cwd=game, env=env)
    cli("export", top / "data/samples/adventurer/adventurer.pantin", "-o", game / "assets")
    (game / "Program.cs").write_text(listing("csharp.md", "csharp"))
    assert run("dotnet", "run", cwd=game, env=env) == listing("csharp.md", "text")


def test_the_manual_s_love_game(top, cli, run, installed, library, lua, tmp_path):
    cli("export", top / "data/samples/adventurer/adventurer.pantin", "-o", tmp_path / "assets")
    shutil.copy(installed / "lua/5.1/pantin.lua", tmp_path)
    (tmp_path / "main.lua").write_text(listing("love.md", "lua") + (HERE / "love-manual.lua").read_text())
    shutil.copy(top / "data/examples/love/conf.lua", tmp_path)  # for a machine with no sound
    printed = run(top / "tests/support/with-display", "love", tmp_path, env=lua | {"LUA_PATH": ";;"}, timeout=120)
    assert printed.splitlines() == ["walk\ttrue", "idle", "hurt", "wizard hat", "the crowd is drawn as its actors are"]
