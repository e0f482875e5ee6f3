// The player's language, from the game's own catalogues.

/** @type {Catalogue} */
let catalogue = { forms: [], texts: {} };

/**
 * Downloads one of the host's files.
 * @param {string} name
 */
export async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/**
 * The first of the browser's languages that is on offer, or English.
 * @param {string[]} offered
 */
export function chooseLanguage(offered) {
  const wanted = navigator.languages.map((tag) => tag.split('-')[0].toLowerCase());
  return wanted.find((language) => offered.includes(language)) || 'en';
}

/** @param {string} language */
export async function loadLanguage(language) {
  if (language !== 'en') catalogue = await (await download(`language-${language}.json`)).json();
}

/** @param {string} text which C may precede with a context and U+0004 */
export function _(text) {
  return (catalogue.texts[text] || [text.slice(text.indexOf('\u0004') + 1)])[0];
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function ngettext(one, many, count) {
  const forms = catalogue.texts[one] || [];
  return forms[catalogue.forms[count]] || (count === 1 ? one : many);
}
