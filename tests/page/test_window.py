"""The page together with the real window."""

import unittest

import browsers
from friend import Friend
from programs import Host, wait_until
from window import Window


def play_hand(window, friends):
    def play(*keys, until):
        wait_until(lambda: until(friends[0].look()) or window.keys(*keys),
                   lambda: friends[0].look())

    for friend in friends:
        friend.play_on()
    # Escape puts back what a try that came too early has picked.
    play("Escape", "End", "space", "Left", "space", "Left", "space", "ctrl+Return",
         until=lambda page: page.trick or "passes you" in page.spoken)
    play("Up", "space", until=lambda page: page.summary)


class WithTheWindow(unittest.TestCase):
    def test_a_window_and_two_browsers(self):
        host = Host(self, friends=3)
        friends = [Friend(browsers.chromium(self)).join(host.link(seat), name)
                   for seat, name in [("west", "Ben"), ("east", "Cy")]]
        window = Window(self, host.hear("web-north"))
        window.press("Connect")
        window.press("Take the Seat")
        names = friends[0].see(lambda page: page.live).names
        self.assertEqual(names, ["Ben", "Wanda", "Cy", "Ann"])
        play_hand(window, friends)
        pages = [friend.verdict() for friend in friends]
        self.assertEqual([page.verdict for page in pages], ["Deal verified"] * 2)
        self.assertEqual(*[dict(zip(page.names, page.totals)) for page in pages])
        window.press("Play Again" if pages[0].button == "Play Again" else "Next Hand")
        friends[0].see(lambda page: "Wanda" not in page.awaited)

    def test_hosting_five_players_by_qr_code(self):
        window = Window(self, settings="rules={'players': '5'}")
        window.activate("host")
        window.press("QR Code and Other Links")
        link = wait_until(window.read_code)
        self.assertRegex(link, r"^http://127\.0\.0\.1:\d+/#harbor-hearts://")
        ben = Friend(browsers.chromium(self)).join(link)
        ben.see(lambda page: page.panel == "Waiting for Wanda" and page.names[0] == "Ben")
        window.press("Deal")
        self.assertEqual(len(ben.see(lambda page: page.live).hand), 10)
        play_hand(window, [ben])
        page = ben.verdict()
        self.assertEqual((page.verdict, len(page.standings)), ("Deal verified", 5))
