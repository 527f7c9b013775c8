// Replaying: a game from a file, from this tab, or from the address.

import { go, here, record } from './address.js';
import { Latest, ask } from './api.js';
import { byId, count, html, sentence } from './dom.js';
import { HUMAN, gameNamed } from './games.js';
import { complain, dismiss } from './notice.js';
import { recordFrom, recordParams, resultOf, titleOf } from './records.js';
import { Review } from './review.js';
import { bookmark, current, earlier, leadsTo, namesPosition, openFile, openedFile, positionAt, positionParams } from './state.js';
import { gameParams, isBetweenMachines, save } from './takeaway.js';
import { Viewer } from './viewer.js';

const FAULTS_SHOWN = 50;
const MAX_BYTES_SENT = 2 ** 23 + 1;
const ACTIONS = ['play-on', 'explain-here', 'save-replay', 'flip-replay'];

const reading = new Latest();
const loading = new Latest();
const stepping = new Latest();
const viewer = new Viewer((played) => show(played).catch(fail));
const review = new Review((played) => viewer.go(played));

/** The games in the list, the one that is open, and the position of it that is on the board. */
let offered = [];
let game;
let view;

function setView(shown) {
  view = shown;
  ACTIONS.forEach((id) => Object.assign(byId(id), { disabled: !view }));
}

function fail(fault) {
  if (fault.name !== 'AbortError') {
    setView(undefined);
    viewer.blank(fault.move ? `Move ${fault.move} is not legal` : 'This game cannot be shown',
      `${byId('saved').selectedOptions[0]?.text}. ${sentence(fault.message)}`);
  }
}

async function show(played) {
  const { setup, moves } = game;
  bookmark(game.number, played);
  record({ setup, step: played, ...recordParams(game), moves });
  const machines = played === moves.length && isBetweenMachines(game);
  setView(await ask('view', { game: game.game, setup, moves: moves.slice(0, played), machines }, stepping.restart()));
  viewer.show(view);
  review.mark(played);
}

function describe(saved = {}) {
  byId('verdict').textContent = resultOf(saved);
  byId('replay-note').textContent = saved.note ?? '';
  byId('replay-note').className = saved.differs ? 'warning' : 'aside';
}

function close(headline) {
  loading.restart();
  stepping.restart();
  game = undefined;
  setView(undefined);
  viewer.close(headline);
  review.offer();
  describe();
}

/** The view of a game's end or, if one of its moves is not legal, of the position before that. */
async function endOf({ game: name, setup, moves }, signal) {
  try {
    return await ask('view', { game: name, setup, moves }, signal);
  } catch (fault) {
    if (!fault.move) {
      throw fault;
    }
    return ask('view', { game: name, setup, moves: moves.slice(0, fault.move - 1) }, signal);
  }
}

async function choose(step = 0, isReviewed = false) {
  const chosen = offered[byId('saved').selectedIndex];
  const needsMoves = Boolean(chosen.row);
  close(needsMoves ? 'Working out the moves…' : '');
  describe(chosen);
  game = { ...chosen, ...(needsMoves && await ask('rerun', chosen, loading.restart())) };
  describe(game);
  const end = await endOf(game, loading.restart());
  byId('flip-replay').hidden = !gameNamed(game.game).flips;
  review.offer(game, end);
  viewer.open(game, end, step);
  if (isReviewed) {
    review.start();
  }
}

function gamesOf(name) {
  const saved = openedFile().games.map((each, i) => ({ ...each, number: i + 1, label: `${i + 1}. ${titleOf(each)}` }));
  const ours = (each, label) => ({ ...each, label: `${label}, ${count(each.moves.length, 'move')}` });
  return [
    ...saved.filter((each) => each.game === name),
    ours(current(name), 'The game in this tab'),
    ...earlier(name).map((each, i) => ours(each, i === 0 ? 'The game before it' : 'An earlier game')),
  ];
}

