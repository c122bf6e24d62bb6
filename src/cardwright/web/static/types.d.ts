// The data that Python and the module hand to the page. Seats count from 0, and players from 1.

/** A card of the scene, or as text the id of a card that is no part of the game. */
type Key = number | string;
type Value = null | boolean | number | string | Value[];
type Fields = Record<string, Value>;

// ---- From web/bundle.py ----

interface Core {
  /** These four are gzip in base 64. */
  wasm: string;
  kept: string;
  weights: string | null;
  faults: string;
  keptAt: number;
  setup: number;
  exports: Record<string, number>;
  at: Record<string, number>;
  /** The script's own bot, or -1. */
  guide: number;
  /** For each face, the place of its back in `Game.backs`. */
  backs: number[];
  secrets: string[];
  secretVerbs: string[];
}

interface Faults {
  causes: Record<number, string>;
  /** For each place that may fail: its message, and the script's line or "". */
  sites: [string, string][];
}

interface Picture {
  webp: string;
  width: number;
  height: number;
}

interface Face {
  name: string;
  /** As the log has it, which is in the game's source language. */
  logged: string;
  type: string;
  text: string;
  printed: Record<string, number>;
  picture: Picture | null;
}

interface Deck {
  name: string;
  numbers: number[];
  /** The sizes of table at which it is legal. */
  players: number[];
  stored: object;
}

interface Bot {
  name: string;
  title: string;
  code: number;
}

interface PileLook {
  name: string;
  title: string;
  shared: boolean;
  show: "row" | "hand" | "stack" | "stacks" | "column" | "places" | "aside";
  /** Nobody may look through it, and the scene lists it from the top. */
  closed: boolean;
}

interface Layout {
  cloth: string;
  step: string;
  piles: PileLook[];
  counters: Record<string, string>;
  lies_on: string[];
  holds: string[];
  side: string;
  cost: string;
  numbers: Record<string, string>;
  marks: Record<string, string>;
  face_down_marks: Record<string, string>;
  turned: string;
  face_down: string;
  prompts: Record<string, { ask?: string; done?: string }>;
  moves: Record<string, string[]>;
  dice: Record<string, (number | string)[]> | null;
  /** The first line of each step's description in the script. */
  about: Record<string, string>;
  /** The type of each field, by what holds it. */
  types: Record<"table" | "player" | "card", Record<string, string>>;
}

type Prose = string | { tag: string; children: Prose[]; card?: string; picture?: Picture };

interface Game {
  name: string;
  title: string;
  edition: string;
  players: [number, number];
  sharesCards: boolean;
  core: Core;
  layout: Layout;
  faces: Record<string, Face>;
  backs: (Picture | null)[];
  decks: Deck[];
  bots: Bot[];
  /** The bot that gives hints, and the one that plays positions out. */
  adviser: number;
  playouts: Bot;
  rulebook: Prose[];
  credits: string[];
  /** What every replay of it holds. */
  stored: object;
  suggested: { bots: string[]; seed: number | null };
  warnings: string[];
}

/** A move's words, and which of the moves that read so it is. */
type Recorded = [string, number];

interface Note {
  /** The moves that had been made, and the lines of the log. */
  action: number;
  event: number;
  seat: number;
  text: string;
}

interface Seat {
  /** A bot's name, or "human". */
  bot: string;
  deck: Deck;
}

interface Replay {
  title: string;
  seed: number;
  seats: Seat[];
  actions: Recorded[];
  notes: Note[];
}

interface SavedGame extends Replay {
  id: string;
  edition: string;
  revision: number;
  date: string;
  undos: number;
  over: boolean;
  /** Its replay has left the browser. */
  delivered: boolean;
}

interface Embedded {
  game?: Game;
  replays?: Replay[];
  server?: { game: string; project: string };
}

// ---- From script/scene.py ----

interface SceneCard {
  back: number;
  down: boolean;
  controller: number | null;
  inPlay: boolean;
  /** Its pile is no player's. */
  shared?: boolean;
  fields?: Fields;
  /** These are there only if the viewer knows the card. */
  id?: string;
  name?: string;
  numbers?: Record<string, number>;
  keywords?: Record<string, number>;
}

interface Move {
  verb: string;
  word: string;
  note: string;
  card: Key | null;
  target: Key | null;
  player: number | null;
  pile: [number | null, string] | null;
  number: number | null;
}

interface Scene {
  round: number;
  turn: number;
  deciding: number;
  step: string;
  ending: string;
  /** A bit for each seat. */
  winners: number;
  allied: boolean;
  lost: boolean;
  scores: number[];
  table: Fields;
  players: { out: boolean; fields: Fields }[];
  resolving: number[];
  cards: Record<number, SceneCard>;
  /** Empty unless the viewer is the one to decide. */
  moves: Move[];
  asking: Key | null;
  ability: string;
  last: Key | null;
}

interface Told {
  kind: string;
  text: string;
  depth: number;
  /** Each card that it may name, with a bit for each seat that may be told. */
  named: [string, number][];
  /** Each die's sides, then its face. */
  dice: number[];
}

// ---- Between the page and its worker ----

/** A line of the log as one seat may read it. A card's name is a part of its own. */
interface Line {
  kind: string;
  depth: number;
  parts: (string | { card: string })[];
  dice: number[];
}

interface Progress {
  /** The seat that is to move, or -1 at the end. */
  deciding: number;
  actions: number;
  events: number;
}

interface Sight extends Progress {
  scene: Scene;
  log: Line[];
}
