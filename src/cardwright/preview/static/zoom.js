// One card, large, with its data. It follows saves as the gallery does.

import { changeCopies } from "./deck.js";
import { $, make, refill, titled } from "./dom.js";
import { focusCard, shownIds } from "./gallery.js";
import { Picture } from "./pictures.js";
import { placeButton, problemItem } from "./problems.js";
import { on, store } from "./store.js";

const dialog = $("zoom");
const picture = new Picture({ foremost: true });
let id = null;
let cameFromGallery = false;

export const zoomedId = () => (dialog.open ? id : null);

function sentenceItem({ text, played, reason }, problems) {
  const fix = problems.find(({ message }) => message.includes(`“${text}”`))?.fix;
  return make(
    played ? "li.played" : "li.unplayed",
    {},
    make("b", {}, played ? "✓ Played" : "✗ Not played"),
    make("p", {}, text),
    reason && make("p.soft", {}, reason),
    !played && fix && make("p.soft", {}, fix),
  );
}

function facts(card, problems) {
  const sentences = card.sentences ?? [];
  // Each sentence gives its own reason.
  const told = ({ rule }) => rule === "not-simulated" && sentences.some(({ played }) => !played);
  const troubles = problems.filter((problem) => !told(problem));
  const written = (value) => (value === true ? "yes" : [value].flat().join(", "));
  const fields = Object.entries({ type: card.type, ...card.amounts, ...card.fields })
    .filter(([name, value]) => value !== false && value !== "" && name !== "story")
    .flatMap(([name, value]) => [make("dt", {}, titled(name)), make("dd", {}, written(value))]);
  return [
    placeButton(card.place),
    card.stale && make("p.bad", {}, "This is its last good version."),
    troubles.length && make("ol.problems", {}, troubles.map((problem) => problemItem(problem))),
    sentences.length
      ? make("ul.sentences", { "aria-label": "Sentences" }, sentences.map((one) => sentenceItem(one, problems)))
      : card.rules && make("p.rules", {}, card.rules),
    make("dl", {}, fields),
  ];
}

function render() {
  const card = store.cards.get(id);
  if (!card) return dialog.close();
  // The zoom hides the list of problems, and a file that cannot be read blames no card.
  const file = (place) => place.replace(/:\d+$/, "");
  const blameless = store.game.problems.listed.filter(
    ({ severity, cards }) => severity === "error" && !cards.length,
  );
  const inOwnFile = blameless.filter(({ place }) => file(place) === file(card.place));
  const errors = inOwnFile.length ? inOwnFile : blameless;
  const troubles = store.troubles.get(id) ?? (card.stale ? errors.slice(0, 3) : []);
  picture.show(card, Math.min(innerHeight, innerWidth * 1.4) * 0.85);
  dialog.classList.toggle("stale", Boolean(card.stale));
  $("zoom-name").textContent = card.name;
  $("zoom-copies").textContent = `${store.copies.get(id) ?? 0} in deck`;
  refill($("zoom-facts"), [card, troubles], () => facts(card, troubles));
}

function step(by) {
  const ids = shownIds();
  if (!ids.length) return;
  id = ids.at((ids.indexOf(id) + by) % ids.length);
  render();
}

on("zoom", (card) => {
  if (!store.cards.has(card)) return;
  if (card !== id) picture.image.removeAttribute("src");
  picture.wanted = null;
  id = card;
  cameFromGallery = $("gallery").contains(document.activeElement);
  render();
  if (!dialog.open) dialog.showModal();
});
on("game", ({ added }) => {
  // A card's id comes from its name, so one that is renamed looks like a new one.
  if (!store.cards.has(id) && added.length === 1) id = added[0].id;
});
on("game view deck", () => dialog.open && render());

$("zoom-picture").append(picture.element);
$("zoom-before").onclick = () => step(-1);
$("zoom-after").onclick = () => step(1);
$("zoom-more").onclick = () => changeCopies(id, 1);
$("zoom-fewer").onclick = () => changeCopies(id, -1);
$("zoom-close").onclick = () => dialog.close();
dialog.onclose = () => cameFromGallery && focusCard(id);
dialog.onclick = ({ target }) => [dialog, $("zoom-picture")].includes(target) && dialog.close();
dialog.onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.altKey && !event.metaKey) step(by);
};
