// Has a worker make the computer players' choices again, so that the table never stalls.

const ATTEMPTS = 3;
const PAUSE = 2000;

/** @type {Worker | null} */
let worker = null;

/**
 * @param {Uint8Array} evidence
 * @returns {Promise<string>}
 */
function ask(evidence) {
  const asked = worker || new Worker('audit-worker.js', { type: 'module' });
  worker = asked;
  return new Promise((resolve, reject) => {
    asked.onmessage = ({ data }) => (data === null ? reject() : resolve(data));
    asked.onerror = reject;
    asked.postMessage({ evidence, language: document.documentElement.lang });
  });
}

/**
 * What does not match, which is empty if all does; or null if the players could not be run.
 * Call it for one hand at a time.
 * @param {Uint8Array} evidence
 */
export async function rerun(evidence) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await new Promise((resolve) => setTimeout(resolve, attempt * PAUSE));
    try {
      return await ask(evidence);
    } catch (failure) {
      if (worker) worker.terminate();
      worker = null;
    }
  }
  return null;
}
