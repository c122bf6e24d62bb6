// A script's log tells everything. This takes out what a seat may not know.

const HIDDEN = "a card";

/** @param {string} text */
const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * A name may be read for one line and used again in a later one.
 * @param {Told[]} told The lines that one move made.
 */
export function carryNames(told) {
  /** @type {Told["named"]} */
  let earlier = [];
  for (const line of told) {
    earlier = [...line.named, ...earlier.filter(([old]) => !line.named.some(([n]) => n === old))];
    line.named = earlier.filter(([name]) => name && line.text.includes(name));
  }
}

/**
 * @param {Told} line
 * @param {number} viewer A bit for each seat that looks, or -1 for one who sees all.
 * @returns {Line["parts"]}
 */
export function readable({ text, named }, viewer) {
  if (!named.length) return [text];
  const names = [...new Set(named.map(([name]) => name))].sort((a, b) => b.length - a.length);
  const pieces = text.split(new RegExp(`(${names.map(literally).join("|")})(?: ×(\\d+))?`));
  /** @type {Record<string, boolean[]>} */
  const seen = Object.create(null);
  for (const [name, seats] of named)
    (seen[name] ??= []).push(viewer < 0 || Boolean(seats & viewer));

  /** @type {Line["parts"]} */
  const parts = [pieces[0]];
  let hidden = 0;
  for (let at = 1; at < pieces.length; at += 3) {
    const [name, count, after] = pieces.slice(at, at + 3);
    const copies = Number(count ?? 1);
    // Like cards are named in order. If more are named than were read, the last is meant again.
    const flags = seen[name].length > copies ? seen[name].splice(0, copies) : seen[name];
    const isLast = !pieces.some((piece, place) => place > at && place % 3 === 1 && piece === name);
    if (flags.every(Boolean) && (!isLast || seen[name].every(Boolean))) {
      if (hidden) parts.push(`${unseen(hidden)}, `);
      parts.push({ card: name }, count ? ` ×${count}${after}` : after);
      hidden = 0;
    } else if (after === ", " && at + 3 < pieces.length) {
      // Hidden cards in a row are only counted, or the line would tell which are alike.
      hidden += copies;
    } else {
      const words = unseen(hidden + copies);
      parts.push((parts.join("") ? words : words.replace("a", "A")) + after);
      hidden = 0;
    }
  }
  return parts;
}

/** @param {number} count */
const unseen = (count) => (count === 1 ? HIDDEN : `${count} cards`);
