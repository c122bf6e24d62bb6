// A game that people play: the bots' moves at a pace, the people's decisions, and its saving.

import { Decision } from "./decision.js";
import { $, button, dialog, fill, make, pause, phone, toast } from "./dom.js";
import { idOf } from "./log.js";
import { Rules } from "./rules.js";
import { Saves } from "./saves.js";
import { clear, refocus, say, screen, show } from "./screen.js";
import { Server } from "./server.js";
import { HUMAN, listed } from "./words.js";
import { peek } from "./zoom.js";

/** @typedef {{saves: Saves, server: Server | null, again: () => void, review: (game: Game, replay: Replay) => void}} Home */

// The time for which a move stands, and what each line of the log adds, at the usual pace.
const [MOVE_TIME, LINE_TIME, LONGEST_TIME] = [550, 260, 2200];

export class Match {
  /**
   * @param {Game} game
   * @param {SavedGame} saved
   * @param {Home} home
   */
  constructor(game, saved, home) {
    this.game = game;
    this.saved = saved;
    this.home = home;
    this.rules = new Rules(game.core);
    this.people = saved.seats.map(({ bot }) => bot === HUMAN);
    const codeOf = (/** @type {string} */ bot) =>
      (game.bots.find(({ name }) => name === bot) ?? game.playouts).code;
    this.bots = saved.seats.map(({ bot }) => (bot === HUMAN ? null : codeOf(bot)));
    /** The seat whose cards are shown. With several people it is nobody's until one lifts the cover. */
    this.viewer = this.people.filter(Boolean).length === 1 ? this.people.indexOf(true) : -1;
    /** For each seat, the lines of the log that it had seen at its last move. */
    this.read = this.people.map(() => 0);
    /** Goes up whenever play takes another course, which ends the loop of the one before. */
    this.course = 0;
    this.skipping = false;
    this.wake = () => {};
    this.unfollow = home.saves.follow(
      () => this.saved.id,
      (newer) => this.resume(newer),
    );
  }

  close() {
    this.course++;
    this.rules.close();
    this.unfollow();
  }

  /** @param {SavedGame} saved */
  resume(saved) {
    this.saved = saved;
    return this.go(async () => this.read.fill((await this.rules.begin(saved)).events), {
      quietly: true,
    });
  }

  /** @param {number} place */
  play(place) {
    if (!screen.decision) return;
    this.go(async () => {
      this.read[this.viewer] = (await this.rules.ask("progress")).events;
      await this.rules.ask("play", place);
    });
  }

  undo() {
    return this.go(async () => {
      if (!(await this.rules.ask("undo", this.bots))) return toast("You have made no move yet.");
      const { actions, events } = await this.rules.ask("progress");
      this.read.fill(events);
      this.saved.undos++;
      // A note outlives the move that it was about.
      for (const note of this.saved.notes) {
        Object.assign(note, {
          action: Math.min(note.action, actions),
          event: Math.min(note.event, events),
        });
      }
    });
  }

  async hint() {
    const { decision } = screen;
    if (!decision) return toast("A hint is for when it is your decision.");
    const place = await this.rules.ask("hint", this.game.adviser);
    if (decision !== screen.decision) return;
    decision.advise(place);
    if (screen.byKeyboard) $("options").querySelector("button")?.focus();
  }

  /** @param {string} text */
  async note(text) {
    const { actions: action, events: event } = await this.rules.ask("progress");
    this.saved.notes.push({ action, event, seat: Math.max(this.viewer, 0), text });
    await this.store();
    toast("The note is saved with the game.");
    if (document.body.dataset.state !== "waiting") this.go(async () => {});
  }

  skip() {
    this.skipping = true;
    this.wake();
  }

  /**
   * Do something to the game, and play on until a person is needed.
   * @param {() => Promise<unknown>} change
   */
  async go(change, { quietly = false } = {}) {
    const course = ++this.course;
    screen.decision = null;
    document.body.dataset.state = "waiting";
    this.skipping = false;
    try {
      await change();
      // Bots would make the same moves again, so only what people did has to be kept.
      if (!quietly) await this.store();
      let shown = await this.rules.ask("progress");
      let until = 0;
      if (!(await this.rules.ask("waits", this.bots)))
        until = await this.watch(course, shown.events);
      while (course === this.course) {
        const pace = Number(/** @type {HTMLSelectElement} */ ($("pace")).value);
        const now = await this.rules.ask("step", this.bots, this.skipping || !pace);
        if (now.events > shown.events && !this.skipping && pace) {
          await Promise.race([
            pause(Math.max(until - Date.now(), 0) * pace),
            new Promise((wake) => (this.wake = () => wake(null))),
          ]);
          while (document.querySelector("dialog[open]") && course === this.course) await pause(200);
        }
        if (course !== this.course) return;
        if (now.ranOut >= 0) toast(`Player ${now.ranOut + 1} can do no more, so their turn ends.`);
        if (now.waits) return await (now.deciding < 0 ? this.finish() : this.ask(now.deciding));
        until = await this.watch(course, shown.events);
        shown = now;
      }
    } catch (error) {
      if (course === this.course) this.fail(error);
    }
  }

  /** Null if play has taken another course meanwhile, or if nobody has the device yet. */
  async draw(fresh = this.read[this.viewer] ?? 0, course = this.course) {
    const seesAll = !this.people.includes(true) || this.saved.over;
    if (this.viewer < 0 && !seesAll) return null;
    const sight = await this.rules.ask("look", seesAll ? -1 : 1 << this.viewer);
    if (course !== this.course) return null;
    return {
      sight,
      words: show(this.game, this.saved, sight, { near: Math.max(this.viewer, 0), fresh }),
    };
  }

