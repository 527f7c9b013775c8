// The note at the foot of the page, which tells of a fault or offers a way back.

import { byId, html, sentence } from './dom.js';

const BAD_REQUEST = 400;
const BRIEFLY = 8000;

let timer;

export function dismiss() {
  clearTimeout(timer);
  byId('alert').hidden = true;
}

/** Shows a note, `briefly` or until it is closed. An `action` has a `label`, and a function to `run`. */
export function notify(text, { briefly, action } = {}) {
  const act = () => {
    dismiss();
    action.run();
  };
  dismiss();
  byId('alert').replaceChildren(
    html('span', { class: text.includes('\n') && 'report' }, text),
    ...(action ? [html('button', { class: 'action', click: act }, action.label)] : []),
    html('button', { class: 'close', 'aria-label': 'Close', click: dismiss }, '×'));
  byId('alert').hidden = false;
  if (briefly) {
    timer = setTimeout(dismiss, BRIEFLY);
  }
}

/** Shows a fault, unless it is only a request that the page itself called off. */
export function complain(fault, action) {
  if (fault.name !== 'AbortError') {
    notify(sentence(fault.message), { action, briefly: fault.status === BAD_REQUEST && !action });
  }
}
