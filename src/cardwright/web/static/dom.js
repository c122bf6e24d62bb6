// Small tools for building the page. A game's text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined | 0} Child */

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ ($(id));

/**
 * `make("p.soft", {title: "x"}, "text", child)`. Children that are false or empty are left out.
 * @param {string} what
 * @param {Record<string, unknown>} properties
 * @param {(Child | Child[])[]} children
 */
export function make(what, properties = {}, ...children) {
  const [tag, ...classes] = what.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  fill(element, ...children);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (name.includes("-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, classes = "") {
  return make(`button.${classes}`, { type: "button", onclick }, label);
}

/**
 * @param {[string, string][]} choices Each is a value and its label.
 * @param {string} value
 * @param {string} label
 */
export function select(choices, value, label) {
  const options = choices.map(([one, text]) => new Option(text, one, false, one === value));
  return /** @type {HTMLSelectElement} */ (make("select", { "aria-label": label }, options));
}

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {number} time */
export const pause = (time) => new Promise((resume) => setTimeout(resume, time));

export const phone = matchMedia("(max-width: 760px)");

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  $("toast").textContent = text;
  $("toast").hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 2500 + 50 * text.length);
}
