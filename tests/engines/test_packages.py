"""The Debian packages, built from a clone of the last commit and used once that clone is gone.

They are unpacked into a folder of the test's own, so that the machine is left as it was.
"""

import os
import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def packages(top, run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    run("git", "clone", "--quiet", top.as_uri(), folder / "clone")
    run(folder / "clone/data/desktop/build-packages", folder, timeout=3000)
    shutil.rmtree(folder / "clone")
    return {path.name.split("_")[0]: path for path in folder.glob("*.deb")}


@pytest.fixture(scope="module")
def usr(run, packages, tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    for package in packages.values():
        run("dpkg-deb", "--extract", package, root)
    return root / "usr"


def test_the_three_packages_would_install(run, packages):
    assert set(packages) == {"pantin", "libpantin1", "libpantin-dev"}
    run("apt-get", "--simulate", "install", *packages.values())
    assert "gtk" in run("dpkg-deb", "--field", packages["pantin"], "Depends")
    assert "," not in run("dpkg-deb", "--field", packages["libpantin1"], "Depends")


@pytest.mark.parametrize("pattern", [
    "applications/*.desktop", "metainfo/*.xml", "mime/packages/*.xml", "icons/hicolor/scalable/apps/*.svg",
    "glib-2.0/schemas/*.gschema.xml", "man/man1/pantin-cli.1.gz", "bash-completion/completions/pantin-cli",
    "pantin/npm/pantin.wasm", "lua/5.1/pantin.lua"])
def test_the_desktop_files_are_there(usr, pattern):
    assert list((usr / "share").glob(pattern))


def test_the_packaged_editor_opens_a_sample_and_exports_it(top, run, usr, tmp_path):
    [sample] = usr.glob("share/pantin/samples/*/fighter.pantin")
    run("glib-compile-schemas", usr / "share/glib-2.0/schemas")  # which a trigger does on a real install
    run(top / "tests/support/with-display", Path(__file__).with_name("open-and-export"), usr / "bin/pantin", sample,
        tmp_path / "editor")
    run(usr / "bin/pantin-cli", "export", sample, "-o", tmp_path / "cli")
    assert (tmp_path / "editor/fighter.pchar").read_bytes() == (tmp_path / "cli/fighter.pchar").read_bytes()
    run(usr / "bin/pantin-cli", "export", sample, "-o", tmp_path / "web", "--format", "web")


def test_a_game_builds_against_the_development_files(top, run, usr, tmp_path):
    [pc] = usr.glob("lib/*/pkgconfig/pantin.pc")
    flags = run("pkg-config", "--cflags", "--libs", pc, env=os.environ | {"PKG_CONFIG_SYSROOT_DIR": str(usr.parent)})
    run("cc", top / "tests/runtime/scenario/scenario.c", *flags.split(), "-o", tmp_path / "game")
    run(usr / "bin/pantin-cli", "export", top / "tests/fixtures/runtime/scenario.pantin", "-o", tmp_path)
    assert run(tmp_path / "game", tmp_path / "scenario.pchar", env={"LD_LIBRARY_PATH": str(pc.parent.parent)})
