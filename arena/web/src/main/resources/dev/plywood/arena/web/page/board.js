// Puts a game's drawing on the page, and turns clicks, taps, drags and keys into moves.
// boards/text.js says what a drawing is.

import { nearest, onward, under } from './aim.js';
import { html, isSpokenFor, svg } from './dom.js';
import { gameNamed } from './games.js';

const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** A target of fewer pixels than this is easy to miss, so a first tap only aims at it. */
const FINGER = 24;

export class Board {
  #frame = svg('svg', { 'aria-hidden': 'true' });
  #spoken = html('span', { class: 'spoken', 'aria-live': 'polite' });
  #prompt = html('span', { class: 'prompt' });
  #holder;
  #onMove;
  #shown;
  #drawing;
  #selected;
  #cursor;

  /** While a pointer is down: the `target` under it, and whether that `wasSelected` or `wasAimedAt`. */
  #press;

  /** Without `onMove`, the board is only to be looked at. */
  constructor(holder, onMove) {
    this.#holder = holder;
    this.#onMove = onMove;
    holder.classList.add('board', 'blank');
    holder.append(this.#frame, this.#spoken, this.#prompt);
    holder.setAttribute('role', onMove ? 'application' : 'img');
    if (onMove) {
      holder.tabIndex = 0;
      holder.addEventListener('pointerdown', (event) => this.#down(event));
      holder.addEventListener('pointermove', (event) => this.#move(event));
      holder.addEventListener('pointerup', (event) => this.#up(event));
      holder.addEventListener('pointercancel', () => this.#release());
      holder.addEventListener('pointerleave', () => this.#hover());
      holder.addEventListener('keydown', (event) => this.#key(event));
    }
  }

  /** Marks: whether the board is `active`, a `hint`, a `line` of moves, a `heat` map, `flipped`. */
  show(game, view, marks = {}) {
    if (view !== this.#shown?.view) {
      this.#selected = undefined;
      this.#holder.classList.remove('aiming');
    }
    if (game !== this.#shown?.game) {
      this.#cursor = undefined;
    }
    this.#shown = { game, view, marks };
    const use = this.#onMove ? '. Press up or down to start steering with the arrow keys, and Enter to pick.' : '';
    this.#holder.ariaLabel = typeof view.picture === 'string' ? view.picture : `The board${use}`;
    this.#holder.classList.remove('blank');
    this.#holder.classList.toggle('over', Boolean(view.result));
    this.#draw();
  }

  /** Shows no position at all. */
  clear() {
    this.#shown = undefined;
    this.#frame.replaceChildren();
    this.#holder.ariaLabel = 'No board';
    this.#holder.classList.remove('over');
    this.#holder.classList.add('blank');
  }

  #draw() {
    const { game, view, marks } = this.#shown;
    this.#drawing = gameNamed(game).draw(view, { line: [], ...marks, selected: this.#selected });
    const { width, height, shapes, ring } = this.#drawing;
    this.#holder.dataset.game = game;
    this.#holder.style.setProperty('--aspect', width / height);
    this.#holder.classList.toggle('draggable', this.#targets.some(({ move }) => !move));
    this.#frame.setAttribute('viewBox', `0 0 ${width} ${height}`);
    const spots = this.#targets.map(({ name, x, y }) =>
      svg('circle', { class: 'target', 'data-target': name, cx: x, cy: y, r: ring }));
    this.#frame.replaceChildren(svg('g', {}, shapes), ...spots);
    if (!gameNamed(game).STEPS && spots.length > 0) {
      // The cursor stays on its target, or moves to the nearest if that has gone.
      this.#point(nearest(this.#targets, this.#cursor ?? { x: width / 2, y: height / 2 }));
    }
  }

  get #targets() {
    return this.#shown?.marks.active ? this.#drawing.targets : [];
  }

  #place({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#frame.getScreenCTM().inverse());
  }

  #under(event) {
    return under(this.#targets, this.#drawing?.taken ?? [], this.#place(event));
  }

  #mark(className, target) {
    for (const spot of this.#frame.querySelectorAll('.target')) {
      spot.classList.toggle(className, spot.dataset.target === target?.name);
    }
  }

  #hover(target) {
    this.#mark('hovered', target);
    this.#holder.dataset.pointer = (target?.move && 'move') || (target && 'piece') || '';
  }

  #point(target) {
    this.#cursor = target;
    this.#mark('cursor', target);
  }

