// The chairs: portrait, level, name, scores, and what a friend says.
import { fill, find, make, picture, render } from './dom.js';
import { _ } from './language.js';

const PHRASE_MILLISECONDS = 4000;

/**
 * For each number of seats, the class that puts each place's chair and card where they belong.
 * @type {Record<number, string[]>}
 */
const SEATINGS = {
  3: ['near', 'far-left', 'far-right'],
  4: ['near', 'left', 'far', 'right'],
  5: ['near', 'left', 'far-left', 'far-right', 'right'],
  6: ['near', 'left', 'far-left', 'far', 'far-right', 'right'],
};

/** @param {number} place */
export function chairAt(place) {
  return find(`chair-${place}`);
}

/** @param {number} place */
export function positionOf(place) {
  return SEATINGS[find('chairs').children.length][place];
}

/** @param {number} count */
function setChairs(count) {
  const chairs = (SEATINGS[count] || []).map((position, place) => {
    const parts = ['face', 'plate', 'backs'].map((part) => make('div', part));
    return Object.assign(make('section', `chair ${position}`, ...parts), { id: `chair-${place}` });
  });
  fill(find('chairs'), ...chairs);
  find('game').dataset.seats = `${count}`;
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
  const { name: level = '', spoken = '', explanation = '' } = chair.level || {};
  element.setAttribute('aria-label', [chair.name, spoken].filter(Boolean).join('. '));
  element.classList.toggle('computer', Boolean(level));
  plate.title = explanation;
  element.dataset.side = chair.side;
  element.classList.toggle('awaited', chair.awaited);
  element.classList.toggle('away', chair.away);
  render(face, [chair.picture, chair.badge], ([id, badge]) => [
    picture(id),
    badge && make('span', 'badge', badge),
  ]);
  render(plate, [level, chair.name, chair.points, chair.total], ([tab, name, points, total]) => [
    tab && make('span', 'level', tab),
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
  if (find('chairs').children.length !== chairs.length) setChairs(chairs.length);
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
