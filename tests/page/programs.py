"""The programs that a test starts, and waiting for them. Everything stays on loopback."""

import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

BUILD = Path(os.environ["HEARTS_BUILD"])
SOURCE = Path(__file__).resolve().parents[2]
PAGE = BUILD / "tests/page/page.gresource"
PATIENCE = 120  # seconds; only a test that fails waits for that long


def lack(what):
    """Skips the test for want of something, or fails it in CI."""
    if os.environ.get("CI") == "true":
        raise AssertionError(f"CI must provide {what}")
    raise unittest.SkipTest(f"Needs {what}")


def need(*names):
    """The path of the first of these programs that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or lack(names[0])


def wait_until(condition, describe=lambda: ""):
    """Returns the first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting. {describe()}")
        time.sleep(0.02)
    return value


def scratch_folder(test):
    folder = tempfile.TemporaryDirectory(prefix="harbor-hearts-", ignore_cleanup_errors=True)
    test.addCleanup(folder.cleanup)
    return Path(folder.name)


class Program:
    """A process that ends with the test, and the lines that it prints."""

    def __init__(self, test, *command, **options):
        self.lines = []
        self.process = subprocess.Popen([str(word) for word in command], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, text=True, **options)
        test.addCleanup(self.end)
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line.rstrip("\n"))

    def recall(self, topic):
        """The rest of the latest line that begins with `topic`, or None."""
        found = [line for line in self.lines if line.startswith(topic)]
        return found[-1][len(topic):].strip() if found else None

    def hear(self, topic, pattern=""):
        """Waits until the latest line on `topic` matches, and returns the rest of it."""
        def matches():
            rest = self.recall(topic)
            return rest is not None and re.match(pattern, rest)
        return wait_until(matches, lambda: f"No “{topic} {pattern}” in {self.lines[-20:]}").string

    def tell(self, text):
        self.process.stdin.write(text)
        self.process.stdin.flush()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def end(self):
        self.process.terminate()
        self.process.wait()
        self.process.stdin.close()


class Host(Program):
    """The real host without a window (tests/net/peer.c). Its own seat plays its lowest cards."""

    def __init__(self, test, *options, friends=1, level="normal", folder=None):
        self.folder = folder or scratch_folder(test)
        super().__init__(test, BUILD / "tests/net/peer", "--name=Ann", "--portrait=3",
                         f"--folder={self.folder}", f"--page={PAGE}", f"--host={friends}",
                         f"--level={level}", *options)
        self.port = int(re.search(r":(\d+)/", self.hear("web-"))[1])

    def link(self, seat="north", port=None):
        """A seat's link, under a name that does not make the page a secure context."""
        return f"http://table.test:{port or self.port}/#{self.hear(f'link-{seat}')}"


def start_display(test, size="1280x900"):
    """The environment for programs on an X server of their own."""
    server = Program(test, need("Xvfb"), "-displayfd", "1", "-screen", "0", f"{size}x24",
                     "-nolisten", "tcp", "-noreset", stderr=subprocess.DEVNULL)
    environment = {**os.environ, "DISPLAY": f":{server.hear('')}", "GDK_BACKEND": "x11"}
    environment.pop("WAYLAND_DISPLAY", None)
    return environment
