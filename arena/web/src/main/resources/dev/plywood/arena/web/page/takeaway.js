// A game that is being played, in the forms that leave the page: an address, and a file.

import { ask } from './api.js';
import { download } from './dom.js';
import { HUMAN, PLAYERS } from './games.js';
import { current, leadsTo, namesPosition, positionAt, wasPlayed } from './state.js';

const WORDS = PLAYERS.map((name) => name.toLowerCase());
const UNFINISHED = { outcome: 'unknown', ending: 'rules', reason: '' };

/** A game as the parameters of its address in Play. */
export const gameParams = ({ setup, moves, players, paused }) =>
  ({ setup, players: players.map((level) => WORDS[level]).join(','), paused: paused && 'yes', moves });

/** The game that an address in Play asks for, or undefined if that is the one that is being played. */
export function gameAt(place) {
  const playing = current(place.game);
  const position = positionAt(place);
  // The Back button, or a reload, may bring up an address that the game has since moved on from.
  const isOwn = place.isRecorded && wasPlayed(place.game);
  if (isOwn ? leadsTo(position, playing) : !namesPosition(place) && !place.params.players) {
    return undefined;
  }
  const named = (place.params.players ?? '').toLowerCase().split(',').map((word) => WORDS.indexOf(word));
  const players = playing.players.map((level, side) => (named[side] >= 0 ? named[side] : level));
  return { ...position, players, paused: 'paused' in place.params };
}

const playerName = (level) => (level === HUMAN ? 'Human' : `Plywood ${PLAYERS[level]}`);

/** Downloads a game: one that has `players`, or one that has the `names` and `verdict` of a file. */
export async function save({ game, setup, moves, players, names = players?.map(playerName) ?? ['?', '?'], verdict = UNFINISHED }) {
  const machines = Boolean(players) && !players.includes(HUMAN);
  const { extension, text } = await ask('save', { game, setup, moves, names: [names[0], names[1] ?? ''], verdict, machines });
  download(`${game}.${extension}`, new Blob([text], { type: 'application/octet-stream' }));
}
