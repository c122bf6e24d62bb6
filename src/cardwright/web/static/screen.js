// What is on the screen now, and the pointer's and the keyboard's ways to it.

import { drawBoard } from "./board.js";
import { Decision } from "./decision.js";
import { $, all, fill, make, phone } from "./dom.js";
import { drawLog } from "./log.js";
import { Words, seatColour, titled } from "./words.js";
import { keyOf, peek, zoom } from "./zoom.js";

const LONG_PRESS = 450;

export const screen = {
  /** @type {Words | null} */
  words: null,
  /** @type {Decision | null} */
  decision: null,
  redraw: () => {},
  byKeyboard: false,
};

/**
 * @param {Game} game
 * @param {Replay} replay
 * @param {Sight} sight
 * @param {{near: number, fresh: number}} view
 */
export function show(game, replay, sight, { near, fresh }) {
  const words = (screen.words = new Words(game, sight.scene));
  const { round, turn, ending } = sight.scene;
  screen.decision = null;
  screen.redraw = () => {
    drawBoard(words, replay.seats, near);
    screen.decision?.draw();
  };
  screen.redraw();
  drawLog(game, sight.log, replay.notes, fresh);
  const whose =
    replay.seats.length > 1 &&
    make("span.who", { "--seat": seatColour(turn) }, `Player ${turn + 1}’s turn`);
  fill(
    $("when"),
    make("b", {}, `Round ${round}`),
    !ending && [whose, words.step && make("span", {}, titled(words.step))],
  );
  peek(words, null);
  return words;
}

/** Take everything off the screen, as for the cover. */
export function clear() {
  Object.assign(screen, { words: null, decision: null, redraw: () => {} });
  for (const id of ["board", "hand", "log", "latest", "dice", "peek", "zoom-card", "browse-piles"])
    fill($(id));
  $("peek").hidden = true;
  say("");
}

/**
 * Fill the panel that says whose decision it is.
 * @param {string} headline
 * @param {{seat?: number, state?: string, text?: (Node | string)[], buttons?: Node[]}} more
 */
export function say(headline, { seat, state = "waiting", text = [], buttons = [] } = {}) {
  $("decision").style.setProperty("--seat", seat === undefined ? "var(--gold)" : seatColour(seat));
  document.body.dataset.state = state;
  fill($("whose"), headline);
  fill($("asked"), text);
  fill($("options"));
  fill($("answers"), buttons);
  refocus();
}

const choices = () => all(".lit, #decision button:not(.card)").filter((one) => one.offsetParent);

/** The keyboard's place is lost whenever the table is drawn again. */
export function refocus() {
  if (
    screen.byKeyboard &&
    !document.querySelector("dialog[open]") &&
    document.activeElement === document.body
  ) {
    choices()[0]?.focus();
  }
}

/** @param {Event} event */
const cardAt = ({ target }) =>
  /** @type {HTMLElement | null} */ (
    target instanceof Element ? target.closest("[data-key]") : null
  );

/** @param {HTMLElement} card */
function enlarge(card) {
  if ("browse" in card && typeof card.browse === "function") card.browse();
  else if (screen.words && !("closed" in card.dataset)) zoom(screen.words, keyOf(card));
}

/** @param {Event} event */
function hover(event) {
  const card = cardAt(event);
  if (
    !screen.words ||
    phone.matches ||
    (event instanceof PointerEvent && event.pointerType === "touch")
  )
    return;
  const isOpen = card && !("closed" in card.dataset) && !card.closest("dialog");
  // On the far side of the table from the card, or beside the log.
  const isOnTheRight =
    card?.closest("#table") && card.getBoundingClientRect().right > 0.55 * $("table").clientWidth;
  peek(screen.words, isOpen ? keyOf(card) : null, isOnTheRight ? "left" : "right");
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { key, target } = event;
  screen.byKeyboard = true;
  const isTyping = target instanceof Element && target.matches("input, textarea, select");
  if (
    isTyping ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    document.querySelector("dialog[open]")
  )
    return;
  const card = cardAt(event);
  const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  const shortcut = all(
    `[aria-keyshortcuts="${CSS.escape(key.length > 1 ? key : key.toLowerCase())}"]`,
  ).find((one) => one.offsetParent);
  if (shortcut && !(way && event.shiftKey)) shortcut.click();
  else if (way) {
    const among = event.shiftKey ? all("#table .card") : choices();
    const at = among.findIndex((one) => one === document.activeElement);
    among.at(at < 0 && way < 0 ? -1 : (at + way) % among.length)?.focus();
  } else if (key.toLowerCase() === "z" && card) enlarge(card);
  else if (key.toLowerCase() === "d") all("#answers .done")[0]?.click();
  else if (key === "Escape") screen.decision?.back();
  else if (
    (key === "Enter" || key === " ") &&
    target instanceof HTMLElement &&
    target.role === "button"
  )
    target.click();
  else return;
  event.preventDefault();
  refocus();
}

export function listen() {
  let [touching, timer, wasLong] = [false, 0, false];
  addEventListener("pointerdown", (event) => {
    const card = cardAt(event);
    [touching, wasLong, screen.byKeyboard] = [event.pointerType === "touch", false, false];
    if (touching && card) timer = setTimeout(() => ((wasLong = true), enlarge(card)), LONG_PRESS);
  });
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => clearTimeout(timer));
  addEventListener("contextmenu", (event) => {
    const card = cardAt(event);
    if (card) event.preventDefault();
    if (card && !touching) enlarge(card);
  });
  addEventListener("click", (event) => {
    const { target } = event;
    if (!(target instanceof HTMLElement) || (wasLong && !screen.byKeyboard)) return;
    const inDialog = target.closest("dialog");
    const card = cardAt(event);
    const area = /** @type {HTMLElement | null} */ (
      target.closest(".target[data-pile], .target[data-player]")
    );
    const onTable = card?.classList.contains("card") && !inDialog ? card : null;
    const byTouch = touching && !screen.byKeyboard;
    if (inDialog?.id === "zoom" || (target === inDialog && inDialog.classList.contains("light")))
      inDialog.close();
    else if ([area, onTable].some((one) => one && screen.decision?.click(one, byTouch))) {
      if (screen.byKeyboard && screen.decision?.held !== null) choices()[0]?.focus();
    } else if (card) enlarge(card);
    refocus();
  });
  addEventListener("pointerover", hover);
  addEventListener("focusin", (event) => screen.byKeyboard && hover(event));
  addEventListener("keydown", press);
  new ResizeObserver(() => ($("log").scrollTop = $("log").scrollHeight)).observe($("log"));
  addEventListener("resize", () => screen.redraw());
}
