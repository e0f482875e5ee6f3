// The cards in the middle. They glide in from whoever played them, and out to whoever takes them.
import { chairAt, positionOf } from './chairs.js';
import { cardFace, find, make } from './dom.js';
import { heldElement } from './hand.js';
import { _ } from './language.js';
import { preferences } from './storage.js';

const GLIDE_MILLISECONDS = 300;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** @type {Map<number, HTMLElement>} */
const faces = new Map();
let winningPlace = 0;

/** @param {number} place */
function portraitAt(place) {
  return chairAt(place).children[0];
}

/**
 * @param {HTMLElement} face
 * @param {Element} other
 * @param {'from' | 'to'} way
 */
function glide(face, other, way) {
  const here = face.getBoundingClientRect();
  const there = other.getBoundingClientRect();
  const x = there.x + there.width / 2 - here.x - here.width / 2;
  const y = there.y + there.height / 2 - here.y - here.height / 2;
  const held = other.matches('.card');
  const far = {
    transform: `translate(${x}px, ${y}px) scale(${held ? there.width / here.width : 0.4})`,
    opacity: Number(held),
  };
  const near = { transform: 'none', opacity: 1 };
  return face.animate(way === 'from' ? [far, near] : [near, far], {
    duration: stillness.matches ? 0 : GLIDE_MILLISECONDS * preferences.pace,
    easing: way === 'from' ? 'ease-out' : 'ease-in',
    fill: 'forwards',
  });
}

/**
 * @param {PlayedCard} play
 * @param {boolean} led
 */
function lay(play, led) {
  const face = cardFace(play, positionOf(play.place));
  if (led) face.append(make('span', 'led', _('Led')));
  find('trick').append(face);
  faces.set(play.card, face);
  glide(face, heldElement(play.card) || portraitAt(play.place), 'from');
  return face;
}

/**
 * Call it before drawHand(), while the player's card is still there to start from.
 * @param {PlayedCard[]} trick
 */
export function drawTrick(trick) {
  for (const [card, face] of faces) {
    if (trick.some((play) => play.card === card)) continue;
    faces.delete(card);
    glide(face, portraitAt(winningPlace), 'to').onfinish = () => face.remove();
  }
  trick.forEach((play, index) => {
    (faces.get(play.card) || lay(play, index === 0)).classList.toggle('winning', play.winning);
    if (play.winning) winningPlace = play.place;
  });
}
