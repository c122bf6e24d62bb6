// The page's entry: a file to play, a file of replays, or a table that Cardwright serves.

import { $, button, dialog, fill, make, select, toast } from "./dom.js";
import { openLobby } from "./lobby.js";
import { Match } from "./match.js";
import { Review } from "./review.js";
import { fillRulebook } from "./rulebook.js";
import { Saves } from "./saves.js";
import { clear, listen, refocus, say } from "./screen.js";
import { Server } from "./server.js";

/** @type {Embedded} */
const embedded = JSON.parse($("data").textContent ?? "");
const server = embedded.server ? new Server(embedded.server) : null;
const saves = new Saves(
  `${embedded.server?.project ?? "file"}/${embedded.server?.game ?? embedded.game?.name}`,
);
/** @type {Match | Review | null} */
let current = null;
/** @type {Game | null} */
let dressed = null;

/**
 * @param {Game} game
 * @param {"play" | "replay"} mode
 */
function dress(game, mode) {
  current?.close();
  current = null;
  clear();
  document.body.dataset.mode = mode;
  document.body.style.setProperty("--cloth", game.layout.cloth);
  document.title = $("title").textContent = game.title;
  if (dressed !== game) fillRulebook((dressed = game));
}

/** The game as its files now stand. Null if it has a mistake, which is then shown. */
async function newest() {
  if (!server) return embedded.game ?? null;
  const waiting = dialog("waiting");
  try {
    return await server
      .game((text) => {
        fill($("waiting-text"), make("p", {}, text), make("progress"));
        if (!waiting.open) waiting.showModal();
      })
      .finally(() => waiting.close());
  } catch (error) {
    const cause = make("pre.fault", {}, error instanceof Error ? error.message : String(error));
    fill(
      $("waiting-text"),
      make("h2", {}, "A new game cannot start"),
      cause,
      button("Try again", again, "main"),
    );
    waiting.showModal();
    return null;
  }
}

async function again() {
  const game = await newest();
  if (!game) return;
  if (!current) {
    dress(game, "play");
    say("No game has begun", { state: "idle", buttons: [button("New game", again, "main")] });
  }
  openLobby(game, saves, (saved) => play(saved, game));
}

/**
 * @param {SavedGame} saved
 * @param {Game | null | undefined} today
 */
async function play(saved, today) {
  const game = saved.edition === today?.edition ? today : await saves.edition(saved.edition);
  if (!game) {
    toast("That game was begun with cards that this browser no longer has.");
    return again();
  }
  dress(game, "play");
  if (!saves.read(saved.id)) saves.write(saved);
  history.replaceState(null, "", `#${saved.id}`);
  const review = (/** @type {Game} */ its, /** @type {Replay} */ replay) =>
    look(its, replay, [button("Back to the game", () => play(saves.read(saved.id) ?? saved, its))]);
  const match = (current = new Match(game, saved, { saves, server, again, review }));
  if (game === today) saves.keep(game);
  await match.resume(saved);
}

/**
 * @param {Game} game
 * @param {Replay} replay
 * @param {Node[]} more
 */
function look(game, replay, more) {
  dress(game, "replay");
  const review = (current = new Review(game, replay, more));
  review
    .open()
    .catch(({ message }) => say("This game cannot be shown", { state: "failed", text: [message] }));
}

/**
 * @param {Game} game
 * @param {Replay[]} replays
 */
function lookAtChosen(game, replays) {
  const at = replays[Number(location.hash.slice(1)) - 1] ? location.hash.slice(1) : "1";
  const choice = select(
    replays.map(({ title }, place) => [`${place + 1}`, title]),
    at,
    "Which game",
  );
  choice.onchange = () => (location.hash = choice.value);
  look(game, replays[Number(at) - 1], replays.length > 1 ? [choice] : []);
}

function wireTools() {
  const match = () => (current instanceof Match ? current : null);
  const text = /** @type {HTMLTextAreaElement} */ ($("note-text"));
  const pace = /** @type {HTMLSelectElement} */ ($("pace"));
  $("undo").onclick = () => match()?.undo();
  $("hint").onclick = () => match()?.hint();
  $("add-note").onclick = () => match() && dialog("note").showModal();
  $("note-form").onsubmit = () => {
    if (text.value.trim()) match()?.note(text.value.trim());
    text.value = "";
  };
  $("new-game").onclick = () => (dialog("menu").close(), again());
  $("download").onclick = () => match()?.download();
  $("show-log").onclick = $("latest").onclick = () => {
    $("show-log").ariaExpanded = String(document.body.classList.toggle("reading"));
    $("log").scrollTop = $("log").scrollHeight;
  };
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.addEventListener("click", () =>
      dialog(opener.getAttribute("data-opens") ?? "").showModal(),
    );
  }
  for (const closer of document.querySelectorAll(".close"))
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
  for (const one of document.querySelectorAll("dialog")) one.addEventListener("close", refocus);
  try {
    pace.value = localStorage.getItem("cardwright.play.pace") ?? pace.value;
    pace.onchange = () => localStorage.setItem("cardwright.play.pace", pace.value);
  } catch {
    // The pace is then forgotten with the page.
  }
}

listen();
wireTools();
const { game, replays } = embedded;
const saved = saves.read(location.hash.slice(1));
if (game && replays) {
  addEventListener("hashchange", () => lookAtChosen(game, replays));
  lookAtChosen(game, replays);
} else if (!saved) again();
else if (game) play(saved, game);
else saves.edition(saved.edition).then(async (kept) => play(saved, kept ?? (await newest())));
