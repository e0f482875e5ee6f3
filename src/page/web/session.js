// Drives the guest as guest/guest.h asks: it stores, sends, audits and draws after every change.
import { rerun } from './auditor.js';
import { Connection } from './connection.js';
import { _ } from './language.js';
import { StoredGame, preferences } from './storage.js';

// HeartsSessionState
const CONNECTING = 0;
const CONNECTED = 1;
const ENDED = 4;
const DISPLACED = 5;

export class Session {
  /**
   * @param {import('./wasm.js').Module<GuestExports>} guest
   * @param {string} linkKey
   * @param {Display} display
   */
  constructor(guest, linkKey, display) {
    this.guest = guest;
    this.c = guest.c;
    this.display = display;
    this.stored = new StoredGame(linkKey);
    this.connection = new Connection(guest, () => this.settle());
    this.stepTimer = 0;
    this.auditing = false;
    this.openings = 0;
    this.open();
  }

  /** Starts from the stored game. With a damaged one, the host will ask for a new link. */
  open() {
    this.connection.close();
    this.openings++;
    if (!this.guest.lend(this.stored.load(), this.c.open)) this.guest.lend('', this.c.open);
  }

  /**
   * @param {string} name
   * @param {number} portrait
   */
  join(name, portrait) {
    if (this.stored.isOvertaken()) this.open();
    this.guest.lend(name, (text) => this.c.join(text, portrait));
    this.settle();
  }

  /** @param {Action} action */
  act(action) {
    if (action === 'reopen') location.reload();
    else this.c[action]();
    if (action === 'retry') this.connection.close();
    this.settle();
  }

  /** @param {number} card */
  pick(card) {
    this.c.pick(card);
    this.settle();
  }

  /** @param {number} phrase */
  say(phrase) {
    this.c.say(phrase);
    this.settle();
  }

  isActive() {
    return this.c.hasJoined() && this.c.state() <= CONNECTED;
  }

  /** Stores the game, unless it is over here or has gone on in another tab. */
  save() {
    const state = this.c.state();
    if (!this.c.hasJoined() || state === ENDED || state === DISPLACED) return;
    if (this.stored.isOvertaken()) return;
    if (this.stored.save(this.guest.take(this.c.text()))) this.c.stored();
    else
      this.guest.lend(
        _('This browser cannot store the game. Allow this site to store data, or free some space.'),
        this.c.storageFailed,
      );
  }

  settle() {
    this.c.update();
    const speaks = this.isActive() && (this.c.mustStore() || this.connection.isDue());
    // Speaking from an older state would contradict the moves that another tab has made.
    if (speaks && this.stored.isOvertaken()) this.open();
    if (this.c.mustStore()) this.save();
    this.connection.flush();
    if (this.c.state() === CONNECTED) this.connection.succeeded();
    if (this.c.state() === ENDED) this.stored.forget();
    if (this.isActive() && this.connection.isDue()) this.connection.open();
    this.audit();
    this.step();
    this.show();
  }

  /** It waits for the host, who has the players' code, unless the game is over. */
  async audit() {
    if (this.auditing || !this.c.evidence() || this.c.state() === CONNECTING) return;
    const { openings } = this;
    this.auditing = true;
    this.save();
    const failure = await rerun(this.guest.bytes(this.c.evidence(), this.c.evidenceSize()).slice());
    this.auditing = false;
    if (openings === this.openings) {
      if (failure !== null) this.guest.lend(failure, this.c.finishRerun);
      else if (this.c.state() !== CONNECTING) this.c.skipRerun();
      this.save();
    }
    this.settle();
  }

  step() {
    if (this.stepTimer) return;
    const milliseconds = this.c.advance();
    if (milliseconds < 0) return;
    this.display.speak(this.guest.take(this.c.narrate()));
    this.stepTimer = setTimeout(() => {
      this.stepTimer = 0;
      this.settle();
    }, milliseconds * preferences.pace);
  }

  show() {
    const { guest, c, display } = this;
    /** @type {TableScreen} */
    const screen = JSON.parse(guest.take(c.screen()));
    display.draw(screen, JSON.parse(guest.take(c.sheets())));
    for (let notice; (notice = guest.take(c.takeNotice())); ) display.notify(notice);
    for (const place of screen.chairs.keys()) {
      const phrase = guest.take(c.takePhrase(place));
      if (phrase && !(place && preferences.muted)) display.showPhrase(place, phrase);
    }
  }
}
