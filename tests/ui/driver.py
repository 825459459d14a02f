"""Drives the real editor as an artist or a screen reader would.

In a test, ask for the `open_editor` fixture. From a script, with this folder on sys.path:

    with Desktop() as desktop, Editor(desktop, "build/dev", "hero.pantin") as editor:
        editor.set_value("Frame duration", 80)
        editor.key("ctrl+z")
        editor.wait(lambda: editor.find("Frame duration").value == 100)
        editor.screenshot("hero.png")

A call that uses the mouse or keys returns once the editor has handled them. Wait for whatever it then does in the
background or in a later frame. Never repeat input until it works.
With PANTIN_GDB=1 in the environment, a crash prints its stack; with ASAN_OPTIONS=fast_unwind_on_malloc=0, so does a leak.
"""

import functools
import json
import math
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from gi.repository import GLib

from desktop import ACCESSIBLE, PATIENCE, ROOT, TOP, Desktop, Tree, Widget, call, call_all

__all__ = ["Desktop", "Editor", "TOP"]

APPLICATION = "io.github.pantin.Pantin"
OBJECT = "/io/github/pantin/Pantin"
BUS = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
FRAME = 0.02  # seconds; GTK lays out and paints at most this long after a change
BUTTON_HELD = 0.26  # GTK shows a button that is activated as held down for 250 ms, and then it acts
DOUBLE_CLICK = 0.45  # GTK counts presses that are up to 400 ms and 5 px apart together
# The frames that name each leak in the toolkit; see toolkit-leak.c.
TOOLKIT_LEAKS = {
    # Its search for cloud providers; the portal's reply and the list of files in it; the errors of cancelled queries.
    "file chooser": "libcloudproviders.so g_dbus_message_new_from_blob g_variant_lookup g_task_propagate_pointer",
    "paste": "gdk_clipboard_read_text_async",  # its task, when the clipboard is empty
    "drop": "gdk_drop_read_value_async",  # the stream that a drop is read from
    "media": "g_io_module_new"}  # the module that gtk_init makes for a media back end
SIGNATURES = {bool: "b", int: "i", float: "d", str: "s", list: "as"}


def activation(name, parameter):
    if isinstance(parameter, Path):
        parameter = str(parameter)
    if parameter is not None and not isinstance(parameter, GLib.Variant):
        parameter = GLib.Variant(SIGNATURES[type(parameter)], parameter)
    return name.removeprefix("app."), [] if parameter is None else [parameter], {}


@functools.cache
def frame_name(program, offset):
    return subprocess.run(["addr2line", "-fp", "-e", program, offset], capture_output=True, text=True).stdout.strip()


