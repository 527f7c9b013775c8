// Brings the server's drawing to life: repaints its nodes, closes the gaps that folded subtrees
// leave, and keeps in the document only the nodes near the view, so that a large tree stays smooth.

import { svg } from '../dom.js';
import { isLeaf } from './story.js';

const MARGIN = 14;
const MAX_SPREAD = 1.8;
const BETWEEN_FAMILIES = 10;
const BELOW_LAST_ROW = 52;

/** Of a node with more children than this, only those in view show their branches. */
const MAX_FAN = 100;

/** What the drawing has for one node, and where that stands now. */
class Figure {
  constructor(node, group) {
    this.node = node;
    this.group = group;
    this.room = Number(group.dataset.room);
    this.y = Number(group.getAttribute('transform').match(/ (\d+)\)/)[1]);
  }

  /** Adds what only a pointer needs: a wider branch to hit, and a handle to fold by. */
  #equip() {
    this.parts = Object.fromEntries([...this.group.children].map((part) => [part.classList[0], part]));
    const { branch, box } = this.parts;
    this.group.dataset.index = this.node.index;
    if (branch) {
      this.parts.grip = branch.cloneNode();
      this.parts.grip.setAttribute('class', 'grip');
      this.group.prepend(this.parts.grip);
    }
    if (branch && !isLeaf(this.node)) {
      this.parts.folded = svg('text', { y: 14 });
      this.group.append(svg('g', { class: 'fold', transform: `translate(0 ${2 - box.getAttribute('y')})` },
        svg('rect', { x: -22, width: 44, height: 20, rx: 10 }), this.parts.folded));
    }
  }

  paint({ classes, value = '', window = '', isCut }, parent) {
    const shown = JSON.stringify([classes, value, window, isCut, this.x, parent?.x, this.isFolded]);
    if (shown === this.shown) {
      return;
    }
    this.shown = shown;
    if (!this.parts) {
      this.#equip();
    }
    const { node, group, parts } = this;
    group.setAttribute('class', ['node', node.kind, ...classes, this.isFolded && 'folded'].filter(Boolean).join(' '));
    group.setAttribute('transform', `translate(${this.x} ${this.y})`);
    parts.value.textContent = isLeaf(node) ? node.value : value;
    parts.window?.replaceChildren(window);
    parts.folded?.replaceChildren(this.isFolded ? `+${node.size - 1}` : '−');
    if (parent) {
      [parts.branch, parts.grip].forEach((line) => line.setAttribute('x2', parent.x - this.x));
      parts.strike.setAttribute('x', (parent.x - this.x) / 4);
      parts.strike.textContent = isCut ? '×' : '';
    }
  }
}

export class Picture {
  /** The figures that no fold hides. */
  unfolded = [];

  /** `packedWidth` is the least that they need. The `full` size is that of the whole tree. */
  width;
  height;
  packedWidth;
  fullWidth;
  fullHeight;

  #figures;
  #isMirrored;
  #attached = new Set();

  constructor({ drawing, nodes, conventions }) {
    const source = new DOMParser().parseFromString(drawing, 'image/svg+xml').documentElement;
    this.#figures = [...source.querySelectorAll('.node')].map((group, i) => new Figure(nodes[i], group));
    this.#isMirrored = conventions.rightToLeft;
    this.fullHeight = Number(source.getAttribute('height'));
    this.fullWidth = Number(source.getAttribute('width'));
    this.element = svg('svg', { class: 'drawing', 'aria-hidden': 'true' });
  }

  figureOf(node) {
    return node && this.#figures[node.index];
  }

  /** Packs the tree, without what lies below the nodes for which `isFolded` holds, and spreads it towards `room`. */
  arrange(isFolded, room) {
    const measure = (figure) => {
      figure.isFolded = !isLeaf(figure.node) && isFolded(figure.node);
      figure.children = figure.isFolded ? [] : figure.node.children.map((child) => this.figureOf(child));
      figure.below = figure.children.reduce((sum, child) => sum + measure(child), 0);
      figure.span = Math.max(figure.room, figure.below + BETWEEN_FAMILIES);
      return figure.span;
    };
    const place = (figure, left) => {
      const centre = left + figure.span / 2;
      figure.x = Math.round((this.#isMirrored ? this.packedWidth - centre : centre) * this.width / this.packedWidth);
      this.unfolded.push(figure);
      figure.children.reduce((next, child) => place(child, next), centre - figure.below / 2);
      return left + figure.span;
    };
    this.packedWidth = measure(this.#figures[0]) + 2 * MARGIN;
    this.width = Math.round(Math.max(this.packedWidth, Math.min(room, MAX_SPREAD * this.packedWidth)));
    this.unfolded = [];
    place(this.#figures[0], MARGIN);
    this.height = Math.min(this.fullHeight, Math.max(...this.unfolded.map(({ y }) => y)) + BELOW_LAST_ROW);
    this.element.setAttribute('viewBox', `0 0 ${this.width} ${this.height}`);
  }

  /** Shows the nodes whose boxes or branches lie between `left` and `right`. */
  paint(look, left, right) {
    const near = new Set(this.#between(left, right));
    [...this.#attached].filter((figure) => !near.has(figure)).forEach(({ group }) => group.remove());
    // The last node comes first, so that each lies on top of its children's branches.
    let above = null;
    for (const figure of near) {
      this.#paintOne(figure, look);
      above = this.#attached.has(figure) ? figure.group : this.element.insertBefore(figure.group, above);
    }
    this.#attached = near;
  }

  /** A separate drawing of all that is unfolded, or of a strip of it. The picture has to be painted again after it. */
  snapshot(look, left = 0, width = this.width) {
    const groups = this.#between(left - BELOW_LAST_ROW, left + width + BELOW_LAST_ROW).map((figure) => {
      this.#paintOne(figure, look);
      const copy = figure.group.cloneNode(true);
      copy.querySelectorAll('.grip, :not(.folded) > .fold').forEach((part) => part.remove());
      return copy;
    });
    const { height } = this;
    return svg('svg', { class: 'drawing', width, height, viewBox: `${left} 0 ${width} ${height}` },
      svg('rect', { class: 'paper', x: left, width, height }), groups.reverse());
  }

  /** Shows a node's value travelling up its branch. */
  carry(node, millis) {
    const ends = [node, node.parent].map((end) => this.figureOf(end));
    const token = svg('g', { class: 'token' }, svg('circle', { r: 15 }), svg('text', { y: 5 }, node.value));
    this.element.append(token);
    token.animate(ends.map(({ x, y }) => ({ translate: `${x}px ${y}px` })), { duration: millis, easing: 'ease-in-out' })
      .addEventListener('finish', () => token.remove());
  }

  #between(left, right) {
    return this.unfolded.filter(({ node, x }) => {
      const top = node.parent?.children.length <= MAX_FAN ? this.figureOf(node.parent).x : x;
      return Math.max(x, top) >= left && Math.min(x, top) <= right;
    });
  }

  #paintOne(figure, look) {
    figure.paint(look(figure.node), this.figureOf(figure.node.parent));
  }
}
