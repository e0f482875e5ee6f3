// What stands on the table in place of cards: a status, or a hand's summary. Also the banner.
import { actionButton, button, find, make, picture, portraits, render } from './dom.js';
import { _ } from './language.js';
import { openSheet, toneIcon } from './sheets.js';

/** @param {Side} side */
function player(side) {
  const classes = side.pictures.length > 1 ? 'player partners' : 'player';
  return make('div', classes, portraits(side), make('bdi', 'name', side.name));
}

/** @param {Summary['standings']} standings */
function standingsTable(standings) {
  const headings = ['', _('Taken'), _('This hand'), _('Total')].map((text) => make('th', '', text));
  const rows = standings.map((row) =>
    make(
      'tr',
      row.own ? 'own' : '',
      make('th', '', player(row)),
      make('td', 'haul', row.haul || '–'),
      make('td', '', row.points),
      make('td', 'total', row.total),
    ),
  );
  const head = make('thead', '', make('tr', '', ...headings));
  return make('table', 'standings', head, make('tbody', '', ...rows));
}

/** @param {Verdict} verdict */
function verdictButton(verdict) {
  return button(
    'verdict',
    () => openSheet('deals'),
    toneIcon(verdict),
    make('span', '', make('b', '', verdict.title), make('small', '', verdict.limit)),
  );
}

/**
 * @param {Summary} summary
 * @param {Controls} controls
 */
function buildSummary(summary, controls) {
  const heading = make('div', '', make('h2', '', summary.title), make('p', '', summary.detail));
  return [
    make('header', '', picture(summary.picture), heading),
    standingsTable(summary.standings),
    summary.verdict && verdictButton(summary.verdict),
    summary.button
      ? actionButton(summary.button, controls)
      : make('p', 'waiting-line', make('span', 'tone waiting'), summary.waiting),
  ];
}

/**
 * @param {Status} status
 * @param {Controls} [controls]
 */
export function buildStatus(status, controls) {
  return [
    make('header', '', toneIcon(status), make('h2', '', status.title)),
    status.detail && make('p', 'detail', status.detail),
    controls && status.button && actionButton(status.button, controls),
  ];
}

/**
 * The last card has taken the focus with it.
 * @param {HTMLElement | null} primary
 */
function offerToKeyboard(primary) {
  if (primary && document.activeElement === document.body) primary.focus();
}

/**
 * @param {TableScreen} screen
 * @param {Controls} controls
 */
export function drawPanels(screen, controls) {
  render(find('panel'), screen.panel, (status) => [
    ...buildStatus(status, controls),
    status.tone === 'waiting' && button('link', () => openSheet('rules'), _('How to Play')),
  ]);
  render(find('summary'), screen.summary, (summary) => buildSummary(summary, controls));
  render(find('banner'), screen.banner, (status) => [
    button('headline', () => openSheet('banner'), toneIcon(status), status.title),
    status.button && actionButton(status.button, controls),
  ]);
  offerToKeyboard(document.querySelector('#summary .primary, #panel .primary'));
}
