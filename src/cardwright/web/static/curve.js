// Each side's chances through a game: how often it wins when a bot plays on from there.

import { Rules } from "./rules.js";
import { seatColour } from "./words.js";

const MOST_POINTS = 48;
// The curve is drawn roughly first, and then again with more playouts.
const PASSES = [10, 30, 60];
export const PLAYOUTS = PASSES.reduce((a, b) => a + b);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export class Curve {
  /**
   * @param {Game} game
   * @param {Replay} replay
   * @param {number[]} stops The moves that have been made at each step of the replay.
   */
  constructor(game, replay, stops) {
    this.game = game;
    this.replay = replay;
    this.stops = stops;
    this.rules = new Rules(game.core);
    const count = Math.min(MOST_POINTS, stops.length);
    this.points = Array.from({ length: count }, (_, at) => ({
      step: Math.round((at * (stops.length - 1)) / Math.max(count - 1, 1)),
      wins: replay.seats.map(() => 0),
      games: 0,
    }));
    this.lines = replay.seats.map((_, seat) => shape("polyline", { stroke: seatColour(seat) }));
    this.marker = shape("line", { class: "marker", y1: 0, y2: 100 });
    this.element = shape("svg", {
      class: "curve",
      viewBox: "0 -3 100 106",
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    });
    const rules = [0, 50, 100].map((y) => shape("line", { x1: 0, x2: 100, y1: y, y2: y }));
    const noted = replay.notes.map(({ action }) =>
      this.across(stops.findLastIndex((stop) => stop <= action)),
    );
    this.element.append(
      ...rules,
      ...noted.map((x) => shape("line", { class: "noted", x1: x, x2: x, y1: 0, y2: 100 })),
    );
    this.element.append(...this.lines, this.marker);
  }

  /** @param {number} step */
  across(step) {
    return (100 * step) / Math.max(this.stops.length - 1, 1);
  }

  /** @param {() => void} changed */
  async measure(changed) {
    await this.rules.begin({ ...this.replay, actions: [] });
    for (const count of PASSES) {
      for (const point of this.points) {
        await this.rules.ask("seek", this.replay.actions.slice(0, this.stops[point.step]));
        const wins = await this.rules.ask("playOut", this.game.playouts.code, point.games, count);
        Object.assign(point, {
          wins: wins.map((won, seat) => won + point.wins[seat]),
          games: point.games + count,
        });
        this.lines.forEach((line, seat) => {
          const known = this.points.filter(({ games }) => games);
          line.setAttribute(
            "points",
            known
              .map((one) => `${this.across(one.step)},${100 - (100 * one.wins[seat]) / one.games}`)
              .join(" "),
          );
        });
        changed();
      }
    }
    this.element.classList.add("measured");
  }

  /**
   * Mark that step, and give each seat's share at the last point that was measured up to it.
   * @param {number} step
   */
  mark(step) {
    for (const end of ["x1", "x2"]) this.marker.setAttribute(end, String(this.across(step)));
    const point = this.points.findLast((one) => one.step <= step && one.games);
    return point ? point.wins.map((won) => won / point.games) : [];
  }
}
