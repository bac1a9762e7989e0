"""Plays the desktop portal's file chooser on the session bus, and says so on standard error.

Usage: stand_in_chooser.py FILE_TO_CHOOSE
"""

import pathlib
import sys

import dbus
import dbus.lowlevel
import dbus.mainloop.glib
import dbus.service
from gi.repository import GLib

DESKTOP = "/org/freedesktop/portal/desktop"


class Chooser(dbus.service.Object):
    @dbus.service.method(
        "org.freedesktop.portal.FileChooser", "ssa{sv}", "o", sender_keyword="sender"
    )
    def OpenFile(self, parent, title, options, sender):
        request = f"{DESKTOP}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        answer = dbus.lowlevel.SignalMessage(request, "org.freedesktop.portal.Request", "Response")
        answer.set_destination(sender)
        answer.append(0, {"uris": [pathlib.Path(sys.argv[1]).as_uri()]}, signature="ua{sv}")
        GLib.idle_add(lambda: self.connection.send_message(answer) and False)
        return request


dbus.mainloop.glib.DBusGMainLoop(set_as_default=True)
name = dbus.service.BusName("org.freedesktop.portal.Desktop", dbus.SessionBus())
chooser = Chooser(name, DESKTOP)
print("ready", file=sys.stderr, flush=True)
GLib.MainLoop().run()
