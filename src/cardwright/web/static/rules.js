// The page's way to an engine in a worker, so that a bot's thinking never holds the page up.

import { $ } from "./dom.js";

/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {{[K in keyof Engine]: Engine[K] extends Function ? K : never}[keyof Engine]} Method */

export class Rules {
  /** @param {Core} core */
  constructor(core) {
    const source = new Blob([$("worker").textContent ?? ""], { type: "text/javascript" });
    this.worker = new Worker(URL.createObjectURL(source));
    /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
    this.waiting = new Map();
    this.asked = 0;
    this.worker.onmessage = ({ data }) => {
      const caller = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if ("error" in data) caller?.reject(new Error(data.error));
      else caller?.resolve(data.result);
    };
    this.worker.postMessage({ core });
  }

  /**
   * @template {Method} K
   * @param {K} name
   * @param {Parameters<Engine[K]>} values
   * @returns {Promise<ReturnType<Engine[K]>>}
   */
  ask(name, ...values) {
    const id = this.asked++;
    this.worker.postMessage({ id, name, values });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** @param {Replay} replay */
  begin({ seed, seats, actions }) {
    const decks = seats.map(({ deck }) => deck.numbers);
    return this.ask("begin", seed, decks, actions);
  }

  /** What has been asked is never answered. */
  close() {
    this.worker.terminate();
  }
}
