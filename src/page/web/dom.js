// Builds elements. Text only ever goes in as text.

const SVG = 'http://www.w3.org/2000/svg';

/** @typedef {Node | string | false | undefined} Child */

/** @param {string} id */
export function find(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  fill(element, ...children);
  return element;
}

/**
 * A card, a portrait or an emblem, by its id in the art. Screen readers pass over it.
 * @param {string} id
 */
export function picture(id, classes = '') {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('class', `picture ${classes}`);
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'use')).setAttribute('href', `#picture-${id}`);
  return svg;
}

/**
 * The portraits of one player, or of partners.
 * @param {Side} side
 */
export function portraits(side) {
  return make('span', 'faces', ...side.pictures.map((id) => picture(id)));
}

/**
 * @param {Card} card
 * @param {string} classes
 */
export function cardFace(card, classes) {
  const face = make('div', `card ${classes}`, picture(card.picture));
  face.setAttribute('role', 'img');
  face.setAttribute('aria-label', card.name);
  return face;
}

/**
 * Drops the mark of a shortcut key from a label that the window shares.
 * @param {string} label
 */
export function plain(label) {
  return label.replace('_', '');
}

/**
 * @param {string} classes
 * @param {() => void} pressed
 * @param {Child[]} children
 */
export function button(classes, pressed, ...children) {
  const element = make('button', classes, ...children);
  element.type = 'button';
  element.onclick = pressed;
  return element;
}

/**
 * @param {Button} offer
 * @param {Controls} controls
 */
export function actionButton(offer, controls) {
  const element = button('primary', () => controls.act(offer.action), plain(offer.label));
  element.dataset.action = offer.action;
  element.disabled = !offer.enabled;
  return element;
}

/**
 * A radio button or a check box with its label.
 * @param {Partial<HTMLInputElement>} properties
 * @param {Child[]} children
 */
export function choice(properties, ...children) {
  return make('label', 'choice', Object.assign(make('input', ''), properties), ...children);
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills `parent` from `value` if that has changed, and hides it while there is none. A button that
 * had the focus hands it to its successor.
 * @template Value
 * @param {HTMLElement} parent
 * @param {Value | undefined} value
 * @param {(value: Value) => Child[]} build
 */
export function render(parent, value, build) {
  const text = JSON.stringify(value || null);
  if (shown.get(parent) === text) return;
  shown.set(parent, text);
  const buttons = () => Array.from(parent.querySelectorAll('button'));
  const focused = buttons().findIndex((element) => element === document.activeElement);
  parent.hidden = !value;
  fill(parent, ...(value ? build(value) : []));
  if (buttons()[focused]) buttons()[focused].focus();
}
