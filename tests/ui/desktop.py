"""A private X server with its D-Bus and accessibility bus, and the widgets that programs show on it."""

import functools
import os
import subprocess
import time
from pathlib import Path

from gi.repository import Gio, GLib

TOP = Path(__file__).resolve().parents[2]
PATIENCE = int(os.environ.get("PANTIN_PATIENCE", 60))  # seconds; only a failing test waits that long
ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"


def connect(address):
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(address, flags, None, None)


def call(bus, name, path, interface, method, signature="", *arguments):
    parameters = GLib.Variant(f"({signature})", arguments)
    reply = bus.call_sync(name, path, interface, method, parameters, None, Gio.DBusCallFlags.NO_AUTO_START, PATIENCE * 1000)
    values = reply.unpack()
    return values[0] if len(values) == 1 else values


def call_all(bus, name, calls):
    """Sends (path, interface, method, parameters) calls together, since a busy window answers only between frames.
    A call to a widget that has gone gives None."""
    replies = {}
    context = GLib.MainContext.default()

    def done(_, result, index):
        try:
            replies[index] = bus.call_finish(result).get_child_value(0).unpack()
        except GLib.Error:
            replies[index] = None

    for index, request in enumerate(calls):
        bus.call(name, *request, None, Gio.DBusCallFlags.NO_AUTO_START, PATIENCE * 1000, None, done, index)
    while len(replies) < len(calls):
        context.iteration(True)
    return [replies[index] for index in range(len(calls))]


class Desktop:
    """Runs tests/support/with-display until closed. `environment` is what a program needs to appear on it."""

    def __init__(self, screen="1600x1000x24"):
        self.process = subprocess.Popen(
            [TOP / "tests/support/with-display", "sh", "-c", "env -0; printf '\\0'; exec cat >/dev/null"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={**os.environ, "WD_SCREEN": screen})
        text = b""
        while not text.endswith(b"\0\0"):
            chunk = self.process.stdout.read1()
            assert chunk, "the display did not start"
            text += chunk
        self.environment = dict(os.fsdecode(entry).split("=", 1) for entry in text.split(b"\0") if entry)
        self.session = connect(self.environment["DBUS_SESSION_BUS_ADDRESS"])
        self.accessibility = connect(call(self.session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress"))

    def run(self, *command, check=True):
        return subprocess.run([str(word) for word in command], env=self.environment, capture_output=True,
                              encoding="utf-8", timeout=PATIENCE, check=check).stdout

    def search(self, *conditions):
        """The X windows on show that meet xdotool's conditions. It gives up if any window at all, such as a tooltip,
        goes away while it looks, and then it is asked again."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self.run("xdotool", "search", "--onlyvisible", *conditions).split()
            except subprocess.CalledProcessError as failure:
                if not failure.stderr:
                    return []
                assert "BadWindow" in failure.stderr and time.monotonic() < deadline, failure.stderr

    def close(self):
        self.process.communicate(timeout=PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Widget:
    """One node of a program's accessible tree. `name` is as it was when it was found."""

    def __init__(self, bus, owner, path, parent=None):
        self.bus, self.owner, self.path, self.parent = bus, owner, path, parent
        self.name = ""
        self.children = []

    @functools.cached_property
    def role(self):
        try:
            return self.call("Accessible", "GetRoleName")
        except GLib.Error:
            return ""

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def call(self, interface, method, *arguments):
        return call(self.bus, self.owner, self.path, f"org.a11y.atspi.{interface}", method, *arguments)

    def get(self, interface, name):
        return call(self.bus, self.owner, self.path, PROPERTIES, "Get", "ss", f"org.a11y.atspi.{interface}", name)

    def read_tree(self, skip=lambda widget: False):
        """Reads everything below, but not below the widgets that `skip` picks."""
        level = [self]
        name = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
        while level:
            replies = call_all(self.bus, self.owner, [
                request for widget in level for request in (
                    (widget.path, PROPERTIES, "Get", name),
                    (widget.path, ACCESSIBLE, "GetChildren", None))])
            for index, widget in enumerate(level):
                widget.name, children = (reply or "" for reply in replies[2 * index:2 * index + 2])
                widget.children = [] if skip(widget) else [Widget(self.bus, self.owner, path, widget) for _, path in children]
            level = [child for widget in level for child in widget.children]
        return self

    def is_attached(self):
        """Whether it has the same name, and each of its ancestors still lists it."""
        line = [self]
        while line[-1].parent:
            line.append(line[-1].parent)
        replies = call_all(self.bus, self.owner, [(widget.path, ACCESSIBLE, "GetChildren", None) for widget in line[1:]])
        return self.get("Accessible", "Name") == self.name and all(
            widget.path in (path for _, path in children or ()) for widget, children in zip(line, replies))

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def toplevel(self):
        return self if self.parent.parent is None else self.parent.toplevel

    def has_state(self, bit):
        return bool(self.call("Accessible", "GetState")[0] >> bit & 1)

    checked = property(lambda self: self.has_state(4) or self.has_state(20))
    focused = property(lambda self: self.has_state(12))
    selected = property(lambda self: self.has_state(23))
    sensitive = property(lambda self: self.has_state(24))

    @property
    def extents(self):
        """x, y, width and height, inside its window."""
        return self.call("Component", "GetExtents", "u", 1)

    @property
    def value(self):
        return self.get("Value", "CurrentValue")

    @value.setter
    def value(self, value):
        call(self.bus, self.owner, self.path, PROPERTIES, "Set", "ssv", "org.a11y.atspi.Value", "CurrentValue",
             GLib.Variant("d", value))

    @property
    def text(self):
        return self.call("Text", "GetText", "ii", 0, self.get("Text", "CharacterCount"))

    def press(self):
        """Does its first accessible action: clicks a button, toggles a switch, chooses a menu item."""
        assert self.call("Action", "DoAction", "i", 0), f"{self} cannot be pressed"
