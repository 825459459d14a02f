"""Random use never crashes the editor, and never makes a project that cannot be opened again."""

from monkey import Monkey


def test_random_actions_leave_a_project_that_reopens(open_editor, sample):
    path = sample("fighter")
    editor = open_editor(path, leaks=False)  # a stray click can open a file chooser
    editor.activate("play")
    Monkey(editor, seed=1).run(2000)
    saved = editor.saved(path)
    if not editor.state("play"):  # close in mid-playback
        editor.activate("play")
    editor.close()

    editor = open_editor(path)
    assert editor.saved(path) == saved
