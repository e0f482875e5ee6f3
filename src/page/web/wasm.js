// Starts a WebAssembly module, and carries text and bytes in and out of it.
import { _, ngettext } from './language.js';

const NOT_SUPPORTED = 52; // WASI's ENOSYS
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @template {Exports} T */
export class Module {
  /** @param {T} exports */
  constructor(exports) {
    this.c = exports;
    /** @type {Map<string, Address>} */
    this.constants = new Map();
  }

  /**
   * A view that lasts until C is next called.
   * @param {Address} address
   * @param {number} [size]
   */
  bytes(address, size) {
    return new Uint8Array(this.c.memory.buffer, address, size);
  }

  /** @param {Address} address */
  read(address) {
    return decoder.decode(this.bytes(address, this.bytes(address).indexOf(0)));
  }

  /**
   * Reads and frees a text. NULL is the empty text.
   * @param {Address} address
   */
  take(address) {
    const text = address ? this.read(address) : '';
    this.c.release(address);
    return text;
  }

  /**
   * A copy that C may keep, with a NUL after it.
   * @param {string | Uint8Array} data
   */
  give(data) {
    const bytes = typeof data === 'string' ? encoder.encode(data) : data;
    const address = this.c.allocate(bytes.length + 1);
    this.bytes(address).set(bytes);
    return address;
  }

  /**
   * A copy for the length of one call.
   * @template Result
   * @param {string | Uint8Array} data
   * @param {(address: Address) => Result} call
   */
  lend(data, call) {
    const address = this.give(data);
    const result = call(address);
    this.c.release(address);
    return result;
  }

  /**
   * A copy that is made once and never freed, as gettext's are.
   * @param {string} text
   */
  constant(text) {
    const address = this.constants.get(text) || this.give(text);
    this.constants.set(text, address);
    return address;
  }
}

/**
 * @param {BufferSource} code
 * @returns {Promise<Module<any>>}
 */
export async function startModule(code) {
  /** @type {Record<string, (...values: number[]) => unknown>} */
  const env = {
    random: (address, size) => crypto.getRandomValues(module.bytes(address, size)),
    gettext: (text) => module.constant(_(module.read(text))),
    ngettext: (one, many, count) =>
      module.constant(ngettext(module.read(one), module.read(many), count)),
  };
  // The C library names a few system calls. There is no system.
  const system = new Proxy({}, { get: () => () => NOT_SUPPORTED });
  const { instance } = await WebAssembly.instantiate(code, { env, wasi_snapshot_preview1: system });
  const module = new Module(/** @type {any} */ (instance.exports));
  module.c._initialize();
  return module;
}
