// The maze on the page, where this is games/mouse-cats/board.js. The page's boards/text.js says what it exports.

import { svg } from '../../dom.js';
import { burst, hintMark, polyline } from '../../boards/marks.js';

const CELL = 20;
const MARGIN = 8;
const TRAIL = 10;
const OFFSETS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const EAST_DOOR = 2;
const SOUTH_DOOR = 4;
const ARROWS = { west: '←', north: '↑', south: '↓', east: '→' };

export const title = 'Mouse and cats';
export const rules = 'Eat all the cheese and dodge the cats. Use the arrow keys, or tap on any side of the mouse.';
export const example = 'north';
export const adviser = 'Strongest';
export const pace = 120;
export const options = [
  { name: 'seed', label: 'Seed', min: 0, max: 2 ** 32 - 1 },
  { name: 'cats', label: 'Cats', min: 1, max: 10 },
  { name: 'cheeses', label: 'Cheeses', min: 1, max: 10 },
  { name: 'smartness', label: 'Smartness', min: 0, max: 1, step: 'any' },
];
export const buttons = () => Object.entries(ARROWS).map(([move, label]) => ({ move, label }));

/** In the maze an arrow key is a step, and there is no cursor. */
export const STEPS = { ArrowUp: 'north', ArrowRight: 'east', ArrowDown: 'south', ArrowLeft: 'west' };

const step = ({ x, y }, direction, cells = 1) =>
  ({ x: x + OFFSETS[direction][0] * CELL * cells, y: y + OFFSETS[direction][1] * CELL * cells });

const put = ({ x, y }, className, ...parts) =>
  svg('g', { class: className, transform: `translate(${x} ${y})` }, parts);

const eyes = (y) => svg('path', { class: 'eyes', d: `M-3 ${y}v.1M3 ${y}v.1` });

const mouse = (at) => put(at, 'mouse',
  svg('circle', { class: 'halo', r: 17 }),
  svg('circle', { cx: -6.5, cy: -6, r: 5 }),
  svg('circle', { cx: 6.5, cy: -6, r: 5 }),
  svg('path', { d: 'M0 10C-13 0-7-6 0-6S13 0 0 10z' }),
  eyes(0.5));

const cat = (at) => put(at, 'cat', svg('path', { d: 'M-10-12-4-6h8l6-6v13c0 12-20 12-20 0z' }), eyes(0));

const cheese = (at) => put(at, 'cheese',
  svg('path', { d: 'M-9 7V-1L4-8l5 7v8zM-9-1H9' }),
  svg('path', { class: 'eyes', d: 'M-4 3v.1M4 3.5v.1' }));

/** Good cells get a disc and bad ones a cross, so that the map can be read without its colours. */
function glow(at, warmth) {
  const r = 1.5 + Math.abs(warmth) / 25;
  const opacity = 0.15 + Math.abs(warmth) / 220;
  return put(at, warmth >= 0 ? 'heat good' : 'heat bad',
    svg('rect', { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, opacity }),
    warmth >= 0 ? svg('circle', { r }) : svg('path', { d: `M${-r} ${-r}L${r} ${r}M${r} ${-r}L${-r} ${r}` }));
}

function walls(doors, size, place) {
  const inner = [...doors].map((digit, cell) => {
    const { x, y } = place(cell);
    const open = parseInt(digit, 16);
    const corner = `M${x + CELL / 2} ${y + CELL / 2}`;
    return (open & EAST_DOOR ? '' : `${corner}v${-CELL}`) + (open & SOUTH_DOOR ? '' : `${corner}h${-CELL}`);
  });
  return svg('path', { class: 'walls', d: `M${MARGIN} ${MARGIN + size * CELL}V${MARGIN}h${size * CELL}${inner.join('')}` });
}

/** The path of these steps from a start, or with `cells` = -1, back from it. */
function path(start, steps, cells, className) {
  const points = [start];
  steps.forEach((direction) => points.push(step(points.at(-1), direction, cells)));
  return polyline(points, className);
}

export function draw(view, { active, hint, line, heat = {} }) {
  const { size, doors, cats, cheeses } = view.picture;
  const place = (cell) => ({ x: MARGIN + CELL * (cell % size + 0.5), y: MARGIN + CELL * (Math.floor(cell / size) + 0.5) });
  const here = place(view.picture.mouse);
  const side = size * CELL + 2 * MARGIN;
  return {
    width: side,
    height: side,
    ring: CELL / 2,
    shapes: [
      svg('rect', { class: 'paper', width: side, height: side }),
      Object.entries(heat).map(([cell, warmth]) => glow(place(Number(cell)), warmth)),
      walls(doors, size, place),
      path(here, view.moves.slice(-TRAIL).reverse(), -1, 'trail'),
      path(here, line, 1, 'route'),
      view.result ? put(here, view.winner === 0 ? 'fed' : 'caught', burst({ x: 0, y: 0 }, 46)) : [],
      cheeses.map(place).map(cheese),
      mouse(here),
      active ? view.legal.map((direction) => put(step(here, direction, 1.1), 'legal', svg('circle', { r: 4 }))) : [],
      cats.map(place).map(cat),
      hint ? hintMark(step(here, hint, 1.1), 11) : [],
    ],
    // A cell is too small for a finger, so a tap anywhere on that side of the mouse will do.
    targets: Object.keys(OFFSETS).map((name) => ({ name, move: name, ...step(here, name), reach: side })),
  };
}

export function tally({ moves, picture }) {
  const left = picture.cheeses.length;
  return `Round ${moves.length} · ${left} ${left === 1 ? 'cheese' : 'cheeses'} left`;
}
