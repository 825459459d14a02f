"""Drives the real editor as an artist or a screen reader would.

In a test, ask for the `open_editor` fixture. From a script, with this folder on sys.path:

    with Desktop() as desktop, Editor(desktop, "build/dev", "hero.pantin") as editor:
        editor.set_value("Frame duration", 80)
        editor.key("ctrl+z")
        editor.wait(lambda: editor.find("Frame duration").value == 100)
        editor.screenshot("hero.png")

Mouse and key events arrive a moment after the call returns, so wait for what they should cause.
With PANTIN_GDB=1 in the environment, a crash prints its stack; with ASAN_OPTIONS=fast_unwind_on_malloc=0, so does a leak.
"""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from gi.repository import GLib

from desktop import PATIENCE, TOP, Desktop, Widget, call

__all__ = ["Desktop", "Editor", "TOP"]

APPLICATION = "io.github.pantin.Pantin"
OBJECT = "/io/github/pantin/Pantin"
BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
ROOT = "/org/a11y/atspi/accessible/root"
# At start-up GLib abandons its first table of quarks, gtk_init two blocks of a media back end, and Mesa one.
# A suppression for them would need slow unwinding, which makes every test four times as long.
LIBRARY_LEAKS = 4
SIGNATURES = {bool: "b", int: "i", float: "d", str: "s", list: "as"}


