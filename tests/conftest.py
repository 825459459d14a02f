"""Fixtures for the tests that drive the built programs. PANTIN_BUILD names the build folder."""

import os
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def top():
    return TOP


@pytest.fixture(scope="session")
def build():
    return (TOP / os.environ.get("PANTIN_BUILD", "build/test")).resolve()


@pytest.fixture(scope="session")
def shared():
    folder = TOP.parent / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is not there")
    return folder


@pytest.fixture(scope="session")
def cli(build):
    """Runs pantin-cli and checks its exit status: cli("check", path, status=1).stderr"""

    def run(*arguments, status=0, **options):
        command = [build / "app/pantin-cli", *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
        assert result.returncode == status, result.stdout[-2000:] + result.stderr[-4000:]
        return result

    return run