def thread_state(stat):
    """From a thread's file in /proc: whether it is running or waiting for the disk, and the seconds that it has run."""
    try:
        fields = stat.read_text().rpartition(")")[2].split()
        return fields[0] in "RD", (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    except OSError:
        return False, 0


class Editor:
    """One run of the editor. Any warning, critical or sanitizer report fails the test.

    home: the folder for its drafts and recent files; give two runs the same one to restart it
    settings: GSettings values, such as {"colour-scheme": "dark"}
    toolkit_leaks: the keys in TOOLKIT_LEAKS of the leaks that this run will meet
    leaks: False only for a run that shows GTK's own file chooser, which leaks in many functions that have no name
    program: another executable than the build's, such as an installed one
    folder: its working folder
    """

    def __init__(self, desktop, build, *files, size=(1280, 720), settings=None, home=None, environment=None,
                 toolkit_leaks=(), leaks=True, program=None, preexec_fn=None, folder=None):
        self.desktop = desktop
        self.scratch = Path(tempfile.mkdtemp(prefix="pantin-editor-"))
        self.home = Path(home or self.scratch)
        self.window = 1  # which window's actions are meant
        self.tree = self.leader = None
        self.last_press = (0, 0), -math.inf
        self.last_seen = []
        self.write_settings({"window-size": size, **(settings or {})})
        self.log_path = self.scratch / "log"
        environment = environment or {}
        variables = {
            **desktop.environment,
            "XDG_CONFIG_HOME": str(self.home / "config"), "XDG_STATE_HOME": str(self.home / "state"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "GSETTINGS_BACKEND": "keyfile", "G_DEBUG": "fatal-criticals", "G_SLICE": "always-malloc",
            "LC_ALL": "C.UTF-8", "GTK_MEDIA": "none",
            # Mesa and the media back ends are slow to load, and leak as they are unloaded.
            "GDK_DEBUG": "gl-disable", **({} if "GTK_MEDIA" in environment else {"GTK_EXE_PREFIX": str(self.scratch)}),
            # start_deactivated passes over what libraries allocate as they load, before any code of ours has run:
            # GLib's first table of quarks, which it abandons when it outgrows it.
            "ASAN_OPTIONS": f"start_deactivated=1:detect_leaks={int(leaks)}:symbolize=0:verify_asan_link_order=0:"
                            f"handle_abort=1:handle_sigtrap=1:{os.environ.get('ASAN_OPTIONS', '')}",
            "LSAN_OPTIONS": f"suppressions={Path(__file__).with_name('leaks.supp')}:print_suppressions=0",
            "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
            **environment}
        if toolkit_leaks:
            library = self.scratch / "toolkit-leak.so"
            desktop.run("cc", "-O3", "-march=native", "-shared", "-fPIC", "-o", library,
                        Path(__file__).with_name("toolkit-leak.c"))
            variables |= {"LD_PRELOAD": str(library),
                          "PANTIN_TOOLKIT_LEAK": " ".join(TOOLKIT_LEAKS[key] for key in toolkit_leaks)}
        with self.log_path.open("wb") as log:
            self.process = subprocess.Popen([program or TOP / build / "app/pantin", *map(str, files)], env=variables,
                                            stdout=log, stderr=log, preexec_fn=preexec_fn, cwd=folder)
            if os.environ.get("PANTIN_GDB"):
                steps = ["handle SIGTERM nostop", "set print thread-events off", "continue", "bt 40", "kill"]
                subprocess.Popen(["gdb", "-batch", "-p", str(self.process.pid), *(f"-ex={step}" for step in steps)])
        try:
            self.wait(self.find_owner, "the editor to start")
            window = self.wait(self.focused_window, "its window")
            self.leader = desktop.screen.window(desktop.screen.read(window, "WM_CLIENT_LEADER")[0])
            if files and str(files[0]).endswith(".pantin") and Path(files[0]).exists():
                self.wait(lambda: self.enabled("save") or len(self.toplevels()) > 1, "the project to open")
            self.settle()
            self.widgets()  # the first reading is slow, and on a busy machine could miss a toast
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
        for name, _ in call(bus, "org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren"):
            if not self.tree and call(bus, *BUS, "GetConnectionUnixProcessID", "s", name) == self.process.pid:
                self.tree = Tree(bus, name)
        return self.tree and self.toplevels()

    # Life

    @property
    def log(self):
        """The sanitizers would take a third of a second at every exit to read symbols, so stacks get their names here."""
        return re.sub(r"\((/\S+/pantin)\+(0x[0-9a-f]+)\)", lambda frame: f"{frame_name(*frame.groups())} {frame[0]}",
                      self.log_path.read_text(errors="replace"))

    def is_alive(self):
        return self.process.poll() is None

    def check_alive(self):
        assert self.is_alive(), f"the editor ended with status {self.process.returncode}\n{self.log[-6000:]}"

    def wait(self, condition, what=None, patience=PATIENCE):
        """Gives the condition's first true result."""
        start = time.monotonic()
        while True:
            self.check_alive()
            try:
                if result := condition():
                    return result
            except (GLib.Error, IndexError):
                pass  # the widget went away between two calls, or has not come yet
            waited = time.monotonic() - start
            assert waited < patience, f"gave up waiting for {what or condition.__code__}\n{self.log[-2000:]}"
            if waited > 10 and self.tree:
                self.tree.forget()
            time.sleep(min(0.03 + waited / 8, 0.3))

    def await_rest(self, workers=False):
        """Until its main loop has nothing to do; with `workers`, its other threads first. A main loop that plays
        something large never rests, but then it is through a frame after a tenth of a second's work."""
        threads = Path(f"/proc/{self.process.pid}/task")
        main = threads / str(self.process.pid) / "stat"
        if workers:
            self.wait(lambda: not any(thread_state(stat)[0] for stat in threads.glob("*/stat") if stat != main),
                      "its work in the background")
        _, start = thread_state(main)
        deadline = time.monotonic() + PATIENCE
        while (state := thread_state(main))[0] and state[1] < start + 0.1:
            assert time.monotonic() < deadline, "gave up waiting for the editor to rest"
            time.sleep(0.005)

    def settle(self):
        """Until it has handled all input so far, the window manager has shown, hidden and focused what it asked for,
        and it has heard of that and laid out its windows."""
        screen = self.desktop.screen
        screen.ping(self.leader, self.is_alive)
        screen.ping_manager()
        screen.ping(self.leader, self.is_alive)
        time.sleep(FRAME)
        self.await_rest()

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        assert status == 0, f"the editor ended with status {status}\n{self.log[-30000:]}"
        warnings = [line for line in self.log.splitlines() if "-WARNING **" in line]
        assert not warnings, "\n".join(warnings[:10])

    def close(self):
        """Ends it as logging out would, and checks that it went cleanly."""
        if not self.scratch.exists():
            return
        try:
            if self.is_alive():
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
        if self.tree:
            self.tree.close()
            self.tree = None
        while call(self.desktop.session, *BUS, "NameHasOwner", "s", APPLICATION):
            time.sleep(0.01)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    # Actions

    def actions_path(self, name):
        return OBJECT if name.startswith("app.") else f"{OBJECT}/window/{self.window}"

    def actions_call(self, name, method, *arguments):
        try:
            return call(self.desktop.session, APPLICATION, self.actions_path(name), "org.gtk.Actions", method, *arguments)
        except GLib.Error:
            self.check_alive()
            raise

    def activate(self, name, parameter=None):
        """Activates a window action ("undo") or an application's ("app.quit"). The parameter may be a GLib.Variant."""
        self.describe(name)
        self.tree.toasts.clear()
        self.actions_call(name, "Activate", "sava{sv}", *activation(name, parameter))

    def activate_together(self, *commands):
        """Activates each (name, parameter) without waiting for the one before, so that no time passes between them."""
        self.tree.toasts.clear()
        replies = call_all(self.desktop.session, APPLICATION, [
            (self.actions_path(name), "org.gtk.Actions", "Activate", GLib.Variant("(sava{sv})", activation(name, parameter)))
            for name, parameter in commands])
        assert None not in replies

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

        self.wait(lambda: self.enabled("save-to"), "a project to save")
        before = version()
        self.activate("save-to", path)
        self.wait(lambda: version() != before, "the save")
        self.await_rest(workers=True)
        return json.loads(path.read_text())

    # Widgets

    def root(self):
        return Widget(self.tree, ROOT)

    def toplevels(self):
        return self.root().read_tree(skip=lambda widget: widget.parent).children

    def title(self):
        return self.toplevels()[0].name

    def widgets(self):
        """Every widget of every window. Views that are not showing have none."""
        self.last_seen = list(self.tree.read().walk())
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
        named = [widget for widget in self.widgets() if accepts(widget.name)]
        self.tree.read_roles(named)
        found = [widget for widget in named if role in (None, widget.role)]
        return sorted(found, key=lambda widget: widget.role in ("label", "group"))

    def find(self, name, role=None):
        """Waits for a widget and its layout, and prefers one that has a place on the screen."""
        if isinstance(name, Widget):
            return name

        def best():
            found = self.find_all(name, role)
            if found:
                self.settle()
            return found and next((widget for widget in found if self.is_placed(widget)), found[0])

        if known := self.still_there(name, role):
            self.settle()
        return known or self.wait(best, f"the {role or 'widget'} {name!r}")

    @staticmethod
    def is_placed(widget):
        try:
            return widget.extents[2] > 0
        except GLib.Error:
            return False

    def find_text(self, part):
        """Waits for a widget whose name holds that text, and gives the whole name. A toast counts if it was seen since
        the last input, since on a busy machine it may be gone by now."""
        def names():
            showing = [widget.name for widget in self.find_all(lambda name: part in name)]
            return showing or [name for name in self.tree.toasts if part in name]

        return self.wait(names, f"the text {part!r}")[0]

    def press(self, name):
        """Presses a button or menu item without the mouse."""
        def pressable():
            return [widget for widget in self.find_all(name)
                    if "org.a11y.atspi.Action" in widget.call("Accessible", "GetInterfaces")
                    and widget.role != "label" and widget.get("Action", "NActions")
                    and widget.call("Action", "GetName", "i", 0) in ("click", "toggle", "activate")]

        button = self.wait(lambda: (last := pressable()[-1]).sensitive and last, f"the button {name!r}")
        self.settle()  # GTK ignores a button that it has not shown yet
        button.press()
        time.sleep(BUTTON_HELD)
        self.settle()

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
        """The number of its front window with that title."""
        screen = self.desktop.screen
        return next((str(window.id) for window in screen.managed()[::-1]
                     if screen.belongs(window, self.process.pid) and screen.title(window) == title), None)

    def focused_window(self):
        window = self.desktop.screen.active()
        return self.desktop.screen.belongs(window, self.process.pid) and window

    def point(self, name, x=None, y=None):
        """The screen position of a point in a widget, once it has stopped moving; by default, its middle."""
        widget, screen = self.find(name), self.desktop.screen
        frame = widget.toplevel

        def place():
            window = self.x_window(frame.get("Accessible", "Name"))
            corner = window and screen.place(screen.window(window))
            if not corner or not self.is_placed(widget):
                return None
            border = (corner[2] - frame.extents[2]) // 2
            left, top, width, height = widget.extents
            return (round(corner[0] + border + left + (width / 2 if x is None else x)),
                    round(corner[1] + border + top + (height / 2 if y is None else y)))

        def steady_place():
            before = place()
            self.settle()
            return place() == before and before

        return self.wait(steady_place, f"{widget} to be laid out")

    def xdotool(self, *words):
        self.tree.toasts.clear()
        self.desktop.run("xdotool", *words)
        self.settle()

    def move_pointer(self, x, y):
        self.desktop.screen.move_pointer(x, y)
        self.settle()

    def use_button(self, widget, point, *words):
        """Presses at that point of the screen as a gesture of its own, with the widget's window in front."""
        screen = self.desktop.screen
        window = self.x_window(widget.toplevel.get("Accessible", "Name"))
        if window and int(window) != screen.active().id:
            screen.activate(screen.window(window))
        self.move_pointer(*point)
        place, moment = self.last_press
        if math.dist(place, point) < 10:
            time.sleep(max(moment + DOUBLE_CLICK - time.monotonic(), 0))
        self.xdotool(*words)
        self.last_press = point, time.monotonic()

    def click(self, name, x=None, y=None, button=1, count=1):
        """Buttons 4 and 5 are the wheel."""
        widget = self.find(name)
        self.use_button(widget, self.point(widget, x, y), "click", "--repeat", count, "--delay", 1, button)

    def drag(self, name, start, end, button=1, steps=6, onto=None):
        """From one point of a widget to another, or to a point of the widget `onto`. (None, None) is the middle."""
        widget = self.find(name)
        (x0, y0), (x1, y1) = self.point(widget, *start), self.point(onto or widget, *end)
        try:
            self.use_button(widget, (x0, y0), "mousedown", button)
            for step in range(1, steps + 1):
                self.move_pointer(round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps))
        finally:
            self.xdotool("mouseup", button)

    def await_keyboard(self):
        """X drops keys while no window has the focus, as when a dialog has just opened or closed."""
        self.settle()
        if not self.focused_window():
            self.wait(self.focused_window, "a window to take the keys")
            self.settle()

    def key(self, *keys):
        """Keys as xdotool names them: "ctrl+z", "Return"."""
        self.await_keyboard()
        self.xdotool("key", *keys)

    def type(self, text):
        for index, line in enumerate(text.split("\n")):
            if index:
                self.key("Return")
            if not line.isascii():
                self.desktop.screen.add_keys(line)
            if line:
                self.await_keyboard()
                self.xdotool("type", "--", line)

    def enter(self, name, text):
        """Types over what a field holds, then presses Enter."""
        self.click(name, x=4)
        self.key("ctrl+a", "BackSpace")
        self.type(text)
        self.key("Return")

    def screenshot(self, path, whole_screen=False):
        """Of the first window, or with `whole_screen` of the dialogs and menus too."""
        self.desktop.run("import", "-window", "root" if whole_screen else self.x_window(self.title()), "-depth", 8, path)
