// A game that is being played, in the forms that leave the page: an address, and a file.

import { ask } from './api.js';
import { download } from './dom.js';
import { HUMAN, LEVELS, PLAYERS } from './games.js';
import { current, leadsTo, namesPosition, positionAt, wasPlayed } from './state.js';

const words = () => PLAYERS.map((name) => name.toLowerCase().replaceAll(',', ''));
const UNFINISHED = { outcome: 'unknown', ending: 'rules', reason: '' };

/** A game as the parameters of its address in Play. */
export const gameParams = ({ setup, moves, players, paused }) =>
  ({ setup, players: players.map((level) => words()[level]).join(','), paused: paused && 'yes', moves });

/** The game that an address in Play asks for, or undefined if that is the one that is being played. */
export function gameAt(place) {
  const playing = current(place.game);
  const position = positionAt(place);
  // The Back button, or a reload, may bring up an address that the game has since moved on from.
  const isOwn = place.isRecorded && wasPlayed(place.game);
  if (isOwn ? leadsTo(position, playing) : !namesPosition(place) && !place.params.players) {
    return undefined;
  }
  const named = (place.params.players ?? '').toLowerCase().split(',').map((word) => words().indexOf(word));
  const players = playing.players.map((level, side) => (named[side] >= 0 ? named[side] : level));
  return { ...position, players, paused: 'paused' in place.params };
}

/** Who made each side's moves in a game that has `players`, given its view. */
export const authorsOf = ({ players, seatings = [] }, { movers }) => players.map((now, side) => {
  const authors = seatings.filter((_, i) => movers[i] === side).map((seating) => seating[side]);
  return authors.length > 0 ? [...new Set(authors)] : [now];
});

const playerName = (level) => (level === HUMAN || level >= LEVELS ? PLAYERS[level] : `Plywood ${PLAYERS[level]}`);

export const namesOf = (game, view) => authorsOf(game, view).map((levels) => levels.map(playerName).join(' and '));

/** Whether only engines have been seated, so that a game which goes round in circles is drawn. */
export const isBetweenMachines = ({ players, seatings = [] }) => Boolean(players) && !(seatings.at(-1) ?? players).includes(HUMAN);

/** Downloads a game: one that has `players`, or one that has the `names` and `verdict` of a file. */
export async function save(saved) {
  const { game, setup, moves, players, verdict = UNFINISHED } = saved;
  const names = saved.names ?? (players ? namesOf(saved, await ask('view', { game, setup, moves })) : ['?', '?']);
  const request = { game, setup, moves, names: [names[0], names[1] ?? ''], verdict, machines: isBetweenMachines(saved) };
  const { extension, text } = await ask('save', request);
  download(`${game}.${extension}`, new Blob([text], { type: 'application/octet-stream' }));
}
