"""Works the real window at random. The same seed makes the same choices, though the clock can still change what they
meet. For a long run:

    /usr/bin/python3 tests/ui/monkey.py build/test SEED STEPS
"""

import random
import shutil
import sys
import tempfile
from pathlib import Path

from gi.repository import GLib

from driver import TOP, Desktop, Editor

# These leave the window, or write outside the monkey's folder. Clicks and keys can still open their dialogs.
AVOIDED = {"open", "open-file", "open-copy", "import", "import-files", "save-as", "save-to", "export", "export-to",
           "export-again", "relink", "relink-to", "new", "help", "about", "shortcuts", "preferences"}
FILE_WORDS = ("open", "save", "export", "import", "choose", "load", "file")
KEYS = """Return Left Right Up Down Home End Prior Next Delete bracketleft bracketright ctrl+Left ctrl+shift+Up alt+n alt+b
          alt+c F2 F3 1 4 ctrl+0 ctrl+h ctrl+z ctrl+z ctrl+y ctrl+a ctrl+c ctrl+v ctrl+x shift+Right v a b h m j f g r x
          period comma Escape Escape""".split()
WORDS = ["idle", "walk", "jump", "event", "hit", "", "<b>é & \"q\"", "pose", "moves", "wardrobe", "stage", "*"]
NUMBERS = [0, 1, -1, 2, 7, 0.5, 90, 360, -1000, 1e6]


class Monkey:
    def __init__(self, editor, seed):
        self.editor = editor
        self.random = random.Random(seed)
        self.history = []
        self.actions = {name: kind for name, (_, kind, _) in sorted(editor.actions().items())
                        if name not in AVOIDED and not any(word in name.split("-") for word in FILE_WORDS)}
        self.window = editor.x_window(editor.title())
        self.controls = []

    def argument(self, kind):
        if kind.startswith("("):
            return tuple(self.argument(part) for part in kind[1:-1])
        choices = {"s": WORDS, "d": NUMBERS, "b": [False, True], "i": [-1, 0, 1, 2, 5, 100]}.get(kind, [0, 1, 2, 5, 100])
        return self.random.choice(choices)

    def activate(self):
        name = self.random.choice(list(self.actions))
        kind = self.actions[name]
        parameter = GLib.Variant(kind, self.argument(kind)) if kind else None
        self.history.append(f"activate {name} {parameter}")
        self.editor.activate(name, parameter)

    def step_history(self):
        name = self.random.choice(["undo", "undo", "undo", "redo"])
        self.history.append(name)
        self.editor.activate(name)

    def press_key(self):
        keys = self.random.choices(KEYS, k=3)
        self.history.append(f"key {keys}")
        self.editor.key(*keys)

    def drag(self):
        x, y = self.random.randrange(10, 1270), self.random.randrange(60, 710)
        reach = self.random.choice([0, 0, 15, 120])
        end = [min(max(start + self.random.randint(-reach, reach), 60), limit) for start, limit in ((x, 1270), (y, 710))]
        button = self.random.choice([1, 1, 1, 1, 2, 3, 4, 5])
        self.history.append(f"button {button} from {x},{y} to {end}")
        self.editor.xdotool("mousemove", "--window", self.window, x, y, "mousedown", button,
                            "mousemove", "--window", self.window, *(end if reach else (x, y)), "mouseup", button)

    def set_number(self):
        if not self.controls:
            return
        control, value = self.random.choice(self.controls), self.random.choice(NUMBERS)
        self.history.append(f"set {control} {value}")
        try:
            control.value = value
        except GLib.Error:
            pass  # it has gone since the last look

    def change_view(self):
        view = self.random.choice(["pose", "pose", "moves", "wardrobe", "stage"])
        self.history.append(f"view {view}")
        self.editor.key("Escape", "Escape")
        self.editor.activate("view", view)
        self.controls = self.editor.find_all(role="spin button")

    def run(self, steps):
        moves = [self.activate, self.step_history, self.press_key, self.drag, self.set_number]
        try:
            for step in range(steps):
                if step % 100 == 0:
                    self.change_view()
                self.random.choices(moves, [55, 20, 5, 8, 12])[0]()
                self.editor.check_alive()
        except Exception:
            print("\n".join(self.history[-25:]))
            raise


def main(build, seed, steps):
    name = ["fighter", "adventurer", "guard"][seed % 3]
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        project = shutil.copytree(TOP / "data/samples" / name, Path(folder) / name) / f"{name}.pantin"
        with Editor(desktop, build, project, leaks=False) as editor:
            Monkey(editor, seed).run(steps)
    print(f"Seed {seed}: {steps} steps with no fault")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
