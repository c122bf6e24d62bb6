// Follow the game, and answer the keys.

import { changeCopies } from "./deck.js";
import { $, offer, press } from "./dom.js";
import "./deck-menu.js";
import "./jobs.js";
import { focusCard, focusedId } from "./gallery.js";
import { setOffline, showProblems } from "./problems.js";
import { ask, gameName, gamePath, on, setGame, setView, store, tell } from "./store.js";
import { zoomedId } from "./zoom.js";

const RETRY_AFTER = 1000;

async function follow() {
  let request;
  // A browser allows few connections to one server, so a hidden tab gives up its own.
  document.addEventListener("visibilitychange", () => document.hidden && request?.abort());
  for (let known = ""; ; ) {
    if (document.hidden && store.game) {
      await new Promise((resume) => addEventListener("visibilitychange", resume, { once: true }));
    }
    request = new AbortController();
    let news;
    try {
      news = await ask(gamePath("state", { known }), { signal: request.signal });
    } catch (error) {
      if (request.signal.aborted) continue;
      setOffline(error);
      known = "";
      await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
      continue;
    }
    if (!news) continue;
    if (!known && store.game) tell("reconnected");
    known = news.version;
    $("title").textContent = news.title ?? gameName;
    setOffline(null);
    setGame(news);
  }
}

function showView() {
  const { backs, guides, deck } = store.view;
  document.body.classList.toggle("guides", guides);
  document.body.classList.toggle("building", deck);
  for (const id of ["backs", "zoom-backs"]) press($(id), backs);
  for (const id of ["guides", "zoom-guides"]) press($(id), guides);
  press($("show-deck"), deck);
  $("deck").hidden = !deck;
}

const toggle = (name) => () => setView({ [name]: !store.view[name] });

function toggleDeck() {
  const leaving = $("deck").contains(document.activeElement);
  toggle("deck")();
  if (leaving) focusCard();
}

function stepCopies(more) {
  const id = zoomedId() ?? focusedId();
  if (id) changeCopies(id, more);
}

function toSearch() {
  $("zoom").close();
  $("search").focus();
  $("search").select();
}

const KEYS = new Map([
  ["/", toSearch],
  ["b", toggle("backs")],
  ["g", toggle("guides")],
  ["d", toggleDeck],
  ["p", () => showProblems()],
  ["?", () => $("help").showModal()],
  ["+", () => stepCopies(1)],
  ["=", () => stepCopies(1)],
  ["-", () => stepCopies(-1)],
]);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || $("help").open) return;
  if (event.target.matches("input, textarea, select")) return;
  if (event.key.startsWith("Arrow") && event.target === document.body) {
    event.preventDefault();
    focusCard();
  }
  const act = KEYS.get(event.key.toLowerCase());
  if (!act) return;
  event.preventDefault();
  act();
});

// The first click of a double click may remove a row or close a menu. The second was not meant
// for whatever button then lies under the pointer.
let firstClicked = null;
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const clicked = button?.dataset.focus ?? button;
    if (event.detail === 1) firstClicked = clicked;
    if (event.detail < 2 || !button || clicked === firstClicked) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

$("backs").onclick = $("zoom-backs").onclick = toggle("backs");
$("guides").onclick = $("zoom-guides").onclick = toggle("guides");
$("show-deck").onclick = toggleDeck;
$("show-help").onclick = () => $("help").showModal();
$("help").onclick = ({ target }) => target === $("help") && $("help").close();
$("game").onchange = () => (location.search = new URLSearchParams({ game: $("game").value }));
$("language").onchange = $("look").onchange = () => {
  const shown = { game: gameName, lang: $("language").value, look: $("look").value };
  location.search = new URLSearchParams(shown);
};
// On a narrow screen the deck covers the cards, and these two are about the cards.
for (const [id, event] of [["search", "input"], ["status", "click"]]) {
  $(id).addEventListener(event, () => $("stage").offsetParent || setView({ deck: false }));
}

on("view", showView);
on("game", () => {
  const games = [...new Set([...(store.game.games ?? []), gameName])].sort();
  offer($("game"), games.map((name) => [name, name]), gameName);
  $("game").hidden = games.length < 2;
  const { languages = [], language, looks = [], look } = store.game;
  offer($("look"), looks, look);
  offer($("language"), languages, language);
  $("language").hidden = languages.length < 2;
});
showView();
follow();
