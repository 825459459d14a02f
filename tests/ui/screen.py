"""The X server: which windows it shows, which has the keys, and whether its clients have caught up."""

import contextlib
import itertools
import select
import time

from Xlib import X, display, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

TO_THE_MANAGER = X.SubstructureNotifyMask | X.SubstructureRedirectMask


class Screen:
    def __init__(self, name, patience):
        self.display = display.Display(name)
        self.display.set_error_handler(lambda *_: None)  # a message to a window that has gone
        self.patience = patience
        self.atom = self.display.get_atom
        self.root = self.display.screen().root
        self.root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.own = self.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent, event_mask=X.PropertyChangeMask)
        self.serials = itertools.count(1)

    def close(self):
        self.display.close()

    def read(self, window, name):
        """A property's value, or None if the window lacks it or has gone."""
        with contextlib.suppress(error.BadWindow):
            found = window.get_property(self.atom(name), X.AnyPropertyType, 0, 1024)
            return found and found.value
        return None

    def window(self, number):
        return self.display.create_resource_object("window", int(number))

    def title(self, window):
        return (self.read(window, "_NET_WM_NAME") or b"").decode(errors="replace")

    def belongs(self, window, pid):
        return pid in (self.read(window, "_NET_WM_PID") or ())

    def managed(self):
        """The windows that the manager shows, from the back."""
        return [self.window(number) for number in self.read(self.root, "_NET_CLIENT_LIST_STACKING") or ()]

    def active(self):
        return self.window((self.read(self.root, "_NET_ACTIVE_WINDOW") or [0])[0])

    def place(self, window):
        """x, y and width on the screen, or None if it has gone."""
        with contextlib.suppress(error.BadWindow, error.BadDrawable):
            corner = self.root.translate_coords(window, 0, 0)
            return corner.x, corner.y, window.get_geometry().width
        return None

    def message(self, window, kind, *data):
        return ClientMessage(window=window, client_type=self.atom(kind), data=(32, [*data, 0, 0, 0, 0, 0][:5]))

    def activate(self, window):
        self.root.send_event(self.message(window, "_NET_ACTIVE_WINDOW", 2), TO_THE_MANAGER)

    def move_pointer(self, x, y):
        xtest.fake_input(self.display, X.MotionNotify, x=x, y=y)
        self.display.sync()

    def add_keys(self, text):
        """Gives each letter that the keyboard lacks a key. xdotool would lend one only while it is pressed, and a busy
        program looks the key up after that."""
        keys = dict(enumerate(self.display.get_keyboard_mapping(8, 248), 8))
        spare = [code for code, symbols in keys.items() if code > 8 and not any(symbols)]
        for letter in set(text):
            symbol = ord(letter) if ord(letter) < 256 else 0x1000000 + ord(letter)
            if not any(symbol in symbols for symbols in keys.values()):
                self.display.change_keyboard_mapping(spare.pop(), [(symbol, symbol)])
        self.display.sync()

    def await_event(self, accepts, worth_waiting=lambda: True):
        deadline = time.monotonic() + self.patience
        self.display.flush()
        while worth_waiting():
            while self.display.pending_events():
                if accepts(self.display.next_event()):
                    return
            assert time.monotonic() < deadline, "gave up waiting for an answer through the X server"
            select.select([self.display], [], [], 0.05)

    def ping(self, window, alive):
        """Returns when that window's program has handled every event that was sent to it before, or has ended."""
        ping = [self.atom("_NET_WM_PING"), next(self.serials)]
        window.send_event(self.message(window, "WM_PROTOCOLS", *ping, window.id))
        self.await_event(lambda event: event.type == X.ClientMessage and list(event.data[1][:2]) == ping, alive)

    def ping_manager(self):
        """Returns when the window manager has dealt with every request that was made of it before."""
        self.root.send_event(self.message(self.own, "_NET_REQUEST_FRAME_EXTENTS"), TO_THE_MANAGER)
        self.await_event(lambda event: event.type == X.PropertyNotify and event.atom == self.atom("_NET_FRAME_EXTENTS"))
