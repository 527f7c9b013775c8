// Replays games that are written into the page itself, where there is no server. #N opens the Nth.

import { byId, html } from './dom.js';
import { addGame } from './games.js';
import { resultOf, titleOf } from './records.js';
import { Viewer } from './viewer.js';

function layOut(title, count) {
  const choose = ({ target }) => target.checkValidity() && location.replace(`#${target.value}`);
  document.body.append(
    html('header', {}, html('h2', {}, title)),
    html('main', { class: 'standalone' }, html('section', { id: 'replay', class: 'table' },
      html('div', { class: 'stage' },
        html('p', { id: 'replay-status', class: 'status', role: 'status' }),
        html('div', { id: 'replay-board' }),
        html('div', { id: 'replay-stepper' })),
      html('div', { class: 'panels' },
        html('div', { class: 'card' },
          html('h2', { id: 'players' }),
          html('p', { id: 'verdict' }),
          html('label', {}, `Game, of ${count}`, html('input', { id: 'number', type: 'number', min: 1, max: count, required: true, change: choose }))),
        html('div', { class: 'card' }, html('h2', {}, 'Moves'), html('ol', { id: 'replay-moves', class: 'moves tall' }))))));
}

/** The view after some of a game's moves. A frame is given only where it differs from the one before. */
function viewAt({ saved, movers, written, frames, result, winner }, sides, played) {
  return {
    sides,
    moves: saved.moves.slice(0, played),
    written: written.slice(0, played),
    movers: movers.slice(0, played),
    legal: [],
    ...frames.findLast((frame) => frame.played <= played),
    ...(played === movers.length ? { result, winner } : { result: '', winner: -1 }),
  };
}

export function replay({ title, listing, games }, board) {
  addGame(listing, board);
  layOut(title, games.length);
  let game;
  const viewer = new Viewer((played) => viewer.show(viewAt(game, listing.sides, played)));
  const open = () => {
    const number = location.hash.slice(1) || '1';
    game = games[Number(number) - 1];
    byId('number').value = number;
    byId('players').textContent = game ? titleOf(game.saved) : '';
    byId('verdict').textContent = game ? resultOf(game.saved) : '';
    if (game) {
      viewer.open(game.saved, viewAt(game, listing.sides, game.movers.length), 0);
    } else {
      viewer.close('There is no such game');
    }
  };
  addEventListener('hashchange', open);
  open();
}
