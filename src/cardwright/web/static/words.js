// A scene in words: names, the question, and the label of each move.

export const HUMAN = "human";

// For the verbs by which the standard phrases ask.
/** @type {Layout["prompts"]} */
const PROMPTS = {
  target: { ask: "Choose a target.", done: "No more" },
  accept: { ask: "Will you do it?", done: "No" },
  option: { ask: "Which will you do?" },
  choose: { ask: "Choose a card." },
  bottom: { ask: "Choose a card to go to the bottom." },
  put: { ask: "Choose the card to put there." },
};
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** @param {string} name */
export const titled = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, " ");

/** @param {string} text */
export const withoutMarkup = (text) => text.replace(/\*\*|[{}]/g, "");

/**
 * @param {string[]} words
 * @param {"conjunction" | "disjunction"} type
 */
export const listed = (words, type = "conjunction") =>
  new Intl.ListFormat("en-GB", { type }).format(words);

/** @param {number} seat */
export const seatColour = (seat) =>
  `hsl(${[205, 14, 135, 285, 52, 175][seat % 6] + 25 * Math.floor(seat / 6)} 85% 67%)`;

/**
 * One that is keyed by users' names must not find what every object has.
 * @template T
 * @param {Record<string, T>} table
 * @param {string[]} keys
 */
export function lookUp(table, ...keys) {
  const found = keys.find((key) => Object.hasOwn(table, key));
  return found === undefined ? undefined : table[found];
}

/**
 * Null if it names something that is not there.
 * @param {string} template
 * @param {(name: string) => string} value
 */
function filled(template, value) {
  let whole = true;
  const text = template.replace(/\{(\w+)\}/g, (_, name) => value(name) || ((whole = false), ""));
  return whole ? text : null;
}

export class Words {
  /**
   * @param {Game} game
   * @param {Scene} scene
   */
  constructor(game, scene) {
    this.game = game;
    this.layout = game.layout;
    this.scene = scene;
    this.step = String(lookUp(scene.table, game.layout.step) || scene.step);
  }

  /**
   * @param {Key} key
   * @returns {SceneCard}
   */
  card(key) {
    if (typeof key === "number") return this.scene.cards[key];
    return { id: key, back: 0, down: false, controller: null, inPlay: false };
  }

  /** @param {Key} key */
  face(key) {
    return lookUp(this.game.faces, this.card(key).id ?? "");
  }

  /**
   * @param {Key} key
   * @returns {string}
   */
  name(key) {
    const card = this.card(key);
    if (card.id) return this.face(key)?.name ?? card.name ?? card.id;
    const value = (/** @type {string} */ name) => this.field("card", name, card.fields ?? {});
    return card.down ? (filled(this.layout.face_down, value) ?? "face-down card") : "hidden card";
  }

  /**
   * A field's value in words, which are "" for nothing.
   * @param {keyof Layout["types"]} holder
   * @param {string} name
   * @param {Fields} fields
   */
  field(holder, name, fields) {
    const type = lookUp(this.layout.types[holder], name);
    const items = [lookUp(fields, name) ?? []].flat();
    return items
      .map((item) => {
        if (type === "Card") return this.name(/** @type {Key} */ (item));
        if (type === "Seat") return `Player ${item}`;
        return typeof item === "boolean" ? (item ? "yes" : "") : String(item);
      })
      .join(", ");
  }

  /** @param {[number | null, string]} pile */
  pile([owner, name]) {
    const look = this.layout.piles.find((one) => one.name === name && one.shared === !owner);
    const whose = owner && owner !== this.scene.deciding + 1 ? `Player ${owner}’s ` : "";
    return whose + (look?.title ?? titled(name));
  }

  /** The number of the next player who is still in the game. */
  rival() {
    const { players, deciding } = this.scene;
    const order = players.map((_, at) => (deciding + 1 + at) % players.length);
    return (order.find((seat) => !players[seat].out) ?? deciding) + 1;
  }

  /**
   * @param {string} name
   * @param {Partial<Move>} move
   */
  value(name, move = {}) {
    const { asking, last, table } = this.scene;
    const card = lookUp({ card: move.card, target: move.target, asking, last }, name);
    if (card !== undefined && card !== null) return this.name(card);
    const others = {
      player: move.player ? `Player ${move.player}` : "",
      rival: `Player ${this.rival()}`,
      pile: move.pile ? this.pile(move.pile) : "",
      number: String(move.number ?? ""),
      word: move.word?.replaceAll("_", " "),
    };
    return lookUp(others, name) || this.field("table", name, table);
  }

  /** What is asked, and the label of the move that does nothing. */
  prompt() {
    const { moves, ability } = this.scene;
    const others = moves.filter((move) => move.verb !== "done");
    const verbs = [...new Set(others.map((move) => move.verb))];
    const ofStep = ability ? [] : [...verbs.map((verb) => `${this.step} ${verb}`), this.step];
    const given =
      lookUp(this.layout.prompts, ...ofStep, ...verbs) ?? lookUp(PROMPTS, ...verbs) ?? {};
    const spoken = verbs.map((verb) => verb.replace(/[_-]/g, " "));
    let usual = `${titled(listed(spoken, "disjunction"))}?`;
    if (verbs.length === 1 && others[0].card !== null) usual = `Choose a card to ${spoken[0]}.`;
    const isOwnTurn = this.scene.turn === this.scene.deciding && !ability;
    const about = (!given.ask && isOwnTurn && lookUp(this.layout.about, this.scene.step)) || "";
    const ask = (given.ask && filled(given.ask, (name) => this.value(name))) || usual;
    return { ask, about, done: given.done ?? "Done" };
  }

  /** @param {Move} move */
  template(move) {
    const templates = lookUp(this.layout.moves, `${this.step} ${move.verb}`, move.verb) ?? [];
    return templates.find((one) => filled(one, (name) => this.value(name, move)) !== null);
  }

  /** @param {Move} move */
  label(move) {
    if (move.verb === "done") return this.prompt().done;
    const value = (/** @type {string} */ name) => this.value(name, move);
    const template = this.template(move);
    if (template) return filled(template, value) ?? "";
    if (this.scene.ability && move.verb === "accept") return "Yes";
    const nth = this.scene.ability && move.verb === "option" && ORDINALS[(move.number ?? 0) - 1];
    if (nth) return `The ${nth}`;
    const aims = ["target", "player", "pile"].map(value).filter(Boolean).join(", ");
    const arrow = move.card !== null && aims ? "→" : "";
    const number = move.verb === "use" && move.note ? "" : value("number");
    return [titled(move.verb), value("card"), arrow, aims, value("word"), number]
      .filter(Boolean)
      .join(" ");
  }

  /**
   * The player whom a move is aimed at. A label that names the rival makes them its target.
   * @param {Move} move
   */
  victim(move) {
    return move.player ?? (this.template(move)?.includes("{rival}") ? this.rival() : null);
  }

  /** @param {boolean[]} people By seat. */
  result(people) {
    const { winners, allied, lost, ending, players } = this.scene;
    const seats = players.map((_, seat) => seat).filter((seat) => winners & (1 << seat));
    const names = listed(seats.map((seat) => `Player ${seat + 1}`));
    let headline = `${names} ${seats.length > 1 ? "win" : "wins"}`;
    if (people.filter(Boolean).length === 1 && seats.some((seat) => people[seat]))
      headline = "You win";
    if (!seats.length || (seats.length > 1 && !allied))
      headline = lost ? "The game is lost" : "A draw";
    return { headline, how: `Ending: ${ending.replaceAll("_", " ")}.` };
  }
}
