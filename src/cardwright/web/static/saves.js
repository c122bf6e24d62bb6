// Games kept in the browser, with the edition of the cards that each was begun with.

import { toast } from "./dom.js";

const FINISHED_KEPT = 10;

export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(6))]
    .map((n) => n.toString(16).padStart(2, "0"))
    .join("");

export class Saves {
  /** @param {string} owner Tells this game from any other at the same address. */
  constructor(owner) {
    this.prefix = `cardwright.play.1/${owner}/`;
    this.warned = false;
  }

  /**
   * @param {string} id
   * @returns {SavedGame | null}
   */
  read(id) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + id) ?? "null");
    } catch {
      return null;
    }
  }

  /** The newest first. */
  list() {
    try {
      const ids = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      const games = ids.flatMap((key) => this.read(key.slice(this.prefix.length)) ?? []);
      return games.sort((a, b) => b.date.localeCompare(a.date));
    } catch {
      return [];
    }
  }

  /**
   * If another tab has played on meanwhile, this game goes its own way under a new id.
   * @param {SavedGame} game
   */
  write(game) {
    const stored = this.read(game.id);
    if (stored && stored.revision !== game.revision) {
      game.id = newId();
      toast("Another tab has played on too, so there are now two games.");
    }
    game.revision = Math.random();
    try {
      localStorage.setItem(this.prefix + game.id, JSON.stringify(game));
    } catch {
      if (!this.warned) toast("This browser keeps nothing, so a reload would lose the game.");
      this.warned = true;
    }
    history.replaceState(null, "", `#${game.id}`);
  }

  /** @param {string} id */
  remove(id) {
    localStorage.removeItem(this.prefix + id);
  }

  /**
   * @param {() => string} id
   * @param {(game: SavedGame) => void} changed Is told when another tab saves that game.
   */
  follow(id, changed) {
    const listener = (/** @type {StorageEvent} */ { key }) => {
      const game = key === this.prefix + id() && this.read(id());
      if (game) changed(game);
    };
    addEventListener("storage", listener);
    return () => removeEventListener("storage", listener);
  }

  /**
   * Keep this edition, and let go of the games and editions that nobody needs.
   * @param {Game} game
   */
  async keep(game) {
    const delivered = this.list().filter((one) => one.over && one.delivered);
    for (const { id } of delivered.slice(FINISHED_KEPT)) this.remove(id);
    const needed = this.list().filter((one) => !(one.over && one.delivered));
    const keys = [game, ...needed].map(({ edition }) => this.prefix + edition);
    await editions((store) => store.put(game, keys[0]));
    for (const key of (await editions((store) => store.getAllKeys())) ?? []) {
      if (`${key}`.startsWith(this.prefix) && !keys.includes(`${key}`))
        await editions((store) => store.delete(key));
    }
  }

  /**
   * @param {string} edition
   * @returns {Promise<Game | undefined>}
   */
  edition(edition) {
    return editions((store) => store.get(this.prefix + edition));
  }
}

/**
 * Gives undefined if the browser refuses.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 */
async function editions(work) {
  /** @type {<R>(request: IDBRequest<R>) => Promise<R>} */
  const done = (request) =>
    new Promise((resolve, reject) =>
      Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
    );
  try {
    const opening = indexedDB.open("cardwright.play", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("editions");
    const base = await done(opening);
    return await done(
      work(base.transaction("editions", "readwrite").objectStore("editions")),
    ).finally(() => base.close());
  } catch {
    return undefined;
  }
}
