// The table: each player's piles and counters, the shared ones, and the cards that lie on others.

import { cardElement, marksOf, sideOf } from "./cards.js";
import { $, all, button, fill, make, phone } from "./dom.js";
import { HUMAN, Words, lookUp, seatColour, titled } from "./words.js";
import { browse } from "./zoom.js";

// A card's width in pixels. The first at which the table fits is taken.
const WIDTHS = [168, 150, 134, 120, 108, 98, 89, 81, 74, 68, 63, 58, 54, 50];
const PHONE_WIDTHS = [92, 80, 70, 62, 56];
const LONGEST_ROW = 14;

let fitted = "";

/**
 * @param {Words} words
 * @param {Seat[]} seats
 * @param {number} near The seat at the bottom of the screen.
 */
export function drawBoard(words, seats, near) {
  const before = new Map(
    all("#table .card").map((card) => [card.dataset.key, card.getBoundingClientRect()]),
  );
  const board = new Board(words, seats, near);
  const others = seats.map((_, at) => (near + at) % seats.length).slice(1);
  const rivals = make(
    "div.rivals",
    {},
    others.map((seat) => board.player(seat)),
  );
  const own = board.player(near);
  fill($("board"), others.length && rivals, board.shared(), own);
  fill($("hand"), phone.matches && [...own.querySelectorAll(".pile.hand")]);
  // Within a turn the cards never grow, so that a target stays where it was.
  const moment = `${words.scene.round} ${words.scene.turn} ${innerWidth} ${innerHeight}`;
  fit(
    moment === fitted && before.size
      ? Number($("board").style.getPropertyValue("--width"))
      : Infinity,
  );
  fitted = moment;
  slide(before);
}

/** @param {number} widest */
function fit(widest) {
  const board = $("board");
  for (const width of (phone.matches ? PHONE_WIDTHS : WIDTHS).filter((one) => one <= widest)) {
    board.style.setProperty("--card", `${width}px`);
    board.style.setProperty("--width", `${width}`);
    if (board.scrollHeight <= board.clientHeight && board.scrollWidth <= board.clientWidth) break;
  }
}

/**
 * Cards glide from where they were. A hidden card's key says nothing of which card it is.
 * @param {Map<string | undefined, DOMRect>} before
 */
