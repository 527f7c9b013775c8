// Reviews a game: the engine's score after each move as a graph, and the worst mistakes.
import { href } from './address.js';
import { Latest, ask } from './api.js';
import { byId, html, svg } from './dom.js';
import { CHANCE, PLAYERS, gameNamed } from './games.js';
import { complain } from './notice.js';
import { TAB } from './state.js';

const WIDTH = 360;
const HEIGHT = 110;
const WIN = 1_000_000;
const LARGEST_ESTIMATE = 990_000;
const MISTAKES_SHOWN = 5;

/** Advantages run from -1 to 1, and a move that gives up this much is a mistake. */
const MISTAKE = 0.25;

/** Each report's advantage for the first side. Scores have no common unit, so a game's own spread gives the scale. */
function advantages(reports) {
  const sizes = reports.map(({ lead }) => Math.abs(lead)).filter((size) => size > 0 && size <= LARGEST_ESTIMATE).sort((a, b) => a - b);
  const scale = 2 * (sizes[Math.floor(sizes.length * 0.75)] ?? 1);
  return reports.map(({ lead }) => Math.tanh(lead / scale));
}

/** The moves that lost the most, in the order of play. Each has its `index`, and the `better` move's report. */
function mistakes(reports, { moves, movers }) {
  const values = advantages(reports);
  return values.slice(1)
    .map((after, index) => ({ index, better: reports[index].thought, loss: (movers[index] === 0 ? 1 : -1) * (values[index] - after) }))
    .filter(({ index, better, loss }) => movers[index] !== CHANCE && loss >= MISTAKE && !better.moves.includes(moves[index]))
    .sort((a, b) => b.loss - a.loss).slice(0, MISTAKES_SHOWN).sort((a, b) => a.index - b.index);
}

export class Review {
  #task = new Latest();
  #cursor = svg('line', { class: 'cursor', y2: HEIGHT });
  #onPick;
  #game;
  #end;

  /** `onPick` hears how many moves are to be shown. */
  constructor(onPick) {
    this.#onPick = onPick;
    byId('start-review').addEventListener('click', () => this.start());
    byId('graph').addEventListener('click', ({ clientX }) => {
      const { left, width } = byId('graph').getBoundingClientRect();
      onPick(Math.round((clientX - left) / width * this.#end.moves.length));
    });
  }

  /** Offers to review a game, given the view of its end; or with neither, offers nothing. */
  offer(game, end) {
    this.#task.restart();
    this.#game = game;
    this.#end = end;
    byId('reviewing').hidden = !end?.moves.length;
    byId('start-review').hidden = false;
    byId('review-progress').hidden = true;
    [byId('graph'), byId('mistakes')].forEach((part) => part.replaceChildren());
  }

  start() {
    byId('start-review').hidden = true;
    this.#run(this.#task.restart()).catch((fault) => {
      byId('start-review').hidden = fault.name === 'AbortError' && byId('start-review').hidden;
      complain(fault);
    });
  }

  /** Shows which position is on the board. */
  mark(played) {
    ['x1', 'x2'].forEach((end) => this.#cursor.setAttribute(end, this.#x(played)));
  }

  #x(played) {
    return WIDTH * played / Math.max(1, this.#end.moves.length);
  }

  async #run(signal) {
    const { game, setup } = this.#game;
    const { moves, result, winner } = this.#end;
    const level = PLAYERS.indexOf('Strong');
    const progress = Object.assign(byId('review-progress'), { hidden: false, max: moves.length + 1, value: 0 });
    const reports = [];
    for (let played = 0; played <= moves.length; played++) {
      const request = { game, setup, moves: moves.slice(0, played), tab: TAB, level, review: true };
      const isOver = played === moves.length && result;
      reports.push(isOver ? { lead: [0, WIN, -WIN][winner + 1] } : await ask('think', request, signal));
      progress.value = played + 1;
      this.#draw(reports, []);
    }
    const worst = mistakes(reports, this.#end);
    const items = await Promise.all(worst.map((mistake) => this.#describe(mistake, signal)));
    progress.hidden = true;
    this.#draw(reports, worst);
    worst.forEach(({ index }) => byId('replay-moves').children[index].classList.add('mistake'));
    byId('mistakes').replaceChildren(...(items.length > 0 ? items : [html('li', {}, 'The engine found no clear mistake.')]));
  }

  async #describe({ index, better }, signal) {
    const { game, setup } = this.#game;
    const { moves, written, movers, sides } = this.#end;
    const before = moves.slice(0, index);
    const after = await ask('view', { game, setup, moves: [...before, better.moves[0]] }, signal);
    // A move that ends the game has no tree of its own, so it is shown among the others.
    const tree = href({ mode: 'explain', game, params: { setup, moves: after.result ? before : after.moves } });
    return html('li', {},
      html('button', { class: 'link', click: () => this.#onPick(index + 1) }, `${sides[movers[index]]}'s ${written[index]}`),
      ' was a mistake. Better: ', html('a', { class: 'link', href: tree, title: 'Show its tree' }, after.written.at(-1)));
  }

  #draw(reports, worst) {
    const values = advantages(reports);
    const y = (played) => HEIGHT / 2 * (1 - 0.9 * values[played]);
    const points = values.map((_, played) => `${this.#x(played)},${y(played)}`).join(' ');
    const { sides } = gameNamed(this.#game.game);
    byId('graph').replaceChildren(svg('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': 'The score after each move' },
      svg('polygon', { points: `0,${HEIGHT / 2} ${points} ${this.#x(values.length - 1)},${HEIGHT / 2}` }),
      svg('line', { x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }), svg('polyline', { points }), this.#cursor,
      sides.map((side, i) => svg('text', { x: 4, y: i === 0 ? 12 : HEIGHT - 5 }, sides.length === 2 ? `${side} is ahead` : 'Better')),
      worst.map(({ index }) => svg('circle', { cx: this.#x(index + 1), cy: y(index + 1), r: 4 }))));
  }
}
