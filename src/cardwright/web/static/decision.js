// A person's decision: the lit cards, the card that they have picked up, and the buttons.

import { cardElement, faceOf } from "./cards.js";
import { $, all, button, fill, make, phone, select } from "./dom.js";
import { Words, titled, withoutMarkup } from "./words.js";
import { keyOf } from "./zoom.js";

// So few moves with cards get a button each besides.
const FEW = 4;
const MOST_BUTTONS = 18;

export class Decision {
  /**
   * @param {Words} words
   * @param {(place: number) => void} play
   * @param {(() => void) | null} takeBack Is given if this only goes on with their last move.
   */
  constructor(words, play, takeBack) {
    this.words = words;
    this.play = play;
    this.moves = words.scene.moves;
    this.takeBack = this.moves.some(({ verb }) => verb === "done") ? null : takeBack;
    this.every = this.moves.map((_, place) => place);
    /** @type {Key | null} */
    this.held = null;
    /** @type {number[]} The moves that are left once a card is held. */
    this.left = [];
    /** @type {number | null} */
    this.advice = null;
  }

  /** @param {number} place */
  subject(place) {
    return this.moves[place].card ?? this.moves[place].target;
  }

  /**
   * A script offers one of several like cards, and any of them will do.
   * @param {Key} key
   */
  movesOf(key) {
    const own = this.every.filter((place) => this.subject(place) === key);
    const { id, inPlay, down } = this.words.card(key);
    if (own.length || !id || inPlay || down) return own;
    const { table, players } = this.words.scene;
    const piles = [table, ...players.map(({ fields }) => fields)].flatMap((fields) =>
      this.words.layout.piles.map(({ name }) => [fields[name]].flat()),
    );
    const alike = piles
      .find((pile) => pile.includes(key))
      ?.filter((other) => this.words.card(Number(other)).id === id);
    const offered = alike?.find((other) =>
      this.every.some((place) => this.subject(place) === other),
    );
    return this.every.filter((place) => this.subject(place) === offered);
  }

  /**
   * The moves that a click on it would make or narrow down to, as the target of what is held.
   * @param {HTMLElement} element
   */
  aimedAt(element) {
    const { key, player, pile } = element.dataset;
    const open =
      this.held === null ? this.every.filter((place) => this.subject(place) === null) : this.left;
    return open.filter((place) => {
      const move = this.moves[place];
      if (key !== undefined)
        return move.card !== null && move.target === keyOf(element) && move.target !== move.card;
      if (player) return this.words.victim(move) === Number(player);
      return move.pile !== null && `${move.pile[0] ?? ""} ${move.pile[1]}` === pile;
    });
  }

  /**
   * False if the click means nothing here. A finger first picks a card up, so that it can be read.
   * @param {HTMLElement} element
   * @param {boolean} byTouch
   */
  click(element, byTouch) {
    const aimed = this.aimedAt(element);
    const key = element.dataset.key === undefined ? null : keyOf(element);
    const own = key === null || "closed" in element.dataset ? [] : this.movesOf(key);
    if (aimed.length === 1) this.play(aimed[0]);
    else if (aimed.length) this.hold(this.held, aimed);
    else if (own.length === 1 && (!byTouch || key === this.held)) this.play(own[0]);
    else if (own.length) this.hold(key === this.held ? null : key, own);
    return aimed.length + own.length > 0;
  }

  /**
   * @param {Key | null} key
   * @param {number[]} moves
   */
  hold(key, moves = []) {
    [this.held, this.left] = [key, key === null ? [] : moves];
    this.draw();
  }

  back() {
    if (this.held !== null) this.hold(null);
    else this.takeBack?.();
  }

  /** @param {number} place */
  advise(place) {
    this.advice = place;
    this.hold(null);
  }

