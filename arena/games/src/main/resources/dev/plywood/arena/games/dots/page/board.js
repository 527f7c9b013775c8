// Dots-and-boxes on the page, where this is games/dots-and-boxes/board.js. The page's boards/text.js says what it exports.

import { range, svg } from '../../dom.js';
import { LINE_SHOWN, disc, hintMark, label, lineMark, polyline } from '../../boards/marks.js';

const GAP = 100;
const MARGIN = 36;

export const title = 'Dots and boxes';
export const rules = 'Close a box to own it, and draw again. Click, tap, or use the arrows and Enter.';
export const example = '0 1';
export const opponent = 'Casual';
export const pace = 350;
export const options = [{ name: 'size', label: 'Boxes', choices: ['2x2', '2x3', '3x3', '3x4', '4x4', '5x5', '6x6'] }];

export function draw(view, { active, hint, line }) {
  const { rows, columns, owners } = view.picture;
  const dot = (n) => ({ x: MARGIN + GAP * (n % (columns + 1)), y: MARGIN + GAP * Math.floor(n / (columns + 1)) });
  const ends = (edge) => edge.match(/\d+/g).map(Number).map(dot);
  const middle = (edge) => {
    const [a, b] = ends(edge);
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  };
  const stroke = (edge, className) => polyline(ends(edge), className);
  const box = (owner, index) => {
    const { x, y } = dot(index + Math.floor(index / columns));
    return owner >= 0 && svg('g', { class: `box side-${owner} ${owner === view.winner ? 'winning' : ''}`, transform: `translate(${x} ${y})` },
      svg('rect', { width: GAP, height: GAP }),
      owner === 0 ? svg('path', { d: 'M35 35l30 30m0-30-30 30' }) : svg('circle', { cx: 50, cy: 50, r: 17 }));
  };
  const width = columns * GAP + 2 * MARGIN;
  const height = rows * GAP + 2 * MARGIN;
  return {
    width,
    height,
    ring: 17,
    shapes: [
      svg('rect', { class: 'paper', width, height }),
      owners.map(box),
      view.legal.map((edge) => stroke(edge, active ? 'open legal-edge' : 'open')),
      view.moves.map((edge, i) => stroke(edge, `edge side-${view.movers[i]}`)),
      view.moves.slice(-1).map((edge) => [stroke(edge, `edge last side-${view.movers.at(-1)}`), stroke(edge, 'core')]),
      range((rows + 1) * (columns + 1)).map((n) => [
        disc(dot(n), 9, 'dot'),
        label(dot(n).x, dot(n).y, n, 'dot-number'),
      ]),
      line.slice(0, LINE_SHOWN).map((edge, i) => lineMark(middle(edge), i, 12)),
      hint ? hintMark(middle(hint), 15) : [],
    ],
    // Every point of the board belongs to its nearest edge. One that is drawn already takes the tap
    // and does nothing, or a finger on it would draw its neighbour.
    targets: view.legal.map((edge) => ({ name: edge, move: edge, ...middle(edge), reach: GAP / 2 })),
    taken: view.moves.map(middle),
  };
}

export const tally = ({ sides, points }) => `${sides[0]} ${points[0]} – ${points[1]} ${sides[1]}`;
