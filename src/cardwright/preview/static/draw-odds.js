// The open deck's chances of drawing cards, which the server works out.

import { $, fill, make } from "./dom.js";

const FIELDS = ["odds-want", "odds-hand", "odds-draws"];

/** What is asked, for the server. A number that is left empty is the game's own. */
export function oddsOrder() {
  const number = (id) => ($(id).value && $(id).validity.valid ? Number($(id).value) : null);
  const want = $("odds-want").value.split(";").filter((each) => each.trim());
  return { want, hand: number("odds-hand"), draws: number("odds-draws") };
}

export function onOddsChange(listener) {
  for (const id of FIELDS) $(id).onchange = listener;
}

// Only what is certain is shown as certain.
function percent(chance) {
  const whole = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(whole, 1), 99) : whole}%`;
}

export function showOdds({ cards, hand, draws, seen, odds, absent, refused }) {
  $("odds").hidden = !cards && !refused;
  $("odds-note").textContent = refused ?? absent.map((want) => `This deck draws no ${want}.`).join(" ");
  if (refused) return fill($("odds-table"));
  $("odds-hand").placeholder = hand;
  $("odds-draws").placeholder = draws;
  const heading = (_, turn) => make("th", { scope: "col" }, turn ? `${turn}` : "Hand");
  const row = ({ want, chances }) =>
    make("tr", {}, make("th", { scope: "row" }, want), chances.map((one) => make("td", {}, percent(one))));
  fill($("odds-table"), make("tr", {}, make("td", {}, "By turn"), seen.map(heading)), odds.map(row));
}
