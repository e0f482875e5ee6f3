// What the browser keeps: each game's text, and the player's preferences.

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key) || '';
  } catch (refusal) {
    return ''; // Storage is switched off. The first write says so.
  }
}

/** One game's text, which another tab may also be writing. */
export class StoredGame {
  /** @param {string} linkKey */
  constructor(linkKey) {
    this.key = `game-${linkKey}`;
    this.known = '';
  }

  load() {
    this.known = read(this.key);
    return this.known;
  }

  /** Whether another tab has played on since this one loaded or saved. */
  isOvertaken() {
    const text = read(this.key);
    return text !== '' && text !== this.known;
  }

  /**
   * Returns whether that worked.
   * @param {string} text
   */
  save(text) {
    try {
      localStorage.setItem(this.key, text);
    } catch (refusal) {
      return false;
    }
    this.known = text;
    return true;
  }

  forget() {
    if (this.known && !this.isOvertaken()) localStorage.removeItem(this.key);
  }
}

/** @type {Preferences} */
export const preferences = {
  name: '',
  portrait: 0,
  muted: false,
  pace: 1,
  ...JSON.parse(read('preferences') || '{}'),
};

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem('preferences', JSON.stringify(preferences));
  } catch (refusal) {
    // They hold until the page is closed.
  }
}
