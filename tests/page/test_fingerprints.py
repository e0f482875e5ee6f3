"""The page's computer players choose as the native ones do, or an honest host would be accused."""

import base64
import subprocess
import unittest

import browsers
from programs import BUILD, Host

LEVELS = ["easy", "2", "3", "normal", "5", "hard", "7"]
SUBJECTS = [*LEVELS, "the searches", *(f"{level} at other tables" for level in LEVELS)]

RUN = """
const [code, subject] = arguments;
return (async () => {
  const {startModule} = await import('./wasm.js');
  const players = await startModule(Uint8Array.from(atob(code), (byte) => byte.charCodeAt(0)));
  window.weights ??= {};
  for (const file of ['weights.bin', 'weights-other.bin']) {
    weights[file] ??= new Uint8Array(await (await fetch(file)).arrayBuffer());
    players.c.setWeights(players.constant(file), players.give(weights[file]), weights[file].length);
  }
  const start = performance.now();
  const fingerprint = BigInt.asUintN(64, players.c.fingerprint(subject));
  return [fingerprint.toString(16), performance.now() - start];
})();
"""


class Fingerprints(unittest.TestCase):
    def test_with_and_without_simd(self):
        driver = browsers.chromium(self)
        driver.set_script_timeout(600)
        driver.get(Host(self).link())
        native = subprocess.check_output([BUILD / "tests/page/fingerprints"], text=True).split()
        self.assertEqual(len(set(native)), len(SUBJECTS))
        for module in "audit", "audit-simd":
            code = base64.b64encode((BUILD / f"tests/page/{module}.wasm").read_bytes()).decode()
            for number, subject in enumerate(SUBJECTS):
                fingerprint, milliseconds = driver.execute_script(RUN, code, number)
                print(f"# {module}, {subject}: {fingerprint} in {milliseconds:.0f} ms")
                self.assertEqual(fingerprint, native[number], (module, subject))
