"""For each line that it reads, presses the button of that name on the accessibility bus, and
answers yes or no. It is a program of its own because a process can join only one such bus."""

import sys

import pyatspi
from gi.repository import GLib


def walk(node):
    node.clearCache()
    yield node
    for child in filter(None, node):
        yield from walk(child)


def press(name):
    for node in walk(pyatspi.Registry.getDesktop(0)):
        # GTK 4.8 names a button with a shortcut key twice over: "C_onnect Connect".
        if node.getRole() == pyatspi.ROLE_PUSH_BUTTON and f" {node.name}".endswith(f" {name}"):
            if node.getState().contains(pyatspi.STATE_SENSITIVE):
                return node.queryAction().doAction(0)
    return False


for line in sys.stdin:
    try:
        print("yes" if press(line.strip()) else "no", flush=True)
    except (GLib.Error, IndexError):  # the window changed meanwhile
        print("no", flush=True)
