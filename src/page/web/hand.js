// The player's cards. A tap only ever picks one, and the button plays it. A mouse and the keys are
// precise enough to play the picked card by choosing it again.
import { button, find, picture } from './dom.js';
import { _ } from './language.js';

const MOST_IN_A_SHORT_ROW = 7;

/** @type {Map<number, HTMLButtonElement>} */
const buttons = new Map();
/** @type {TableScreen} */
let screen;
let touched = false;

/** @param {number} card */
export function heldElement(card) {
  return buttons.get(card);
}

/**
 * @param {number} card
 * @param {Controls} controls
 */
function choose(card, controls) {
  const again = screen.hand.some((held) => held.card === card && held.picked);
  if (again && !touched && screen.guidance && !screen.guidance.passing) controls.act('confirm');
  else controls.pick(card);
}

/**
 * Gives the style sheet a card's place in one row, and in the two rows of a narrow screen.
 * @param {HTMLElement} element
 * @param {number} index
 * @param {number} count
 */
function place(element, index, count) {
  const upper = count > MOST_IN_A_SHORT_ROW ? Math.floor(count / 2) : 0;
  const [first, length] = index < upper ? [0, upper] : [upper, count - upper];
  element.style.setProperty('--offset', `${index - (count - 1) / 2}`);
  element.style.setProperty('--short-offset', `${index - first - (length - 1) / 2}`);
  element.style.setProperty('--row', `${upper ? Number(index >= upper) : 0.5}`);
}

/**
 * @param {HTMLButtonElement} element
 * @param {HeldCard} card
 */
function mark(element, card) {
  const notes = [card.name, card.note, card.received && _('Passed to you')];
  element.className = `card ${card.look}${card.received ? ' received' : ''}`;
  element.setAttribute('aria-label', notes.filter(Boolean).join(', '));
  element.setAttribute('aria-pressed', `${card.picked}`);
}

/** One card is in the order of the Tab key; the arrows reach the others. */
function keepOneTabStop() {
  const all = Array.from(find('hand').querySelectorAll('button'));
  const stop =
    all.find((element) => element === document.activeElement) ||
    all.find((element) => element.matches('.legal')) ||
    all[0];
  for (const element of all) element.tabIndex = element === stop ? 0 : -1;
  return stop;
}

/**
 * @param {TableScreen} next
 * @param {Controls} controls
 */
export function drawHand(next, controls) {
  screen = next;
  const hand = find('hand');
  const hadFocus = hand.contains(document.activeElement);
  for (const [card, element] of buttons) {
    if (screen.hand.some((held) => held.card === card)) continue;
    element.remove();
    buttons.delete(card);
  }
  hand.style.setProperty('--count', `${screen.hand.length}`);
  const longest = Math.max(Math.ceil(screen.hand.length / 2), MOST_IN_A_SHORT_ROW);
  hand.style.setProperty('--short-count', `${longest}`);
  screen.hand.forEach((held, index) => {
    const pressed = () => choose(held.card, controls);
    const element = buttons.get(held.card) || button('', pressed, picture(held.picture));
    buttons.set(held.card, element);
    element.dataset.card = held.picture;
    place(element, index, screen.hand.length);
    mark(element, held);
    if (hand.children[index] !== element) hand.insertBefore(element, hand.children[index]);
  });
  const stop = keepOneTabStop();
  if (hadFocus && stop) stop.focus({ preventScroll: true });
}

/**
 * Left and right go through all the cards, up and down through those that can be played.
 * @param {string} key
 */
function findTarget(key) {
  const all = Array.from(find('hand').querySelectorAll('button'));
  const at = all.findIndex((element) => element === document.activeElement);
  const ahead = [...all.slice(at + 1), ...all.slice(0, at + 1)];
  const behind = [...all.slice(Math.max(at, 0)), ...all.slice(0, Math.max(at, 0))].reverse();
  /** @param {Element} element */
  const playable = (element) => !element.matches('.illegal');
  /** @type {Record<string, HTMLElement | undefined>} */
  const targets = {
    ArrowRight: ahead[0],
    ArrowLeft: behind[0],
    ArrowDown: ahead.find(playable),
    ArrowUp: behind.find(playable),
    Home: all[0],
    End: all[all.length - 1],
  };
  return targets[key];
}

/** @param {Controls} controls */
export function listenToHand(controls) {
  find('hand').setAttribute('aria-label', _('Your hand'));
  addEventListener('pointerdown', (event) => (touched = event.pointerType !== 'mouse'), true);
  addEventListener('keydown', (event) => {
    touched = false;
    if (document.querySelector('dialog[open]') || event.altKey) return;
    const target = findTarget(event.key);
    const confirms = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    // A key that is held down must not pick a card and then play it.
    if (target || confirms || (event.repeat && event.key === 'Enter')) event.preventDefault();
    if (target) target.focus({ preventScroll: true });
    if (confirms) controls.act('confirm');
    keepOneTabStop();
  });
}
