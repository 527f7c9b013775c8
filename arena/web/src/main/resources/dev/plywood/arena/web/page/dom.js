// Builds the page's elements. Strings always become text nodes, never markup.

/** Long enough for a browser that asks where to save. */
const DOWNLOAD_MILLIS = 60000;

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      element.addEventListener(name, value);
    } else if (value !== false) {
      element.setAttribute(name, value);
    }
  }
  element.append(...children.flat(Infinity).filter((child) => child !== false));
  return element;
}

/** An HTML element. A function among the attributes listens for the event of that name. */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const range = (count) => [...Array(count).keys()];

export const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

/** Gives a message its capital and full stop, but leaves a move such as f6 as it is written. */
export const sentence = (text) =>
  text.replace(/^[a-z](?!\d)/, (first) => first.toUpperCase()) + (/[.!?]$|\n/.test(text) ? '' : '.');

export function onSubmit(form, action) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/** Whether a key was pressed in a field, or as part of one of the browser's shortcuts. */
export const isSpokenFor = (event) =>
  event.altKey || event.ctrlKey || event.metaKey || event.target.matches('input, textarea, select');

/** Has the browser save a file. */
export function download(name, blob) {
  const url = URL.createObjectURL(blob);
  html('a', { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MILLIS);
}
