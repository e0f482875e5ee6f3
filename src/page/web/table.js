// Draws the whole table, and speaks to screen readers.
import { chairAt, drawChairs, showBubble } from './chairs.js';
import { actionButton, find, make, picture, render } from './dom.js';
import { drawHand } from './hand.js';
import { _ } from './language.js';
import { drawPanels } from './panels.js';
import { drawSheets } from './sheets.js';
import { drawTrick } from './trick.js';

const NOTICE_MILLISECONDS = 5000;
const MOST_SPOKEN = 8;

/** @type {string[]} */
let headlines = [];

/** @param {string} text */
export function speak(text) {
  if (!text) return;
  const log = find('spoken');
  log.append(make('p', '', text));
  if (log.children.length > MOST_SPOKEN) log.children[0].remove();
}

/** @param {string} text */
export function notify(text) {
  const notice = make('p', 'notice', text);
  find('notices').append(notice);
  speak(text);
  setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}

/**
 * @param {number} place
 * @param {string} text
 */
export function showPhrase(place, text) {
  showBubble(place, text);
  speak(`${chairAt(place).getAttribute('aria-label')}: ${text}`);
}

/**
 * Speaks what has appeared, other than the steps of play, which are narrated.
 * @param {TableScreen} screen
 */
function speakChanges({ panel, banner, summary, guidance }) {
  const statuses = [panel, banner, summary && summary.verdict];
  const texts = statuses.map((status) => (status ? status.title : ''));
  texts.push((summary && summary.waiting) || '', guidance && guidance.refusal ? guidance.text : '');
  texts.filter((text) => !headlines.includes(text)).forEach(speak);
  headlines = texts;
}

/**
 * @param {Guidance | undefined} guidance
 * @param {Controls} controls
 */
function drawGuidance(guidance, controls) {
  const offer = guidance && guidance.button;
  find('guidance').classList.toggle('live', Boolean(offer));
  find('guidance').classList.toggle('refusal', Boolean(guidance && guidance.refusal));
  render(find('guidance-text'), guidance && guidance.text, (text) => [text]);
  render(find('guidance-button'), offer, (shown) => [actionButton(shown, controls)]);
  // A tab in the background shows whose turn it is.
  document.title = `${guidance && offer ? `${guidance.text} — ` : ''}${_('Harbor Hearts')}`;
}

/**
 * @param {TableScreen} screen
 * @param {Sheets} sheets
 * @param {Controls} controls
 */
export function drawTable(screen, sheets, controls) {
  drawPanels(screen, controls);
  drawChairs(screen.chairs);
  drawTrick(screen.trick);
  drawHand(screen, controls);
  drawGuidance(screen.guidance, controls);
  render(find('hearts'), screen.hearts, (hearts) => [picture(hearts.picture), hearts.text]);
  render(find('aim'), screen.aim, (text) => [text]);
  drawSheets(screen, sheets, controls);
  document.body.classList.toggle('halted', Boolean(screen.panel));
  document.body.classList.toggle('scored', Boolean(screen.summary));
  if (find('welcome').hidden) speakChanges(screen);
}
