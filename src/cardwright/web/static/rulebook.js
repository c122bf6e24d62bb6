// The rulebook and the credits.

import { $, button, fill, make } from "./dom.js";
import { address } from "./pictures.js";
import { lookUp } from "./words.js";

const TAGS = new Set(
  "h1 h2 h3 h4 h5 h6 p ul ol li blockquote table thead tbody tr th td strong em code pre hr br figure span".split(
    " ",
  ),
);

/**
 * @param {Game} game
 * @param {Prose} prose
 * @returns {Node | string}
 */
function element(game, prose) {
  if (typeof prose === "string") return prose;
  const children = prose.children.map((child) => element(game, child));
  const picture = prose.picture ?? lookUp(game.faces, prose.card ?? "")?.picture;
  if (!picture) return make(TAGS.has(prose.tag) ? prose.tag : "span", {}, children);
  const image = make(`img.${prose.card ? "specimen" : ""}`, {
    src: address(picture),
    alt: "",
    width: picture.width,
    height: picture.height,
  });
  return make("figure", {}, image, make("figcaption", {}, children));
}

/** @param {Game} game */
export function fillRulebook(game) {
  const text = $("rulebook-text");
  fill(
    text,
    game.rulebook.length
      ? game.rulebook.map((part) => element(game, part))
      : make("p", {}, "This game has no rulebook yet."),
    make("h2", {}, "About this file"),
    game.credits.map((credit) => make("p", {}, credit)),
  );
  const chapters = [...text.querySelectorAll("h2")];
  fill(
    $("chapters"),
    chapters.map((heading) => button(heading.textContent ?? "", () => heading.scrollIntoView())),
  );
}
