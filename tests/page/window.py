"""The real program on a display and a bus of its own."""

import subprocess
import sys

from programs import BUILD, SOURCE, Program, lack, need, scratch_folder, start_display, wait_until

APP = "org.harborhearts.HarborHearts"
SETTINGS = {
    "gtk-4.0/settings.ini": "[Settings]\ngtk-enable-animations=0\n",
    "glib-2.0/settings/keyfile": """[org/harborhearts/HarborHearts]
online-upnp=false
online-address='127.0.0.1'
name-south='Wanda'
speed='instant'
sound=false
welcomed=true
{settings}
""",
}


class Window:
    def __init__(self, test, *arguments, settings=""):
        if subprocess.run([sys.executable, "-c", "import pyatspi"], capture_output=True).returncode:
            lack("pyatspi for /usr/bin/python3")
        self.home = scratch_folder(test)
        self.environment = self._prepare(test, settings)
        self.program = Program(test, BUILD / "src/app/harbor-hearts", *arguments,
                               env=self.environment)
        self.buttons = Program(test, sys.executable, SOURCE / "tests/page/buttons.py",
                               env=self.environment, stderr=subprocess.DEVNULL)

    def _prepare(self, test, settings):
        for name, text in SETTINGS.items():
            (self.home / name).parent.mkdir(parents=True)
            (self.home / name).write_text(text.format(settings=settings))
        folders = {f"XDG_{kind}": str(self.home)
                   for kind in ("CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "RUNTIME_DIR")}
        environment = {**start_display(test), **folders, "GSETTINGS_BACKEND": "keyfile",
                       "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"), "GSK_RENDERER": "cairo",
                       "GDK_DEBUG": "gl-disable", "ADW_DISABLE_PORTAL": "1", "GIO_USE_VFS": "local",
                       "GTK_A11Y": "atspi", "LANGUAGE": "en"}
        bus = Program(test, need("dbus-daemon"), "--session", "--print-address", env=environment,
                      stderr=subprocess.DEVNULL)
        return {**environment, "DBUS_SESSION_BUS_ADDRESS": bus.hear("", "unix:")}

    def run(self, program, *arguments):
        return subprocess.run([need(program), *arguments], env=self.environment, text=True,
                              capture_output=True).stdout.strip()

    def keys(self, *keys):
        self.run("xdotool", "mousemove", "100", "20", "key", *keys)

    def activate(self, action):
        """One of the window's actions, as a menu would."""
        wait_until(lambda: self.run(
            "gdbus", "call", "--session", f"--dest={APP}", "--method=org.gtk.Actions.Activate",
            f"--object-path=/{APP.replace('.', '/')}/window/1", action, "[]", "{}"))

    def try_to_press(self, name):
        count = len(self.buttons.lines)
        self.buttons.tell(name + "\n")
        return wait_until(lambda: self.buttons.lines[count:]) == ["yes"]

    def press(self, name):
        wait_until(lambda: self.try_to_press(name), lambda: f"The window has no “{name}”")

    def read_code(self):
        """The text of the QR code on the screen, if there is one."""
        self.run("import", "-window", "root", self.home / "screen.png")
        return self.run("zbarimg", "--quiet", "--raw", "--nodbus", self.home / "screen.png")
