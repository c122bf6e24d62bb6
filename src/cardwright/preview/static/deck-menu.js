// The Open… menu: the user's decks, the reference decks, a file, and the decks that were removed.

import { openCopy, openDeck, openFile, openId, removeDeck } from "./deck.js";
import { $, make, refill, toast } from "./dom.js";
import { newDeck, savedDecks } from "./saved-decks.js";
import { on, site, store } from "./store.js";

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function choice(label, note, act) {
  const onclick = () => {
    $("sources").hidePopover();
    act();
  };
  return make("button", { onclick }, make("span", {}, label), note && make("small", {}, note));
}

function ownDeck(deck) {
  const label = deck.label || deck.name || "My deck";
  const open = choice(label, when.format(deck.changed), () => openDeck(deck));
  open.ariaCurrent = deck.id === openId();
  const onclick = () => removeDeck(deck.id);
  const about = { ariaLabel: `Remove ${label}`, "data-focus": deck.id, title: "Remove", onclick };
  return make("li", {}, open, !deck.removed && make("button.round.plain", about, "×"));
}

function referenceDeck({ file, name, text }) {
  const stem = file.replace(/\.\w+$/, "");
  return choice(name, file, () => openDeck({ ...newDeck(text, stem), source: file }));
}

function showMenu() {
  const [decks, references] = [savedDecks(), store.game?.decks ?? []];
  const [own, removed] = [false, true].map((gone) => decks.filter((one) => one.removed === gone));
  const versions = decks.map(({ id, changed }) => [id, changed]);
  refill($("sources"), [versions, references, openId()], () => [
    own.length && make("h3", {}, "My decks"),
    own.length && make("ul", { id: "own-decks" }, own.map(ownDeck)),
    references.length && make("h3", {}, "Reference decks"),
    ...references.map(referenceDeck),
    make("h3", {}, "New"),
    choice("A file of mine…", "", () => $("deck-file").click()),
    choice("A copy of this deck", "", openCopy),
    choice("An empty deck", "", () => openDeck(newDeck())),
    removed.length &&
      make("details", {}, make("summary", {}, "Removed decks"), make("ul", {}, removed.map(ownDeck))),
  ]);
}

/** Notepad and Excel write UTF-16 or Windows-1252 as readily as UTF-8. */
function decoded(bytes) {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

$("deck-file").onchange = async () => {
  const [file] = $("deck-file").files;
  if (!file) return;
  // No more is read than it takes to see that it is too long, even in UTF-16.
  const bytes = await file.slice(0, 2 * site.longest + 4).arrayBuffer().catch(() => null);
  $("deck-file").value = "";
  if (!bytes) return toast(`${file.name} cannot be read.`);
  openFile(decoded(new Uint8Array(bytes)).replace(/\r\n?/g, "\n"), file.name);
};
$("sources").addEventListener("beforetoggle", showMenu);
on("game saved-decks", () => $("sources").matches(":popover-open") && showMenu());
