// One card: its printed face or its back, with what has changed in play.

import { make } from "./dom.js";
import { painted } from "./pictures.js";
import { Words, lookUp, seatColour, titled } from "./words.js";

/**
 * @param {Words} words
 * @param {Key} key
 * @returns {{label: string, title: string, now: number, change: number}[]}
 */
export function numbersOf(words, key) {
  const [card, printed] = [words.card(key), words.face(key)?.printed ?? {}];
  const changed = Object.keys(card.numbers ?? {}).filter(
    (name) => name in printed && card.numbers?.[name] !== printed[name],
  );
  const names = new Set([...Object.keys(words.layout.numbers), ...changed]);
  names.delete(words.layout.cost);
  return [...names].flatMap((name) => {
    const [was, now] = [lookUp(printed, name), lookUp(card.numbers ?? {}, name)];
    if (was === undefined && !now) return [];
    const label = lookUp(words.layout.numbers, name) ?? titled(name);
    return [
      {
        label,
        title: label.length > 1 ? label : titled(name),
        now: now ?? was ?? 0,
        change: Math.sign((now ?? was ?? 0) - (was ?? now ?? 0)),
      },
    ];
  });
}

/**
 * What is marked on it: its own fields, and the table's that point to it.
 * @param {Words} words
 * @param {Key} key
 */
export function marksOf(words, key) {
  const { layout, scene } = words;
  const { fields = {}, keywords = {}, inPlay, down } = words.card(key);
  const marks = Object.entries({ ...layout.marks, ...(down && layout.face_down_marks) }).flatMap(
    ([name, template]) => {
      if (!Object.hasOwn(layout.types.card, name))
        return [scene.table[name]].flat().includes(key) ? [template] : [];
      const value = words.field("card", name, fields);
      return value && value !== "0" ? [template.replace("{value}", () => value)] : [];
    },
  );
  const gained = Object.entries(inPlay ? keywords : {}).map(
    ([name, size]) => titled(name) + (size > 1 ? ` ${size}` : ""),
  );
  return [...marks, ...gained];
}

/**
 * The seat that it serves, if any.
 * @param {Words} words
 * @param {Key} key
 */
export function sideOf(words, key) {
  const { fields = {}, controller, shared } = words.card(key);
  const named = lookUp(fields, words.layout.side);
  const player = named ?? (shared && named === null ? null : controller);
  return typeof player === "number" ? player - 1 : null;
}

/**
 * @param {Words} words
 * @param {Key} key
 */
function isTurned({ layout: { turned }, scene }, key) {
  const value = lookUp(scene.cards[Number(key)]?.fields ?? {}, turned.replace(/^not /, ""));
  return value !== undefined && Boolean(value) !== turned.startsWith("not ");
}

/**
 * The face alone. One without a picture is set as text.
 * @param {Words} words
 * @param {Key} key
 */
export function faceOf(words, key, closed = false) {
  const [card, face] = [words.card(key), words.face(key)];
  if (!card.id || closed) return make("span.face.back", painted(words.game.backs[card.back]));
  if (face?.picture) return make("span.face", painted(face.picture));
  const numbers = Object.entries(face?.printed ?? {}).map(
    ([name, size]) => `${titled(name)} ${size}`,
  );
  return make(
    "span.face.plain",
    {},
    make("b", {}, words.name(key)),
    make("small", {}, [face?.type, ...numbers].filter(Boolean).join(" · ")),
    make("span", {}, face?.text),
  );
}

/**
 * @param {Words} words
 * @param {Key} key
 * @param {{closed?: boolean, count?: number}} options
 */
export function cardElement(words, key, { closed = false, count = 0 } = {}) {
  const card = words.card(key);
  const isOpen = Boolean(card.id) && !closed;
  const numbers = isOpen ? numbersOf(words, key) : [];
  const [marks, side] = [marksOf(words, key), sideOf(words, key)];
  const { cost } = words.layout;
  const printed = isOpen && !card.inPlay ? lookUp(words.face(key)?.printed ?? {}, cost) : undefined;
  const price = printed === undefined ? "" : String(lookUp(card.numbers ?? {}, cost) ?? printed);
  const name = closed ? "hidden card" : words.name(key);
  // A flag that is off for all other cards says something only of those with live numbers.
  const turned =
    isOpen &&
    !card.down &&
    isTurned(words, key) &&
    (Object.keys(card.numbers ?? {}).length > 0 || !words.layout.turned.startsWith("not "));
  const told = [
    name,
    price && `${titled(cost)} ${price}`,
    isOpen && card.down && "face down",
    turned && "turned",
    ...numbers.map(({ title, now }) => `${title} ${now}`),
    ...marks,
    count > 1 && `${count} cards`,
  ];
  const face = faceOf(words, key, closed);
  const element = make(
    `button.card.${card.down && isOpen ? "down" : ""}.${turned ? "turned" : ""}`,
    {
      type: "button",
      tabIndex: -1,
      "data-key": typeof key === "number" ? key : `id ${key}`,
      "aria-label": told.filter(Boolean).join(", "),
    },
    face,
    (isOpen || card.down) &&
      !face.classList.contains("plain") &&
      make(
        "span.name",
        { dir: "auto", "--longest": Math.max(...name.split(/[ -]/).map((word) => word.length)) },
        name.charAt(0).toUpperCase() + name.slice(1),
      ),
    price && make("span.price", {}, price),
    make(
      "span.marks",
      {},
      isOpen && card.down && make("span", {}, "Face down"),
      marks.map((mark) => make("span", {}, mark)),
    ),
    make(
      "span.numbers",
      {},
      numbers.map(({ label, now, change }) =>
        make(`span.${["less", "", "more"][change + 1]}`, {}, make("small", {}, label), String(now)),
      ),
    ),
    count > 1 && make("span.count", {}, String(count)),
  );
  for (const size of ["--across", "--down"])
    element.style.setProperty(size, face.style.getPropertyValue(size));
  if (closed) element.dataset.closed = "";
  if (side !== null && (card.inPlay || card.shared))
    element.style.setProperty("--side", seatColour(side));
  return element;
}
