// The worker of auditor.js. It downloads its table's weights only to check a level that needs them.
import { download, loadLanguage } from './language.js';
import { startModule } from './wasm.js';

/** @type {Promise<import('./wasm.js').Module<AuditExports>> | undefined} */
let started;

/** @param {string} name */
async function downloadBytes(name) {
  return new Uint8Array(await (await download(name)).arrayBuffer());
}

/** @param {string} language */
async function start(language) {
  const [quick] = await Promise.all([downloadBytes('audit-simd.wasm'), loadLanguage(language)]);
  return startModule(WebAssembly.validate(quick) ? quick : await downloadBytes('audit.wasm'));
}

/** @param {{evidence: Uint8Array, language: string}} request */
async function answer({ evidence, language }) {
  started = started || start(language);
  const players = await started;
  const missing = players.take(players.lend(evidence, players.c.missingWeights));
  if (missing) {
    const weights = await downloadBytes(missing);
    players.c.setWeights(players.constant(missing), players.give(weights), weights.length);
  }
  return players.take(players.lend(evidence, players.c.rerun));
}

onmessage = async ({ data }) => postMessage(await answer(data).catch(() => null));
