// What is said of a saved game: the `names` of its players and the `verdict` that it was saved with.

import { gameNamed } from './games.js';

const OUTCOMES = ['first', 'second', 'tie', 'unknown'];

export function titleOf({ game, names }) {
  const { sides } = gameNamed(game);
  return sides.length === 1 ? names[0] : sides.map((side, i) => `${names[i]} (${side})`).join(' v ');
}

export function resultOf({ game, names, verdict }) {
  if (!verdict) {
    return '';
  } else if (gameNamed(game).sides.length === 1) {
    return `Recorded: ${verdict.reason || 'no result'}`;
  }
  const outcome = [`${names[0]} wins`, `${names[1]} wins`, 'A tie', 'No result'][OUTCOMES.indexOf(verdict.outcome)];
  return verdict.reason.trim() ? `${outcome}: ${verdict.reason}` : outcome;
}

/** All that as the parameters of an address, with a `note` on moves that had to be worked out. */
export const recordParams = ({ names = [], verdict, note, differs }) =>
  ({ first: names[0], second: names[1], ...verdict, note, differs: differs && 'yes' });

export function recordFrom({ first = '', second = '', outcome, ending = 'rules', reason = '', note, differs }) {
  const isSaved = OUTCOMES.includes(outcome);
  return isSaved ? { names: [first, second], verdict: { outcome, ending, reason }, note, differs: Boolean(differs) } : {};
}
