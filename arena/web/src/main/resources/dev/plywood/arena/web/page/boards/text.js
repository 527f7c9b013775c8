// The board of a game that has none of its own: its text picture, and a button for each legal move.
//
// A game's own board.js exports whichever of these it does differently, and its `title`. It may
// also export `STEPS`, the move that each arrow key plays. One that draws has no `buttons` by default.

import { svg } from '../dom.js';

/** In a fixed-width font of size 10. */
const CHARACTER = 6.1;
const LINE = 12.5;
const MARGIN = 9;
const NARROWEST = 130;

const NATURAL_ORDER = new Intl.Collator('en', { numeric: true });

export const rules = 'Choose a move with its button, or type it.';

/** The levels that a person plays against at first, and gets hints from. */
export const opponent = 'Skilled';
export const adviser = 'Strong';

/** The milliseconds that a move which nobody made by hand takes at least, so that it can be followed. */
export const pace = 450;

/** Whether the drawing heeds the mark `flipped`. */
export const flips = false;

/** The fields of the set-up, whose text is their values with commas between. */
export const options = [];

/** The buttons under the board. They are sorted, since a game lists its moves in the order that suits a search. */
export const buttons = ({ legal }) => legal.toSorted(NATURAL_ORDER.compare).map((move) => ({ move, label: move }));

/** The score, in a game that keeps one. */
export const tally = ({ sides, points }) =>
  (points.some(Boolean) ? `${sides[0]} ${points[0]} – ${points[1]} ${sides[1]}` : '');

/**
 * Returns the `width`, `height` and `shapes` of a drawing, and the `targets` that can be picked,
 * which are marked with a circle of radius `ring`. Each has a `name`, a place (`x`, `y`), a `reach`,
 * and the `move` that it plays. One with no move selects the shape whose `data-piece` is its name.
 * A pointer that is nearer to one of the places that are `taken` picks nothing.
 */
export function draw({ picture, moves }, { line }) {
  const lines = (picture || (moves.length > 0 ? `after ${moves.at(-1)}` : 'the start')).split(/\r?\n/);
  const across = CHARACTER * Math.max(...lines.map(({ length }) => length));
  const height = LINE * lines.length + 2 * MARGIN;
  const width = Math.max(across + 2 * MARGIN, 1.4 * height, NARROWEST);
  const caption = line.length > 0 && `then ${line.join(', ')}`;
  return {
    width,
    height,
    shapes: [
      svg('rect', { class: 'paper', width, height }),
      lines.map((text, i) => svg('text', { class: 'picture', x: (width - across) / 2, y: MARGIN + LINE * (i + 0.5) }, text)),
      caption && svg('text', { class: 'caption', x: width / 2, y: height - MARGIN / 2 }, caption),
    ],
    targets: [],
  };
}