  draw() {
    const { words, held, advice } = this;
    const { ask, about } = words.prompt();
    const { ability, asking } = words.scene;
    const withCards = this.every.filter((place) => this.subject(place) !== null);
    const isFew = withCards.length <= (phone.matches ? 0 : FEW);
    const offered =
      held === null ? this.every.filter((place) => isFew || !withCards.includes(place)) : this.left;
    const buttons = this.buttons(offered.filter((place) => this.moves[place].verb !== "done"));
    const done = this.every.find((place) => this.moves[place].verb === "done");

    const shown = all("#table .card:not([data-closed])").map(keyOf);
    const reached = new Set(shown.flatMap((key) => this.movesOf(key)));
    const missing = withCards
      .filter((place) => !reached.has(place))
      .map((place) => this.subject(place) ?? 0);
    const tray = [...new Set(missing)].map((key) => cardElement(words, key));
    let help = withCards.length && !isFew ? "Choose a glowing card." : "";
    if (held !== null) help = "";

    fill(
      $("asked"),
      ability &&
        make(
          "p.ability",
          { dir: "auto" },
          make("b", {}, asking === null ? "" : words.name(asking)),
          withoutMarkup(ability),
        ),
      make("p.ask", { dir: "auto" }, ask),
      (about || help) && make("p.soft.help", {}, about || help),
    );
    fill(
      $("options"),
      advice !== null && make("div.advice", {}, "The bot would:", this.button(advice)),
      held === null && tray.length && make("div.tray", {}, tray),
      make(
        "div.holding",
        {},
        held !== null && phone.matches && faceOf(words, held),
        make(`div.buttons.${buttons.length > 6 && held === null ? "many" : ""}`, {}, buttons),
      ),
    );
    fill(
      $("answers"),
      (held !== null || this.takeBack) && button("Back", () => this.back()),
      held === null && done !== undefined && this.button(done),
    );
    this.light();
    const lit = all("#board .lit");
    const { top, bottom } = $("board").getBoundingClientRect();
    const isInView = (/** @type {DOMRect} */ box) => box.top >= top && box.bottom <= bottom;
    if (!lit.some((one) => isInView(one.getBoundingClientRect())))
      lit[0]?.scrollIntoView({ block: "center" });
    all("#hand .lit")[0]?.scrollIntoView({ inline: "nearest" });
  }

  /**
   * Like cards that are face down share a button. Of very many moves, most go into a list.
   * @param {number[]} places
   */
  buttons(places) {
    const label = (/** @type {number} */ place) => this.words.label(this.moves[place]);
    const isDown = (/** @type {Key | null} */ key) =>
      key !== null && this.words.card(key).down && this.words.card(key).id;
    const different = places.filter(
      (place, at) =>
        !isDown(this.subject(place)) ||
        !places.slice(0, at).some((other) => label(other) === label(place)),
    );
    if (different.length <= MOST_BUTTONS) return different.map((place) => this.button(place));
    const rest = different
      .slice(MOST_BUTTONS / 2)
      .map((place) => /** @type {[string, string]} */ ([`${place}`, label(place)]));
    const list = select(rest, rest[0][0], "More moves");
    const choose = button("Choose", () => this.play(Number(list.value)));
    return [
      ...different.slice(0, MOST_BUTTONS / 2).map((place) => this.button(place)),
      make("div.more-moves", {}, list, choose),
    ];
  }

  /** @param {number} place */
  button(place) {
    const move = this.moves[place];
    const isDone = move.verb === "done";
    const element = button(
      this.words.label(move),
      () => this.play(place),
      `move.${isDone ? "main.done" : ""}`,
    );
    if (move.note) element.append(make("small", {}, withoutMarkup(move.note)));
    const cards = () =>
      all("#table .card").filter((card) => [move.card, move.target].includes(keyOf(card)));
    element.onpointerenter = element.onfocus = () =>
      cards().forEach((card) => card.classList.add("meant"));
    element.onpointerleave = element.onblur = () =>
      cards().forEach((card) => card.classList.remove("meant"));
    return Object.assign(element, { dir: "auto" });
  }

  light() {
    for (const element of all(
      "#table .card, .tray .card, #table [data-player], #table [data-pile]",
    )) {
      const isCard = element.dataset.key !== undefined && !("closed" in element.dataset);
      const [aimed, own] = [this.aimedAt(element), isCard ? this.movesOf(keyOf(element)) : []];
      const moves = aimed.length || this.held !== null ? aimed : own;
      element.classList.toggle("lit", moves.length > 0);
      element.classList.toggle("target", aimed.length > 0);
      element.classList.toggle("held", isCard && keyOf(element) === this.held);
      element.classList.toggle("advised", this.advice !== null && moves.includes(this.advice));
      element.querySelector(":scope > .verb")?.remove();
      if (element.dataset.key !== undefined || moves.length)
        element.tabIndex = moves.length ? 0 : -1;
      else element.removeAttribute("tabindex");
      if (element.dataset.key === undefined) element.role = moves.length ? "button" : null;
      if (!moves.length) continue;
      const labels = moves.map((place) => this.words.label(this.moves[place]));
      const { note } = this.moves[moves[0]];
      const verbs = new Set(labels.map((label) => label.split(/[ :]/)[0]));
      const ribbon =
        moves.length === 1 && note && note.length <= 14 ? note : [...verbs].slice(0, 2).join("\n");
      element.append(make("span.verb", { "aria-hidden": true }, titled(ribbon)));
      element.title = labels.slice(0, 8).join("\n");
    }
  }
}
