// The cards that compare the searches, and the key to the tree.

import { html } from '../dom.js';

const TITLES = { minimax: 'Minimax', 'alpha-beta': 'Alpha-beta', ordered: 'Ordered alpha-beta', expectimax: 'Expectimax' };

export const titleOf = (method) => TITLES[method];

function figures({ nodes, value, move, needs }, most) {
  if (needs) {
    return html('span', { class: 'found' }, `needs the value of ${needs}`);
  }
  return [
    html('span', { class: 'nodes' }, html('b', {}, nodes.toLocaleString('en')), ' nodes'),
    html('meter', { value: nodes / most }),
    html('span', { class: 'found' }, `value\u00A0${value}${move && `, move\u00A0${move}`}`),
  ];
}

/** A card for each search, with its figures if `hasFigures`. With `onChoose` they are buttons. */
export function searchCards({ totals, nodes, method: shown }, hasFigures, onChoose) {
  const cards = totals.length > 0 ? totals : ['minimax', 'alpha-beta', 'ordered'].map((method) => ({ method }));
  return cards.map((total) => html(onChoose ? 'button' : 'div', {
    class: `card${total.method === shown ? ' chosen' : ''}`,
    'data-search': total.method,
    ...(onChoose && { 'aria-pressed': String(total.method === shown), click: () => onChoose(total.method) }),
  }, html('h2', {}, titleOf(total.method)), hasFigures && totals.length > 0 && figures(total, nodes.length)));
}

export function key({ method, hasWindows, cutRule, notes }) {
  const item = (...parts) => html('li', {}, parts.map((part, i) => (i % 2 ? html('b', {}, part) : part)));
  return html('div', { class: 'card key' }, html('h2', {}, 'Reading the tree'),
    html('ul', {},
      item('', '▲ MAX', ' takes its highest child, and ', '▼ MIN', ' its lowest. The ', 'thick', ' line is the path being searched, and at the end best play. ', '?', ' marks the best value so far.'),
      method === 'expectimax' && item('', '● Chance', ' takes the average of its children, weighted by the probabilities in brackets.'),
      hasWindows && [
        item('', '[α, β]', ' is the window: MAX is already sure of α, and MIN of β.'),
        item(`Once ${cutRule}, the other children cannot matter. `, 'Dashed, crossed', ' branches are pruned, and ', '≤', ' and ', '≥', ' mark the bounds that this leaves.')],
      item('Drag to move, and pinch or Ctrl-scroll to zoom. The handle under a node folds it.')),
    html('p', { class: 'aside' }, notes.join(' ')));
}
