"""A friend at the page: what they see, and what their finger or mouse does."""

from types import SimpleNamespace

from browsers import devtools
from programs import wait_until

LOOK = """
const text = (selector) => document.querySelector(selector)?.textContent ?? '';
const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
const cards = (selector) => all(`#hand ${selector}`, (card) => card.dataset.card);
return {
  hand: cards('.card'), legal: cards('.legal'), illegal: cards('.illegal'),
  picked: cards('[aria-pressed=true]'), pending: cards('.pending'),
  trick: all('#trick .card', (card) => card.getAttribute('aria-label')),
  actions: all('[data-action]:enabled', (button) => button.dataset.action),
  live: Boolean(document.querySelector('[data-action=confirm]')),
  names: all('.plate .name', (name) => name.textContent),
  totals: all('.plate .score:last-child b', (total) => total.textContent.replace('−', '-')),
  portraits: all('.face use', (use) => use.getAttribute('href').replace('#picture-', '')),
  away: all('.away .name', (name) => name.textContent),
  awaited: all('.awaited .name', (name) => name.textContent),
  standings: all('.standings .name', (name) => name.textContent),
  levels: all('.plate', (plate) => plate.querySelector('.level')?.textContent ?? ''),
  badges: all('.badge', (badge) => badge.textContent),
  guidance: text('#guidance-text'), refusal: text('.refusal p'), banner: text('#banner .headline'),
  panel: text('#panel h2'), detail: text('#panel .detail'), failure: text('#failure h2'),
  summary: text('#summary h2'), waiting: text('#summary .waiting-line'),
  verdict: text('#summary .verdict b'), limit: text('#summary .verdict small'),
  button: text('#summary .primary'), sheet: text('dialog[open]'), spoken: text('#spoken'),
};
"""

# A point at which the element is on top, once it has stopped moving. A card shows only its corner.
AIM = """
const element = document.querySelector(arguments[0]);
const moves = (animation) => animation.effect.target.contains(element) &&
  animation.effect.getTiming().iterations === 1 && animation.playState === 'running';
if (!element || element.disabled || document.getAnimations().some(moves)) return null;
const box = element.getBoundingClientRect();
const part = element.matches('.card') ? 0.22 : 0.5;
const point = {x: Math.round(box.x + box.width * part), y: Math.round(box.y + box.height * part)};
return element.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
"""

# Plays from inside the page, for the tests that are not about input.
PLAY_ON = """
window.player ??= setInterval(() => {
  const confirm = document.querySelector('[data-action=confirm]');
  if (confirm?.disabled) document.querySelector('#hand :not(.illegal)[aria-pressed=false]').click();
  else confirm?.click();
}, 5);
"""

HURRY = "localStorage.setItem('preferences', JSON.stringify({pace: 0.01}))"


class Friend:
    def __init__(self, driver):
        self.driver = driver
        self.touches = "chrom" in driver.capabilities["browserName"]

    def look(self):
        return SimpleNamespace(**self.driver.execute_script(LOOK))

    def see(self, condition):
        """Waits until what is on the page meets `condition`, and returns it."""
        def met():
            page = self.look()
            return condition(page) and page
        return wait_until(met, lambda: f"The page shows {self.look()}")

    def aim(self, selector):
        return wait_until(lambda: self.driver.execute_script(AIM, selector),
                          lambda: f"{selector} is out of reach. The page shows {self.look()}")

    def aim_at_all(self, selectors):
        def missed():
            script = f"return arguments[0].filter((one) => !(function () {{{AIM}}})(one))"
            return self.driver.execute_script(script, selectors)
        wait_until(lambda: not missed(), lambda: f"Out of reach: {missed()}")

    def press(self, selector):
        point = self.aim(selector)
        if self.touches:
            for kind, points in ("touchStart", [point]), ("touchEnd", []):
                devtools(self.driver, "Input.dispatchTouchEvent", type=kind, touchPoints=points)
            return
        steps = [{"type": "pointerMove", **point}, {"type": "pointerDown", "button": 0},
                 {"type": "pointerUp", "button": 0}]
        self.driver.execute("actions", {"actions": [
            {"type": "pointer", "id": "mouse", "actions": steps}]})

    def act(self, action):
        self.press(f"[data-action={action}]")

    def open(self, link):
        """Opens a link with the cards set to move quickly."""
        self.driver.get(link.split("#")[0] + "table-day.svg")
        self.driver.execute_script(HURRY)
        self.driver.get(link)

    def join(self, link, name="Ben", portrait=2):
        self.open(link)
        self.sit(name, portrait)
        return self

    def sit(self, name="Ben", portrait=2):
        self.press(f".portraits label:nth-of-type({portrait}) input")
        self.driver.find_element("id", "name").send_keys(name)
        self.press("#welcome .primary")

    def reload(self):
        self.driver.refresh()

    def pick(self, card):
        self.press(f"[data-card={card}]")
        self.see(lambda page: card in page.picked)

    def choose(self):
        """Picks the last cards that may be passed or played, and returns them."""
        page = self.see(lambda page: page.live)
        cards = page.legal[-1:] or page.hand[-3:]
        for card in set(cards) - set(page.picked):
            self.pick(card)
        return cards

    def move(self):
        cards = self.choose()
        self.act("confirm")
        self.see(lambda page: not set(cards) & set(page.hand))
        return cards

    def play_hand(self):
        while self.see(lambda page: page.live or page.summary).live:
            self.move()
        return self.verdict()

    def play_on(self):
        self.driver.execute_script(PLAY_ON)

    def stop_playing(self):
        self.driver.execute_script("clearInterval(window.player); window.player = null")

    def verdict(self):
        return self.see(lambda page: page.verdict and not page.verdict.endswith("…"))
