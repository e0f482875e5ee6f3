"""Tables other than the standard one. One browser visits them in turn."""

import unittest

import browsers
from cable import Cable
from friend import Friend
from programs import Host

SIZES = [(320, 480), (844, 390), (1280, 800), browsers.PHONE]

# The pairs of name plates that overlap.
COLLISIONS = """
const boxes = [...document.querySelectorAll('.plate')].map((one) => one.getBoundingClientRect());
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
return boxes.flatMap((a, i) => boxes.flatMap((b, j) => (j < i && meet(a, b) ? [[j, i]] : [])));
"""


class Tables(unittest.TestCase):
    def check_reach(self, ben, n_seats, n_cards):
        page = ben.see(lambda page: page.live)
        self.assertEqual((len(page.names), len(page.hand)), (n_seats, n_cards))
        for size in SIZES:
            browsers.resize(ben.driver, size)
            ben.aim_at_all([f"[data-card={card}]" for card in page.hand] +
                           [f"#chair-{place} .plate" for place in range(n_seats)])
            self.assertEqual(ben.driver.execute_script(COLLISIONS), [], size)
            ben.aim_at_all([f"#chair-{place} .level" for place in range(n_seats)
                            if page.levels[place]])

    def visit_black_maria(self, ben):
        ben.join(Host(self, "--rules=players=3,points=black-maria").link("west"))
        self.check_reach(ben, 3, 17)
        ben.press("#open-rules")
        rules = ben.see(lambda page: page.sheet).sheet
        for words in "17", "2♦", "K♠", "43":
            self.assertIn(words, rules)

    def visit_six(self, ben):
        ben.join(Host(self, "--rules=players=6").link("east"))
        self.check_reach(ben, 6, 8)

    def visit_mixed(self, ben, levels, names, weights):
        """Ben sits at North, so that seat's level is neither shown nor checked."""
        host = Host(self, "--target=100", level=levels)
        cable = Cable(self, host.port)
        ben.join(host.link(port=cable.port))
        self.assertEqual(ben.see(lambda page: page.live).levels, ["", names[1], "", names[0]])
        self.assertEqual(ben.driver.find_element("id", "chair-3").accessible_name,
                         f"Marta. Computer player: {names[0]}")
        self.check_reach(ben, 4, 13)
        ben.play_on()
        self.assertEqual(ben.verdict().verdict, "Deal verified")
        self.assertEqual({path for path in cable.paths if "weights" in path}, weights)

    def visit_partners(self, ben):
        host = Host(self, "--rules=partners=yes,target=100", level="expert")
        cable = Cable(self, host.port)
        ben.join(host.link(port=cable.port))
        self.assertEqual(ben.see(lambda page: page.live).badges, ["Partner"])
        ben.play_on()
        page = ben.verdict()
        self.assertEqual(page.verdict, "Deal verified")
        self.assertEqual(page.totals[:2], page.totals[2:])
        self.assertEqual(sorted(page.standings)[0], "Ben and Ann")
        self.assertEqual(len(page.standings), 2)
        self.assertEqual({path for path in cable.paths if "weights" in path},
                         {"/weights-other.bin"})

    def test_other_tables(self):
        ben = Friend(browsers.chromium(self))
        self.visit_black_maria(ben)
        self.visit_six(ben)
        self.visit_mixed(ben, "3,expert,normal", ["Level 3", "Normal"], set())
        self.visit_mixed(ben, "easy,2,7", ["Easy", "Level 7"], {"/weights.bin"})
        self.visit_partners(ben)
