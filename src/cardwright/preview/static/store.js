// What the parts of the page share: the server, the game as it last stood, and the view chosen.

/** The server's JSON, or null if it has no news. A refusal throws an Error with its `status`. */
export async function ask(path, { body, ...options } = {}) {
  if (body) {
    const headers = { "Content-Type": "application/json" };
    Object.assign(options, { method: "POST", headers, body: JSON.stringify(body) });
  }
  const response = await fetch(path, options).catch((error) => {
    throw options.signal?.aborted ? error : new Error("The preview is not running.");
  });
  if (response.status === 204) return null;
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => ({ error: "See the terminal for the cause." }));
  throw Object.assign(new Error(refusal.error), { status: response.status });
}

export const site = await ask("/games");
const asked = new URLSearchParams(location.search).get("game");
export const gameName = site.games.includes(asked) ? asked : site.first;
// The code of a translation, or "" for the source.
const lang =
  new URLSearchParams(location.search).get("lang") ?? (gameName === site.first ? site.lang : "");
const look = new URLSearchParams(location.search).get("look") ?? "";

export function gamePath(part, query = {}) {
  const asked = new URLSearchParams({ ...query, project: site.project, lang, look });
  return `/games/${encodeURIComponent(gameName)}/${part}?${asked}`;
}

export function tablePath() {
  return `/play/${encodeURIComponent(gameName)}?${new URLSearchParams({ lang, look })}`;
}

// A browser may refuse storage; the page then forgets its view, and works.
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`cardwright.1.${gameName}.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`cardwright.1.${gameName}.${name}`, JSON.stringify(value));
  } catch {}
}

export const store = {
  game: null,
  cards: new Map(),
  // The ids of the cards that were saved with a change since the page was opened.
  edited: new Set(),
  // The problems of each card, by id.
  troubles: new Map(),
  // The copies of each card in the deck, by id.
  copies: new Map(),
  view: {
    size: null,
    follow: true,
    order: "",
    theme: "",
    guides: false,
    deck: false,
    ...recall("view"),
    backs: false,
  },
};

export const cardSize = () => store.view.size ?? 200;

const listeners = new Map();

/** The events are "game", "view" and "deck", for a change to those parts of the store. */
export function on(events, listener) {
  for (const event of events.split(" ")) {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  }
}

export function tell(event, detail) {
  for (const listener of listeners.get(event) ?? []) listener(detail);
}

export function setView(changes) {
  Object.assign(store.view, changes);
  remember("view", store.view);
  tell("view");
}

export function theme() {
  return store.game.themes.includes(store.view.theme) ? store.view.theme : store.game.theme;
}

export function setGame(news) {
  const game = { cards: [], types: [], themes: [], keys: [], decks: [], players: [], ...news };
  const before = store.cards;
  const newScript = store.game?.script !== game.script;
  store.game = game;
  store.cards = new Map(game.cards.map((card) => [card.id, card]));
  store.troubles = new Map();
  for (const problem of game.problems.listed) {
    for (const id of problem.cards) {
      store.troubles.set(id, [...(store.troubles.get(id) ?? []), problem]);
    }
  }
  const differs = (card) => before.get(card.id)?.digest !== card.digest;
  // A card that has only become readable, or unreadable, was not edited.
  const readable = (card) => card.stamp && before.get(card.id)?.stamp;
  const changed = (card) => differs(card) && (card.edited || readable(card));
  const edited = before.size ? game.cards.filter(changed) : [];
  for (const card of edited) store.edited.add(card.id);
  tell("game", { edited, newScript, added: edited.filter((card) => !before.has(card.id)) });
}
