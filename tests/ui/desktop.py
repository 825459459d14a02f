"""A private X server with its D-Bus and accessibility bus, and the widgets that programs show on it."""

import collections
import os
import subprocess
import time
from pathlib import Path

from gi.repository import Gio, GLib

from screen import Screen

TOP = Path(__file__).resolve().parents[2]
PATIENCE = int(os.environ.get("PANTIN_PATIENCE", 60))  # seconds; only a failing test waits that long
ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
NAME = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
ROOT = "/org/a11y/atspi/accessible/root"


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
    A call to a widget that has gone gives None, and one that returns nothing gives ()."""
    replies = {}
    context = GLib.MainContext.default()

    def done(_, result, index):
        try:
            replies[index] = next(iter(bus.call_finish(result).unpack()), ())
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
        self.screen = Screen(self.environment["DISPLAY"], PATIENCE)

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
        self.screen.close()
        self.process.communicate(timeout=PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Tree:
    """Reads a program's accessible tree. A call for each widget is slow, so one call to GTK's cache gives every name,
    and a widget is asked for its children only when they may have changed."""

    def __init__(self, bus, owner):
        self.bus, self.owner = bus, owner
        self.roles = {}  # by path; a role never changes
        self.families = {}  # by path: what the cache said of its children when it was last asked, and its answer
        self.changed = set()  # the paths whose children GTK says have changed
        self.toasts = []  # the texts of those seen since the last input
        self.subscription = bus.signal_subscribe(
            owner, "org.a11y.atspi.Event.Object", "ChildrenChanged", None, None, Gio.DBusSignalFlags.NONE,
            lambda _bus, _sender, path, *_: self.changed.add(path))

    def close(self):
        self.bus.signal_unsubscribe(self.subscription)

    def forget(self):
        """GTK tells of no change among widgets that have never been drawn."""
        self.families = {}

    def ask(self, widgets, interface, method, parameters=None):
        return call_all(self.bus, self.owner, [(widget.path, interface, method, parameters) for widget in widgets])

    def read_cache(self):
        """By path: the names, and each widget's number of children with the places of those that the cache holds.
        It holds hidden widgets too, and lacks those that nobody has asked about."""
        items = self.bus.call_sync(self.owner, "/org/a11y/atspi/cache", "org.a11y.atspi.Cache", "GetItems", None, None,
                                   Gio.DBusCallFlags.NO_AUTO_START, PATIENCE * 1000).get_child_value(0)
        while GLib.MainContext.default().iteration(False):
            pass  # the signals that came before the answer
        names, counts, places = {}, {}, collections.defaultdict(set)
        for index in range(items.n_children()):
            field = items.get_child_value(index).get_child_value
            path = field(0).get_child_value(1).get_string()
            names[path], counts[path] = field(6).get_string(), field(4).get_int32()
            places[field(2).get_child_value(1).get_string()].add((field(3).get_int32(), path))
        return names, {path: (count, places[path]) for path, count in counts.items() if path != ROOT}

    def read(self):
        """Gives the root, with everything below it."""
        names, summaries = self.read_cache()
        while self.changed:
            self.families.pop(self.changed.pop(), None)
        root = Widget(self, ROOT)
        level, families = [root], {}
        while level:
            parents = [widget for widget in level if summaries.get(widget.path, [1])[0]]
            for widget in parents:
                if widget.path in self.families and widget.path in summaries:
                    summary, children = self.families[widget.path]
                    if summaries[widget.path] in (summary, (len(children), set(enumerate(children)))):
                        families[widget.path] = summaries[widget.path], children
            changed = [widget for widget in parents if widget.path not in families]
            for widget, children in zip(changed, self.ask(changed, ACCESSIBLE, "GetChildren")):
                families[widget.path] = summaries.get(widget.path), [path for _, path in children or ()]
            for widget in parents:
                widget.children = [Widget(self, path, widget) for path in families[widget.path][1]]
            level = [child for widget in parents for child in widget.children]
            new = [widget for widget in level if widget.path not in names]
            names.update(zip((widget.path for widget in new), self.ask(new, PROPERTIES, "Get", NAME)))
        self.families = families
        for widget in root.walk():
            widget.name = names.get(widget.path) or ""
        self.toasts += [label.name for widget in root.walk() if widget.name == "AdwToastWidget" for label in widget.walk()]
        return root

    def read_roles(self, widgets):
        unknown = [widget for widget in widgets if widget.path not in self.roles]
        for widget, role in zip(unknown, self.ask(unknown, ACCESSIBLE, "GetRoleName")):
            self.roles[widget.path] = role or ""


class Widget:
    """One node of a program's accessible tree. `name` is as it was when it was found."""

    def __init__(self, tree, path, parent=None):
        self.tree, self.bus, self.owner, self.path, self.parent = tree, tree.bus, tree.owner, path, parent
        self.name = ""
        self.children = []

    @property
    def role(self):
        self.tree.read_roles([self])
        return self.tree.roles[self.path]

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def call(self, interface, method, *arguments):
        return call(self.bus, self.owner, self.path, f"org.a11y.atspi.{interface}", method, *arguments)

    def get(self, interface, name):
        return call(self.bus, self.owner, self.path, PROPERTIES, "Get", "ss", f"org.a11y.atspi.{interface}", name)

    def read_tree(self, skip=lambda widget: False):
        """Reads everything below, but not below the widgets that `skip` picks."""
        level = [self]
        while level:
            replies = call_all(self.bus, self.owner, [
                request for widget in level for request in (
                    (widget.path, PROPERTIES, "Get", NAME),
                    (widget.path, ACCESSIBLE, "GetChildren", None))])
            for index, widget in enumerate(level):
                widget.name, children = (reply or "" for reply in replies[2 * index:2 * index + 2])
                widget.children = [] if skip(widget) else [Widget(self.tree, path, widget) for _, path in children]
            level = [child for widget in level for child in widget.children]
        return self

    def is_attached(self):
        """Whether it has the same name, and each of its ancestors still lists it."""
        line = [self]
        while line[-1].parent:
            line.append(line[-1].parent)
        replies = self.tree.ask(line[1:], ACCESSIBLE, "GetChildren")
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
        self.tree.toasts.clear()
        call(self.bus, self.owner, self.path, PROPERTIES, "Set", "ssv", "org.a11y.atspi.Value", "CurrentValue",
             GLib.Variant("d", value))

    @property
    def text(self):
        return self.call("Text", "GetText", "ii", 0, self.get("Text", "CharacterCount"))

    def press(self):
        """Does its first accessible action: clicks a button, toggles a switch, chooses a menu item."""
        self.tree.toasts.clear()
        assert self.call("Action", "DoAction", "i", 0), f"{self} cannot be pressed"
