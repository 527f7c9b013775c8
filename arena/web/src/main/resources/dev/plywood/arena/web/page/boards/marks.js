// Marks that every board shares.

import { range, svg } from '../dom.js';

export const label = (x, y, text, className = 'coordinate') =>
  svg('text', { x, y, class: className }, String(text));

export const disc = ({ x, y }, r, className) => svg('circle', { class: className, cx: x, cy: y, r });

export const polyline = (points, className) =>
  svg('polyline', { class: className, points: points.map(({ x, y }) => `${x},${y}`).join(' ') });

/** A numbered disc: one move of a line that the search is looking at. */
export const lineMark = ({ x, y }, index, r) =>
  svg('g', { class: 'line-mark' },
    svg('circle', { cx: x, cy: y, r }),
    svg('text', { x, y, 'font-size': r * 1.2 }, String(index + 1)));

/** A star on the move that the engine suggests. */
export const hintMark = ({ x, y }, r) =>
  svg('path', {
    class: 'hint-mark',
    d: 'M0-10 2.9-4 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-2.9-4z',
    transform: `translate(${x} ${y}) scale(${r / 10})`,
  });

/** A jagged flash around the place where a game was decided. */
export function burst({ x, y }, r) {
  const corner = (i) => [x, y].map((middle, axis) => middle + (i % 2 ? 0.68 : 1) * r * Math.cos(Math.PI * (i / 10 - axis / 2)));
  return svg('polygon', { class: 'burst', points: range(20).map(corner).join(' ') });
}

/** How much of a line is drawn. More would only hide the board. */
export const LINE_SHOWN = 8;
