// Show a judged deck: its verdict, its keys, its curve and its piles.

import { $, counted, fill, make, offer, refill, sum, titled } from "./dom.js";
import { setView, store, tell } from "./store.js";

const COLOURS = 7;
// A curve has a bar for each whole number from its least to its greatest, up to this many.
const MOST_BARS = 16;
const NO_CARDS_YET = "Add cards with their + buttons, paste a list, or open a deck.";
const NO_DECK_NEEDED =
  "The players share this game's cards, so a playtest needs no deck. To print only some cards, add them with their + buttons.";

const typeIndex = (type) => store.game.types.findIndex(([one]) => one === type);
const colourOf = (type) => `type-${typeIndex(type) % COLOURS}`;

export function showDeck(report, players, actions) {
  const total = sum(report.held.map(([, copies]) => copies));
  const blank = !report.text.trim();
  $("deck-total").textContent = total || "";
  $("show-deck").dataset.verdict = blank ? "" : report.legal ? "legal" : "illegal";
  for (const button of $("deck-actions").children) button.disabled = blank;
  if (store.game.shared) $("show-playtest").disabled = false;
  const { keys, rules, players: range } = store.game;
  refill($("verdict"), [blank, total, report.problems], () => !blank && verdict(report, total, actions));
  refill($("deck-keys"), [keys, players, range], () => [
    ...keys.map((key) => keyField(key, actions)),
    range[0] < range[1] && playersField(range, players, actions),
  ]);
  keys.forEach((key, place) => {
    const field = $("deck-keys").children[place].lastElementChild;
    showKey(field, key, report.keys[key.title.toLowerCase()] ?? "");
  });
  const showCards = () => {
    showCurve(new Map(report.curves));
    showPiles(report, actions);
  };
  showCards();
  $("curve-field").onchange = () => {
    setView({ curve: $("curve-field").value });
    showCards();
  };
  $("deck-rules").hidden = !rules.length;
  fill($("deck-rules").lastElementChild, rules.map((rule) => make("li", {}, rule)));
}

function verdict({ legal, problems }, total, { showLine }) {
  const item = ({ message, fix, line, severity }) =>
    make(
      `li.${severity}`,
      {},
      message,
      fix && make("span.fix", {}, ` ${fix}`),
      " ",
      line && make("button.link", { onclick: () => showLine(line) }, `Line ${line}`),
    );
  const word = make("b", {}, legal ? "Legal" : "Not legal");
  // The list scrolls, so their number is given.
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const size = `${errors > 1 ? `${errors} errors · ` : ""}${counted(total, "card")}`;
  return make(
    legal ? "div.legal" : "div.illegal",
    {},
    make("p", {}, word, make("span", {}, size)),
    problems.length && make("ul", {}, problems.map(item)),
  );
}

function keyField({ title, values, example }, { setKey }) {
  const field = make(values ? "select" : "input", { "data-focus": title });
  if (!values) Object.assign(field, { placeholder: example, spellcheck: false });
  field.oninput = () => (field.dataset.typing = "yes");
  field.onblur = () => delete field.dataset.typing;
  field.onchange = () => {
    delete field.dataset.typing;
    setKey(title, field.value);
  };
  return make(values ? "label" : "label.wide", {}, title, field);
}

/** A value that the game refuses stays in its field, to be mended. So does one half typed. */
function showKey(field, { values }, value) {
  const choices = values && [...new Set(["", ...values, value])].map((one) => [one, one || "–"]);
  if (choices) offer(field, choices, value);
  else if (!field.dataset.typing && field.value !== value) field.value = value;
}

function playersField([fewest, most], players, { setPlayers }) {
  const select = make("select", { "data-focus": " players" });
  const numbers = Array.from({ length: most - fewest + 1 }, (_, more) => `${fewest + more}`);
  offer(select, numbers.map((number) => [number, number]), players);
  select.onchange = () => setPlayers(Number(select.value));
  return make("label.narrow", {}, "Players", select);
}

