// Loads the page's parts, reads the link and starts the game.
import { button, fill, find, plain } from './dom.js';
import { listenToHand } from './hand.js';
import { _, chooseLanguage, download, loadLanguage } from './language.js';
import { buildStatus } from './panels.js';
import { Session } from './session.js';
import { listenToSheets } from './sheets.js';
import { drawTable, notify, showPhrase, speak } from './table.js';
import { startModule } from './wasm.js';
import { welcome } from './welcome.js';

async function loadPictures() {
  const text = await (await download('pictures.svg')).text();
  find('art').append(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement);
}

/** @returns {Promise<import('./wasm.js').Module<GuestExports>>} */
async function load() {
  const root = document.documentElement;
  root.lang = chooseLanguage(`${root.dataset.languages}`.split(' '));
  const [code] = await Promise.all([
    download('guest.wasm').then((response) => response.arrayBuffer()),
    loadLanguage(root.lang),
    loadPictures(),
  ]);
  return startModule(code);
}

/**
 * @param {string} title
 * @param {string} detail
 */
function giveUp(title, detail) {
  const again = button('primary', () => location.reload(), plain(_('_Try Again')));
  fill(find('failure'), ...buildStatus({ tone: 'warning', title, detail }), again);
  find('failure').hidden = false;
}

function crash() {
  giveUp(
    _('The page has stopped working'),
    _('Nothing is lost. If this happens again, update your browser.'),
  );
}

/** @param {Session} session */
function followThePhone(session) {
  const wake = () => session.connection.wake();
  document.addEventListener('visibilitychange', () => (document.hidden ? session.save() : wake()));
  addEventListener('pageshow', (event) => event.persisted && wake());
  addEventListener('online', wake);
}

async function start() {
  const guest = await load();
  const key = guest.take(guest.lend(location.hash, guest.c.readLink));
  if (!key) {
    giveUp(_('This link is not whole'), _('Open all of it, or ask your friend to send it again.'));
    return;
  }
  /** @type {Display['draw']} */
  const draw = (screen, sheets) => drawTable(screen, sheets, session);
  /** @type {Session} */
  const session = new Session(guest, key, { draw, speak, notify, showPhrase });
  listenToHand(session);
  listenToSheets();
  followThePhone(session);
  if (!guest.c.hasJoined()) welcome(guest.c, (name, portrait) => session.join(name, portrait));
  session.settle();
  find('game').hidden = false;
}

addEventListener('hashchange', () => location.reload());
addEventListener('error', (event) => event.error instanceof WebAssembly.RuntimeError && crash());
start()
  .catch((error) => {
    crash();
    throw error;
  })
  .finally(() => find('loading').remove());
