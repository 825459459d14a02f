"""Fixtures for the second suite, which only tests/engines/run collects."""

import os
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


def pytest_unconfigure(config):
    if RUNNING:
        counts = config.pluginmanager.get_plugin("terminalreporter").stats
        passed, failed, errors = (len(counts.get(kind, [])) for kind in ("passed", "failed", "error"))
        print(f"{passed} passed, {failed + errors} failed")
