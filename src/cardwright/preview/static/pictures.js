// Card pictures. The server draws one at a time, so those in sight are asked for first.

import { $, make } from "./dom.js";
import { ask, gamePath, site, store, theme } from "./store.js";

// When all else is done, the cards out of sight are fetched too, unless there are more than this.
const MOST_FETCHED_AHEAD = 400;
const MOST_REMEMBERED = 5000;

const waiting = new Set();
const near = new WeakSet();
const known = new Map();
let underWay = 0;
let planned = false;

const observer = new IntersectionObserver(
  (entries) => {
    for (const entry of entries) near[entry.isIntersecting ? "add" : "delete"](entry.target);
    fetchMore();
  },
  { root: $("gallery"), rootMargin: "60% 0px" },
);

export class Picture {
  /** One that is `foremost` goes ahead of the gallery's. `onShape` hears of the card's size. */
  constructor({ foremost = false, onShape = () => {} } = {}) {
    this.image = make("img", { alt: "", draggable: false });
    this.label = make("span.label");
    const marks = [make("i.cut"), make("i.safe"), make("span.outdated-mark", {}, "Out of date")];
    this.element = make("span.picture", {}, this.label, this.image, marks);
    this.foremost = foremost;
    this.onShape = onShape;
    if (!foremost) observer.observe(this.element);
  }

  /** Show that card as the view has it, `length` CSS pixels along its longer side. */
  show(card, length, { urgent = false } = {}) {
    // Type is crisper when it is drawn larger than it is shown.
    const needed = length * Math.max(devicePixelRatio, 1.4);
    const pixels = site.pixels.find((size) => size >= needed) ?? site.pixels.at(-1);
    const side = store.view.backs ? "back" : "face";
    const query = { card: card.id, side, theme: theme(), pixels };
    const key = JSON.stringify([query, card.stamp]);
    if (key === this.wanted?.key) return;
    this.label.textContent = card.name;
    const subject = `${card.id} ${side} ${query.theme}`;
    this.wanted = { key, query, subject, stamp: card.stamp };
    this.urgent = urgent;
    if (!card.stamp) {
      waiting.delete(this);
      this.image.removeAttribute("src");
      this.element.classList.remove("waiting");
      return;
    }
    this.element.classList.add("waiting");
    waiting.add(this);
    fetchMore();
  }

  discard() {
    observer.unobserve(this.element);
    waiting.delete(this);
    this.wanted = null;
  }

  async load() {
    const wanted = this.wanted;
    try {
      const about = known.get(wanted.key) ?? (await ask(gamePath("side", wanted.query)));
      const image = make("img", { alt: "", draggable: false, src: `/pictures/${about.name}` });
      await image.decode();
      if (known.size > MOST_REMEMBERED) known.clear();
      if (about.stamp === wanted.stamp) known.set(wanted.key, about);
      if (wanted !== this.wanted) return;
      this.put(image, about);
      // A later version was drawn. The news of it is on its way, and will ask again.
      if (about.stamp !== wanted.stamp) this.wanted = null;
    } catch (error) {
      if (wanted !== this.wanted) return;
      // The server may have let go of a picture that it had drawn.
      if (known.delete(wanted.key)) waiting.add(this);
      // Or it has stopped, and the next news of the game will ask again.
      else if (!error.status) this.wanted = null;
    }
  }

  put(image, about) {
    const { element, wanted } = this;
    this.image.replaceWith(image);
    this.image = image;
    for (const name of ["width", "height", "bleed", "safe"]) {
      element.style.setProperty(`--${name}`, about[name]);
    }
    this.lines?.remove();
    this.lines = about.lines.length ? element.appendChild(shapedLines(about)) : null;
    element.classList.toggle("shaped", Boolean(this.lines));
    if (this.lines) image.style.setProperty("--cut", cutPolygon(this.lines, about));
    element.classList.remove("waiting");
    element.classList.toggle("stale", about.stale);
    if (this.subject === wanted.subject && this.look !== about.look) glow(element);
    this.subject = wanted.subject;
    this.look = about.look;
    this.onShape(about);
  }

  /** Lower is sooner. */
  rank(sight) {
    if (this.foremost) return 0;
    if (!this.element.isConnected) return Infinity;
    if (this.urgent) return 1;
    if (known.has(this.wanted.key) && near.has(this.element)) return 1;
    if (near.has(this.element)) {
      const { top, bottom } = this.element.getBoundingClientRect();
      return bottom > sight.top && top < sight.bottom ? 2 : 3;
    }
    const idle = !store.game.checking && store.cards.size <= MOST_FETCHED_AHEAD;
    return idle && !this.image.src ? 4 : Infinity;
  }
}

/** What lies outside a round or hexagonal card, then its cut line and its safe line. */
function shapedLines({ width, height, bleed, lines: [cut, safe] }) {
  const svg = (tag, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const [across, down] = [width + 2 * bleed, height + 2 * bleed];
  const lines = svg("svg", { viewBox: `${-bleed} ${-bleed} ${across} ${down}` });
  const beyond = `M${-width} ${-height}h${3 * width}v${3 * height}h${-3 * width}Z${cut}`;
  const paths = { beyond, "cut-line": cut, "safe-line": safe };
  lines.append(...Object.entries(paths).map(([name, d]) => svg("path", { class: name, d })));
  return lines;
}

/** The cut in shares of the picture, which are true at any size. */
function cutPolygon(lines, { width, height, bleed }) {
  const cut = lines.querySelector(".cut-line");
  // The corners of a hexagon are among them, and a circle looks smooth.
  const steps = 120;
  const points = Array.from({ length: steps }, (_, step) => {
    const { x, y } = cut.getPointAtLength((cut.getTotalLength() * step) / steps);
    const shares = [(x + bleed) / (width + 2 * bleed), (y + bleed) / (height + 2 * bleed)];
    return shares.map((share) => `${(100 * share).toFixed(2)}%`).join(" ");
  });
  return `polygon(${points})`;
}

function glow(element) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const ring = (colour) => ({ boxShadow: `0 0 0 4px ${colour}, 0 0 28px ${colour}` });
  element.animate([ring("#e6b85c"), ring("transparent")], { duration: 1600, easing: "ease-in" });
}

export function fetchMore() {
  if (planned) return;
  planned = true;
  // Only once all that a change asks for is known.
  queueMicrotask(() => {
    planned = false;
    while (underWay < 2 && startNext());
  });
}

function startNext() {
  const sight = $("gallery").getBoundingClientRect();
  let best = null;
  // Two at a time keep the server busy; but a save should not wait behind two that nobody sees.
  let bestRank = underWay ? 3 : Infinity;
  for (const picture of waiting) {
    const rank = picture.rank(sight);
    if (rank < bestRank) [best, bestRank] = [picture, rank];
  }
  if (!best) return false;
  waiting.delete(best);
  underWay += 1;
  best.load().finally(() => {
    underWay -= 1;
    fetchMore();
  });
  return true;
}
