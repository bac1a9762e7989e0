"""Plays the desktop portal on the session bus, and says so on standard error.

Usage: stand_in_portal.py FILE_TO_CHOOSE

The first time, its chooser is closed with Escape. As the screen it shares the PipeWire node called "screen".
Like Sway's own portal, it has no windows to share. It prefers the light theme.
"""

import json
import os
import pathlib
import socket
import subprocess
import sys

import dbus
import dbus.lowlevel
import dbus.mainloop.glib
import dbus.service
from gi.repository import GLib

DESKTOP = "/org/freedesktop/portal/desktop"
PORTAL = "org.freedesktop.portal."
MONITORS = 1
ENDED_OTHERWISE = 2
LIGHT_SCHEME = 2


def request(interface, signature):
    return dbus.service.method(PORTAL + interface, signature, "o", sender_keyword="sender")


def path_for(kind, sender, token):
    return f"{DESKTOP}/{kind}/{sender[1:].replace('.', '_')}/{token}"


class Portal(dbus.service.Object):
    was_dismissed = False

    def answer(self, sender, options, results, status=0):
        path = path_for("request", sender, options["handle_token"])
        signal = dbus.lowlevel.SignalMessage(path, PORTAL + "Request", "Response")
        signal.set_destination(sender)
        signal.append(status, results, signature="ua{sv}")
        GLib.idle_add(lambda: self.connection.send_message(signal) and False)
        return path

    @dbus.service.method(dbus.PROPERTIES_IFACE, "ss", "v")
    def Get(self, interface, name):
        return dbus.UInt32({"AvailableSourceTypes": MONITORS, "version": 4}[name])

    @dbus.service.method(PORTAL + "Settings", "ss", "v")
    def Read(self, namespace, key):
        return dbus.UInt32({"color-scheme": LIGHT_SCHEME}[key], variant_level=2)

    @request("FileChooser", "ssa{sv}")
    def OpenFile(self, parent, title, options, sender):
        if not self.was_dismissed:
            self.was_dismissed = True
            return self.answer(sender, options, {}, ENDED_OTHERWISE)
        print("chosen", file=sys.stderr, flush=True)
        return self.answer(sender, options, {"uris": [pathlib.Path(sys.argv[1]).as_uri()]})

    @request("ScreenCast", "a{sv}")
    def CreateSession(self, options, sender):
        return self.answer(
            sender, options, {"session_handle": path_for("session", sender, options["session_handle_token"])}
        )

    @request("ScreenCast", "oa{sv}")
    def SelectSources(self, session, options, sender):
        return self.answer(sender, options, {}, 0 if options["types"] == MONITORS else ENDED_OTHERWISE)

    @request("ScreenCast", "osa{sv}")
    def Start(self, session, parent, options, sender):
        objects = json.loads(subprocess.check_output(["pw-dump"]))
        nodes = [
            each["id"]
            for each in objects
            if each["type"] == "PipeWire:Interface:Node" and each["info"]["props"]["node.name"] == "screen"
        ]
        return self.answer(sender, options, {"streams": dbus.Array([(nodes[0], {})], "(ua{sv})")})

    @dbus.service.method(PORTAL + "ScreenCast", "oa{sv}", "h")
    def OpenPipeWireRemote(self, session, options):
        with socket.socket(socket.AF_UNIX) as remote:
            remote.connect(os.environ["XDG_RUNTIME_DIR"] + "/pipewire-0")
            return dbus.types.UnixFd(remote)


dbus.mainloop.glib.DBusGMainLoop(set_as_default=True)
name = dbus.service.BusName(PORTAL + "Desktop", dbus.SessionBus())
portal = Portal(name, DESKTOP)
print("ready", file=sys.stderr, flush=True)
GLib.MainLoop().run()
