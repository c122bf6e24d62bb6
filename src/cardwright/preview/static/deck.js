// The deck being built. Its list, as text, is all there is to it: the server edits and judges that.

import { showDeck } from "./deck-view.js";
import { $, download, press, toast } from "./dom.js";
import { oddsOrder, onOddsChange, showOdds } from "./draw-odds.js";
import * as saved from "./saved-decks.js";
import { ask, gamePath, on, site, store, tell } from "./store.js";

const TYPING_PAUSE = 120;
const MOST_UNDONE = 100;
const MOST_UNDONE_LETTERS = 100_000;

// A reference deck or an empty one has no `id` until it is changed. The first has a `source`.
let draft = saved.newDeck();
// `before` is the deck that was open before this one, to which Undo leads in the end.
let { players: chosenPlayers = 0, before = null } = saved.lastOpen();
let report = null;
let queue = Promise.resolve();
let typingTimer;
let judgedFor = "";

/** One at a time, so that each step starts from the list that the last one left. */
const inTurn = (step) => (queue = queue.then(step).catch(reportError));
const tooLong = (text) => new Blob([JSON.stringify(text)]).size > site.longest;
const pointer = () => (draft.id ? { id: draft.id } : draft);
const follow = (deck) => (deck?.id ? saved.savedDeck(deck.id) : deck);

function players() {
  const [fewest = 2, most = 2] = store.game.players;
  return Math.min(Math.max(chosenPlayers, fewest), most);
}

export const openId = () => draft.id;

export function deckOrder() {
  return { text: draft.text, name: draft.name, label: draft.label, players: players() };
}

export function fileStem() {
  const words = draft.label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["deck"];
  const stem = words.join("-");
  // The end is what tells an edited deck from its original.
  return stem.length > 60 ? `${stem.slice(0, 45)}-${stem.slice(-14)}` : stem;
}

function showDraft() {
  saved.rememberOpen({ deck: pointer(), players: chosenPlayers, before });
  $("undo").disabled = !draft.undo.length && !before;
  $("redo").hidden = !draft.redo.length;
  if ($("deck-text").value !== draft.text) $("deck-text").value = draft.text;
  if (document.activeElement !== $("deck-name")) $("deck-name").value = draft.label;
  $("deck-name").title = draft.label;
}

function saveAsNew() {
  Object.assign(draft, { id: crypto.randomUUID(), source: "" });
  saved.claim(draft.id, { fresh: true });
  saved.saveDeck(draft);
}

/** The text that it replaces goes onto `history`, if one is given. */
function change(text, history) {
  history?.push(draft.text);
  const { undo } = draft;
  const full = () => undo.length > MOST_UNDONE || undo.join("").length > MOST_UNDONE_LETTERS;
  while (undo.length > 1 && full()) undo.shift();
  Object.assign(draft, { text, removed: false });
  if (saved.isClaimed(draft.id)) saved.saveDeck(draft);
  else {
    if (draft.id) toast(`${draft.label} is open in another tab, so this tab works on a copy.`);
    saveAsNew();
  }
  showDraft();
}

function edit(text, { undoable = true } = {}) {
  draft.redo = [];
  change(text, undoable ? draft.undo : null);
}

/** The name that the server gives it, with a number if another deck has that name. */
function labelFor({ name, label }) {
  if (!draft.id) return label;
  const others = saved.savedDecks().filter(({ id, removed }) => id !== draft.id && !removed);
  const taken = new Set(others.map((deck) => deck.label));
  for (const deck of store.game.decks) if (deck.name !== name) taken.add(deck.name);
  const numbered = draft.label.replace(/ \d+$/, "") === label;
  if (numbered && !taken.has(draft.label)) return draft.label;
  let free = label;
  for (let number = 2; taken.has(free); number += 1) free = `${label} ${number}`;
  return free;
}

/** False if the server gave no answer. */
async function judge(asked = null) {
  if (!store.game?.title) return true;
  if (asked) await saved.claim(draft.id);
  const order = deckOrder();
  try {
    const answer = await ask(gamePath("deck"), { body: { ...order, ...oddsOrder(), ...asked } });
    if (order.text !== draft.text) return true;
    if (asked && answer.text !== draft.text) edit(answer.text);
    report = answer;
  } catch (error) {
    if (asked || error.status) toast(error.message);
    return false;
  }
  const label = labelFor(report);
  if (label !== draft.label) {
    draft.label = label;
    if (saved.isClaimed(draft.id)) saved.saveDeck(draft);
  }
  showDraft();
  store.copies = new Map(report.held);
  showDeck(report, order.players, { changeCopies, setKey, setPlayers, showLine });
  showOdds(report.odds);
  tell("deck");
  return true;
}

const judgeInTurn = (asked) => inTurn(() => judge(asked));
onOddsChange(() => judgeInTurn());
const setKey = (key, value) => judgeInTurn({ key, value });

