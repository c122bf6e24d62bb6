// Small tools for building the page. A project's text only ever goes in as text.

export const $ = (id) => document.getElementById(id);

/** `make("p.soft", {title: "x"}, "text", child)`. Children that are false or empty are left out. */
export function make(what, properties = {}, ...children) {
  const [tag, ...classes] = what.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
}

const drawnFrom = new WeakMap();

/** Fill an element again only if `data` differs, so that focus and selections are kept. */
export function refill(element, data, children) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.focus;
  fill(element, children());
  if (!focused) return;
  const heirs = [...element.querySelectorAll("[data-focus]")];
  (heirs.find((one) => one.dataset.focus === focused) ?? element).focus({ preventScroll: true });
}

/** Put these children in this order, moving none that is in its place already. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** `choices` are pairs of a value and its label. The first stands in for a value that is gone. */
export function offer(select, choices, value = select.value) {
  refill(select, choices, () => choices.map(([one, label]) => new Option(label, one)));
  select.value = value;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
}

export function press(button, on) {
  button.setAttribute(button.hasAttribute("aria-expanded") ? "aria-expanded" : "aria-pressed", on);
}

/** Text in which a long `file:line` may wrap anywhere but in its number. */
export function wholeNumbers(text) {
  return text.split(/(:\d+)/).map((part, odd) => (odd % 2 ? make("span.whole", {}, part) : part));
}

export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** A field's or a type's name as a heading. One of two letters is taken for initials. */
export function titled(name) {
  const capitals = name.length === 2 ? 2 : 1;
  return name.slice(0, capitals).toUpperCase() + name.slice(capitals).replace(/[_-]/g, " ");
}

let toastTimer;

export function toast(text) {
  $("toast").textContent = text;
  // Shown anew, it lies above any dialog.
  $("toast").togglePopover(false);
  $("toast").showPopover();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $("toast").hidePopover(), 2000 + 40 * text.length);
}

export function download(address, name) {
  make("a", { href: address, download: name }).click();
}
