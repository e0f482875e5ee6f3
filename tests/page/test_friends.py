"""The table among friends."""

import unittest

import browsers
from friend import Friend
from programs import Host

MARKUP = '<img src=x>"\\&é🃏'


class Friends(unittest.TestCase):
    def test_two_friends(self):
        host = Host(self, "--target=100", friends=2)
        ben = Friend(browsers.chromium(self)).join(host.link())
        cy = Friend(browsers.chromium(self))
        cy.open(host.link("west"))
        cy.aim("#name")
        cy.driver.execute_script("document.getElementById('name').value = arguments[0]", MARKUP)
        cy.sit(name="", portrait=5)
        ben.move()
        page = ben.see(lambda page: page.guidance == f"Waiting for {MARKUP} to pass")
        self.assertEqual((page.awaited, page.portraits[3]), ([MARKUP], "friend-5"))
        self.assertEqual(ben.driver.find_elements("tag name", "img"), [])

        self.check_phrases(host, ben, cy)

        cy.driver.get("about:blank")
        ben.see(lambda page: page.away == [MARKUP] and page.banner == f"{MARKUP} is away")
        ben.act("replace")
        ben.see(lambda page: page.live and not page.banner)
        cy.driver.get(host.link("west"))
        ben.see(lambda page: not page.away)
        for friend in ben, cy:
            friend.play_on()
        ben.verdict()
        ben.act("ready")
        ben.see(lambda page: page.waiting == f"Waiting for {MARKUP}")

        ben.stop_playing()
        ben.driver.get("about:blank")
        for selector in "#open-more", "#sheet .danger":
            cy.press(selector)
        cy.see(lambda page: "Leave This Game?" in page.sheet)
        cy.press("#sheet .danger")
        cy.see(lambda page: page.panel == "The online game has ended")
        stored = cy.driver.execute_script("return Object.keys(localStorage)")
        self.assertEqual(stored, ["preferences"])
        host.hear("notice", ".*left the table")
        ben.driver.get(host.link())
        ben.see(lambda page: f"{MARKUP} left the table." in page.spoken)

    def check_phrases(self, host, ben, cy):
        cy.press("#open-phrases")
        cy.press("#sheet [type=checkbox]")
        cy.aim("#sheet :checked")
        cy.press("#sheet-close")
        host.tell("1")
        ben.see(lambda page: "Ann: Hello!" in page.spoken)
        cy.press("#open-phrases")
        cy.press(".phrases :nth-child(2)")
        host.hear("said", "1 2")
        self.assertNotIn("Hello!", cy.see(lambda page: "Good luck!" in page.spoken).spoken)

    def test_two_copies_on_one_seat(self):
        host = Host(self)
        ben = Friend(browsers.chromium(self)).join(host.link())
        ben.see(lambda page: page.live)
        first = ben.driver.current_window_handle
        ben.driver.switch_to.new_window("tab")
        ben.touches = False
        ben.driver.get(host.link())
        ben.move()
        hand = ben.see(lambda page: page.live).hand
        second = ben.driver.current_window_handle
        ben.driver.switch_to.window(first)
        ben.see(lambda page: page.panel == "This game is open elsewhere")
        ben.act("reopen")
        ben.see(lambda page: page.live and page.hand == hand)
        ben.move()
        ben.driver.switch_to.window(second)
        ben.see(lambda page: page.panel == "This game is open elsewhere")

    def test_host_closes_the_table(self):
        host = Host(self)
        ben = Friend(browsers.chromium(self)).join(host.link())
        ben.see(lambda page: page.live)
        host.tell("l")
        ben.see(lambda page: page.detail == "The host has closed the table.")

    def test_bad_links_and_full_storage(self):
        host = Host(self)
        link = host.link()
        ben = Friend(browsers.chromium(self))
        ben.open(link[:-9])
        ben.see(lambda page: page.failure == "This link is not whole")

        host.tell("n")
        host.hear("link-north", f"(?!{link.split('#')[1]})")
        ben.join(link).see(lambda page: "no longer accepts this link" in page.detail)

        ben.open(host.link().replace("hearts://", "hearts%3A%2F%2F"))
        ben.aim("#name")
        ben.driver.execute_script("""
            for (let size = 1 << 23, key = 0; size; key++)
              try { localStorage.setItem(key, 'x'.repeat(size)); } catch { size >>= 1; }""")
        ben.sit()
        ben.see(lambda page: page.panel == "The game waits until it can be stored")
        ben.driver.execute_script("localStorage.clear()")
        ben.see(lambda page: page.live)
