// Step through a recorded game, from one seat's view or with all shown.

import { Curve, PLAYOUTS } from "./curve.js";
import { $, button, fill, make, select } from "./dom.js";
import { Rules } from "./rules.js";
import { say, show } from "./screen.js";
import { seatColour } from "./words.js";

const STEP_TIME = 1100;

export class Review {
  /**
   * @param {Game} game
   * @param {Replay} replay
   * @param {Node[]} more Further controls.
   */
  constructor(game, replay, more) {
    this.game = game;
    this.replay = replay;
    this.more = more;
    this.rules = new Rules(game.core);
    /** @type {Progress[]} The start, each move that the log tells of, and the end. */
    this.stops = [];
    /** @type {number[]} The steps at which a turn begins. */
    this.turns = [];
    this.step = 0;
    this.timer = 0;
    this.drawing = false;
    /** @type {Curve | null} */
    this.curve = null;
    const seats = replay.seats.map(
      (_, seat) => /** @type {[string, string]} */ ([`${seat}`, `As Player ${seat + 1} saw it`]),
    );
    this.view = select([["-1", "All cards shown"], ...seats], "-1", "Whose view");
    this.slider = /** @type {HTMLInputElement} */ (
      make("input", { type: "range", min: 0, "aria-label": "Step" })
    );
    this.chances = make("p.chances");
    this.autoplay = button("Play", () => this.run(!this.timer), "main");
  }

  close() {
    this.run(false);
    this.rules.close();
    this.curve?.rules.close();
  }

  async open() {
    const { replay, rules } = this;
    this.stops = [await rules.begin({ ...replay, actions: [] })];
    let fault = "";
    for (let made = 1; made <= replay.actions.length && !fault; made++) {
      try {
        const now = await rules.ask("follow", replay.actions.slice(0, made));
        if (now.events > this.stops[this.stops.length - 1].events || made === replay.actions.length)
          this.stops.push(now);
      } catch (error) {
        fault = `The game stops at its last step. ${error instanceof Error ? error.message : error}`;
        await rules.begin({ ...replay, actions: replay.actions.slice(0, made - 1) });
      }
    }
    const { log } = await rules.ask("look", -1);
    const begins = (/** @type {number} */ at) =>
      log
        .slice(this.stops[at - 1].events, this.stops[at].events)
        .some(({ kind }) => kind === "turn");
    this.turns = this.stops.map((_, at) => at).filter((at) => at && begins(at));
    const curve = (this.curve = new Curve(
      this.game,
      replay,
      this.stops.map(({ actions }) => actions),
    ));
    this.controls(curve, fault);
    await this.go(0);
    curve
      .measure(() => this.tellChances())
      .catch(({ message }) => fill(this.chances, `There is no curve. ${message}`));
  }

  /**
   * @param {Curve} curve
   * @param {string} fault
   */
  controls(curve, fault) {
    const last = this.stops.length - 1;
    /** @type {(label: string, title: string, key: string, step: () => number) => HTMLElement} */
    const mover = (label, title, key, step) =>
      Object.assign(
        button(label, () => (this.run(false), this.go(step()))),
        { title, ariaLabel: title, ariaKeyShortcuts: key },
      );
    say(this.replay.title, { state: "replay" });
    Object.assign(this.slider, { max: last, oninput: () => this.go(this.slider.valueAsNumber) });
    this.view.onchange = () => this.go(this.step);
    fill(
      $("options"),
      make(
        "p.soft",
        {},
        `Chances, in ${PLAYOUTS} games that the ${this.game.playouts.code ? "standard" : "random"} bot plays on`,
      ),
      curve.element,
      this.slider,
      this.chances,
      fault && make("p.fault", {}, fault),
      make("div.views", {}, this.view, this.more),
    );
    fill(
      $("answers"),
      mover(
        "«",
        "The turn before",
        "ArrowUp",
        () => this.turns.findLast((at) => at < this.step) ?? 0,
      ),
      mover("‹", "Back", "ArrowLeft", () => this.step - 1),
      this.autoplay,
      mover("›", "Forward", "ArrowRight", () => this.step + 1),
      mover(
        "»",
        "The next turn",
        "ArrowDown",
        () => this.turns.find((at) => at > this.step) ?? last,
      ),
    );
  }

  /** @param {boolean} running */
  run(running) {
    clearInterval(this.timer);
    const next = () =>
      this.step < this.stops.length - 1 ? this.go(this.step + 1) : this.run(false);
    this.timer = running ? setInterval(next, STEP_TIME) : 0;
    this.autoplay.textContent = running ? "Pause" : "Play";
  }

  /**
   * A slider asks more often than the table can be drawn, so only the newest step counts.
   * @param {number} wanted
   */
  async go(wanted) {
    this.slider.valueAsNumber = this.step = Math.max(0, Math.min(wanted, this.stops.length - 1));
    if (this.drawing) return;
    this.drawing = true;
    for (let drawn = ""; drawn !== `${this.step} ${this.view.value}`;) {
      const [step, seat] = [this.step, Number(this.view.value)];
      drawn = `${step} ${seat}`;
      await this.rules.ask("seek", this.replay.actions.slice(0, this.stops[step].actions));
      const sight = await this.rules.ask("look", seat < 0 ? -1 : 1 << seat);
      const words = show(this.game, this.replay, sight, {
        near: Math.max(seat, 0),
        fresh: this.stops[step - 1]?.events ?? 0,
      });
      const { headline, how } = words.result([]);
      fill(
        $("asked"),
        make(
          "p.soft.step",
          {},
          `Step ${step} of ${this.stops.length - 1}. `,
          sight.deciding < 0 && `${headline}. ${how}`,
        ),
      );
      this.tellChances();
    }
    this.drawing = false;
  }

  tellChances() {
    const shares = this.curve?.mark(this.step) ?? [];
    fill(
      this.chances,
      shares.map((share, seat) =>
        make(
          "span.who",
          { "--seat": seatColour(seat) },
          `Player ${seat + 1}: ${Math.round(100 * share)}%`,
        ),
      ),
    );
  }
}