class Editor:
    """One run of the editor. Any warning, critical or sanitizer report fails the test.

    home: the folder for its drafts and recent files; give two runs the same one to restart it
    settings: GSettings values, such as {"colour-scheme": "dark"}
    leaks: False for a run that opens a file chooser, which leaks inside GTK
    program: another executable than the build's, such as an installed one
    folder: its working folder
    """

    def __init__(self, desktop, build, *files, size=(1280, 720), settings=None, home=None, environment=None,
                 leaks=True, program=None, preexec_fn=None, folder=None):
        self.desktop = desktop
        self.scratch = Path(tempfile.mkdtemp(prefix="pantin-editor-"))
        self.home = Path(home or self.scratch)
        self.window = 1  # which window's actions are meant
        self.library_leaks = LIBRARY_LEAKS
        self.owner = None
        self.last_seen = []
        self.write_settings({"window-size": size, **(settings or {})})
        self.log_path = self.scratch / "log"
        variables = {
            **desktop.environment,
            "XDG_CONFIG_HOME": str(self.home / "config"), "XDG_STATE_HOME": str(self.home / "state"),
            "GSETTINGS_BACKEND": "keyfile", "G_DEBUG": "fatal-criticals", "G_SLICE": "always-malloc",
            "LC_ALL": "C.UTF-8", "GTK_MEDIA": "none",
            "ASAN_OPTIONS": f"detect_leaks={int(leaks)}:handle_abort=1:handle_sigtrap=1:{os.environ.get('ASAN_OPTIONS', '')}",
            "LSAN_OPTIONS": f"suppressions={Path(__file__).with_name('leaks.supp')}:print_suppressions=0",
            "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
            **(environment or {})}
        with self.log_path.open("wb") as log:
            self.process = subprocess.Popen([program or TOP / build / "app/pantin", *map(str, files)], env=variables,
                                            stdout=log, stderr=log, preexec_fn=preexec_fn, cwd=folder)
            if os.environ.get("PANTIN_GDB"):
                steps = ["handle SIGTERM nostop", "set print thread-events off", "continue", "bt 40", "kill"]
                subprocess.Popen(["gdb", "-batch", "-p", str(self.process.pid), *(f"-ex={step}" for step in steps)])
        try:
            self.wait(self.find_owner, "the editor to start")
            self.wait(lambda: self.x_window(self.title()), "its window")
            if files and str(files[0]).endswith(".pantin") and Path(files[0]).exists():
                self.wait(lambda: self.enabled("save") or len(self.toplevels()) > 1, "the project to open")
        except BaseException:
            self.kill()
            raise

    def write_settings(self, settings):
        files = {
            "glib-2.0/settings/keyfile":
                "[io/github/pantin/Pantin]\n" + "".join(
                    f"{key}={json.dumps(value) if isinstance(value, bool) else repr(value)}\n" for key, value in settings.items()),
            "gtk-4.0/settings.ini": "[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n"}
        for name, text in files.items():
            path = self.home / "config" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

    def find_owner(self):
        bus = self.desktop.accessibility
        # GTK must not be asked anything until it has registered.
        for name, _ in Widget(bus, "org.a11y.atspi.Registry", ROOT).call("Accessible", "GetChildren"):
            if call(bus, *BUS, "GetConnectionUnixProcessID", "s", name) == self.process.pid:
                self.owner = name
        return self.owner and self.toplevels()

    # Life

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def check_alive(self):
        assert self.process.poll() is None, f"the editor ended with status {self.process.returncode}\n{self.log[-6000:]}"

    def wait(self, condition, what=None, patience=PATIENCE):
        """Gives the condition's first true result."""
        deadline = time.monotonic() + patience
        while True:
            self.check_alive()
            try:
                if result := condition():
                    return result
            except (GLib.Error, IndexError):
                pass  # the widget went away between two calls, or has not come yet
            assert time.monotonic() < deadline, f"gave up waiting for {what or condition.__code__}\n{self.log[-2000:]}"
            time.sleep(0.03)

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        leaked = re.search(r"SUMMARY: AddressSanitizer: \d+ byte\(s\) leaked in (\d+) allocation", self.log)
        if leaked and int(leaked[1]) <= self.library_leaks:
            status = 0
        assert status == 0, f"the editor ended with status {status}\n{self.log[-30000:]}"
        # GTK miscounts presses when the window manager replays a click on a busy machine; that is not ours to mend.
        warnings = [line for line in self.log.splitlines() if "-WARNING **" in line and "Broken accounting" not in line]
        assert not warnings, "\n".join(warnings[:10])

    def close(self):
        """Ends it as logging out would, and checks that it went cleanly."""
        if not self.scratch.exists():
            return
        try:
            if self.process.poll() is None:
                self.process.terminate()
            self.process.wait(PATIENCE)
            if self.process.returncode != -signal.SIGKILL:
                self.wait_for_exit()
        finally:
            self.kill()
            shutil.rmtree(self.scratch, ignore_errors=True)

    def kill(self):
        self.process.kill()
        self.process.wait()
        while call(self.desktop.session, *BUS, "NameHasOwner", "s", APPLICATION):
            time.sleep(0.01)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    # Actions

    def actions_call(self, name, method, *arguments):
        path = OBJECT if name.startswith("app.") else f"{OBJECT}/window/{self.window}"
        try:
            return call(self.desktop.session, APPLICATION, path, "org.gtk.Actions", method, *arguments)
        except GLib.Error:
            time.sleep(0.2)
            self.check_alive()
            raise

    def activate(self, name, parameter=None):
        """Activates a window action ("undo") or an application's ("app.quit"). The parameter may be a GLib.Variant."""
        if isinstance(parameter, Path):
            parameter = str(parameter)
        if parameter is not None and not isinstance(parameter, GLib.Variant):
            parameter = GLib.Variant(SIGNATURES[type(parameter)], parameter)
        self.describe(name)
        self.actions_call(name, "Activate", "sava{sv}", name.removeprefix("app."), [] if parameter is None else [parameter], {})

    def describe(self, name):
        return self.actions_call(name, "Describe", "s", name.removeprefix("app."))

    def actions(self):
        """Every window action, as name: (enabled, parameter type, [state])."""
        return self.actions_call("", "DescribeAll")

    def enabled(self, name):
        return self.describe(name)[0]

    def state(self, name):
        return self.describe(name)[2][0]

    def saved(self, path):
        """Saves to that path, waits, and gives the file's JSON."""
        path = Path(path)

        def version():
            return path.exists() and (path.stat().st_ino, path.stat().st_mtime_ns)

        def save():
            before = version()
            self.activate("save-to", path)
            self.wait(lambda: version() != before, "the save")
            # The title loses its bullet a moment later, unless an edit came in after the save.
            return any(self.title().startswith(path.name) or time.sleep(0.05) for _ in range(20))

        self.wait(lambda: self.enabled("save-to"), "a project to save")
        self.wait(save, "a save with no edit after it")
        return json.loads(path.read_text())

    # Widgets

    def root(self):
        return Widget(self.desktop.accessibility, self.owner, ROOT)

    def toplevels(self):
        return self.root().read_tree(skip=lambda widget: widget.parent).children

    def title(self):
        return self.toplevels()[0].name

    def widgets(self):
        """Every widget of every window. Views that are not showing have none."""
        self.last_seen = list(self.root().read_tree().walk())
        return self.last_seen

    def still_there(self, name, role):
        """The one control of that name in the last reading, if it is still on show. Reading the tree again is slow."""
        found = [widget for widget in self.last_seen if widget.name == name and role in (None, widget.role)
                 and widget.role not in ("label", "group")]
        try:
            return len(found) == 1 and found[0].is_attached() and self.is_placed(found[0]) and found[0]
        except GLib.Error:
            return None

    def find_all(self, name=None, role=None):
        """Those with that name (or a name that a function accepts) and role, controls before labels."""
        accepts = name if callable(name) else lambda other: name in (None, other)
        found = [widget for widget in self.widgets() if accepts(widget.name) and role in (None, widget.role)]
        return sorted(found, key=lambda widget: widget.role in ("label", "group"))

    def find(self, name, role=None):
        """Waits for a widget, and prefers one that has a place on the screen."""
        if isinstance(name, Widget):
            return name

        def best():
            found = self.find_all(name, role)
            return found and next((widget for widget in found if self.is_placed(widget)), found[0])

        return self.still_there(name, role) or self.wait(best, f"the {role or 'widget'} {name!r}")

    @staticmethod
    def is_placed(widget):
        try:
            return widget.extents[2] > 0
        except GLib.Error:
            return False

    def find_text(self, part):
        """Waits for a widget whose name holds that text, such as a toast, and gives the whole name."""
        return self.wait(lambda: self.find_all(lambda name: part in name), f"the text {part!r}")[0].name

    def press(self, name):
        """Presses a button or menu item without the mouse."""
        def pressable():
            return [widget for widget in self.find_all(name)
                    if "org.a11y.atspi.Action" in widget.call("Accessible", "GetInterfaces")
                    and widget.role != "label" and widget.get("Action", "NActions")
                    and widget.call("Action", "GetName", "i", 0) in ("click", "toggle", "activate")]

        self.wait(pressable, f"the button {name!r}")[-1].press()
        # GTK shows the button held down for 250 ms before it acts. The answer to a call comes after that is dealt with.
        time.sleep(0.3)
        with contextlib.suppress(GLib.Error):  # the button may have closed the editor
            self.root().get("Accessible", "Name")

    def set_value(self, name, value):
        self.find(name).value = value

    def dump(self):
        """The named widgets, to read while writing a test."""
        return "\n".join(repr(widget) for widget in self.widgets() if widget.name and not widget.name.startswith(("Gtk", "Adw")))

    # Mouse and keys

    def x_windows(self):
        """Those on show, tooltips and menus included."""
        return self.desktop.search("--pid", self.process.pid)

    def x_window(self, title):
        found = self.x_windows()
        names = [self.desktop.run("xdotool", "getwindowname", window, check=False).rstrip("\n") for window in found]
        return next((window for window, name in zip(found[::-1], names[::-1]) if name == title), found[-1] if found else None)

    def geometry(self, frame):
        """As xdotool prints it, or nothing while the window is away. Its title may have changed since it was found."""
        window = self.x_window(frame.get("Accessible", "Name"))
        return window and self.desktop.run("xdotool", "getwindowgeometry", "--shell", window, check=False)

    def point(self, name, x=None, y=None):
        """The screen position of a point in a widget; by default, its middle."""
        widget = self.find(name)
        left, top, width, height = self.wait(lambda: self.is_placed(widget) and widget.extents, f"{widget} to be laid out")
        frame = widget.toplevel
        geometry = self.wait(lambda: self.geometry(frame), f"the window of {widget}")
        window = {key: int(value) for key, value in (line.split("=") for line in geometry.split())}
        border = (window["WIDTH"] - frame.extents[2]) // 2
        return (round(window["X"] + border + left + (width / 2 if x is None else x)),
                round(window["Y"] + border + top + (height / 2 if y is None else y)))

    def xdotool(self, *words):
        self.desktop.run("xdotool", *words)

    def click(self, name, x=None, y=None, button=1, count=1):
        """Buttons 4 and 5 are the wheel."""
        self.xdotool("mousemove", *self.point(name, x, y), "click", "--repeat", count, "--delay", 20, button)

    def drag(self, name, start, end, button=1, steps=6, onto=None):
        """From one point of a widget to another, or to a point of the widget `onto`. (None, None) is the middle."""
        widget = self.find(name)
        (x0, y0), (x1, y1) = self.point(widget, *start), self.point(onto or widget, *end)
        moves = [word for step in range(1, steps + 1) for word in (
            "mousemove", round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps), "sleep", 0.05)]
        self.xdotool("mousemove", x0, y0, "mousedown", button, "sleep", 0.05, *moves, "mouseup", button)

    def key(self, *keys):
        """Keys as xdotool names them: "ctrl+z", "Return"."""
        self.xdotool("key", *keys)

    def type(self, text):
        for index, line in enumerate(text.split("\n")):
            if index:
                self.key("Return")
            if line:
                self.xdotool("type", "--", line)

    def enter(self, name, text):
        """Types over what a field holds, then presses Enter."""
        self.click(name, x=4)
        self.key("ctrl+a", "BackSpace")
        self.type(text)
        self.key("Return")

    def screenshot(self, path, whole_screen=False):
        """Of the first window, or with `whole_screen` of the dialogs and menus too."""
        self.desktop.run("import", "-window", "root" if whole_screen else self.x_window(self.title()), path)