/** Bars of equal span, empty ones too, so that the curve's shape is true. */
function binned(points) {
  const [least, most] = [points[0].value, points.at(-1).value].map(Math.floor);
  const span = Math.ceil((most - least + 1) / MOST_BARS);
  const whole = points.every(({ value }) => Number.isInteger(value));
  const bars = Array.from({ length: Math.floor((most - least) / span) + 1 }, (_, index) => {
    const from = least + index * span;
    return { label: span === 1 && whole ? `${from}` : `${from}+`, types: new Map() };
  });
  for (const { value, types } of points) {
    const bar = bars[Math.floor((value - least) / span)].types;
    for (const [type, n] of Object.entries(types)) bar.set(type, (bar.get(type) ?? 0) + n);
  }
  return bars;
}

function showCurve(curves) {
  $("curve").hidden = !curves.size;
  if (!curves.size) return;
  const select = $("curve-field");
  offer(select, [...curves.keys()].map((one) => [one, `${titled(one)} curve`]), store.view.curve ?? "");
  const points = curves.get(select.value);
  const copiesAt = (point) => sum(Object.values(point.types));
  const copies = sum(points.map(copiesAt));
  const mean = sum(points.map((point) => point.value * copiesAt(point))) / copies;
  $("curve-mean").textContent = `mean ${mean.toFixed(1)} over ${counted(copies, "card")}`;

  const bars = binned(points);
  const tallest = Math.max(...bars.map((bar) => sum([...bar.types.values()])));
  const inOrder = (types) => [...new Set(types)].sort((a, b) => typeIndex(a) - typeIndex(b));
  const column = ({ label, types }) => {
    const total = sum([...types.values()]);
    const parts = inOrder(types.keys()).map((type) => {
      const part = make(`i.${colourOf(type)}`, { title: `${titled(type)}: ${types.get(type)}` });
      part.style.setProperty("--share", types.get(type) / tallest);
      return part;
    });
    const said = { "aria-label": `${titled(select.value)} ${label}: ${counted(total, "card")}` };
    return make("li", said, make("span", {}, label), parts, total && make("b", {}, `${total}`));
  };
  fill($("bars"), bars.map(column));
  const types = inOrder(points.flatMap((point) => Object.keys(point.types)));
  const entry = (type) => make("li", {}, make(`i.${colourOf(type)}`), titled(type));
  fill($("legend"), types.map(entry));
}

function showPiles({ held, brought }, { changeCopies }) {
  const cost = $("curve-field").value;
  const known = (list) =>
    list.filter(([id]) => store.cards.has(id)).map(([id, copies]) => [store.cards.get(id), copies]);
  const row = ([card, copies], editable) => {
    const step = (more, sign, verb) =>
      editable &&
      make(
        "button",
        {
          "aria-label": `${verb} ${card.name}`,
          "data-focus": `${card.id} ${more}`,
          onclick: () => changeCopies(card.id, more),
        },
        sign,
      );
    const amount = card.amounts[cost];
    return make(
      "li",
      {},
      make(`i.${colourOf(card.type)}`, { title: titled(card.type) }),
      make("button.name", { onclick: () => tell("zoom", card.id) }, card.name),
      amount !== undefined && make("span.soft", { title: titled(cost) }, `${amount}`),
      make(
        "span.stepper",
        {},
        step(-1, "−", "One fewer"),
        make("span", {}, `${copies}`),
        step(1, "+", "One more"),
      ),
    );
  };
  const pile = (title, cards, editable) =>
    cards.length &&
    make(
      "section",
      {},
      make("h3", {}, `${title} `, make("span.count", {}, `${sum(cards.map(([, n]) => n))}`)),
      make("ul", {}, cards.map((card) => row(card, editable))),
    );
  const pileOf = new Map(store.game.types);
  const cards = known(held).sort(([a], [b]) => typeIndex(a.type) - typeIndex(b.type));
  refill($("piles"), [cards, known(brought), cost], () => [
    ...[...new Set(pileOf.values())].map((name) =>
      pile(titled(name), cards.filter(([card]) => pileOf.get(card.type) === name), true),
    ),
    pile("Brought by other cards", known(brought), false),
    !cards.length && make("p.soft", {}, store.game.shared ? NO_DECK_NEEDED : NO_CARDS_YET),
  ]);
}
