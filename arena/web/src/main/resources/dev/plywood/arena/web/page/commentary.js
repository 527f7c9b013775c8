// The words around a board: whose turn it is or how the game ended, the moves, and what the engine thinks.

import { byId, html } from './dom.js';
import { CHANCE, gameNamed } from './games.js';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

const speedOf = ({ thought, micros }) => Math.round(thought.nodes * 1e6 / Math.max(1, micros));

/** The latest move and who made it. */
export function lastMove({ sides, moves, movers }) {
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

/** Lists the moves. With `onPick`, each is a button. */
export function showMoves(list, moves, onPick) {
  list.style.setProperty('--longest', Math.max(4, ...moves.map(({ length }) => length)));
  list.replaceChildren(...moves.map((move, i) =>
    html('li', {}, onPick ? html('button', { tabindex: -1, click: () => onPick(i + 1) }, move) : html('span', {}, move))));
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
