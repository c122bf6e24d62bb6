// Runs the compiled script, as compiler/machine.py does in Python.

const [RESTART, COLLECT] = [0, 1];
const [AT_SITE, FAILED] = [1, 2];

/** @param {string} packed */
async function unpack(packed) {
  const stream = new Blob([Uint8Array.from(atob(packed), (sign) => sign.charCodeAt(0))]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {Core} core */
export async function startMachine(core) {
  const [wasm, kept, faults] = await Promise.all([core.wasm, core.kept, core.faults].map(unpack));
  const { instance } = await WebAssembly.instantiate(wasm);
  const machine = new Machine(core, instance, JSON.parse(new TextDecoder().decode(faults)));
  machine.bytes.set(new Uint8Array(kept), core.keptAt);
  if (core.weights) machine.bytes.set(new Uint8Array(await unpack(core.weights)), core.at.VECTORS);
  if ("weights_changed" in core.exports) machine.call("weights_changed", [Number(!core.weights)]);
  return machine;
}

export class Machine {
  /**
   * @param {Core} core
   * @param {WebAssembly.Instance} instance
   * @param {Faults} faults
   */
  constructor(core, instance, faults) {
    const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.core = core;
    this.faults = faults;
    this.enter = /** @type {() => void} */ (instance.exports.enter);
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.run(RESTART);
  }

  /**
   * @param {string} name
   * @param {number[]} values
   * @param {number[]} input
   */
  call(name, values = [], input = []) {
    const { words, core } = this;
    words.set(values, core.at.ARGUMENTS >> 2);
    words.set(input, core.at.INPUT >> 2);
    words[core.at.INPUT_COUNT >> 2] = input.length;
    words[core.at.OUTPUT_COUNT >> 2] = 0;
    this.run(core.exports[name]);
    return words[core.at.RESULT >> 2];
  }

  /**
   * For a function that gives JSON, in which the module leaves control characters as they are.
   * @param {Parameters<Machine["call"]>} call
   */
  read(...call) {
    const escaped = (/** @type {string} */ sign) => JSON.stringify(sign).slice(1, -1);
    return JSON.parse(this.text(this.call(...call)).replace(/[\0-\x1f]/g, escaped));
  }

  /**
   * Do something that leaves the game as it was. `rewind` does so meanwhile.
   * @template T
   * @param {(rewind: () => void) => T} work
   */
  aside(work) {
    const { STATE, TOP, STARTED, CONSTANTS } = this.core.at;
    this.run(COLLECT);
    const state = this.bytes.slice(STATE, this.words[TOP >> 2]);
    const rewind = () => {
      this.bytes.set(state, STATE);
      this.bytes.fill(1, STARTED, CONSTANTS);
    };
    try {
      return work(rewind);
    } finally {
      rewind();
    }
  }

  /** @param {number} address */
  text(address) {
    const end = address + 8 + this.words[(address + 4) >> 2];
    return new TextDecoder().decode(this.bytes.subarray(address + 8, end));
  }

  /** @param {number} number */
  run(number) {
    this.words[this.core.at.EXPORT >> 2] = number;
    try {
      this.enter();
    } catch (trap) {
      throw this.words[this.core.at.FAULT_CAUSE >> 2] ? new Error(this.fault()) : trap;
    }
  }

  fault() {
    const { FAULT_AT, FAULT_CAUSE, STACK, DEPTH_BITS } = this.core.at;
    const [at, cause, a, b] = this.words.subarray(FAULT_AT >> 2);
    this.words[FAULT_CAUSE >> 2] = 0;
    const stack = this.words.slice(STACK >> 2, (STACK + (at & (2 ** DEPTH_BITS - 1))) >> 2);
    const sites = [at, ...stack.reverse()].map((word) => this.faults.sites[word >>> DEPTH_BITS]);
    let message = cause === FAILED ? this.text(a) : this.faults.causes[cause];
    if (cause === AT_SITE)
      message = sites[0][0].replace("{a}", `${a}`).replace("{b}", `${b} items`);
    const place = sites.find((site) => site?.[1]);
    return place ? `${message} This was in ${place[1]}.` : message;
  }
}
