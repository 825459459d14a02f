"""Fixtures for the tests that drive the editor's window."""

import contextlib
import shutil
import warnings
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol

from driver import TOP, Desktop, Editor


def pytest_runtest_protocol(item, nextitem):
    """X input can be lost while a window is coming up, so a window test that only ran out of patience gets a second try,
    with a warning. A wrong value, a crash or a sanitizer's report never does."""
    if item.path.parent != Path(__file__).parent:
        return None
    item.ihook.pytest_runtest_logstart(nodeid=item.nodeid, location=item.location)
    reports = runtestprotocol(item, nextitem=nextitem, log=False)
    failures = [report.longreprtext for report in reports if report.failed]
    if failures and all("AssertionError: gave up waiting" in failure for failure in failures):
        warnings.warn(f"{item.nodeid} timed out, and was tried again after:\n{failures[0]}")
        reports = runtestprotocol(item, nextitem=nextitem, log=False)
    for report in reports:
        item.ihook.pytest_runtest_logreport(report=report)
    item.ihook.pytest_runtest_logfinish(nodeid=item.nodeid, location=item.location)
    return True


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as running:
        yield running


@pytest.fixture
def open_editor(desktop, build, tmp_path):
    """Starts the editor: open_editor(project, settings={...}). Runs in one test share drafts and recent files."""
    with contextlib.ExitStack() as stack:
        yield lambda *files, **options: stack.enter_context(
            Editor(desktop, build, *files, **{"home": tmp_path / "home", **options}))


@pytest.fixture
def sample(tmp_path):
    """Copies a sample with its art, and gives the path of its project: sample("fighter")."""
    return lambda name: shutil.copytree(TOP / "data/samples" / name, tmp_path / name) / f"{name}.pantin"
