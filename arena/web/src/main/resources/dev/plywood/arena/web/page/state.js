// The one owner of what the page remembers: for each game, the one being played and those that it
// replaced, and the file that is open. What is on show is in the address.
//
// A position is a `game`'s name, its `setup` and its `moves`. One that is being played also has
// `players`, may be `paused`, and has `seatings`: the players as they were at each move. Session storage belongs to one tab, and outlasts a reload.

import { gameNamed } from './games.js';

const MAX_EARLIER = 20;

/** Tells the server which engines are this tab's. */
export const TAB = crypto.randomUUID();

/** No game's name has a slash. */
const FILE = 'replay/file';

const kept = new Map();
let file = { name: '', games: [], faults: [], ...recall(FILE), ...recall(`${FILE}/bookmark`) };

function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

/** Says whether it could. Where storage is switched off or full, the address still holds the game. */
function store(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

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
    kept.set(game, { game, setup, moves: [], seatings: [], players, paused: false, earlier: [], ...stored(game) });
  }
  return kept.get(game);
}

/** Whether one position is on the way to another, or the same. */
export const leadsTo = (start, end) => start.setup === end.setup && start.moves.every((move, i) => move === end.moves[i]);

/** The game of this kind that is being played. */
export function current(game) {
  const { setup, moves, players, seatings, paused } = entry(game);
  return { game, setup, moves, players, seatings, paused };
}

/** Whether this tab remembers playing a game of this kind. */
export const wasPlayed = (game) => Boolean(entry(game).wasPlayed);

/** The games of this kind that others have replaced, the latest first. */
export const earlier = (game) => entry(game).earlier;

/** Changes the game that is being played. */
export function update(game, changes) {
  const next = { ...entry(game), ...changes, wasPlayed: true };
  // A move stays its player's, whoever takes the seat later.
  const seatings = next.moves.map((_, i) => next.seatings[i] ?? (changes.moves ? next : entry(game)).players);
  kept.set(game, { ...next, seatings });
  store(game, entry(game));
}

/** Plays another game in place of the current one, and says whether that had moves to be kept. */
export function replace(game, next) {
  const old = current(game);
  const isKept = old.moves.length > 0 && !leadsTo(old, next);
  const others = earlier(game).filter((other) => !leadsTo(other, next));
  update(game, { seatings: [], ...next, earlier: (isKept ? [old, ...others] : others).slice(0, MAX_EARLIER) });
  return isKept;
}

/** The file that was opened last: its `name`, `games` and `faults`, and its bookmark. */
export const openedFile = () => file;

export function openFile(contents) {
  file = contents;
  // Storage holds a few megabytes, so a reload keeps only the start of a very large file.
  const cut = (length) => ({ ...file, games: file.games.slice(0, length), faults: [`only its first ${length} games outlast a reload`] });
  for (let length = file.games.length, part = file; !store(FILE, part) && length > 0; part = cut(length)) {
    length = Math.floor(length / 2);
  }
  bookmark();
}

/** Notes the `number` of the file's game that is on show, if any is, and its `step`. */
export function bookmark(number, step) {
  file = { ...file, number, step };
  store(`${FILE}/bookmark`, { number, step });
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
