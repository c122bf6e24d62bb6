// The worker's entry. Its first message brings the module, and each later one calls the engine.

import { Engine } from "./engine.js";
import { startMachine } from "./machine.js";

/** @type {Promise<any>} */
let starting;

onmessage = async ({ data: { core, id, name, values } }) => {
  if (core) {
    starting = startMachine(core).then((machine) => new Engine(machine));
    return;
  }
  try {
    postMessage({ id, result: (await starting)[name](...values) });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
};
