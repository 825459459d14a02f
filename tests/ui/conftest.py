"""Fixtures for the tests that drive the editor's window."""

import contextlib
import shutil

import pytest

from driver import TOP, Desktop, Editor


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
