"""Files dragged onto the window from another program."""

import subprocess
from pathlib import Path

from driver import TOP

HINT = "Drop to import art or open a project"


def drop(editor, *files):
    desktop = editor.desktop
    with subprocess.Popen(["/usr/bin/python3", Path(__file__).with_name("drag_source.py"), *files],
                          env={**desktop.environment, "GTK_A11Y": "none"}) as source:
        try:
            window = editor.wait(lambda: desktop.search("--name", "^Files$"), "the other program")[0]
            x, y = editor.point(editor.toplevels()[0], 200, 300)
            editor.xdotool("windowactivate", "--sync", window, "mousemove", "--window", window, 20, 20, "mousedown", 1,
                           "sleep", 0.2, "mousemove_relative", 30, 30)
            editor.wait(lambda: editor.xdotool("mousemove", x + 5, y, "sleep", 0.1, "mousemove", x, y)
                        or editor.find_all(HINT), "the window to welcome the drop")
            editor.xdotool("mouseup", 1)
            editor.wait(lambda: not editor.find_all(HINT), "the drop")
        finally:
            editor.xdotool("mouseup", 1)
            source.terminate()


def test_dropped_art_is_imported_and_a_dropped_project_is_opened(open_editor, sample):
    editor = open_editor(toolkit_leaks=["drop"])
    drop(editor, *(TOP / "data/samples/tutorial" / name for name in ("body.png", "coat.png")))
    editor.find_text("2 layers")
    editor.press("Cancel")
    editor.wait(lambda: len(editor.toplevels()) == 1)
    drop(editor, sample("fighter"))
    editor.wait(lambda: editor.title().startswith("fighter.pantin"))
