"""Works the real editor at random, on copies of the samples. The same seed makes the same choices, though the clock can
still change what they meet."""

import collections
import contextlib
import random
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from gi.repository import GLib

from desktop import PATIENCE, call
from driver import APPLICATION, OBJECT, TOP

SAMPLES = ["fighter", "adventurer", "guard"]
MOST_WINDOWS = 2
KEYS = """Return Left Right Up Down Home End Prior Next Delete bracketleft bracketright ctrl+Left ctrl+shift+Up alt+n alt+b
          alt+c F2 F3 1 4 ctrl+0 ctrl+h ctrl+z ctrl+z ctrl+y ctrl+a ctrl+c ctrl+v ctrl+x shift+Right v w a b h m j f g r
          x period comma Escape Escape""".split()
ANSWERS = ["Escape", "Return", "Return", "ctrl+Return", "alt+d", "alt+s", "alt+o"]
WORDS = ["idle", "walk", "jump", "event", "hit", "", "<b>é & \"q\"", "pose", "moves", "wardrobe", "stage", "scene", "crowd",
         "missing-art", "credits", "part", "cast", "graph", "body", "input", "frame-data", "*"]
NUMBERS = [0, 1, -1, 2, 7, 0.5, 90, 360, -1000, 1e6]
# The actions that take a path, and the files to choose from. A name with no * need not exist.
PATHS = {
    "open-file": ["*/*.pantin", "*/*.pantin-scene"], "open-copy": ["*/*.pantin"], "save-to": ["saved/0.pantin", "saved/1.pantin"],
    "import-files": ["fighter/*.png", "tutorial/*.png"], "export-to": ["exports"], "relink-to": ["fighter/*.png"],
    "choose-picture-from": ["fighter/*.png"], "scene-sample": ["scenes/*"], "scene-save-to": ["saved/0.pantin-scene"],
    "add-palette-from-files": ["fighter/*.png"], "add-palette-from-picture": ["fighter/*.png"],
    "export-frame-data-to": ["saved/0.csv"], "save-recording-to": ["saved/0.script"], "open-recording-from": ["saved/0.script"]}
FILE_COMMANDS = ["save", "save", "save-as", "save-to", "reload", "keep-mine", "new", "app.new-window", "open", "open-file",
                 "open-copy", "import", "import-files", "export", "export-again", "export-to", "restore-draft",
                 "new-member", "import-folder", "import-library"]


