"""Fixtures for the tests that drive the built programs. PANTIN_BUILD names the build folder."""

import os
import resource
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).resolve().parent.parent

# These take longest, so they start first and no worker is left with one at the end.
FIRST = ["test_monkey.py", "test_embedding.py", "test_journey.py", "test_import_real_art.py"]
# The tests of each of these share something that is slow to build, so one worker takes them all.
TOGETHER = ["test_embedding.py", "test_journey.py"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: (FIRST.index(item.path.name) if item.path.name in FIRST else len(FIRST),
                                 item.path.parent.name != "ui"))
    for item in items:
        if item.path.name in TOGETHER:
            item.add_marker(pytest.mark.xdist_group(item.path.name))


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


@pytest.fixture(scope="session")
def capped(cli, build):
    """Gives a `cli` with a minute of CPU and so many MiB, and at most `largest` in one block."""

    def with_caps(mebibytes, largest=None):
        # The address sanitizer cannot run under a cap on addresses, so it is given caps of its own.
        sanitized = b"__asan_init" in (build / "app/pantin-cli").read_bytes()
        options = f"allocator_may_return_null=1:quarantine_size_mb=16:hard_rss_limit_mb={mebibytes}:max_allocation_size_mb={largest or mebibytes}"

        def limit():
            resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
            if not sanitized:
                resource.setrlimit(resource.RLIMIT_AS, ((largest or mebibytes) << 20,) * 2)

        env = {**os.environ, "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":" + options}
        return lambda *arguments, **more: cli(*arguments, env=env, preexec_fn=limit, **more)

    return with_caps