function slide(before) {
  if (!before.size || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cards = all("#table .card").filter((card) => Number(card.dataset.key) >= 0);
  for (const [card, now] of cards.map(
    (one) => /** @type {const} */ ([one, one.getBoundingClientRect()]),
  )) {
    const was = before.get(card.dataset.key);
    const timing = { duration: 320, easing: "ease-out" };
    if (!was) card.animate({ opacity: [0, 1], scale: [1.3, 1] }, timing);
    else if (Math.hypot(was.x - now.x, was.y - now.y) > 2) {
      card.animate({ translate: [`${was.x - now.x}px ${was.y - now.y}px`, "0 0"] }, timing);
    }
  }
}

class Board {
  /**
   * @param {Words} words
   * @param {Seat[]} seats
   * @param {number} near
   */
  constructor(words, seats, near) {
    this.words = words;
    this.seats = seats;
    this.near = near;
    /** @type {Map<number, number>} What each card lies on. */
    this.hosts = new Map();
    const { layout, scene } = words;
    const inPlay = Object.keys(scene.cards)
      .map(Number)
      .filter((key) => scene.cards[key].fields);
    for (const key of inPlay) {
      const fields = scene.cards[key].fields ?? {};
      this.lay(
        key,
        layout.lies_on
          .map((name) => fields[name])
          .find((host) => typeof host === "number" && host !== key),
      );
      for (const held of layout.holds.flatMap((name) => fields[name] ?? []))
        this.lay(Number(held), key);
    }
    // In the order of the piles, which a hidden card's key has and a known one's has not.
    const holders = [scene.table, ...scene.players.map(({ fields }) => fields)];
    this.order = holders
      .flatMap((fields) => layout.piles.flatMap(({ name }) => lookUp(fields, name) ?? []))
      .map(Number);
  }

  /**
   * @param {number} key
   * @param {Value | undefined} host
   */
  lay(key, host) {
    if (typeof host !== "number" || !this.words.card(host)?.fields) return;
    // Cards that lay on each other would never be drawn.
    for (
      let /** @type {number | undefined} */ under = host;
      under !== undefined;
      under = this.hosts.get(under)
    ) {
      if (under === key) return;
    }
    this.hosts.set(key, host);
  }

  /** @param {number} host */
  on(host) {
    return [...new Set(this.order)].filter((key) => this.hosts.get(key) === host);
  }

  /** @param {number} seat */
  player(seat) {
    const { scene, game } = this.words;
    const { fields, out } = scene.players[seat];
    const { bot, deck } = this.seats[seat];
    const alone = this.seats.filter((one) => one.bot === HUMAN).length === 1;
    const who = bot === HUMAN ? alone && document.body.dataset.mode === "play" && "You" : "Bot";
    const plate = make(
      "div.plate",
      { "data-player": seat + 1 },
      make(
        "h2",
        {},
        `Player ${seat + 1}`,
        who && make("em", { title: bot }, who),
        out && make("em", {}, "Out"),
      ),
      !game.sharesCards && make("p", { dir: "auto" }, deck.name),
      this.counters("player", fields),
    );
    const state = [
      seat === this.near ? "near" : "far",
      seat === scene.turn && "turn",
      out && "out",
    ];
    const properties = { "--seat": seatColour(seat), "aria-label": `Player ${seat + 1}` };
    return make(
      ["section.player", ...state.filter(Boolean)].join("."),
      properties,
      plate,
      this.piles(fields, seat + 1),
    );
  }

  shared() {
    const { table, resolving } = this.words.scene;
    const counters = this.counters("table", table);
    const cards = resolving.map((key) => cardElement(this.words, key));
    return make(
      "section.shared",
      { "aria-label": "The middle of the table" },
      counters.hasChildNodes() && make("div.plate", {}, counters),
      this.piles(table, null),
      cards.length &&
        make(
          "div.pile.resolving",
          {},
          make("h3", {}, "Being played"),
          make("div.cards", {}, cards),
        ),
    );
  }

  /**
   * @param {"player" | "table"} holder
   * @param {Fields} fields
   */
  counters(holder, fields) {
    const { counters, types, piles } = this.words.layout;
    // What is neither a pile nor a field comes from the script's `shown_counters`.
    const computed = Object.keys(fields).filter(
      (name) => !(name in types[holder] || piles.some((pile) => pile.name === name)),
    );
    const names = new Set([
      ...Object.keys(counters).filter(
        (name) => name in fields && (holder === "player" || !(name in types.player)),
      ),
      ...computed,
    ]);
    const rows = [...names].flatMap((name) => {
      const isSecret = fields[name] === null && this.words.game.core.secrets.includes(name);
      const value = isSecret ? "?" : this.words.field(holder, name, fields);
      const label = lookUp(counters, name) ?? titled(name);
      return value ? [make("div", {}, make("dt", {}, label), make("dd", {}, value))] : [];
    });
    return make("dl", {}, rows);
  }

  /**
   * @param {Fields} fields
   * @param {number | null} owner
   */
  piles(fields, owner) {
    const looks = this.words.layout.piles.filter((look) => look.shared === (owner === null));
    const held = looks.map((look) => {
      const keys = /** @type {number[]} */ (fields[look.name]);
      return { look, keys: look.closed ? keys.toReversed() : keys };
    });
    const aside = held.filter(
      ({ look, keys }) => look.show === "aside" && keys.some((key) => !this.hosts.has(key)),
    );
    const open = () =>
      browse(
        this.words,
        aside.map(({ look, keys }) => [this.words.pile([owner, look.name]), keys]),
      );
    const shown = held.flatMap(({ look, keys }) =>
      look.show === "aside" ? [] : this.pile(look, keys, owner),
    );
    const stacks = shown.filter((pile) => pile.matches(".stack"));
    return [
      stacks.length && make("div.heaps", {}, stacks),
      ...shown.filter((pile) => !stacks.includes(pile)),
      aside.length &&
        Object.assign(button("⋯", open, "others"), {
          title: "Other piles",
          ariaLabel: "Other piles",
        }),
    ];
  }

  /**
   * @param {PileLook} look
   * @param {number[]} every From the bottom up.
   * @param {number | null} owner
   */
  pile(look, every, owner) {
    const { words } = this;
    const keys = every.filter((key) => !this.hosts.has(key));
    const isTarget = words.scene.moves.some(
      ({ pile }) => pile?.[0] === owner && pile[1] === look.name,
    );
    let { show } = look;
    const known = keys.filter((key) => words.card(key).id);
    if (show === "hand" && owner !== this.near + 1) show = known.length ? "row" : "stack";
    if (show === "row" && keys.length > LONGEST_ROW && !keys.some((key) => words.card(key).inPlay))
      show = "stacks";
    if (!keys.length && !isTarget && !["stack", "column", "hand"].includes(show)) return [];

    /** @type {HTMLElement[]} */
    let cards;
    if (show === "stack") {
      cards = keys.slice(-1).map((key) => cardElement(words, key, { closed: look.closed }));
    } else if (show === "stacks") {
      const kinds = Map.groupBy(keys, (key) => words.card(key).id);
      cards = [...kinds.values()].map((alike) =>
        cardElement(words, alike[0], { count: alike.length }),
      );
    } else {
      cards = keys.map((key) => (show === "places" ? this.place(key) : this.group(key)));
    }
    const open = () => browse(words, [[words.pile([owner, look.name]), keys]]);
    const counted = show === "stack" || show === "hand";
    const pile = make(
      `div.pile.${show}`,
      { "data-pile": `${owner ?? ""} ${look.name}`, "--size": keys.length },
      make("h3", { dir: "auto" }, look.title, counted && make("b", {}, String(keys.length))),
      make("div.cards", {}, cards.length ? cards : make("span.slot")),
    );
    if (show === "stack" && cards.length && known.length) Object.assign(cards[0], { browse: open });
    return [pile];
  }

  /**
   * A card with all that lies on it tucked behind.
   * @param {number} key
   * @returns {HTMLElement}
   */
  group(key) {
    const under = this.on(key).map((other) => this.group(other));
    const card = cardElement(this.words, key);
    if (!under.length) return card;
    return make(
      "div.group",
      {},
      card,
      under.map((one, at) => make("div.tucked", { "--depth": at + 1 }, one)),
    );
  }

  /**
   * A card as an area, with each side's cards that are there.
   * @param {number} key
   */
  place(key) {
    const there = this.on(key);
    if (!there.length && !this.words.card(key).inPlay) return this.group(key);
    const sides = [...Map.groupBy(there, (other) => sideOf(this.words, other) ?? -1)].sort(
      ([a], [b]) => a - b,
    );
    const forces = sides.map(([seat, keys]) =>
      make(
        "div.force",
        seat < 0 ? {} : { "--seat": seatColour(seat) },
        keys.map((other) => this.group(other)),
      ),
    );
    const side = sideOf(this.words, key);
    const told = [
      this.words.name(key),
      side !== null && `Player ${side + 1}’s`,
      ...marksOf(this.words, key),
    ];
    return make(
      `div.place.${side === null ? "" : "held"}`,
      {
        role: "group",
        "aria-label": told.filter(Boolean).join(", "),
        "--seat": side === null ? "#fff" : seatColour(side),
      },
      cardElement(this.words, key),
      forces,
    );
  }
}
