// A card at a size that can be read: beside the table on hover, or in a dialog.

import { cardElement, faceOf, marksOf, numbersOf } from "./cards.js";
import { $, dialog, fill, make } from "./dom.js";
import { Words } from "./words.js";

/** @param {HTMLElement} card */
export function keyOf({ dataset: { key = "" } }) {
  return /^-?\d+$/.test(key) ? Number(key) : key.replace(/^id /, "");
}

/**
 * @param {Words} words
 * @param {Key} key
 */
function state(words, key) {
  const changed = numbersOf(words, key).filter(({ change }) => change);
  const notes = [
    ...changed.map(({ title, now }) => `${title} is now ${now}`),
    ...marksOf(words, key),
  ];
  if (words.card(key).down)
    notes.unshift(words.card(key).id ? "Face down, but you know it" : "Face down");
  return notes.length && make("p.state", {}, notes.join(" · "));
}

/**
 * @param {Words} words
 * @param {Key | null} key
 */
export function peek(words, key, side = "panel") {
  const shown = key !== null && words.card(key)?.id;
  $("peek").hidden = !shown;
  $("peek").className = side;
  fill($("peek"), shown && [faceOf(words, key), state(words, key)]);
}

/**
 * @param {Words} words
 * @param {Key} key
 */
export function zoom(words, key) {
  const face = words.face(key);
  const text = make("div.unseen", {}, make("h2", {}, words.name(key)), face?.picture && face.text);
  fill($("zoom-card"), faceOf(words, key), state(words, key), text);
  dialog("zoom").showModal();
}

/**
 * @param {Words} words
 * @param {[string, number[]][]} piles Each with its title.
 */
export function browse(words, piles) {
  const sections = piles.flatMap(([title, keys]) => {
    const known = keys.filter((key) => words.card(key).id).reverse();
    const cards = known.map((key) => Object.assign(cardElement(words, key), { tabIndex: 0 }));
    const hidden = keys.length - known.length;
    return [
      make("h3", {}, `${title} (${keys.length})`),
      make("div.cards", {}, cards, hidden && make("p.soft", {}, `${hidden} that you cannot see`)),
    ];
  });
  fill($("browse-piles"), sections);
  dialog("browse").showModal();
}
