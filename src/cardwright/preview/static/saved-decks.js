// The user's own decks. Each has its own entry in the browser's storage, so that no tab writes
// over another's, and a backup on the server, for another port or another browser.

import { toast } from "./dom.js";
import { ask, gameName, gamePath, on, recall, site, tell } from "./store.js";

const PREFIX = `cardwright.2/${site.project}/${gameName}/`;
const DECK = `${PREFIX}deck/`;

// The decks that the browser had no room for.
const unstored = new Map();
const toBackUp = new Set();
let backingUp = false;

// A browser may refuse storage, even to be named.
function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

function write(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const savedDeck = (id) => unstored.get(id) ?? read("localStorage", DECK + id);

/** The last changed comes first. */
export function savedDecks() {
  const ids = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(DECK)) ids.add(key.slice(DECK.length));
    }
  } catch {}
  return [...ids].map(savedDeck).filter(Boolean).sort((a, b) => b.changed - a.changed);
}

function put(deck) {
  const versions = [deck, { ...deck, undo: deck.undo.slice(-1), redo: [] }];
  if (versions.some((one) => write("localStorage", DECK + deck.id, one))) unstored.delete(deck.id);
  else unstored.set(deck.id, structuredClone(deck));
}

export function saveDeck(deck) {
  deck.changed = Math.max(Date.now(), (deck.changed ?? 0) + 1);
  put(deck);
  backUp(deck.id);
  tell("saved-decks");
}

/** A deck that is not saved yet. `name` serves a list without a `Name:` line. */
export function newDeck(text = "", name = "") {
  return { id: null, text, name, label: "", removed: false, undo: [], redo: [] };
}

async function backUp(...ids) {
  for (const id of ids) toBackUp.add(id);
  if (backingUp) return;
  backingUp = true;
  for (const id of toBackUp) {
    toBackUp.delete(id);
    const { undo, redo, ...body } = savedDeck(id) ?? {};
    await ask(gamePath("backups"), { body }).catch((error) => {
      if (unstored.has(id)) toast(`This deck is not saved, so download it. ${error.message}`);
    });
  }
  backingUp = false;
}

/** The later version of each deck wins, and Undo leads back to the browser's own. */
async function exchangeBackups() {
  const backups = await ask(gamePath("backups")).catch(() => null);
  if (!backups) return;
  for (const backup of backups) {
    const own = savedDeck(backup.id) ?? { ...newDeck(backup.text), changed: 0 };
    if (own.changed >= backup.changed) continue;
    if (own.text !== backup.text) own.undo.push(own.text);
    put({ ...own, ...backup });
    tell("deck-changed-elsewhere", backup.id);
  }
  const times = new Map(backups.map(({ id, changed }) => [id, changed]));
  backUp(...savedDecks().filter((deck) => deck.changed !== times.get(deck.id)).map(({ id }) => id));
  tell("saved-decks");
}

/** What this tab had open; in a new tab, what was opened last. */
export const lastOpen = () =>
  read("sessionStorage", `${PREFIX}open`) ?? read("localStorage", `${PREFIX}open`) ?? {};

export function rememberOpen(open) {
  for (const storage of ["sessionStorage", "localStorage"]) write(storage, `${PREFIX}open`, open);
}

let held = null;

export const isClaimed = (id) => held?.id === id;

/** Become the one tab that may change this deck, unless another is. It lets go of the last. */
export function claim(id, { fresh = false } = {}) {
  if (isClaimed(id)) return;
  held?.release();
  held = null;
  if (!id) return;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  if (fresh) held = { id, release };
  return new Promise((answered) =>
    navigator.locks
      .request(DECK + id, { ifAvailable: true }, (lock) => {
        if (lock && !fresh) held = { id, release };
        answered();
        return lock && released;
      })
      // Where storage is refused so are locks, and tabs share nothing.
      .catch(() => answered((held = { id, release }))),
  );
}

/** Storage format 1 held one deck for each game. Its entry is left as it is. */
function carryOver() {
  const { text, name = "", source, players } = recall("deck") ?? {};
  if (!text?.trim() || read("localStorage", `${PREFIX}carried`) === text) return;
  let deck = { ...newDeck(text, name), source };
  if (!source) {
    deck = savedDecks().find((one) => one.text === text) ?? { ...deck, id: crypto.randomUUID() };
    saveDeck(deck);
  }
  rememberOpen({ deck: deck.id ? { id: deck.id } : deck, players });
  write("localStorage", `${PREFIX}carried`, text);
}

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(DECK)) return;
  tell("deck-changed-elsewhere", key.slice(DECK.length));
  tell("saved-decks");
});
on("reconnected", exchangeBackups);
await exchangeBackups();
carryOver();
