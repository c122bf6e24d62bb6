// The state of the files: the light in the header, and the list of problems.

import { $, counted, make, press, refill, toast, wholeNumbers } from "./dom.js";
import { on, store, tell } from "./store.js";

let errorsSeen = new Set();
let openedByErrors = false;
let offline = null;

/** `file:line`, which a click copies: most editors can go to a place that is given so. */
export function placeButton(place) {
  const onclick = () =>
    navigator.clipboard.writeText(place).then(
      () => toast(`Copied ${place}`),
      () => toast("The browser does not allow copying."),
    );
  return make("button.place", { title: "Copy", "data-focus": place, onclick }, wholeNumbers(place));
}

export function problemItem(problem, { linked = false } = {}) {
  const { severity, place, message, fix, line, excerpt, cards } = problem;
  const show = make("button.link", { onclick: () => tell("zoom", cards[0]) }, "Show the card");
  return make(
    `li.${severity}`,
    {},
    make(
      "div.where",
      {},
      make("b.severity", {}, severity),
      place && placeButton(place),
      linked && cards.length === 1 && show,
      cards.length > 1 && make("span.soft", {}, `on ${counted(cards.length, "card")}`),
    ),
    make("p", {}, message, fix && make("span.fix", {}, ` ${fix}`)),
    excerpt.trim() && make("pre", {}, make("span", {}, `${line}`), excerpt),
  );
}

export function showProblems(open = $("problems").hidden) {
  if (!open && $("problems").contains(document.activeElement)) $("status").focus();
  openedByErrors = false;
  $("problems").hidden = !open;
  press($("status"), open);
}

/** `error` is why the game cannot be had, or null when it can again. */
export function setOffline(error) {
  const [word, cause] = {
    undefined: ["Not running", "The preview is not running. Start it again, and this page carries on."],
    409: ["Another project", error?.message],
  }[error?.status] ?? ["Not available", error.message];
  offline = error && word;
  const notice = error ? `${cause} The cards below may be out of date.` : "";
  if ($("offline-cause").textContent !== notice) $("offline-cause").textContent = notice;
  $("offline").hidden = !error;
  $("offline-reload").hidden = !error?.status;
  showStatus();
}

function showStatus() {
  const { errors, warnings } = store.game?.problems ?? {};
  let [light, text] = ["good", "No problems"];
  if (offline) [light, text] = ["error", offline];
  else if (!store.game) [light, text] = ["off", "Loading…"];
  else if (errors) [light, text] = ["error", counted(errors, "error")];
  else if (warnings) [light, text] = ["warning", counted(warnings, "warning")];
  else if (store.game.checking) [light, text] = ["off", "Checking…"];
  $("status").className = light;
  $("status").textContent = text;
  document.title = `${errors ? `(${errors}) ` : ""}${$("title").textContent} · Cardwright`;
}

on("game", () => {
  const { errors, warnings, listed } = store.game.problems;
  const more = errors + warnings - listed.length;
  refill($("problem-list"), [listed, more], () => [
    ...listed.map((problem) => problemItem(problem, { linked: true })),
    more && make("li.soft", {}, `And ${more} more. \`cardwright check\` lists them all.`),
    !listed.length && make("li.soft", {}, "None has been found."),
  ]);
  const stale = store.game.cards.filter((card) => card.stale).length;
  const note = stale ? `Showing the last good version of ${counted(stale, "card")}.` : "";
  $("problems-note").textContent = note;

  // A list that was closed stays closed until there is a new error in it.
  const now = listed.filter((one) => one.severity === "error").map((one) => one.file + one.message);
  if ($("problems").hidden && now.some((error) => !errorsSeen.has(error))) {
    showProblems(true);
    openedByErrors = true;
  } else if (openedByErrors && !errors) showProblems(false);
  errorsSeen = new Set(now);
  showStatus();
});

$("status").onclick = () => showProblems();
$("offline-reload").onclick = () => location.assign("/");
$("close-problems").onclick = () => showProblems(false);
