"""Random use never crashes the editor, leaks, or writes a file that cannot be opened again. For another or a longer run:

    PANTIN_MONKEY_SEED=7 PANTIN_MONKEY_STEPS=10000 /usr/bin/python3 -m pytest tests/ui/test_monkey.py
"""

import os
import subprocess

from monkey import FILE_COMMANDS, Monkey, chooser_portal, prepare

SEED = int(os.environ.get("PANTIN_MONKEY_SEED", 1))
STEPS = int(os.environ.get("PANTIN_MONKEY_STEPS", 300))


def test_random_use_leaves_files_that_reopen(desktop, open_editor, build, cli, tmp_path):
    folder = tmp_path / "work"
    environment = prepare(folder)
    with chooser_portal(desktop, folder, SEED):
        monkey = Monkey(lambda project: open_editor(project, environment=environment, folder=folder,
                                                    toolkit_leaks=["file chooser", "paste"]), folder, SEED)
        monkey.run(STEPS)
        monkey.stop()
    if STEPS >= 2000:
        assert all(monkey.done[name] for name in FILE_COMMANDS if name != "restore-draft"), monkey.done

    for export in folder.rglob("*.pchar"):
        cli("check", export)
    # Saving always works, so a project may have problems; but it must get as far as being checked for them.
    for project in [*folder.glob("*/*.pantin"), *tmp_path.glob("home/state/pantin/drafts/*/draft.pantin")]:
        check = subprocess.run([build / "app/pantin-cli", "check", project], capture_output=True, encoding="utf-8")
        assert check.returncode in (0, 1) and all(": error: " in line for line in check.stderr.splitlines()), check.stderr
