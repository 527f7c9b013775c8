// Gobang on the page, where this is games/gobang/board.js. The page's boards/text.js says what it exports.

import { range, svg } from '../../dom.js';
import { LINE_SHOWN, disc, hintMark, label, lineMark, polyline } from '../../boards/marks.js';

const GAP = 40;
const STONE = 18;
const A = 'a'.charCodeAt(0);

/** A move that only some saved games have. */
const PASS = 'pass';

export const title = 'Gobang';
export const rules = 'Five or more in a line wins. Click, tap, or use the arrows and Enter.';
export const example = 'f6';
export const pace = 250;
export const options = [{ name: 'size', label: 'Board size', min: 5, max: 26 }];

const place = (name) => ({ x: (name.charCodeAt(0) - A + 1.1) * GAP, y: (Number(name.slice(1)) + 0.1) * GAP });

const spot = (name, r, className) => disc(place(name), r, className);

function grid(size) {
  const first = place('a1').x;
  const length = (size - 1) * GAP;
  return range(size).map((i) => {
    const at = first + i * GAP;
    return [
      svg('path', { class: 'rule', d: `M${first} ${at}h${length}M${at} ${first}v${length}` }),
      label(at, 14, String.fromCharCode(A + i)),
      label(14, at, i + 1),
    ];
  });
}

export function draw(view, { active, hint, line }) {
  const { size, five } = view.picture;
  const stones = view.moves.map((name, i) => ({ name, mover: view.movers[i] })).filter(({ name }) => name !== PASS);
  const points = view.legal.filter((name) => name !== PASS);
  const side = (size + 0.8) * GAP;
  return {
    width: side,
    height: side,
    ring: STONE,
    shapes: [
      svg('rect', { class: 'wood', width: side, height: side }),
      grid(size),
      active ? points.map((name) => spot(name, 2.5, 'legal-point')) : [],
      five.length > 0 && polyline(five.map(place), 'five'),
      stones.map(({ name, mover }) => spot(name, STONE, `stone side-${mover}`)),
      five.map((name) => spot(name, STONE, 'winning')),
      stones.slice(-1).map(({ name, mover }) => spot(name, 7, `last on-side-${mover}`)),
      line.slice(0, LINE_SHOWN).map((name, i) => lineMark(place(name), i, 14)),
      hint ? hintMark(place(hint), 17) : [],
    ],
    targets: points.map((name) => ({ name, move: name, ...place(name), reach: GAP / 2 })),
  };
}
