"""Fixtures for the second suite, which only tests/engines/run collects."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "export"))

import lopsided

RUNNING = bool(os.environ.get("PANTIN_ENGINES"))
collect_ignore_glob = ["node_modules"] if RUNNING else ["*"]


@pytest.fixture(scope="session")
def run():
    """Runs a program that must succeed, and gives its output."""

    def run(*command, timeout=600, **options):
        result = subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", timeout=timeout, **options)
        assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
        return result.stdout

    return run


@pytest.fixture
def export(cli, tmp_path):
    """Exports the lopsided character, and gives the folder."""

    def export(format, *options, stem="hero", change=None):
        cli("export", lopsided.write(tmp_path / "art", stem, change), "-o", tmp_path / "out", "--format", format, *options)
        return tmp_path / "out"

    return export


@pytest.fixture(scope="session")
def library(top, run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    run("meson", "setup", folder, top, "-Dauto_features=disabled", "-Doptimization=0")
    run("ninja", "-C", folder)
    return folder / "core/runtime/libpantin.so.1"


@pytest.fixture(scope="session")
def installed(build, run, tmp_path_factory):
    """The `share` folder of a tree in which the bindings are installed."""
    root = tmp_path_factory.mktemp("installed")
    run("meson", "install", "-C", build, "--no-rebuild", "--tags", "bindings", "--destdir", root)
    return next(root.rglob("share"))


@pytest.fixture(scope="session")
def package(run, installed, tmp_path_factory):
    """The npm package, as a game gets it from there."""
    game = tmp_path_factory.mktemp("game")
    run("npm", "init", "-y", cwd=game)
    run("npm", "install", "--offline", "--no-audit", "--install-links", installed / "pantin/npm", cwd=game)
    return game / "node_modules/pantin"


@pytest.fixture(scope="session")
def lua(installed, library):
    """The environment in which LuaJIT finds the installed module."""
    return os.environ | {"LUA_PATH": f"{installed}/lua/5.1/?.lua", "PANTIN_LIBRARY": str(library)}


@pytest.fixture(scope="session")
def dotnet(top, run, tmp_path_factory):
    """Makes the NuGet package. Gives a folder in which it is the only one to be had, and the environment to build there."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "pantin-dotnet"
    sdk = cache / "lib/dotnet"
    if not sdk.is_dir() and shutil.which("micromamba"):
        run("micromamba", "create", "-y", "-q", "-p", cache, "-c", "conda-forge", "dotnet-sdk=8")
    if not sdk.is_dir():
        if not shutil.which("dotnet"):
            pytest.skip("C# needs the .NET 8 SDK, which Debian lacks: install it, or micromamba to have it fetched")
        sdk = Path(shutil.which("dotnet")).resolve().parent
    folder = tmp_path_factory.mktemp("dotnet")
    (folder / "nuget.config").write_text('<configuration><packageSources><clear/><add key="here" value="nuget"/></packageSources></configuration>')
    switches = ("CLI_TELEMETRY_OPTOUT NOLOGO SYSTEM_GLOBALIZATION_INVARIANT CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE "
                "SKIP_WORKLOAD_INTEGRITY_CHECK CLI_DO_NOT_USE_MSBUILD_SERVER")
    env = os.environ | {f"DOTNET_{name}": "true" for name in switches.split()} | {
        "PATH": f"{sdk}:{os.environ['PATH']}", "DOTNET_ROOT": str(sdk), "DOTNET_CLI_HOME": str(folder), "UseSharedCompilation": "false",
        "NUGET_PACKAGES": str(folder / "cache"), "MSBUILDDISABLENODEREUSE": "1", "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false"}
    run(top / "data/csharp/pack", folder / "nuget", env=env)
    return folder, env


@pytest.fixture(scope="session")
def csharp(run, dotnet):
    """Runs the program in csharp/, which is built against the package."""
    folder, env = dotnet
    run("dotnet", "build", shutil.copytree(HERE / "csharp", folder / "checks"), "-c", "Release", "-o", folder / "built", env=env)
    return lambda *arguments: run("dotnet", folder / "built/Checks.dll", *arguments, env=env)


def pytest_unconfigure(config):
    if RUNNING:
        counts = config.pluginmanager.get_plugin("terminalreporter").stats
        passed, failed, errors = (len(counts.get(kind, [])) for kind in ("passed", "failed", "error"))
        print(f"{passed} passed, {failed + errors} failed")
