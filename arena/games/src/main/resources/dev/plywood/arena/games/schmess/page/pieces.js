// The Schmess pieces, each in a square of 100. They are drawn here because fonts differ.

import { svg } from '../../dom.js';

const BASE = 'M25 87v-5a6 6 0 0 1 6-6h38a6 6 0 0 1 6 6v5z';

const BODIES = {
  p: 'M50 23a11 11 0 0 0-7 19.5L36 47v5h8c0 10-4 17-10 24h32c-6-7-10-14-10-24h8v-5l-7-4.5A11 11 0 0 0 50 23z',
  r: 'M29 19h9v8h7v-8h10v8h7v-8h9v16l-7 6 2 35H34l2-35-7-6z',
  n: 'M33 76c0-12 12-17 15-29-4 4-9 4-13 7l-5 4-9-7c3-8 9-14 13-22l5-4 2-11 9 8c19 2 24 25 20 54z',
  b: 'M50 11a5 5 0 0 0-3 9C38 28 33 36 33 45c0 6 3 10 8 13h-4v6h6c-1 5-4 8-8 12h30c-4-4-7-7-8-12h6v-6h-4'
    + 'c5-3 8-7 8-13 0-9-5-17-14-25a5 5 0 0 0-3-9z',
  q: 'M33 76 17 32l18 19-1-29 11 25 5-31 5 31 11-25-1 29 18-19-16 44z',
  k: 'M46 9h8v7h7v7h-7v13c8-9 26-6 26 8 0 12-11 18-13 32H33c-2-14-13-20-13-32 0-14 18-17 26-8V23h-7v-7h7z',
};

const DETAILS = {
  p: '',
  r: 'M38 41h24',
  n: 'M39 35v1',
  b: 'M56 33l-7 12',
  q: 'M34 67h32',
  k: 'M50 42v22',
};

/** The piece with this FEN letter, with its middle at (x, y). */
export function piece(letter, { x, y }, attributes = {}) {
  const kind = letter.toLowerCase();
  return svg('g', { class: `piece ${kind === letter ? 'dark' : 'light'}`, transform: `translate(${x - 50} ${y - 50})`, ...attributes },
    svg('path', { d: BODIES[kind] }),
    svg('path', { d: BASE }),
    svg('path', { class: 'detail', d: `${DETAILS[kind]}M36 76h28` }));
}