  /**
   * Show a move that needs no person, and give the time until which it should stand.
   * @param {number} course
   * @param {number} from The first line that it made.
   */
  async watch(course, from) {
    const drawn = await this.draw(this.people.includes(true) ? undefined : from, course);
    if (!drawn) return 0;
    const { sight, words } = drawn;
    const seat = this.bots[sight.deciding] === null ? sight.scene.turn : sight.deciding;
    const lines = sight.log.slice(from);
    const skip = Object.assign(
      button("Skip", () => this.skip(), "skip"),
      { ariaKeyShortcuts: "s" },
    );
    say(this.bots[seat] === null ? "Play goes on…" : `Player ${seat + 1} is playing…`, {
      seat,
      buttons: [skip],
    });
    const named = lines
      .flatMap(({ kind, parts }) => (kind === "move" ? parts : []))
      .find((part) => typeof part !== "string");
    if (named && !phone.matches) peek(words, idOf(this.game, named.card) ?? null, "panel");
    return Date.now() + Math.min(MOVE_TIME + LINE_TIME * lines.length, LONGEST_TIME);
  }

  /** @param {number} seat */
  async ask(seat) {
    if (seat !== this.viewer) return this.cover(seat);
    const isMidMove = await this.rules.ask("isMidMove");
    const drawn = await this.draw();
    if (!drawn) return;
    const alone = this.people.filter(Boolean).length === 1;
    say(alone ? "Your decision" : `Player ${seat + 1}, your decision`, { seat, state: "deciding" });
    screen.decision = new Decision(
      drawn.words,
      (place) => this.play(place),
      isMidMove ? () => this.undo() : null,
    );
    screen.decision.draw();
    refocus();
  }

  /** @param {number} seat */
  cover(seat) {
    this.viewer = -1;
    clear();
    for (const id of ["zoom", "browse"]) dialog(id).close();
    const lift = () => {
      this.viewer = seat;
      this.ask(seat).catch((error) => this.fail(error));
    };
    const ready = button(`I am Player ${seat + 1}`, lift, "main.lift");
    fill(
      $("board"),
      make("div.cover", {}, make("h2", {}, `Pass the device to Player ${seat + 1}`), ready),
    );
    say(`Player ${seat + 1} is to decide`, { seat, state: "covered" });
    ready.focus();
  }

  async finish() {
    const isNews = !this.saved.over;
    this.saved.over = true;
    const drawn = await this.draw();
    if (!drawn) return;
    const { headline, how } = drawn.words.result(this.people);
    const { scores } = drawn.sight.scene;
    const points =
      scores.some((score) => score > 1) &&
      listed(scores.map((score, seat) => `Player ${seat + 1} has ${score}`));
    const kept = make("p.soft.kept");
    say(headline, {
      state: "over",
      text: [make("p.ask", {}, how, points && ` ${points}.`), kept],
      buttons: [
        button("Look back", () => this.home.review(this.game, this.saved)),
        button("Save the replay", () => this.download(), "download"),
        button("New game", this.home.again, "main"),
      ],
    });
    if (isNews) await this.store(true);
    if (!this.home.server)
      return fill(kept, "Save the replay, and send it to the designer with your notes in it.");
    try {
      fill(
        kept,
        `The replay is in ${await this.home.server.save(this.saved.id, await this.replay())}.`,
      );
      if (!this.saved.delivered) this.markDelivered();
    } catch (error) {
      fill(kept, `The replay is not saved yet. ${error instanceof Error ? error.message : error}`);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    screen.decision = null;
    say("The game cannot go on", {
      state: "failed",
      text: [make("p.ask.fault", {}, error instanceof Error ? error.message : String(error))],
      buttons: [
        button("Undo", () => this.undo()),
        button("Save the replay", () => this.download()),
        button("New game", this.home.again, "main"),
      ],
    });
  }

  async store(over = false) {
    const { actions } = await this.rules.ask("record");
    const isOver = over || (this.saved.over && (await this.rules.ask("progress")).deciding < 0);
    Object.assign(this.saved, {
      actions,
      over: isOver,
      delivered: false,
      date: new Date().toISOString(),
    });
    this.home.saves.write(this.saved);
  }

  markDelivered() {
    this.saved.delivered = true;
    this.home.saves.write(this.saved);
  }

  /** In the format of playtest/replay.schema.json. */
  async replay() {
    const { seed, seats, notes, undos, over } = this.saved;
    const scene = over ? (await this.rules.ask("look", -1)).scene : null;
    const winners = seats
      .map((_, seat) => seat)
      .filter((seat) => (scene?.winners ?? 0) & (1 << seat));
    return {
      cardwright_replay: 1,
      seed,
      bots: seats.map(({ bot }) => bot),
      outcome: scene && { winners, ending: scene.ending, allied: scene.allied, lost: scene.lost },
      failure: null,
      decks: seats.map(({ deck }) => deck.stored),
      notes,
      undos,
      ...this.game.stored,
      ...(await this.rules.ask("record")),
    };
  }

  async download() {
    const file = new Blob([JSON.stringify(await this.replay())], { type: "application/json" });
    const download = `${this.game.name}-${this.saved.date.slice(0, 10)}-${this.saved.id}.json`;
    make("a", { href: URL.createObjectURL(file), download }).click();
    this.markDelivered();
  }
}
