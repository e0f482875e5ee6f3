// The WebSocket to the host. It carries the guest's bytes, and comes back after a break.

const FIRST_PAUSE = 100;

export class Connection {
  /**
   * @param {import('./wasm.js').Module<GuestExports>} guest
   * @param {() => void} changed
   */
  constructor(guest, changed) {
    this.guest = guest;
    this.changed = changed;
    this.beat = guest.c.beatMilliseconds();
    /** @type {WebSocket | null} */
    this.socket = null;
    this.heartbeat = 0;
    this.pauseTimer = 0;
    this.pause = FIRST_PAUSE;
    this.lastHeard = 0;
  }

  /** Whether it is time for open(). */
  isDue() {
    return !this.socket && !this.pauseTimer;
  }

  open() {
    // The scheme and the path are the page's own, so that a proxy works.
    const address = new URL('socket', location.href.split('#')[0].replace(/^http/, 'ws'));
    const socket = new WebSocket(address);
    this.socket = socket;
    this.guest.c.connect();
    socket.binaryType = 'arraybuffer';
    socket.onopen = this.changed;
    socket.onmessage = (event) => this.receive(new Uint8Array(event.data));
    socket.onclose = () => {
      this.retryLater();
      this.changed();
    };
    this.heartbeat = setInterval(() => {
      this.guest.c.beat();
      this.changed();
    }, this.beat);
  }

  /** @param {Uint8Array} bytes */
  receive(bytes) {
    this.lastHeard = Date.now();
    this.guest.lend(bytes, (address) => this.guest.c.receive(address, bytes.length));
    this.changed();
  }

  /** Sends what the guest has to say, and closes the socket if the guest has done with it. */
  flush() {
    const { c } = this.guest;
    if (!this.socket) return;
    if (this.socket.readyState === WebSocket.OPEN && c.outputSize()) {
      this.socket.send(this.guest.bytes(c.output(), c.outputSize()).slice());
      c.sent();
    }
    if (c.isBroken()) this.retryLater();
  }

  /** Closes the socket, if there is one. The next is due at once. */
  close() {
    clearTimeout(this.pauseTimer);
    this.pauseTimer = 0;
    if (!this.socket) return;
    clearInterval(this.heartbeat);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
    this.guest.lend(location.host, this.guest.c.disconnect);
  }

  retryLater() {
    this.close();
    this.pauseTimer = setTimeout(() => {
      this.pauseTimer = 0;
      this.changed();
    }, this.pause);
    this.pause = Math.min(2 * this.pause, this.beat);
  }

  /** The host has answered, so the next break starts with a short pause again. */
  succeeded() {
    this.pause = FIRST_PAUSE;
  }

  /** A phone that was locked or offline can hold a dead socket without knowing it. */
  wake() {
    if (!this.socket || Date.now() - this.lastHeard > 1.5 * this.beat) this.close();
    this.changed();
  }
}