function showFile() {
  const { name, games, faults } = openedFile();
  const kinds = [...new Set(games.map((each) => gameNamed(each.game).title))];
  const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
  byId('file-name').textContent = games.length > 0 ? `${name}: ${count(games.length, 'game')} of ${kinds.join(' and ')}` : '';
  byId('file-faults').replaceChildren(...[...faults.slice(0, FAULTS_SHOWN), ...more].map((fault) => html('li', {}, sentence(fault))));
}

/** A row has no moves until it is chosen, but its names tell it from the others. */
const isSame = (listed, other) => String(listed.names) === String(other.names) && resultOf(listed) === resultOf(other)
  && leadsTo(listed, other) && (Boolean(listed.row) || leadsTo(other, listed));

/** The game that an address holds, which is added to the list if it is not there, and its step. */
function asked(place) {
  const wanted = { ...positionAt(place), ...recordFrom(place.params) };
  if (!offered.some((each) => isSame(each, wanted))) {
    offered.push({ ...wanted, label: wanted.names ? titleOf(wanted) : 'The game in this address' });
  }
  return [offered.findIndex((each) => isSame(each, wanted)), Number(place.params.step) || 0];
}

/** The game and the step at which the open file was left, or else the start of the list. */
function leftOff() {
  const { number, step } = openedFile();
  const index = offered.findIndex((each) => number && each.number === number);
  return index >= 0 ? [index, step] : [0, 0];
}

export function enter(place) {
  offered = gamesOf(place.game);
  const [index, step] = namesPosition(place) ? asked(place) : leftOff();
  byId('saved').replaceChildren();
  offered.forEach(({ label }) => byId('saved').append(html('option', {}, label)));
  byId('saved').selectedIndex = index;
  showFile();
  choose(step, 'review' in place.params).catch(fail);
}

export function leave() {
  reading.restart();
  close();
}

/** The position that an address in Replay shows, as the parameters of another. */
export function shownAt({ params: { setup, moves, step } }) {
  return { setup, moves: moves?.slice(0, Number(step) || 0) };
}

async function read(file) {
  try {
    const signal = reading.restart();
    // This much is more than the server takes, so a huge file is refused and not cut short.
    openFile({ name: file.name, ...await ask('saved', file.slice(0, MAX_BYTES_SENT), signal) });
    go({ mode: 'replay', game: openedFile().games[0].game });
  } catch (fault) {
    const message = `${file.name} cannot be replayed: ${fault.message}`;
    if (fault.name !== 'AbortError' && byId('replay').hidden) {
      complain(new Error(`the file ${message}`));
    } else if (fault.name !== 'AbortError') {
      openFile({ name: file.name, games: [], faults: [`the file ${message}`] });
      enter({ ...here(), params: {} });
      close('No game is open');
      byId('saved').selectedIndex = -1;
      record({});
      byId('file-faults').scrollIntoView({ block: 'nearest' });
    }
  }
}

/** Opens the position in Play, with a person to move so that no engine changes it unasked. */
function playOn() {
  const { players } = current(game.game);
  const seated = players[view.side] === HUMAN || view.side < 0 ? players : players.map((_, side) => (side === view.side ? HUMAN : players[view.side]));
  go({ mode: 'play', game: game.game, params: gameParams({ ...view, players: seated }) });
}

byId('file').addEventListener('change', ({ target }) => {
  [...target.files].forEach(read);
  // Otherwise choosing the same file again, once it has been mended, would not count as a change.
  target.value = '';
});
byId('saved').addEventListener('change', () => {
  dismiss();
  choose().catch(fail);
});
byId('flip-replay').addEventListener('click', () => viewer.flip());
byId('play-on').addEventListener('click', playOn);
byId('explain-here').addEventListener('click', () => go({ mode: 'explain', game: game.game, params: positionParams(view) }));
byId('save-replay').addEventListener('click', () => save(game.differs ? { ...game, verdict: undefined } : game).catch(complain));
addEventListener('dragover', (event) => event.dataTransfer.types.includes('Files') && event.preventDefault());
addEventListener('drop', (event) => {
  if (event.dataTransfer.files.length > 0) {
    event.preventDefault();
    read(event.dataTransfer.files[0]);
  }
});
