// The first thing that a friend sees. Nothing connects until they take the seat.
import { button, choice, fill, find, make, picture, plain } from './dom.js';
import { _ } from './language.js';
import { openSheet } from './sheets.js';
import { prefer, preferences } from './storage.js';

function portraitChooser() {
  const titles = [
    _('The fisher'),
    _('The deckhand'),
    _('The flower seller'),
    _('The lighthouse keeper'),
    _('The harbor pilot'),
    _('The child'),
    _('The baker'),
    _('The swimmer'),
  ];
  const choices = titles.map((title, index) => {
    const portrait = index + 1;
    const checked = portrait === preferences.portrait;
    const onchange = () => prefer({ portrait });
    return choice(
      { type: 'radio', name: 'portrait', title, checked, onchange },
      picture(`friend-${portrait}`),
    );
  });
  return make('fieldset', 'portraits', make('legend', '', _('Your Portrait')), ...choices);
}

/**
 * @param {GuestExports} guest
 * @param {(name: string, portrait: number) => void} join
 */
export function welcome(guest, join) {
  const form = find('welcome');
  const name = Object.assign(make('input', ''), {
    id: 'name',
    value: preferences.name,
    maxLength: guest.longestName(),
    required: true,
    autocomplete: 'given-name',
  });
  const greeting = make('p', '', _('A friend has kept a seat for you.'));
  const heading = make('div', '', make('h1', '', _('Harbor Hearts')), greeting);
  fill(
    form,
    make('header', '', picture('heart-whole'), heading),
    portraitChooser(),
    make('label', 'field', _('Your Name'), name),
    make('button', 'primary', plain(_('_Take the Seat'))),
    button('link', () => openSheet('rules'), _('How to Play')),
  );
  form.hidden = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    prefer({ name: name.value });
    form.hidden = true;
    join(name.value, preferences.portrait);
  };
}
