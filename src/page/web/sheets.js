// What the player can open over the table: rules, scores, the last trick, phrases and settings.
import { button, cardFace, choice, find, make, plain, portraits, render } from './dom.js';
import { _ } from './language.js';
import { prefer, preferences } from './storage.js';

/** @typedef {{title: string, body: import('./dom.js').Child[]}} Sheet */

const dialog = /** @type {HTMLDialogElement} */ (find('sheet'));
/** @type {{screen: TableScreen, sheets: Sheets, controls: Controls}} */
let now;
/** @type {keyof typeof builders} */
let current = 'rules';

/** @param {Status} status */
export function toneIcon(status) {
  return make('span', `tone ${status.tone}`);
}

/**
 * @param {string} classes
 * @param {string} heading
 * @param {string[]} numbers
 */
function scoreRow(classes, heading, numbers) {
  const cells = numbers.map((number) => make('td', '', number));
  return make('tr', classes, make('th', '', heading), ...cells);
}

/** @returns {Sheet} */
function scores() {
  const { sides } = now.sheets;
  const heads = sides.map((side) =>
    make('th', '', portraits(side), make('bdi', 'name', side.name)),
  );
  const rows = now.sheets.scores.map((row) => scoreRow('', row.hand, row.points));
  const totals = scoreRow('totals', _('Total'), sides.map((side) => side.total));
  const head = make('tr', '', make('td', ''), ...heads);
  const table = make('table', 'scores', make('caption', 'quiet', _('The lowest score wins')));
  table.append(head, ...rows, totals);
  const checked = now.sheets.verdicts.length > 0;
  return {
    title: _('Score Sheet'),
    body: [
      table,
      make('p', 'quiet', now.sheets.goal),
      checked && button('secondary', () => openSheet('deals'), _('Deals')),
    ],
  };
}

/** @returns {Sheet} */
function deals() {
  const body = now.sheets.verdicts.map((verdict) =>
    make(
      'section',
      'deal',
      make('h3', '', toneIcon(verdict), `${verdict.hand} · ${verdict.title}`),
      make('p', 'detail', verdict.detail),
      verdict.limit && make('p', 'quiet', verdict.limit),
    ),
  );
  return { title: _('Deals'), body };
}

/** @returns {Sheet} */
function lastTrick() {
  const { title, plays } = now.sheets.lastTrick || { title: _('Last Trick'), plays: [] };
  const figures = plays.map((play) => {
    const face = cardFace(play, play.winning ? 'winning' : '');
    return make('figure', '', face, make('bdi', 'name', play.player));
  });
  return { title, body: [make('div', 'last-trick', ...figures)] };
}

/** @returns {Sheet} */
function rules() {
  const body = now.sheets.rules.map((topic) =>
    make(
      'section',
      '',
      make('h3', '', topic.title),
      make('p', '', topic.text),
      topic.here && make('p', 'here', make('b', '', _('At your table')), topic.here),
    ),
  );
  return { title: _('How to Play'), body };
}

/** @param {() => void} action */
function closeAnd(action) {
  return () => {
    dialog.close();
    action();
  };
}

/** @returns {Sheet} */
function phrases() {
  const buttons = now.sheets.phrases.map((text, index) =>
    button('secondary', closeAnd(() => now.controls.say(index + 1)), text),
  );
  const onchange = () => prefer({ muted: !preferences.muted });
  const mute = { type: 'checkbox', checked: preferences.muted, onchange };
  return {
    title: _('Say Something'),
    body: [make('div', 'phrases', ...buttons), choice(mute, plain(_('_Mute Friends')))],
  };
}

/** @returns {Sheet} */
function more() {
  /** @type {[string, number][]} */
  const speeds = [
    [_('Slow'), 1.6],
    [_('Normal'), 1],
    [_('Fast'), 0.5],
  ];
  const choices = speeds.map(([label, pace]) => {
    const checked = pace === preferences.pace;
    const onchange = () => prefer({ pace });
    return choice({ type: 'radio', name: 'pace', checked, onchange }, label);
  });
  return {
    title: _('More'),
    body: [
      make('fieldset', '', make('legend', '', _('Speed')), ...choices),
      button('secondary danger', () => openSheet('leave'), plain(_('_Leave the Game'))),
    ],
  };
}

/** @returns {Sheet} */
function leave() {
  const warning = _('The computer takes your seat for good. For a break, just close this page.');
  const goAway = closeAnd(() => now.controls.act('leave'));
  return {
    title: _('Leave This Game?'),
    body: [
      make('p', '', warning),
      button('secondary', () => dialog.close(), plain(_('_Keep Playing'))),
      button('secondary danger', goAway, plain(_('_Leave the Game'))),
    ],
  };
}

/** @returns {Sheet} */
function banner() {
  const { title, detail } = now.screen.banner || { title: '', detail: '' };
  return { title, body: [make('p', 'detail', detail)] };
}

const builders = { scores, deals, lastTrick, rules, phrases, more, leave, banner };

function drawSheet() {
  const { sides, scores: lines, verdicts, rules: topics } = now.sheets;
  const trick = current === 'lastTrick' && now.sheets.lastTrick;
  const sources = [current, sides, lines, verdicts, topics, trick, now.screen.banner];
  render(find('sheet-body'), sources, () => {
    const { title, body } = builders[current]();
    find('sheet-title').textContent = title;
    return body;
  });
}

/** @param {keyof typeof builders} name */
export function openSheet(name) {
  current = name;
  drawSheet();
  if (!dialog.open) dialog.showModal();
  find('sheet-body').scrollTop = 0;
  find('sheet-close').focus();
}

/**
 * @param {TableScreen} screen
 * @param {Sheets} sheets
 * @param {Controls} controls
 */
export function drawSheets(screen, sheets, controls) {
  now = { screen, sheets, controls };
  find('open-lastTrick').toggleAttribute('disabled', !sheets.lastTrick);
  find('open-scores').toggleAttribute('disabled', !screen.chairs.length);
  find('open-phrases').toggleAttribute('disabled', !sheets.canSay);
  if (current === 'banner' && !screen.banner) dialog.close();
  if (dialog.open) drawSheet();
}

export function listenToSheets() {
  /** @type {[keyof typeof builders, string][]} */
  const tools = [
    ['lastTrick', _('Last Trick')],
    ['scores', _('Score Sheet')],
    ['phrases', _('Say Something')],
    ['rules', _('How to Play')],
    ['more', _('More')],
  ];
  for (const [name, title] of tools)
    Object.assign(find(`open-${name}`), { title, onclick: () => openSheet(name) });
  Object.assign(find('sheet-close'), { title: plain(_('_Close')), onclick: () => dialog.close() });
  dialog.addEventListener('click', (event) => event.target === dialog && dialog.close());
}
