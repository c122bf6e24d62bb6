// One game in the module. It lives in the worker, and hands out only what a seat may see.

import { Machine } from "./machine.js";
import { carryNames, readable } from "./redaction.js";

// As in script/chance.py, so that a bot chooses what it would in a playtest.
const [STREAMS, FIRST_WHIMS] = [64, 32];
const HALF = 2 ** 24;
const MOST_MOVES = 20000;
const MOVES_AT_ONCE = 500;
// A search without trained weights plays to the end, which says less, so it plays more often.
const UNTRAINED = 3;

export class Engine {
  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
    this.core = machine.core;
    this.seed = 0;
    /** @type {number[][]} */
    this.decks = [];
    /** @type {Recorded[]} */
    this.actions = [];
    /** @type {{seat: number, verb: string, events: number, asked: boolean, chose: boolean}[]} */
    this.turns = [];
    /** @type {(Told & {secretOf?: number})[]} */
    this.log = [];
    this.secretVerbs = new Set(this.core.secretVerbs);
  }

  /**
   * @param {number} seed
   * @param {number[][]} decks
   * @param {Recorded[]} actions
   */
  begin(seed, decks, actions) {
    Object.assign(this, { seed, decks, actions: [], turns: [], log: [] });
    const starts = decks.map((_, seat) => decks.slice(0, seat).flat().length);
    const input = [...decks.flat(), ...this.halves(), decks.length, ...starts];
    this.machine.call("clear");
    this.watched("start", [this.core.setup, decks.flat().length, 1, 0], input);
    return this.follow(actions);
  }

  /** @param {Recorded[]} actions Those of the whole game so far. */
  follow(actions) {
    for (const [words, which] of actions.slice(this.actions.length)) {
      const place = this.moves().flatMap(([other], at) => (other === words ? [at] : []))[which];
      if (place === undefined || this.machine.call("deciding") < 0) {
        throw new Error(
          `Move ${this.actions.length + 1}, “${words}”, is not legal by these rules.`,
        );
      }
      this.play(place);
    }
    return this.progress();
  }

  /**
   * @param {Recorded[]} actions
   * @returns {Progress}
   */
  seek(actions) {
    const isAhead = actions.length >= this.actions.length;
    return isAhead ? this.follow(actions) : this.begin(this.seed, this.decks, actions);
  }

  /** @param {number} place */
  play(place) {
    const seat = this.machine.call("deciding");
    const moves = this.moves();
    const [words, verb, sealed] = moves[place];
    const secrets = this.secrets(seat);
    this.actions.push([words, moves.slice(0, place).filter(([other]) => other === words).length]);
    this.turns.push({
      seat,
      verb,
      events: this.log.length,
      asked: !this.machine.call("can_only_pass"),
      chose: moves.length > 1,
    });
    const told = this.watched("answer", [place], [0]);
    if (verb !== "done" && secrets !== this.secrets(seat)) this.secretVerbs.add(verb);
    if (told[0]?.kind === "move" && (sealed || this.secretVerbs.has(verb))) {
      Object.assign(told[0], { secretOf: seat });
    }
    return this.progress();
  }

  /**
   * Make the moves that need no person, until there is something to tell.
   * @param {(number | null)[]} bots By seat. A person has null.
   * @param {boolean} skipping
   */
  step(bots, skipping) {
    const [events, until] = [this.log.length, Date.now() + 300];
    let ranOut = -1;
    for (let moves = 0; !this.waits(bots) && moves < MOVES_AT_ONCE; moves++) {
      if (skipping ? Date.now() > until : this.log.length > events) break;
      if (this.actions.length > 10 * MOST_MOVES) throw new Error("The game does not end.");
      const seat = this.machine.call("deciding");
      const [bot, turn] = [bots[seat], this.turnLine()];
      this.play(bot === null || this.machine.call("move_count") === 1 ? 0 : this.think(bot));
      const wasTheirs = this.log[turn]?.text === `Player ${seat + 1}'s turn.`;
      const saidSo = this.lastChoice(turn)?.verb === "done";
      if (bot === null && wasTheirs && this.turnLine() > turn && !saidSo) ranOut = seat;
    }
    return { ...this.progress(), waits: this.waits(bots), ranOut };
  }

  /** Whether the decision in hand only goes on with that player's last move. */
  isMidMove() {
    const last = this.lastChoice(this.turnLine());
    return last?.seat === this.machine.call("deciding") && last.verb !== "done";
  }

  /** The place in the log at which this turn began. */
  turnLine() {
    return this.log.findLastIndex(({ kind }) => kind === "turn");
  }

  /** @param {number} event The last move since that line that was no mere passing. */
  lastChoice(event) {
    return this.turns.findLast((turn) => turn.asked && turn.events > event);
  }

  /** @param {number} bot */
  hint(bot) {
    return this.machine.call("move_count") === 1 ? 0 : this.machine.aside(() => this.think(bot));
  }

  /**
   * Go back to the last decision that a person made. False if there is none.
   * @param {(number | null)[]} bots
   */
  undo(bots) {
    const last = this.turns.findLastIndex(({ seat, asked }) => asked && bots[seat] === null);
    if (last >= 0) this.begin(this.seed, this.decks, this.actions.slice(0, last));
    return last >= 0;
  }

  /**
   * @param {number} viewer A bit for each seat that looks, or -1 for one who sees all.
   * @returns {Sight}
   */
  look(viewer) {
    const scene = this.machine.aside(() => this.machine.read("scene", [viewer], this.core.backs));
    const log = this.log.map((line) => {
      const { kind, depth, dice, secretOf: seat } = line;
      const isSecret = seat !== undefined && !(viewer & (1 << seat));
      const parts = isSecret ? [`Player ${seat + 1} chooses in secret.`] : readable(line, viewer);
      return { kind, depth, dice, parts };
    });
    return { ...this.progress(), scene, log };
  }

  /** The parts of a replay that come from play. */
  record() {
    return {
      actions: this.actions,
      events: this.log.map((one) => [one.kind, one.text, one.depth]),
    };
  }

  /**
   * How often each seat wins when a bot plays on from here.
   * @param {number} bot
   * @param {number} first The number of the first playout, which seeds it.
   * @param {number} count
   */
  playOut(bot, first, count) {
    const { machine, core } = this;
    const wins = this.decks.map(() => 0);
    machine.aside((rewind) => {
      for (let playout = first; playout < first + count; playout++) {
        rewind();
        if (machine.call("deciding") >= 0) machine.call("imagine", [playout, this.actions.length]);
        for (let move = 0; move < MOST_MOVES && machine.call("deciding") >= 0; move++) {
          const asked = machine.call("move_count") > 1;
          const name = bot ? "choice" : "random_choice";
          const values = [...(bot ? [bot, core.guide] : []), playout, 0, move];
          machine.call("answer", [asked ? machine.call(name, values) : 0], [0]);
        }
        const winners = machine.call("victors");
        wins.forEach((_, seat) => (wins[seat] += (winners >> seat) & 1));
      }
    });
    return wins;
  }

  /** @returns {Progress} */
  progress() {
    const deciding = this.machine.call("deciding");
    return { deciding, actions: this.actions.length, events: this.log.length };
  }

  /** @param {(number | null)[]} bots */
  waits(bots) {
    const seat = this.machine.call("deciding");
    return seat < 0 || (bots[seat] === null && !this.machine.call("can_only_pass"));
  }

  /** @param {number} bot */
  think(bot) {
    const seat = this.machine.call("deciding");
    const [high, low] = this.halves();
    const count = this.turns.filter((turn) => turn.seat === seat && turn.chose).length;
    const values = [this.core.guide, high, low * STREAMS + FIRST_WHIMS + seat + 1, count];
    return bot < 0 && !this.core.weights
      ? this.machine.call("untrained_choice", [bot * UNTRAINED, ...values])
      : this.machine.call("choice", [bot, ...values]);
  }

  /** @returns {[string, string, boolean][]} */
  moves() {
    return this.machine.read("moves");
  }

  /** @param {number} seat */
  secrets(seat) {
    if (!this.core.secrets.length) return "";
    const { fields } = this.look(1 << seat).scene.players[seat];
    return this.core.secrets.map((name) => fields[name]).join();
  }

  /** @param {Parameters<Machine["call"]>} call */
  watched(...call) {
    this.machine.call("watch");
    this.machine.call(...call);
    /** @type {Told[]} */
    const told = this.machine.read("story");
    carryNames(told);
    this.log.push(...told);
    return told;
  }

  halves() {
    return [Math.floor(this.seed / HALF) % HALF, this.seed % HALF];
  }
}
