// Print the deck, or playtest it. The server does either in the background.

import { deckOrder, fileStem } from "./deck.js";
import { $, counted, download, fill, make, offer, press, wholeNumbers } from "./dom.js";
import { ask, gamePath, on, setView, store, tablePath, theme } from "./store.js";

const ASK_EVERY = 250;
const ITSELF = "/";

const pause = (time) => new Promise((resume) => setTimeout(resume, time));
const list = (kind, lines) =>
  lines.length && make(`ul.${kind}`, {}, lines.map((line) => make("li", {}, wholeNumbers(line))));

/** `result` is given the finished job, its file's address, and the deck's name for a file. */
function jobForm(kind, order, result) {
  const form = $(kind);
  const [start, outcome] = [form.querySelector(".main"), form.querySelector(".outcome")];
  let running = null;
  let ordered = null;

  async function run() {
    const stem = fileStem();
    const bar = make("progress", { "aria-label": "Progress" });
    const count = make("span.soft", { "aria-live": "off" });
    const cancel = make("button", { type: "button" }, "Cancel");
    ordered = JSON.stringify(deckOrder());
    outcome.classList.remove("outdated");
    let status = await ask(gamePath("jobs"), { body: { kind, ...deckOrder(), ...order(form) } });
    running = `/jobs/${status.id}`;
    cancel.onclick = () => {
      start.focus();
      ask(running, { method: "DELETE" }).catch(() => {});
    };
    fill(outcome, make("div.progress", {}, bar, count, cancel));
    while (status.state === "running") {
      if (status.total) {
        Object.assign(bar, { max: status.total, value: status.done });
        const played = status.done === status.total;
        const sofar = `${status.done} of ${status.total}`;
        if (status.training) count.textContent = `The bot is learning your game: ${sofar}`;
        else count.textContent = played ? "Writing the report" : sofar;
      }
      await pause(ASK_EVERY);
      status = await ask(running);
    }
    if (status.state === "done") fill(outcome, result(status, `${running}/file`, stem));
    else if (status.state === "failed") fill(outcome, list("bad", status.errors));
    else fill(outcome, make("p.soft", {}, "Cancelled."));
  }

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (start.ariaDisabled) return;
    start.ariaDisabled = "true";
    await run().catch((error) => fill(outcome, list("bad", [error.message])));
    start.ariaDisabled = running = null;
  };
  $(`show-${kind}`).onclick = () => {
    const opening = form.hidden;
    for (const other of document.querySelectorAll(".job")) {
      other.hidden = !(opening && other === form);
      press($(`show-${other.id}`), !other.hidden);
    }
    if (opening) start.focus();
  };
  const outdate = () => outcome.hasChildNodes() && outcome.classList.add("outdated");
  on("deck", () => ordered !== JSON.stringify(deckOrder()) && outdate());
  on("game", ({ edited, newScript }) => (edited.length || (newScript && kind === "playtest")) && outdate());
  addEventListener("pagehide", () => running && fetch(running, { method: "DELETE", keepalive: true }));
}

jobForm(
  "print",
  ({ paper, mode }) => ({ paper: paper.value, mode: mode.value, theme: theme() }),
  ({ cards, pages, instructions, warnings }, file, stem) => {
    download(file, `${stem}.pdf`);
    const link = make("a", { href: file, download: `${stem}.pdf` }, `${stem}.pdf`);
    const size = `: ${counted(cards, "card")} on ${counted(pages, "page")}. `;
    return [make("p", {}, link, size, instructions), list("soft", warnings)];
  },
);

jobForm(
  "playtest",
  ({ against, games, seed }) => ({
    against: against.value,
    games: games.valueAsNumber,
    seed: seed.valueAsNumber,
  }),
  ({ score: { games, wins, rate }, deck, players, together, fair, draws, against, warnings }, file) => {
    const percent = (share) => `${Math.round(100 * share)}%`;
    const [value, low, high] = [rate.value, rate.low, rate.high].map(percent);
    const won = `${wins} of ${counted(games, "bot game")}`;
    const rivals = players > 2 ? `${players - 1} players with ${against}` : against;
    let score = against ? `Won ${won} against ${rivals}` : `The first seat won ${won}`;
    if (together) score = `Won ${won}`;
    const share = `A fair share for one of ${players} players is ${percent(fair)}`;
    return [
      make("p", {}, deck && `${deck}: `, make("b", {}, score), draws ? `, with ${draws} drawn.` : "."),
      make(
        "p.soft",
        {},
        `That is ${value}, with a 95% interval of ${low} to ${high}. `,
        !together && `${share}${draws ? ", given the draws" : ""}.`,
      ),
      make("a", { href: file, target: "_blank" }, "Open the report"),
      list("soft", warnings),
    ];
  },
);

// A game whose players share its cards is played without building a deck.
$("play").onclick = () => {
  setView({ deck: true });
  if ($("playtest").hidden) $("show-playtest").click();
};

$("play-shared").onclick = () => open(tablePath());
$("play-deck").onclick = () => open(`${tablePath()}#deck=${encodeURIComponent(JSON.stringify(deckOrder()))}`);

let rival = "";
// Once it is chosen or played, the rival stays, so that two results can be compared.
for (const event of ["change", "submit"]) {
  $("playtest").addEventListener(event, () => (rival = $("playtest").against.value));
}

on("game deck", () => {
  const { papers = [], mode, decks, playable, shared: noDecks } = store.game;
  const { paper, mode: sheets } = $("print");
  offer(paper, papers);
  if (mode && sheets.dataset.usual !== mode) sheets.value = sheets.dataset.usual = mode;
  const rivals = decks.map(({ file, name, legal }) => {
    const shared = decks.some((deck) => deck.name === name && deck.file !== file);
    return [file, `${name}${shared ? ` (${file})` : ""}${legal ? "" : " (not legal)"}`];
  });
  const { label, players } = deckOrder();
  $("playtest-deck").textContent = `${noDecks ? "All the game's cards" : label}, at a table of ${players}`;
  $("playtest").against.parentElement.hidden = Boolean(noDecks) || players === 1;
  // A script plays far more games in the same time.
  $("playtest").games.defaultValue = store.game.script ? 1000 : 40;
  $("play").hidden = !noDecks;
  $("play-shared").hidden = !noDecks;
  $("play-deck").hidden = !store.game.script || Boolean(noDecks);
  const other = decks.find(({ legal, text }) => legal && text !== deckOrder().text);
  offer($("playtest").against, [...rivals, [ITSELF, "Itself"]], rival || (other?.file ?? ITSELF));
  $("show-playtest").hidden = !playable;
  if (!playable) $("playtest").hidden = true;
});
