// The shell: loads the games, and shows the mode that the address names.
//
// A mode has enter(place) and leave(), and fills the section of the same name.

import { here, href, onRecord, record } from './address.js';
import { ask } from './api.js';
import { byId, html } from './dom.js';
import { addGame, allGames, gameNamed } from './games.js';
import { complain, dismiss, notify } from './notice.js';
import * as play from './play.js';
import * as replay from './replay.js';
import { Exercise } from './tree/exercise.js';
import { TreeScreen } from './tree/screen.js';
import { Walkthrough } from './tree/walkthrough.js';

const MODES = {
  play,
  explain: new TreeScreen(byId('explain'), Walkthrough, { hasFigures: true }),
  practice: new TreeScreen(byId('practice'), Exercise, { hasFigures: false }),
  replay,
};

/** The modes that show a tree, and the trees that they take in place of a game. */
const TREE_MODES = ['explain', 'practice'];
const OWN_TREES = ['homework', 'random'];

let lastGame;

async function boardOf({ name, hasBoard }) {
  if (!hasBoard) {
    return undefined;
  }
  const styled = new Promise((load, error) => {
    document.head.append(html('link', { rel: 'stylesheet', href: `games/${name}/board.css`, load, error }));
  });
  const [module] = await Promise.all([import(`./games/${name}/board.js`), styled]);
  return module;
}

async function loadGames() {
  const listings = await ask('games', {});
  const boards = await Promise.all(listings.map(boardOf));
  listings.forEach((listing, i) => addGame(listing, boards[i]));
  byId('games').prepend(...allGames().map(({ name, title }) => html('a', { 'data-game': name }, title)));
  lastGame = listings[0].name;
}

/** Where a mode's tab leads. The position or the tree that is on show goes along to a tree's modes. */
function destination(mode, from) {
  if (mode === from.mode || (TREE_MODES.includes(mode) && TREE_MODES.includes(from.mode))) {
    return { ...from, mode, params: mode === from.mode ? from.params : { ...from.params, step: undefined, answers: undefined } };
  }
  const isReplayed = TREE_MODES.includes(mode) && from.mode === 'replay';
  return { mode, game: lastGame, params: isReplayed ? replay.shownAt(from) : {} };
}

function link(anchor, place, isCurrent) {
  anchor.href = href(place);
  anchor.ariaCurrent = isCurrent ? 'page' : null;
}

function showTabs() {
  const place = here();
  for (const anchor of byId('modes').children) {
    link(anchor, destination(anchor.dataset.mode, place), anchor.dataset.mode === place.mode);
  }
  for (const anchor of byId('games').children) {
    const { game } = anchor.dataset;
    const mode = OWN_TREES.includes(game) && !TREE_MODES.includes(place.mode) ? TREE_MODES[0] : place.mode;
    link(anchor, game === place.game ? place : { mode, game }, game === place.game);
  }
}

function show() {
  const asked = here();
  const mode = Object.hasOwn(MODES, asked.mode) ? asked.mode : 'play';
  const isKnown = Boolean(gameNamed(asked.game)) || (OWN_TREES.includes(asked.game) && TREE_MODES.includes(mode));
  lastGame = gameNamed(asked.game) ? asked.game : lastGame;
  const place = isKnown ? { ...asked, mode } : { mode, game: lastGame, params: {} };
  for (const [name, part] of Object.entries(MODES)) {
    part.leave();
    byId(name).hidden = name !== mode;
  }
  dismiss();
  if (!isKnown && asked.game) {
    notify(`This server has no game called “${asked.game}”. Start it with --game to add one.`);
  }
  document.title = `${[...byId('games').children].find(({ dataset }) => dataset.game === place.game).textContent} · Plywood`;
  record(place.params, place);
  byId('games').querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  MODES[mode].enter(place);
}

onRecord(showTabs);
loadGames().then(() => {
  addEventListener('hashchange', show);
  show();
}, (fault) => complain(fault, { label: 'Try again', run: () => location.reload() }));
