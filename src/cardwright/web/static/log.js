// The log, with its dice and the players' notes.

import { $, fill, make } from "./dom.js";
import { lookUp, seatColour, withoutMarkup } from "./words.js";

const KEPT = 400;
const LATEST = 2;

/** @type {WeakMap<Game, Map<string, string>>} */
const idsByName = new WeakMap();

/**
 * @param {Game} game
 * @param {string} logged
 */
export function idOf(game, logged) {
  if (!idsByName.has(game))
    idsByName.set(game, new Map(Object.entries(game.faces).map(([id, face]) => [face.logged, id])));
  return idsByName.get(game)?.get(logged);
}

/**
 * A die is shown only if the line tells its number, since a script may roll in secret.
 * @param {Game} game
 * @param {Line} line
 */
function diceOf({ layout, core }, { kind, dice, parts }) {
  if (kind !== "log" || (!layout.dice && core.secrets.length)) return [];
  /** @type {string[]} */
  const told =
    parts
      .filter((part) => typeof part === "string")
      .join(" ")
      .replace(/Player \d+/g, "")
      .match(/\d+/g) ?? [];
  return dice.flatMap((sides, at) => {
    const faces = layout.dice && lookUp(layout.dice, String(sides));
    if (at % 2 || (layout.dice && !faces)) return [];
    const label = String(faces?.[dice[at + 1] - 1] ?? dice[at + 1]);
    return faces || told.includes(label)
      ? [make("span.die", { title: `A die of ${sides} sides` }, label)]
      : [];
  });
}

/**
 * @param {Game} game
 * @param {Line} line
 */
function lineElement(game, line, isNew = false) {
  const parts = line.parts.flatMap((part) => {
    if (typeof part !== "string") {
      const id = idOf(game, part.card);
      return [
        id
          ? make("b.named", { "data-key": `id ${id}` }, game.faces[id].name)
          : make("b", {}, part.card),
      ];
    }
    return withoutMarkup(part)
      .replace(/^From (Player \d+)'s deck to \1's hand:/, "$1 draws")
      .split(/(Player \d+)/)
      .map((text, odd) =>
        odd % 2
          ? make("span.who", { "--seat": seatColour(Number(text.slice(7)) - 1) }, text)
          : text,
      );
  });
  return make(`li.${line.kind}.${isNew ? "new" : ""}`, { dir: "auto" }, diceOf(game, line), parts);
}

/**
 * @param {Game} game
 * @param {Line[]} log
 * @param {Note[]} notes
 * @param {number} fresh The first line that the reader has not yet seen.
 */
export function drawLog(game, log, notes, fresh) {
  const first = Math.max(0, Math.min(fresh, log.length - KEPT));
  const notesAt = (/** @type {number} */ event) =>
    notes
      .filter((note) => note.event === event)
      .map(({ text }) => make("li.note", { dir: "auto" }, text));
  const lines = log
    .slice(first)
    .flatMap((line, at) => [
      lineElement(game, line, first + at >= fresh),
      ...notesAt(first + at + 1),
    ]);
  fill($("log"), notesAt(0), lines);
  $("log").scrollTop = $("log").scrollHeight;
  fill(
    $("latest"),
    log.slice(-LATEST).map((line) => lineElement(game, line)),
  );
  fill(
    $("dice"),
    log
      .slice(fresh)
      .flatMap((line) => diceOf(game, line))
      .slice(-6),
  );
}
