// The one owner of what the page remembers: for each game, the one being played and those that it
// replaced, and the file that is open. What is on show is in the address.
//
// A position is a `game`'s name, its `setup` and its `moves`. One that is being played also has
// `players`, and may be `paused`. Session storage belongs to one tab, and outlasts a reload.

import { gameNamed } from './games.js';

const MAX_EARLIER = 20;

/** Tells the server which engines are this tab's. */
export const TAB = crypto.randomUUID();

const kept = new Map();
let file = { name: '', games: [], faults: [] };

function stored(game) {
  try {
    const { setup, ...rest } = JSON.parse(sessionStorage.getItem(game));
    // Version 1.0 stored a set-up as the form's fields.
    const text = typeof setup === 'string' ? setup : gameNamed(game).options.map(({ name }) => setup[name]).join(',');
    return { ...rest, setup: text, wasPlayed: true };
  } catch {
    return {};
  }
}

function entry(game) {
  if (!kept.has(game)) {
    const { setup, players } = gameNamed(game);
    kept.set(game, { game, setup, moves: [], players, paused: false, earlier: [], ...stored(game) });
  }
  return kept.get(game);
}

/** Whether one position is on the way to another, or the same. */
export const leadsTo = (start, end) => start.setup === end.setup && start.moves.every((move, i) => move === end.moves[i]);

/** The game of this kind that is being played. */
export function current(game) {
  const { setup, moves, players, paused } = entry(game);
  return { game, setup, moves, players, paused };
}

/** Whether this tab remembers playing a game of this kind. */
export const wasPlayed = (game) => Boolean(entry(game).wasPlayed);

/** The games of this kind that others have replaced, the latest first. */
export const earlier = (game) => entry(game).earlier;

/** Changes the game that is being played. */
export function update(game, changes) {
  kept.set(game, { ...entry(game), ...changes, wasPlayed: true });
  try {
    sessionStorage.setItem(game, JSON.stringify(entry(game)));
  } catch {
    // Where storage is switched off or full, the address still holds the game.
  }
}

/** Plays another game in place of the current one, and says whether that had moves to be kept. */
export function replace(game, next) {
  const old = current(game);
  const isKept = old.moves.length > 0 && !leadsTo(old, next);
  const others = earlier(game).filter((other) => !leadsTo(other, next));
  update(game, { ...next, earlier: (isKept ? [old, ...others] : others).slice(0, MAX_EARLIER) });
  return isKept;
}

/** The file that was opened last: its `name`, `games` and `faults`, and its bookmark. */
export const openedFile = () => file;

export function openFile(contents) {
  file = contents;
}

/** Notes the `number` of the file's game that is on show, if any is, and its `step`. */
export function bookmark(number, step) {
  file = { ...file, number, step };
}

/** Whether an address gives a position of its own. */
export const namesPosition = ({ params }) => 'moves' in params || 'setup' in params;

/** The position that an address gives, or else the one that is being played. */
export function positionAt(place) {
  const { game, params } = place;
  const { setup = gameNamed(game).setup, moves = [] } = namesPosition(place) ? params : current(game);
  return { game, setup, moves };
}

/** A position as the parameters of an address. */
export const positionParams = ({ setup, moves }) => ({ setup, moves });