export function changeCopies(card, more) {
  if (store.cards.get(card)?.stamp) judgeInTurn({ card, more });
  else toast("Mend this card before it goes into a deck.");
}

function setPlayers(number) {
  chosenPlayers = number;
  judgeInTurn();
}

/** A reference deck follows its file until it is changed here. */
function followSource() {
  const source = store.game?.decks.find((deck) => deck.file === draft.source);
  if (source) draft.text = source.text;
}

async function switchTo(deck, from, { save = false } = {}) {
  await saved.claim(deck.id);
  [draft, before] = [follow(deck) ?? saved.newDeck(), from];
  if (save) saveAsNew();
  if (draft.removed) saved.saveDeck(Object.assign(draft, { removed: false }));
  followSource();
  showDraft();
  // The cards in sight would be the last deck's.
  if (!(await judge())) showText(true);
}

const leaving = (deck) => (deck.id && deck.id === draft.id ? before : pointer());

export const openDeck = (deck) => inTurn(() => switchTo(deck, leaving(deck)));
export const openCopy = () =>
  inTurn(() => switchTo(saved.newDeck(draft.text, draft.name), pointer(), { save: true }));

export function openFile(text, file) {
  if (text.includes("\0")) return toast(`${file} is not a deck list. Choose a .txt or .cod file.`);
  if (tooLong(text)) return toast(`${file} is far too long for a deck list, so it was not opened.`);
  const name = file.replace(/\.\w+$/, "");
  const same = saved.savedDecks().find((deck) => deck.text === text && deck.name === name);
  if (same) return openDeck(same);
  inTurn(() => switchTo(saved.newDeck(text, name), pointer(), { save: true }));
}

export function removeDeck(id) {
  inTurn(async () => {
    if (id === draft.id) await switchTo(saved.newDeck(), pointer());
    const deck = saved.savedDeck(id);
    saved.saveDeck({ ...deck, removed: true });
    toast(`${deck.label || "The deck"} is under Removed decks.`);
  });
}

function showText(asText) {
  $("deck-text").hidden = !asText;
  $("piles").hidden = asText;
  press($("as-text"), asText);
  press($("as-cards"), !asText);
  if (asText) $("deck-text").focus();
}

function showLine(number) {
  const lines = draft.text.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  showText(true);
  $("deck-text").setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  const { scrollHeight, offsetTop } = $("deck-text");
  $("deck-body").scrollTop = offsetTop + (scrollHeight * (number - 4)) / lines.length;
}

/** The list under the name that the page shows, so that it cannot pass for its original. */
async function downloadList() {
  let { text } = draft;
  if (draft.label !== report?.name) {
    const body = { ...deckOrder(), key: "Name", value: draft.label };
    ({ text } = await ask(gamePath("deck"), { body }).catch(() => draft));
  }
  const address = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  download(address, `${fileStem()}.${text.includes("<cockatrice_deck") ? "cod" : "txt"}`);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

on("game", () => {
  const { cards, keys, rules, decks } = store.game;
  followSource();
  const basis = JSON.stringify([draft.text, cards.map((card) => card.stamp), keys, rules, decks]);
  if (basis !== judgedFor) judgeInTurn();
  judgedFor = basis;
});
on("deck-changed-elsewhere", (id) => {
  if (id !== draft.id) return;
  draft = saved.savedDeck(id) ?? draft;
  showDraft();
  judgeInTurn();
});
// The tab that had this deck may have been closed since.
addEventListener("focus", () => inTurn(() => saved.claim(draft.id)));

$("deck-text").oninput = () => {
  const box = $("deck-text");
  if (tooLong(box.value) && box.value.length > draft.text.length) {
    box.value = draft.text;
    return toast("That is far too long for a deck list, so the list is as it was.");
  }
  // All that is typed in one visit to the box is undone together, but each paste by itself.
  edit(box.value, { undoable: !box.dataset.typing });
  box.dataset.typing = "yes";
  clearTimeout(typingTimer);
  typingTimer = setTimeout(judgeInTurn, TYPING_PAUSE);
};
$("deck-text").onblur = $("deck-text").onpaste = () => delete $("deck-text").dataset.typing;
$("deck-name").onchange = () => setKey("Name", $("deck-name").value);
$("deck-name").onblur = () => inTurn(showDraft);
$("as-text").onclick = () => showText(true);
$("as-cards").onclick = () => showText(false);
$("undo").onclick = () =>
  inTurn(() => {
    if (!draft.undo.length) return before && switchTo(before, null);
    change(draft.undo.pop(), draft.redo);
    return judge();
  });
$("redo").onclick = () =>
  inTurn(() => {
    if (draft.redo.length) change(draft.redo.pop(), draft.undo);
    return judge();
  });
$("download-list").onclick = () => inTurn(downloadList);

const last = follow(saved.lastOpen().deck ?? saved.savedDecks().find((deck) => !deck.removed));
if (last && !last.removed) draft = last;
await saved.claim(draft.id);
showDraft();
