"""The folders of app, core and ui, as their includes tie them together."""

import graphlib
import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest

MOST_FILES = 44
MOST_IN = {"core/runtime": 60}  # flat, since games compile it by glob


@pytest.fixture(scope="module")
def files(top):
    return [path.relative_to(top) for folder in ("app", "core", "ui") for path in (top / folder).rglob("*") if path.is_file()]


@pytest.fixture(scope="module")
def uses(top, files):
    """For each folder, the other folders whose headers it includes."""
    found = defaultdict(set)
    for path in files:
        if path.suffix in (".c", ".h"):
            headers = re.findall(r'#include "((?:app|core|ui)/.+/.+)"', (top / path).read_text())
            found[str(path.parent)] |= {str(Path(header).parent) for header in headers} - {str(path.parent)}
    return dict(found)


def reached(uses, folder):
    found, waiting = set(), [folder]
    while waiting:
        fresh = uses.get(waiting.pop(), set()) - found
        found |= fresh
        waiting += fresh
    return found


def test_no_folder_is_in_a_cycle(uses):
    order = list(graphlib.TopologicalSorter(uses).static_order())
    assert order.index("core/node") < order.index("core/workspace") < order.index("ui/window") < order.index("app/editor")


def test_core_knows_nothing_of_the_window(uses):
    assert {other.split("/")[0] for folder in uses if folder.startswith("core/") for other in uses[folder]} == {"core"}


def test_export_does_not_depend_on_import(uses):
    assert "core/character" in reached(uses, "core/export")
    assert "core/import" not in reached(uses, "core/export")


def test_an_edit_reaches_the_screen_without_import(uses):
    assert "core/import" not in reached(uses, "core/workspace") | reached(uses, "ui/canvas")


def test_only_core_task_starts_background_work(top, files):
    starts = re.compile(r"\b(GTask|g_task_\w+|g_thread_(try_)?new|g_thread_pool_\w+|pthread_create|thrd_create)\b")
    assert {str(path.parent) for path in files if path.suffix in (".c", ".h") and starts.search((top / path).read_text())} == {"core/task"}


def test_no_folder_is_crowded(files):
    assert {str(folder): count for folder, count in Counter(path.parent for path in files).items() if count > MOST_IN.get(str(folder), MOST_FILES)} == {}


def test_each_c_test_lies_in_the_folder_of_its_subject(top):
    folders = {path.parent.relative_to(top / "tests") for path in (top / "tests").rglob("test-*.c")}
    assert {str(folder) for folder in folders if not (top / "core" / folder).is_dir()} == set()


def test_no_label_breaks_a_word_with_a_hyphen(top, files):
    for path in files:
        text = (top / path).read_text() if path.suffix in (".c", ".ui") else ""
        assert len(re.findall(r"WRAP_WORD_CHAR|>word-char<", text)) <= len(re.findall(r"no_hyphens|insert-hyphens", text)), path
