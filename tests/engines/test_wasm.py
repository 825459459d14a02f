"""The WebAssembly build, through the package that `npm pack` makes."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
import dyed
from engine_art import with_an_item, with_own_keys

HERE = Path(__file__).resolve().parent
CASES = sorted((HERE.parent / "fixtures/conformance").glob("*.script"))
TSC = HERE / "node_modules/.bin/tsc"


@pytest.fixture(scope="module")
def package(top, run, tmp_path_factory):
    copy = tmp_path_factory.mktemp("npm")
    for folder in ("data/web", "core/runtime"):
        shutil.copytree(top / folder, copy / folder)
    shutil.copy(top / "LICENSE", copy)
    run("npm", "pack", "--offline", cwd=copy / "data/web")
    [archive] = (copy / "data/web").glob("*.tgz")
    with tarfile.open(archive) as contents:
        contents.extractall(copy)
    return copy / "package"


def test_the_types_check_and_the_package_declares_them(top, run, package, tmp_path):
    run(TSC, "-p", top / "data/web", "--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", tmp_path)
    assert (package / "pantin.d.ts").read_text() == (tmp_path / "pantin.d.ts").read_text(), "run `npm run types` in data/web"
    assert {"pantin.js", "pantin.wasm", "LICENSE"} <= {path.name for path in package.iterdir()}


@pytest.mark.parametrize("script", CASES, ids=lambda path: path.stem)
def test_conformance(cli, run, package, tmp_path, script):
    cli("export", script.with_suffix(".pantin"), "-o", tmp_path)
    printed = run("node", HERE / "trace.js", package, tmp_path / f"{script.stem}.pchar", script)
    traces = [[json.loads(line) for line in text.splitlines()] for text in (printed, script.with_suffix(".trace").read_text())]
    got, expected = ([line for line in trace if "event" in line or "x" in line] for trace in traces)
    assert expected
    for line, wanted in zip(got, expected, strict=True):
        assert {key: line[key] for key in wanted} == pytest.approx(wanted, abs=1e-3)


def test_the_rest_of_the_wrapper(run, package, export):
    def change(project):
        project["onCollision"] = {"wall": "flicker", "ground": "flicker"}
        with_an_item(project)
        with_own_keys(project)
        project["actions"][0]["frames"][1].update(
            events=[{"name": "footstep", "anchor": "hand", "text": "soft", "number": 2.5}],
            poses=[{"facing": 0, "anchors": [{"name": "hand", "at": [5, -9]}],
                    "boxes": [{"name": "fist", "kind": "hit", "at": [1, -6], "size": [3, 4], "damage": 7}]}])

    run("node", HERE / "wrapper.test.js", package, export("runtime", "--premultiplied", change=change) / "hero.pchar")


def test_the_wrapper_has_palettes(cli, run, package, tmp_path):
    cli("export", dyed.write(tmp_path / "art"), "-o", tmp_path, "--palettes", "tables")
    run("node", HERE / "palettes.test.js", package, tmp_path / "hero.pchar")


def test_webassembly_gives_the_native_hash(top, cli, run, tmp_path):
    cli("export", top / "tests/fixtures/runtime/scenario.pantin", "-o", tmp_path)
    sources = ["-O2", "-ffp-contract=off", "-DPANTIN_NO_WORLD", "-I", top / "core/runtime/include", "-lm",
               *(top / "core/runtime").glob("*.c"), *(top / "tests/runtime/scenario").glob("*.c")]
    run("cc", *sources, "-lm", "-o", tmp_path / "native")
    run("clang", "--target=wasm32-wasi", *sources, "-o", tmp_path / "scenario.wasm")
    native = run(tmp_path / "native", tmp_path / "scenario.pchar")
    assert len(native.strip()) == 16
    assert run("node", HERE / "wasi.js", tmp_path / "scenario.wasm", tmp_path / "scenario.pchar") == native


def test_bodies_and_hits_in_the_wrapper(top, cli, run, package, tmp_path):
    cli("export", top / "tests/fixtures/runtime/hero.pantin", "-o", tmp_path)
    run("node", HERE / "body.test.js", package, tmp_path / "hero.pchar")
