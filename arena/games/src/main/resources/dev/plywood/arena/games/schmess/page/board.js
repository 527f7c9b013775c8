// Schmess on the page, where this is games/schmess/board.js. The page's boards/text.js says what it exports.

import { range, svg } from '../../dom.js';
import { burst, disc, hintMark, label, lineMark, polyline } from '../../boards/marks.js';
import { piece } from './pieces.js';

const SQUARE = 100;
const HALF = SQUARE / 2;
const RIM = 34;
const FILES = 'abcdefgh';
const SQUARES = range(64).map((i) => FILES[i % 8] + (Math.floor(i / 8) + 1));

/** Arrows cross each other, so fewer are drawn than other games' marks. */
const ARROWS_SHOWN = 4;

export const title = 'Schmess';
export const flips = true;
export const rules = 'Chess without check or castling: take the king. Drag, click, or use the arrows.';
export const example = 'Nf3 or g1f3';
export const pace = 350;
export const options = [{ name: 'fen', label: 'Starting position', placeholder: 'The usual one, or paste a FEN' }];

const from = (move) => move.slice(0, 2);
const to = (move) => move.slice(2, 4);

/** The middle of a square. */
function place(square, flipped) {
  const file = FILES.indexOf(square[0]);
  const row = 8 - Number(square[1]);
  const middle = (index) => RIM + HALF + SQUARE * (flipped ? 7 - index : index);
  return { x: middle(file), y: middle(row) };
}

const tile = ({ x, y }, className, inset = 0) =>
  svg('rect', {
    class: className,
    x: x - HALF + inset,
    y: y - HALF + inset,
    width: SQUARE - 2 * inset,
    height: SQUARE - 2 * inset,
  });

const shaft = (move, at, className) => polyline([at(from(move)), at(to(move))], className);

const pieceOn = ({ picture }, square) => picture.squares[SQUARES.indexOf(square)].replace('.', '');

/** The pieces. An army whose king has been captured fades, and a flash and a line show the capture. */
function armies(view, at) {
  const kingOf = (letter) => (letter === letter.toLowerCase() ? 'k' : 'K');
  const hasKing = (letter) => view.picture.squares.includes(kingOf(letter));
  const capture = hasKing('k') && hasKing('K') ? [] : view.moves.slice(-1);
  return [
    capture.map((move) => [shaft(move, at, 'shaft fatal'), burst(at(to(move)), 78)]),
    SQUARES.filter((square) => pieceOn(view, square)).map((square) =>
      piece(pieceOn(view, square), at(square), { 'data-piece': square, opacity: hasKing(pieceOn(view, square)) ? 1 : 0.3 })),
  ];
}

export function draw(view, { active, selected, hint, line, flipped }) {
  const at = (square) => place(square, flipped);
  const side = 8 * SQUARE + 2 * RIM;
  const movable = [...new Set(view.legal.map(from))];
  const moves = view.legal.filter((move) => from(move) === selected);
  const last = view.moves.slice(-1).flatMap((move) => [from(move), to(move)]);
  return {
    width: side,
    height: side,
    ring: HALF - 4,
    shapes: [
      svg('rect', { class: 'rim', width: side, height: side }),
      range(8).map((i) => [
        label(at(`${FILES[i]}1`).x, side - RIM / 2, FILES[i], 'coordinate on-rim'),
        label(RIM / 2, at(`a${i + 1}`).y, i + 1, 'coordinate on-rim'),
      ]),
      SQUARES.map((square, i) => tile(at(square), (i + Math.floor(i / 8)) % 2 ? 'pale' : 'deep')),
      last.map((square) => tile(at(square), 'last', 3)),
      selected ? tile(at(selected), 'selected') : [],
      view.picture.attacked.map((square) => disc(at(square), HALF - 5, 'attacked')),
      armies(view, at),
      active && !selected ? movable.map((square) => disc({ x: at(square).x + 38, y: at(square).y - 38 }, 5, 'legal')) : [],
      moves.map((move) => (pieceOn(view, to(move)) ? disc(at(to(move)), HALF - 6, 'legal capture') : disc(at(to(move)), 14, 'legal'))),
      line.slice(0, ARROWS_SHOWN).map((move, i) => [
        shaft(move, at, 'shaft'),
        lineMark(at(to(move)), i, 24),
      ]),
      hint ? [shaft(hint, at, 'shaft hinted'), hintMark(at(to(hint)), 36)] : [],
    ],
    targets: [
      ...movable.map((square) => ({ name: square, ...at(square), reach: HALF })),
      ...moves.map((move) => ({ name: to(move), move, ...at(to(move)), reach: HALF })),
    ],
  };
}