  #select(name) {
    this.#selected = name;
    if (this.#shown) {
      this.#draw();
    }
  }

  #pick(target) {
    this.#cursor = target ?? this.#cursor;
    if (target?.move) {
      this.#onMove(target.move);
    } else {
      this.#select(target?.name === this.#selected ? undefined : target?.name);
    }
  }

  #down(event) {
    if (event.button !== 0 || !event.isPrimary) {
      return;
    }
    const target = this.#under(event);
    const wasAimedAt = this.#holder.classList.contains('aiming') && target?.name === this.#cursor?.name;
    this.#press = { target, wasAimedAt, wasSelected: target?.name === this.#selected };
    this.#holder.classList.remove('keyed', 'aiming');
    this.#holder.setPointerCapture(event.pointerId);
    if (this.#isDragging) {
      this.#cursor = target;
      this.#select(target.name);
    }
  }

  get #isDragging() {
    return Boolean(this.#press?.target) && !this.#press.target.move;
  }

  #move(event) {
    this.#hover(this.#under(event));
    if (this.#isDragging && event.isPrimary) {
      this.#carry(this.#place(event));
    }
  }

  /** Puts the piece that is being dragged at a point, above all the others. */
  #carry({ x, y }) {
    const { target } = this.#press;
    const piece = this.#frame.querySelector(`[data-piece="${target.name}"]`);
    if (piece) {
      piece.style.translate = `${x - target.x}px ${y - target.y}px`;
      piece.classList.add('carried');
      this.#frame.append(piece);
    }
  }

  #up(event) {
    if (!this.#press || !event.isPrimary) {
      return;
    }
    const target = this.#under(event);
    const isSame = target?.name === this.#press.target?.name;
    if (this.#isDragging && target?.move) {
      this.#carry(target);
      this.#pick(target);
    } else if (this.#isDragging) {
      this.#select(isSame && this.#press.wasSelected ? undefined : this.#selected);
    } else if (isSame && target && this.#needsAim(event, target)) {
      this.#point(target);
      this.#prompt.textContent = `Tap again to play ${target.name}`;
      this.#prompt.classList.toggle('high', target.y > this.#drawing.height / 2);
      this.#holder.classList.add('aiming');
    } else if (isSame) {
      this.#pick(target);
    }
    this.#press = undefined;
  }

  #needsAim({ pointerType }, { reach }) {
    return pointerType === 'touch' && !this.#press.wasAimedAt && 2 * reach * this.#frame.getScreenCTM().a < FINGER;
  }

  #release() {
    this.#press = undefined;
    this.#select(this.#selected);
  }

  #key(event) {
    const arrow = ARROWS[event.key];
    if (isSpokenFor(event) || !this.#shown || gameNamed(this.#shown.game).STEPS) {
      return;
    }
    // Left and right look back through the game, until another key has brought up the cursor.
    if (arrow && (arrow[0] === 0 || this.#holder.classList.contains('keyed')) && this.#targets.length > 0) {
      this.#steer(arrow);
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#pick(this.#targets.find(({ name }) => name === this.#cursor?.name));
    } else if (event.key === 'Escape') {
      this.#pick();
      this.#holder.classList.remove('keyed');
      return;
    } else {
      return;
    }
    this.#holder.classList.add('keyed');
    event.preventDefault();
  }

  #steer(arrow) {
    const next = onward(this.#targets, this.#cursor, arrow);
    if (next) {
      this.#point(next);
      this.#spoken.textContent = next.name;
    }
  }
}
