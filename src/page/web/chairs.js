// The four chairs: portrait, name, scores, and what a friend says.
import { find, make, picture, render } from './dom.js';
import { _ } from './language.js';

const PHRASE_MILLISECONDS = 4000;

/** @param {number} place */
export function chairAt(place) {
  return find(`chair-${place}`);
}

/**
 * @param {string} label
 * @param {string} number
 */
function score(label, number) {
  return make('div', 'score', make('span', '', label), ' ', make('b', '', number));
}

/**
 * @param {HTMLElement} element
 * @param {Chair} chair
 */
function drawChair(element, chair) {
  const [face, plate, backs] = /** @type {HTMLElement[]} */ (Array.from(element.children));
  element.setAttribute('aria-label', chair.name);
  element.classList.toggle('awaited', chair.awaited);
  element.classList.toggle('away', chair.away);
  render(face, [chair.picture, chair.badge], ([id, badge]) => [
    picture(id),
    badge && make('span', 'badge', badge),
  ]);
  render(plate, [chair.name, chair.points, chair.total], ([name, points, total]) => [
    make('bdi', 'name', name),
    score(_('This hand'), points),
    score(_('Total'), total),
  ]);
  render(backs, chair.cards, (length) =>
    Array.from({ length }, (_unused, index) => {
      const back = picture('card-back');
      back.style.setProperty('--offset', `${index - (length - 1) / 2}`);
      return back;
    }),
  );
}

/** @param {Chair[]} chairs */
export function drawChairs(chairs) {
  find('chairs').hidden = !chairs.length;
  chairs.forEach((chair, place) => drawChair(chairAt(place), chair));
}

/**
 * @param {number} place
 * @param {string} text
 */
export function showBubble(place, text) {
  const bubble = make('p', 'bubble', text);
  chairAt(place).querySelectorAll('.bubble').forEach((older) => older.remove());
  chairAt(place).append(bubble);
  setTimeout(() => bubble.remove(), PHRASE_MILLISECONDS);
}
