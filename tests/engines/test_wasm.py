"""The WebAssembly build, through the installed package."""

import json
import shutil
from pathlib import Path

import dyed
from engine_art import with_an_idle, with_an_item, with_own_keys

HERE = Path(__file__).resolve().parent
TSC = HERE / "node_modules/.bin/tsc"


def test_the_types_check_and_the_package_declares_them(top, run, package, tmp_path):
    run(TSC, "-p", top / "data/web", "--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", tmp_path)
    declared = {path.name: path.read_text() for path in (package / "types").iterdir()}
    assert declared == {f"{path.stem}.d.ts": (tmp_path / f"{path.stem}.d.ts").read_text() for path in package.glob("*.js")}, \
        "run `npm run types` in data/web"


def test_the_checkout_packs_the_files_that_are_installed(top, run, package, tmp_path):
    copy = shutil.copytree(top / "data/web", tmp_path / "web")
    for name in ("pantin.wasm", "LICENSE"):
        shutil.copy(package / name, copy)
    (copy / "build-wasm").unlink()
    [packed] = json.loads(run("npm", "pack", "--offline", "--dry-run", "--json", cwd=copy))
    assert {file["path"] for file in packed["files"]} == {str(path.relative_to(package)) for path in package.rglob("*") if path.is_file()}


def test_crowds_and_worlds(run, package, export):
    run("node", HERE / "world.test.js", package, export("runtime", change=with_an_idle) / "hero.pchar")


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
