// The games on the page. Each is what the server lists (`name`, `sides`, `setup`) and what its
// board's module exports, over the defaults in boards/text.js.

import * as text from './boards/text.js';

/** Who plays a side: a person, the engine at the level with this index, or after those a guest of the user's. */
export const HUMAN = 0;
export const PLAYERS = ['Human', 'Beginner', 'Casual', 'Skilled', 'Strong', 'Strongest'];

export const LEVELS = PLAYERS.length;

/** Stands for the side to move where chance moves. */
export const CHANCE = -1;

const games = new Map();

export function addGame(listing, module = {}) {
  const board = { ...text, ...(module.draw && { buttons: () => [] }), ...module };
  PLAYERS.push(...listing.guests);
  const players = listing.sides.map((_, side) => (side === 0 ? HUMAN : PLAYERS.indexOf(board.opponent)));
  games.set(listing.name, { title: listing.name, players, ...listing, ...board });
}

export const gameNamed = (name) => games.get(name);

export const allGames = () => [...games.values()];
