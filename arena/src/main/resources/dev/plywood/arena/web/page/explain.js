// Explaining: the tree that a search visits, from the current position or from typed leaves.

import { Latest, ask } from './api.js';
import { Board } from './board.js';
import { byId, html, onSubmit, sentence } from './dom.js';
import { gameNamed } from './games.js';
import { Stepper } from './stepper.js';
import { positionAt } from './state.js';
import { bestLine, pathTo, retell } from './story.js';
import { TreePicture } from './tree.js';

const SEARCHES = { minimax: 'Minimax', 'alpha-beta': 'Alpha-beta', ordered: 'Ordered alpha-beta' };
const STEP_MILLIS = 1100;

const task = new Latest();
const board = new Board(byId('explain-board'));
const stepper = new Stepper(byId('tree-stepper'), byId('explain'), showStep);

let name;
let search = 'alpha-beta';
let position;
let shown;

const cards = Object.entries(SEARCHES).map(([method, title]) => {
  const choose = () => {
    search = method;
    refresh();
  };
  return html('button', { class: 'card', 'data-search': method, click: choose },
    html('h2', {}, title), html('span', { class: 'nodes' }), html('meter'), html('span', { class: 'found' }));
});

function showTotals(totals = []) {
  cards.forEach((card, i) => {
    const total = totals[i];
    card.ariaPressed = card.dataset.search === search;
    card.querySelector('.nodes').replaceChildren(html('b', {}, total?.nodes.toLocaleString('en') ?? '–'), ' nodes');
    card.querySelector('meter').value = total ? total.nodes / totals[0].nodes : 0;
    card.querySelector('.found').textContent = total ? `value\u00A0${total.value}, move\u00A0${total.move}` : '';
  });
}

function showStep(step) {
  if (!shown) {
    return;
  }
  const { steps, picture, view } = shown;
  const { node, text } = steps[step];
  picture.show(step, node);
  byId('narration').textContent = text;
  if (view) {
    const path = step === steps.length - 1 ? bestLine(node) : pathTo(node);
    // In the maze only the mouse's own steps make a path.
    const drawn = path.slice(1).filter(({ parent }) => !gameNamed(name).STEPS || parent.max);
    board.show(name, view, { line: drawn.map(({ label }) => label) });
  }
}

function question() {
  if (!gameNamed(name)) {
    return { search, homework: byId('homework-text').value, min: byId('homework-min').checked };
  }
  return { search, ...position, depth: byId('tree-depth').value, width: byId('tree-width').value };
}

function showFault(message) {
  byId('tree-fault').textContent = message;
  byId('tree-fault').hidden = !message;
  byId('explained').hidden = Boolean(message);
}

async function refresh() {
  const signal = task.restart();
  stepper.stop();
  try {
    const [{ root, totals, notes }, view] =
      await Promise.all([ask('tree', question(), signal), gameNamed(name) && ask('view', question(), signal)]);
    const windows = search !== 'minimax';
    const steps = retell(root, windows);
    showFault('');
    showTotals(totals);
    byId('notes').textContent = notes.join(' ');
    byId('explain-board').hidden = !view;
    shown = { steps, view, picture: new TreePicture(byId('tree'), root, windows, (step) => stepper.go(step)) };
    stepper.reset(steps.length - 1, steps.length - 1, STEP_MILLIS);
  } catch (fault) {
    if (!signal.aborted) {
      shown = undefined;
      showTotals();
      showFault(sentence(fault.message));
    }
  }
}

export function enter(place) {
  name = place.game;
  position = gameNamed(name) && positionAt(place);
  shown = undefined;
  byId('shape').hidden = !gameNamed(name);
  byId('homework').hidden = Boolean(gameNamed(name));
  refresh();
}

export function leave() {
  task.restart();
  stepper.stop();
}

byId('searches').append(...cards);
showTotals();
byId('shape').addEventListener('input', refresh);
byId('homework-min').addEventListener('change', refresh);
byId('homework-text').addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && !event.shiftKey) {
    event.preventDefault();
    refresh();
  }
});
onSubmit(byId('homework'), refresh);
onSubmit(byId('shape'), refresh);
