"""The cheating hosts of tests/net, with the page as their guest. They judge what it shows."""

import os
import subprocess
import unittest

import browsers
from friend import Friend
from programs import BUILD, SOURCE, Program, scratch_folder, wait_until

HOSTS = BUILD / "tests/page/cheating-hosts"


def in_peers_words(page):
    """That program calls the computer at West by its seat."""
    if page.panel == "Something does not match":
        return f"state stopped {page.detail}".replace("Marta", "West")
    return "verdicts V" if page.verdict == "Deal verified" else f"status {page.verdict}"


class CheatingHosts(unittest.TestCase):
    def meet(self, ben, case):
        exchange = scratch_folder(self)
        link, report = exchange / "link", exchange / "report"
        link.touch()
        report.touch()
        host = Program(self, HOSTS, "-p", case, env={
            **os.environ, "G_TEST_BUILDDIR": SOURCE / "tests/page", "G_TEST_SRCDIR": exchange,
            "HEARTS_EXCHANGE": exchange})
        invitation = wait_until(lambda: link.read_text().strip())
        gateway = Program(self, BUILD / "tests/page/gateway", invitation)
        ben.join(f"http://table.test:{gateway.hear('port')}/#{invitation}").play_on()
        page = ben.see(lambda page: page.panel == "Something does not match"
                       or page.verdict not in ("", "Checking the deal…"))
        report.write_text(in_peers_words(page) + "\n")
        wait_until(lambda: host.process.poll() is not None, lambda: page)
        self.assertEqual(host.process.returncode, 0, page)
        host.hear("ok", f"1 {case}")

    def test_every_host(self):
        ben = Friend(browsers.chromium(self))
        listing = subprocess.check_output([HOSTS, "-l"], text=True).split()
        cases = [word for word in listing if word.startswith("/host/")]
        self.assertIn("/host/steers-a-computers-play", cases)
        for case in cases:
            with self.subTest(case):
                self.meet(ben, case)
