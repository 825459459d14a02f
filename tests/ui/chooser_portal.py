"""Stands in for the desktop's file chooser, and answers at random with files in one folder, or by cancelling.

    chooser_portal.py FOLDER SEED

GTK asks it when GDK_DEBUG=portals. That keeps the monkey inside its folder.
"""

import random
import sys
from pathlib import Path

from gi.repository import Gio, GLib

NAME, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
ARGUMENTS = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
INTERFACE = f"""<node><interface name="org.freedesktop.portal.FileChooser">
    <method name="OpenFile">{ARGUMENTS}</method><method name="SaveFile">{ARGUMENTS}</method>
    <property name="version" type="u" access="read"/></interface></node>"""
VERSION = GLib.Variant("u", 3)  # the first that can choose a folder
CHOSEN, CANCELLED = 0, 1


def choose(folder, chance, method, options):
    if options.get("directory"):
        return folder / "exports"
    if method == "SaveFile":
        return folder / "saved" / f"{chance.randrange(3)}{Path(options.get('current_name', '')).suffix}"
    suffix = chance.choice([".png", ".png", ".pantin", ".pantin", ".pantin-scene", ".wav", ".script", ".pchar"])
    return chance.choice(sorted(folder.rglob(f"*{suffix}")) or [folder / "absent"])


def main(folder, seed):
    chance = random.Random(seed)

    def answer(bus, sender, _path, _interface, method, parameters, invocation):
        options = parameters.unpack()[2]
        request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        invocation.return_value(GLib.Variant("(o)", (request,)))
        results = {"uris": GLib.Variant("as", [choose(folder, chance, method, options).as_uri()])}
        response = GLib.Variant("(ua{sv})", (chance.choice([CHOSEN, CHOSEN, CHOSEN, CANCELLED]), results))
        bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", response)

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer, lambda *_: VERSION)
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("ready", flush=True))
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
