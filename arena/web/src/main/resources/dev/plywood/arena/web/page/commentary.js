// The words around a board: whose turn it is or how the game ended, the moves, and what the engine thinks.

import { byId, html } from './dom.js';
import { CHANCE, gameNamed } from './games.js';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

const speedOf = ({ thought, micros }) => Math.round(thought.nodes * 1e6 / Math.max(1, micros));

/** The latest move and who made it. */
export function lastMove({ sides, written: moves, movers }) {
  if (moves.length === 0) {
    return '';
  }
  return movers.at(-1) === CHANCE ? `Chance: ${moves.at(-1)}` : `${sides[movers.at(-1)]} played ${moves.at(-1)}`;
}

/**
 * Shows a `headline`, a `detail` under it, and an `aside`. A `tone` (won, lost or over) makes it a
 * banner for the end of a game.
 */
export function showStatus(holder, { headline, detail = '', aside = '', tone }) {
  // A screen reader would read out the same words again if they were replaced.
  if (holder.textContent !== headline + detail + aside) {
    holder.replaceChildren(html('strong', {}, headline), html('small', {}, detail), html('span', {}, aside));
  }
  if (tone) {
    holder.dataset.tone = tone;
  } else {
    delete holder.dataset.tone;
  }
}

/** The status of a finished game, as told to the person who played side `you`, if there is one. */
export function ending(game, view, you) {
  const { sides, winner, result } = view;
  const aside = sides.length === 1 ? gameNamed(game).tally(view) : '';
  if (sides.length === 1) {
    return { headline: result, aside, tone: winner === 0 ? 'won' : 'lost' };
  } else if (winner >= 0 && you !== undefined) {
    return { headline: winner === you ? 'You win!' : 'You lose', detail: result, tone: winner === you ? 'won' : 'lost' };
  }
  const headline = winner >= 0 ? `${sides[winner]} wins` : 'A draw';
  return result.startsWith(headline) ? { headline: result, detail: lastMove(view), tone: 'over' } : { headline, detail: result, tone: 'over' };
}

/** Lists a view's moves, with a column for each of two sides. `onPick` hears the number of a move that is chosen. */
export function showMoves(list, { sides = [], written = [], movers = [] }, onPick) {
  let column = 1;
  let pairs = 0;
  list.classList.toggle('paired', sides.length === 2);
  list.style.setProperty('--longest', Math.max(4, ...written.map(({ length }) => length)));
  list.replaceChildren(...written.map((move, i) => {
    // Chance's move stays in the column of the move before it.
    const next = movers[i] === CHANCE ? column : movers[i];
    const startsPair = i === 0 || (column === 1 && next === 0);
    column = movers[i] === CHANCE && i === 0 ? 0 : next;
    pairs += startsPair ? 1 : 0;
    const number = sides.length === 2 ? startsPair && `${pairs}.` : i + 1;
    return html('li', { class: `side-${column}${movers[i] === CHANCE ? ' chance' : ''}`, 'data-number': number },
      html('button', { tabindex: -1, click: () => onPick(i + 1) }, move));
  }));
}

/** Marks the last of the moves that have been `played`, and scrolls to it. */
export function markMove(list, played) {
  const item = list.children[played - 1];
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  item?.firstChild.setAttribute('aria-current', 'true');
  list.scrollTop = (item?.offsetTop ?? 0) - list.clientHeight / 2;
}

/** Shows the engine's latest `report` and the speed of the last one that was `measured`, or else blanks. */
export function showThought({ title = 'Engine', report, measured }) {
  const { depth, score, line } = report?.thought ?? {};
  byId('thinker').textContent = title;
  byId('depth').textContent = depth || '–';
  byId('score').textContent = score || '–';
  byId('speed').textContent = measured ? COMPACT.format(speedOf(measured)) : '–';
  byId('line').textContent = line?.join(line.some((move) => move.includes(' ')) ? ', ' : ' ') || '–';
}
