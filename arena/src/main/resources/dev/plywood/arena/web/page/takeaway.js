// A game that is being played, in the forms that leave the page: an address, and a file.

import { ask } from './api.js';
import { download } from './dom.js';
import { HUMAN, PLAYERS } from './games.js';
import { current, leadsTo, namesPosition, positionAt } from './state.js';

const WORDS = PLAYERS.map((name) => name.toLowerCase());

/** A game as the parameters of its address in Play. */
export const gameParams = ({ setup, moves, players, paused }) =>
  ({ setup, players: players.map((level) => WORDS[level]).join(','), paused: paused && 'yes', moves });

/** The game that an address in Play asks for, or undefined if that is the one that is being played. */
export function gameAt(place) {
  const playing = current(place.game);
  const position = positionAt(place);
  // The Back button may bring up an address that the game has since moved on from.
  if (place.isRecorded ? leadsTo(position, playing) : !namesPosition(place) && !place.params.players) {
    return undefined;
  }
  const named = (place.params.players ?? '').toLowerCase().split(',').map((word) => WORDS.indexOf(word));
  const players = playing.players.map((level, side) => (named[side] >= 0 ? named[side] : level));
  return { ...position, players, paused: 'paused' in place.params };
}

/** What a file calls these players. */
export const playerNames = (players) => players.map((level) => (level === HUMAN ? 'Human' : `Plywood ${PLAYERS[level]}`));

/** Downloads a game. One from a file has the `names` and `verdict` that it was saved with. */
export async function save({ game, setup, moves, players = [], names = playerNames(players), verdict }) {
  const machines = players.length > 0 && !players.includes(HUMAN);
  const { name, text } = await ask('save', { game, setup, moves, names, verdict, machines });
  download(name, new Blob([text], { type: 'application/octet-stream' }));
}
