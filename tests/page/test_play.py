"""Playing against the real host, with real input."""

import unittest

import browsers
from cable import Cable
from friend import Friend
from programs import Host

MOST_BYTES = 400_000


class Chromium(unittest.TestCase):
    def test_whole_match_by_touch(self):
        host = Host(self)
        cable = Cable(self, host.port)
        ben = Friend(browsers.chromium(self))
        ben.open(host.link(port=cable.port))
        ben.press("#welcome .link")
        ben.see(lambda page: "Following Suit" in page.sheet)
        ben.press("#sheet-close")
        self.assertFalse(ben.driver.execute_script("return isSecureContext"))
        self.assertNotIn("/socket", cable.paths)

        ben.sit()
        page = ben.see(lambda page: page.live)
        print(f"# {cable.downloaded} bytes before the first card")
        self.assertLess(cable.downloaded, MOST_BYTES)
        self.assertEqual(page.names, ["Ben", "Inès", "Ann", "Marta"])
        self.assertEqual(page.portraits, ["friend-2", "east-calm", "friend-3", "west-calm"])
        self.assertEqual(page.guidance, "Pick three cards to pass left to Inès")

        while (page := ben.play_hand()).button == "Next Hand":
            self.assertEqual(page.verdict, "Deal verified")
            ben.act("ready")
            ben.see(lambda page: not page.summary)
        self.assertEqual((page.verdict, page.button), ("Deal verified", "Play Again"))
        self.assertIn("cannot catch a host who has changed it", page.limit)
        totals = host.hear("done").split()[1:]
        self.assertEqual(page.totals, totals[2:] + totals[:2])
        self.assertNotIn("/weights.bin", cable.paths)
        faults = [entry for entry in ben.driver.get_log("browser")
                  if entry["source"] in ("javascript", "security")]
        self.assertEqual(faults, [])

    def test_rematch(self):
        ben = Friend(browsers.chromium(self)).join(Host(self, "--matches=2").link())
        ben.play_on()
        while ben.verdict().button != "Play Again":
            ben.act("ready")
            ben.see(lambda page: not page.summary)
        ben.stop_playing()
        ben.act("ready")
        page = ben.see(lambda page: page.live)
        self.assertEqual((len(page.hand), page.totals), (13, ["0"] * 4))

    def test_a_tap_never_plays(self):
        ben = Friend(browsers.chromium(self)).join(Host(self).link())
        ben.move()
        while len((page := ben.see(lambda page: page.live)).illegal) == 0:
            ben.move()
        card = ben.choose()[0]
        ben.press(f"[data-card={card}]")
        ben.press(f"[data-card={card}]")
        ben.press(f"[data-card={page.illegal[0]}]")
        refused = ben.see(lambda now: now.refusal)
        self.assertEqual((refused.hand, refused.pending, refused.live), (page.hand, [], True))
        self.assertIn(refused.refusal, refused.spoken)

    def test_keys_and_screen_reader(self):
        ben = Friend(browsers.chromium(self)).join(Host(self).link())
        browsers.resize(ben.driver, (1280, 800))
        keys = browsers.webdriver.Keys

        def send(*pressed):
            for key in pressed:
                ben.driver.switch_to.active_element.send_keys(key)

        hand = ben.see(lambda page: page.live).hand
        send(keys.HOME, " ", keys.RIGHT, " ", keys.END, " ")
        self.assertEqual(ben.look().picked, [*hand[:2], hand[-1]])
        self.assertRegex(ben.driver.switch_to.active_element.accessible_name, r"^\w+ of \w+$")
        send(keys.CONTROL + keys.ENTER)
        ben.see(lambda page: page.legal and "passes you" in page.spoken)
        send(keys.DOWN)
        card = ben.driver.switch_to.active_element
        name, _, note = card.accessible_name.partition(", ")
        self.assertIn("Can be played", note)
        send(*[keys.ENTER] * (2 - len(ben.look().picked)))
        ben.see(lambda page: f"You play {name}" in page.spoken)
        for tool in ben.driver.find_elements("css selector", "#tools button"):
            self.assertTrue(tool.accessible_name)

    def test_expert_is_checked_in_german(self):
        host = Host(self, "--target=100", level="expert")
        cable = Cable(self, host.port)
        ben = Friend(browsers.chromium(self, language="de-AT")).join(host.link(port=cable.port))
        self.assertNotIn("Pick", ben.see(lambda page: page.live).guidance)
        ben.pick(ben.look().hand[0])
        self.assertRegex(ben.look().guidance, r"\b2\b.*Karten")
        self.assertNotIn("/weights.bin", cable.paths)
        ben.play_on()
        ben.verdict()
        ben.driver.find_element("css selector", ".verdict .tone.good")
        ben.see(lambda page: page.badges == ["Bereit"])
        self.assertIn("/weights.bin", cable.paths)
        languages = {path for path in cable.paths if "language-" in path}
        self.assertEqual(languages, {"/language-de.json"})

    def test_every_card_is_in_reach(self):
        ben = Friend(browsers.chromium(self)).join(Host(self).link())
        hand = ben.see(lambda page: page.live).hand
        for size in [(320, 480), (844, 390), (1280, 800)]:
            browsers.resize(ben.driver, size)
            for card in hand:
                ben.aim(f"[data-card={card}]")
            ben.aim("#open-more")
            ben.aim("#chair-2 .plate")


class OtherBrowsers(unittest.TestCase):
    def test_firefox(self):
        ben = Friend(browsers.firefox(self)).join(Host(self).link())
        ben.move()
        card = ben.choose()[0]
        ben.press(f"[data-card={card}]")  # a mouse plays the picked card
        ben.see(lambda page: card not in page.hand)
        self.assertEqual(ben.play_hand().verdict, "Deal verified")

    def test_webkit(self):
        ben = Friend(browsers.webkit(self)).join(Host(self).hear("web-north"))
        self.assertEqual(ben.play_hand().verdict, "Deal verified")
