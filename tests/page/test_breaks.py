"""A reload, a cut link or a host's restart loses nothing, whenever it comes."""

import unittest

import browsers
from cable import Cable
from friend import Friend
from programs import BUILD, Host, Program, scratch_folder

CONNECTING = "Connecting to the host…"


def is_connected(page):
    return page.names and CONNECTING not in (page.panel, page.banner)


def essentials(page):
    return page.hand, page.names, page.totals, page.portraits[0], page.live, page.summary


class Breaks(unittest.TestCase):
    def setUp(self):
        self.host = Host(self, "--target=100", friends=2)
        self.cable = Cable(self, self.host.port)
        self.ben = Friend(browsers.chromium(self)).join(self.host.link(port=self.cable.port))
        self.ben.see(lambda page: page.panel == "Waiting for Ann")

    def seat_second_friend(self):
        Program(self, BUILD / "tests/net/peer", "--name=Cy", f"--folder={scratch_folder(self)}",
                f"--join={self.host.hear('link-west')}")

    def cut(self):
        self.cable.unplug()
        self.ben.see(lambda page: not is_connected(page))
        self.cable.plug()

    def reload(self):
        """What the cable holds is lost with the old page."""
        self.cable.unplug()
        self.ben.reload()
        self.cable.plug()

    def restart_host(self):
        self.host.kill()
        self.cable.unplug()
        self.ben.see(lambda page: not is_connected(page))
        self.host = Host(self, friends=2, folder=self.host.folder)
        self.cable.plug()

    def survive(self, accident):
        before = essentials(self.ben.look())
        accident()
        self.ben.see(lambda page: is_connected(page) and essentials(page) == before)

    def lose_move(self, accident, way):
        """The accident takes the move on its way up, or the host's answer on its way down."""
        self.ben.see(lambda page: page.live)
        self.survive(accident)
        cards = self.ben.choose()
        self.cable.hold(way)
        self.ben.act("confirm")
        self.cable.await_held(way)
        self.ben.see(lambda page: page.pending == cards and "on its way" in page.guidance)
        accident()
        self.ben.see(lambda page: page.hand and not set(cards) & set(page.hand))

    def interrupt_deal(self, accident):
        """The accident takes the secret that answers the list of commitments."""
        self.cable.hold("down")
        self.ben.act("ready")
        self.cable.await_held("down")
        self.cable.hold("up")
        self.cable.release("down")
        self.cable.await_held("up")
        accident()
        self.ben.see(lambda page: page.live)

    def go_through_every_phase(self, accident):
        self.survive(accident)
        self.cable.hold("down")  # so that the list of commitments is lost
        self.seat_second_friend()
        self.host.hear("first-commitment")
        accident()
        self.lose_move(accident, "up")
        self.lose_move(accident, "down")
        self.lose_move(accident, "up")
        self.ben.play_on()
        self.assertEqual(self.ben.verdict().verdict, "Deal verified")
        self.survive(accident)
        self.assertEqual(self.ben.verdict().verdict, "Deal verified")
        self.ben.stop_playing()
        self.interrupt_deal(accident)
        self.ben.play_on()
        self.assertEqual(self.ben.verdict().verdict, "Deal verified")
        self.assertEqual(self.host.hear("verdicts", ".."), "VV")

    def test_reload(self):
        self.go_through_every_phase(self.reload)

    def test_cut_link(self):
        self.go_through_every_phase(self.cut)

    def test_host_restart(self):
        self.go_through_every_phase(self.restart_host)

    def test_locked_phone(self):
        self.seat_second_friend()
        before = self.ben.see(lambda page: page.live)
        browsers.devtools(self.ben.driver, "Page.setWebLifecycleState", state="frozen")
        self.cable.unplug()
        self.host.hear("away", "4")
        self.cable.plug()
        browsers.devtools(self.ben.driver, "Page.setWebLifecycleState", state="active")
        self.host.hear("away", "0")
        self.ben.see(lambda page: is_connected(page) and essentials(page) == essentials(before))

    def test_move_while_the_link_is_down(self):
        self.seat_second_friend()
        self.ben.move()
        cards = self.ben.choose()
        self.cable.unplug()
        self.ben.see(lambda page: page.banner == CONNECTING)
        self.ben.act("confirm")
        self.ben.see(lambda page: page.pending == cards and not page.live)
        self.ben.reload()
        self.ben.see(lambda page: page.pending == cards and "on its way" in page.guidance)
        self.cable.plug()
        self.ben.see(lambda page: not set(cards) & set(page.hand))
