// The cards, type by type. A tile lasts as long as its card, so a save moves nothing else.

import { changeCopies } from "./deck.js";
import { $, arrange, counted, make, titled, toast } from "./dom.js";
import { chosenCards } from "./filters.js";
import { Picture, fetchMore } from "./pictures.js";
import { cardSize, on, store, tell } from "./store.js";

// A save that changes more cards than this is not about any one of them.
const MOST_FOLLOWED = 4;
// A card's longer side, against the least width of a column: columns stretch to fill the row.
const LONGER_SIDE = 1.6;

const tiles = new Map();
const sections = new Map();
let shown = [];
let current = null;

export const shownIds = () => shown.map((tile) => tile.id);
export const focusedId = () => document.activeElement.closest(".tile")?.dataset.card;

class Tile {
  constructor(id) {
    this.id = id;
    this.picture = new Picture({ onShape: (about) => this.shapeSection(about) });
    this.flag = make("span.flag");
    this.button = make("button.open", { tabIndex: -1 }, this.picture.element, this.flag);
    this.button.onclick = () => tell("zoom", id);
    this.button.onfocus = () => makeCurrent(this);
    this.name = make("span.name");
    this.copies = make("output");
    // The keyboard has + and - for these, so they are no stops for Tab.
    [this.fewer, this.more] = [-1, 1].map((more) =>
      make("button", { tabIndex: -1, onclick: () => changeCopies(id, more) }, more > 0 ? "+" : "−"),
    );
    const stepper = make("span.stepper", {}, this.fewer, this.copies, this.more);
    const caption = make("div.caption", {}, this.name, stepper);
    this.element = make("li.tile", { "data-card": id }, this.button, caption);
  }

  update(card, urgent) {
    const troubles = store.troubles.get(card.id) ?? [];
    const broken = troubles.some((problem) => problem.severity === "error");
    const copies = store.copies.get(card.id) ?? 0;
    let flag = troubles.length ? counted(troubles.length, broken ? "problem" : "warning") : "";
    const unplayed = card.sentences?.filter(({ played }) => !played).length;
    if (unplayed && troubles.every(({ rule }) => rule === "not-simulated")) {
      flag = `${counted(unplayed, "sentence")} not played`;
    }
    if (card.stale && broken) flag = `${flag} · last good version`;
    this.picture.show(card, cardSize() * LONGER_SIDE, { urgent });
    const state = JSON.stringify([card.name, card.stale, flag, copies, store.edited.has(card.id)]);
    if (state === this.state) return;
    this.state = state;
    this.flag.textContent = flag;
    this.flag.classList.toggle("error", broken);
    this.name.textContent = card.name;
    this.copies.textContent = copies || "";
    this.button.ariaLabel = [card.name, flag, copies && `${copies} in the deck`]
      .filter(Boolean)
      .join(", ");
    this.more.ariaLabel = `Add ${card.name} to the deck`;
    this.fewer.ariaLabel = `Remove ${card.name} from the deck`;
    this.element.classList.toggle("held", copies > 0);
    this.element.classList.toggle("stale", Boolean(card.stale));
    this.element.classList.toggle("edited", store.edited.has(card.id));
  }

  /** Cards that lie on their side get wider columns, so that all are seen at one scale. */
  shapeSection({ width, height }) {
    const grid = this.element.parentElement;
    if (!grid || (store.view.backs && grid.firstChild !== this.element)) return;
    grid.style.setProperty("--width", width);
    grid.style.setProperty("--height", height);
    grid.style.setProperty("--across", Math.max(1, width / height));
  }
}

function sectionOf(type) {
  if (!sections.has(type)) {
    const count = make("span.count");
    const grid = make("ul.grid");
    const heading = make("h2", {}, `${titled(type)} `, count);
    sections.set(type, { count, grid, element: make("section", {}, heading, grid) });
  }
  return sections.get(type);
}

function render(urgent = []) {
  if (!store.game) return;
  for (const [id, tile] of tiles) {
    if (store.cards.has(id)) continue;
    tile.picture.discard();
    tiles.delete(id);
  }
  const byType = new Map(store.game.types.map(([type]) => [type, []]));
  for (const card of chosenCards()) {
    if (!tiles.has(card.id)) tiles.set(card.id, new Tile(card.id));
    if (!byType.has(card.type)) byType.set(card.type, []);
    tiles.get(card.id).update(card, urgent.includes(card));
    byType.get(card.type).push(tiles.get(card.id));
  }
  const filled = [...byType].filter(([, ofType]) => ofType.length);
  for (const [type, ofType] of filled) {
    sectionOf(type).count.textContent = ofType.length;
    arrange(sectionOf(type).grid, ofType.map((tile) => tile.element));
  }
  arrange($("sections"), filled.map(([type]) => sectionOf(type).element));
  if (store.view.size) $("gallery").style.setProperty("--size", `${store.view.size}px`);
  shown = filled.flatMap(([, ofType]) => ofType);
  if (shown.length && !shown.includes(current)) makeCurrent(shown[0]);
  showNothing();
  fetchMore();
}

function showNothing() {
  let text = "No card matches.";
  if (!store.cards.size) {
    text = store.game.problems.errors
      ? "The cards will appear as soon as the problems below are mended."
      : "This game has no cards yet. Save one, and it will appear here.";
  }
  $("nothing").hidden = shown.length > 0;
  $("nothing").firstElementChild.textContent = text;
  $("show-all").hidden = !store.cards.size;
}

function makeCurrent(tile) {
  if (current) current.button.tabIndex = -1;
  current = tile;
  tile.button.tabIndex = 0;
}

export function focusCard(id = current?.id) {
  const tile = tiles.get(id);
  if (!tile?.element.isConnected) return;
  tile.button.focus({ preventScroll: true });
  tile.element.scrollIntoView({ block: "nearest" });
}

/** The tile in the next row, down or up, that lies most nearly in line with this one. */
function inNextRow(place, step) {
  const box = (index) => shown[index].element.getBoundingClientRect();
  const from = box(place);
  const aside = (index) => Math.abs(box(index).left + box(index).right - from.left - from.right);
  let best = place + step;
  while (shown[best] && box(best).top === from.top) best += step;
  for (let next = best; shown[next] && box(next).top === box(best).top; next += step) {
    if (aside(next) < aside(best)) best = next;
  }
  return best;
}

$("gallery").addEventListener("keydown", (event) => {
  const place = shown.indexOf(tiles.get(focusedId()));
  const move = {
    ArrowLeft: () => place - 1,
    ArrowRight: () => place + 1,
    ArrowUp: () => inNextRow(place, -1),
    ArrowDown: () => inNextRow(place, 1),
    Home: () => 0,
    End: () => shown.length - 1,
  }[event.key];
  if (!move || place < 0 || event.altKey || event.metaKey) return;
  event.preventDefault();
  focusCard(shown[move()]?.id ?? shown[place].id);
});

on("game", ({ edited }) => {
  const followed = edited.length <= MOST_FOLLOWED ? edited : [];
  render(followed);
  if (edited.length) {
    const names = followed.map((card) => card.name).join(", ");
    toast(`Updated ${names || counted(edited.length, "card")}`);
  }
  const tile = followed.map((card) => tiles.get(card.id)).find((one) => one?.element.isConnected);
  if (!tile || !store.view.follow) return;
  // By then the list of problems has taken its room.
  requestAnimationFrame(() => tile.element.scrollIntoView({ block: "nearest" }));
});
on("view filters deck", () => render());
on("to-first-card", () => focusCard(shown[0]?.id));