def prepare(folder):
    """Fills the folder, and gives the environment that keeps an editor inside it."""
    for name in [*SAMPLES, "scenes", "tutorial"]:
        shutil.copytree(TOP / "data/samples" / name, folder / name)
    (folder / "adventurer/adventurer.pantin").rename(folder / "adventurer/base.pantin")
    (folder / "adventurer/adventurer.pantin").write_text('{"format": "pantin", "version": 2, "extends": "base.pantin"}')
    for name in ["saved", "exports", "data/applications"]:
        (folder / name).mkdir(parents=True)
    # A stray click on a link must not start a browser.
    kinds = ["x-scheme-handler/http", "x-scheme-handler/https", "x-scheme-handler/file"]
    (folder / "data/applications/nothing.desktop").write_text("[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
    (folder / "data/applications/mimeapps.list").write_text(
        "[Default Applications]\n" + "".join(f"{kind}=nothing.desktop\n" for kind in kinds))
    return {"HOME": str(folder), "XDG_DATA_HOME": str(folder / "data"), "GDK_DEBUG": "portals,gl-disable"}


@contextlib.contextmanager
def chooser_portal(desktop, folder, seed):
    command = [sys.executable, Path(__file__).with_name("chooser_portal.py"), folder, str(seed)]
    with subprocess.Popen(command, env=desktop.environment, stdout=subprocess.PIPE) as portal:
        try:
            assert portal.stdout.readline() == b"ready\n"
            yield
        finally:
            portal.terminate()


class Monkey:
    """`start_editor(project)` is called at first, and again whenever the monkey has closed the last window."""

    def __init__(self, start_editor, folder, seed):
        self.start_editor, self.folder = start_editor, folder
        self.random = random.Random(seed)
        self.history = []
        self.done = collections.Counter()
        self.start()
        self.actions = {name: kind for name, (_, kind, _) in sorted(self.editor.actions().items())}
        self.edits = [name for name in self.actions if name not in FILE_COMMANDS]

    def start(self):
        name = self.random.choice(SAMPLES)
        self.editor = self.start_editor(self.folder / name / f"{name}.pantin")
        self.controls = []

    def stop(self, by_itself=False):
        if by_itself:
            self.editor.wait_for_exit()
        self.editor.close()

    def windows(self):
        tree = call(self.editor.desktop.session, APPLICATION, f"{OBJECT}/window", "org.freedesktop.DBus.Introspectable", "Introspect")
        return sorted(int(number) for number in re.findall(r'<node name="(\d+)"', tree))

    def await_windows(self):
        """Empty once the editor has ended. Until then, a window may still be on its way."""
        deadline = time.monotonic() + PATIENCE
        while self.editor.process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(GLib.Error):
                if windows := self.windows():
                    return windows
            time.sleep(0.05)
        return []

    def argument(self, name, kind):
        if name in PATHS:
            pattern = self.random.choice(PATHS[name])
            path = str(self.random.choice(sorted(self.folder.glob(pattern))) if "*" in pattern else self.folder / pattern)
            return [path] if kind == "as" else path
        if kind.startswith("("):
            return tuple(self.argument(name, part) for part in kind[1:-1])
        choices = {"s": WORDS, "d": NUMBERS, "b": [False, True], "i": [-1, 0, 1, 2, 5, 100]}.get(kind, [0, 1, 2, 5, 100])
        return self.random.choice(choices)

    def activate(self, name):
        kind = self.actions.get(name)
        parameter = GLib.Variant(kind, self.argument(name, kind)) if kind else None
        self.history.append(f"activate {name} {parameter}")
        self.done[name] += 1
        self.editor.actions_call(name, "Activate", "sava{sv}", name.removeprefix("app."), [] if parameter is None else [parameter], {})

    def key(self, *keys):
        self.history.append(f"key {keys}")
        self.editor.key(*keys)

    # Moves

    def edit(self):
        self.activate(self.random.choice(self.edits))

    def step_history(self):
        self.activate(self.random.choice(["undo", "undo", "undo", "redo"]))

    def press_keys(self):
        self.key(*self.random.choices(KEYS, k=3))

    def answer(self):
        self.key(self.random.choice(ANSWERS))

    def drag(self):
        x, y = self.random.randrange(10, 1270), self.random.randrange(60, 710)
        reach = self.random.choice([0, 0, 15, 120])
        end = [min(max(start + self.random.randint(-reach, reach), 60), limit) for start, limit in ((x, 1270), (y, 710))]
        button = self.random.choice([1, 1, 1, 1, 2, 3, 4, 5])
        self.history.append(f"button {button} from {x},{y} to {end}")
        self.editor.desktop.run("xdotool", "getactivewindow", "mousemove", "--window", "%1", x, y, "mousedown", button,
                                "mousemove", "--window", "%1", *(end if reach else (x, y)), "mouseup", button, check=False)

    def set_number(self):
        if not self.controls:
            return
        control, value = self.random.choice(self.controls), self.random.choice(NUMBERS)
        self.history.append(f"set {control} {value}")
        with contextlib.suppress(GLib.Error):  # it has gone since the last look
            control.value = value

    def use_file(self):
        """Takes the least tried command, so that a short run meets them all."""
        self.random.shuffle(commands := list(FILE_COMMANDS))
        self.activate(next(name for name in sorted(commands, key=self.done.__getitem__) if self.editor.enabled(name)))

    def replace_file(self):
        """As another program would: a project goes back to what it was, or a sheet is saved again."""
        original = self.random.choice(sorted((TOP / "data/samples" / self.random.choice(SAMPLES)).glob(
            self.random.choice(["*.pantin", "*.png"]))))
        self.history.append(f"replace {original.name}")
        shutil.copyfile(original, self.folder / original.parent.name / original.name)

    def interrupt_playback(self):
        if not self.editor.state("play"):
            self.activate("play")
        self.activate(self.random.choice(["undo", "delete-action", "delete-frames", "delete-layer"]))

    def close_in_playback(self):
        if not self.editor.state("play"):
            self.activate("play")
        self.key("Escape", "ctrl+w")
        if self.editor.find_all("Save Changes?"):
            self.key(self.random.choice(["alt+d", "alt+s"]))

    def change_view(self):
        self.key("Escape", "Escape", "Escape")
        if len(self.windows()) > MOST_WINDOWS:
            self.close_in_playback()
            return
        if not self.editor.enabled("view"):
            self.activate("open-copy")
        view = self.random.choice(["pose", "pose", "moves", "wardrobe", "stage"])
        self.history.append(f"view {view}")
        self.editor.activate("view", view)
        self.controls = self.editor.find_all(role="spin button")

    def step(self, move):
        try:
            self.editor.window = self.windows()[-1]
            move()
        except (GLib.Error, IndexError, AssertionError):
            # A window may close under any call. With none left the editor must end, and cleanly.
            windows = self.await_windows()
            if self.editor.window in windows:
                raise
            if windows:
                return
            self.history.append("start again")
            self.stop(by_itself=True)
            self.start()

    def run(self, steps):
        moves = {self.edit: 46, self.step_history: 18, self.press_keys: 5, self.answer: 4, self.drag: 8, self.set_number: 12,
                 self.use_file: 4, self.replace_file: 1, self.interrupt_playback: 3}
        try:
            for step in range(steps):
                self.step(self.close_in_playback if step % 300 == 299 else self.change_view if step % 50 == 0
                          else self.random.choices(list(moves), moves.values())[0])
        except BaseException:
            print("\n".join(self.history[-25:]))
            raise
