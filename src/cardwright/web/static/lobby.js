// Choose the seats for a new game, or take up an earlier one.

import { $, button, dialog, fill, make, select } from "./dom.js";
import { Saves, newId } from "./saves.js";
import { HUMAN, seatColour } from "./words.js";

/** @type {{bot: string, deck: string}[] | null} As they were last chosen. */
let chosen = null;
let seedIsUsed = false;

/**
 * @param {Game} game
 * @param {Saves} saves
 * @param {(saved: SavedGame) => void} begin
 */
export function openLobby(game, saves, begin) {
  const decksFor = (/** @type {number} */ size) =>
    game.decks.filter(({ players }) => players.includes(size));
  const sizes = Array.from({ length: game.players[1] + 1 }, (_, size) => size).filter(
    (size) => decksFor(size).length,
  );
  const wishes =
    chosen ??
    game.suggested.bots.map((bot, seat) => ({
      bot,
      deck: game.decks[seat % game.decks.length].name,
    }));
  const size = select(
    sizes.map((one) => [`${one}`, `${one} players`]),
    `${wishes.length}`,
    "Players",
  );
  const seed = /** @type {HTMLInputElement} */ ($("seed"));
  /** @type {[string, string][]} */
  const players = [
    [HUMAN, "A person"],
    ...game.bots.map(({ name, title }) => /** @type {[string, string]} */ ([name, title])),
  ];
  /** @type {{bot: HTMLSelectElement, deck: HTMLSelectElement}[]} */
  let rows = [];

  const drawSeats = () => {
    const decks = decksFor(Number(size.value));
    rows = Array.from({ length: Number(size.value) }, (_, seat) => {
      const was = rows[seat]
        ? { bot: rows[seat].bot.value, deck: rows[seat].deck.value }
        : wishes[seat];
      return {
        bot: select(players, was?.bot ?? game.playouts.name, `Player ${seat + 1}`),
        deck: select(
          decks.map(({ name }) => [name, name]),
          was?.deck ?? decks[seat % decks.length].name,
          `Player ${seat + 1}’s deck`,
        ),
      };
    });
    const row = (/** @type {typeof rows[0]} */ { bot, deck }, /** @type {number} */ seat) =>
      make(
        "li",
        {},
        make("span.who", { "--seat": seatColour(seat) }, `Player ${seat + 1}`),
        bot,
        !game.sharesCards && deck,
      );
    fill($("seats"), rows.map(row));
  };
  size.onchange = drawSeats;
  drawSeats();
  fill($("lobby-title"), game.title);
  fill($("size"), sizes.length > 1 && size);
  fill(
    $("lobby-warnings"),
    game.warnings.length && [
      make("summary", {}, `Warnings about this game (${game.warnings.length})`),
      ...game.warnings.map((text) => make("p", {}, text)),
    ],
  );
  $("lobby-warnings").hidden = !game.warnings.length;
  seed.value = seedIsUsed ? "" : String(game.suggested.seed ?? "");

  $("lobby-form").onsubmit = () => {
    chosen = rows.map(({ bot, deck }) => ({ bot: bot.value, deck: deck.value }));
    seedIsUsed = true;
    begin({
      id: newId(),
      title: game.title,
      edition: game.edition,
      seed: seed.value ? seed.valueAsNumber : crypto.getRandomValues(new Uint32Array(1))[0],
      seats: chosen.map(({ bot, deck }) => ({
        bot,
        deck: game.decks.find(({ name }) => name === deck) ?? game.decks[0],
      })),
      actions: [],
      notes: [],
      revision: 0,
      date: new Date().toISOString(),
      undos: 0,
      over: false,
      delivered: false,
    });
  };
  drawEarlier(game, saves, begin);
  dialog("lobby").showModal();
  $("start").focus();
}

/**
 * @param {Game} game
 * @param {Saves} saves
 * @param {(saved: SavedGame) => void} begin
 */
function drawEarlier(game, saves, begin) {
  const rows = saves.list().map((saved) => {
    const when = new Date(saved.date).toLocaleString(undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const decks = game.sharesCards
      ? `${saved.seats.length} players`
      : saved.seats.map(({ deck }) => deck.name).join(" v ");
    const remove = () => {
      if (
        !saved.delivered &&
        !confirm("Its replay has not been saved. Delete this game and its notes?")
      )
        return;
      saves.remove(saved.id);
      drawEarlier(game, saves, begin);
    };
    return make(
      "li",
      {},
      make(
        "span",
        {},
        decks,
        make("small", {}, when, saved.edition !== game.edition && " · earlier cards"),
      ),
      button(saved.over ? "Open" : "Resume", () => (dialog("lobby").close(), begin(saved))),
      button("Delete", remove, "plain"),
    );
  });
  $("earlier").hidden = !rows.length;
  fill($("earlier-games"), rows);
}
