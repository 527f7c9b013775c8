// A tree that can be read at any size: its picture with zoom, folding, an overview and downloads.

import { count, html, range } from '../dom.js';
import { Camera } from './camera.js';
import { button, options } from './controls.js';
import { savePng, saveSvg, setSheet } from './export.js';
import { Overview } from './overview.js';
import { Picture } from './picture.js';

/** A tree opens whole if it fits at the first scale, and otherwise scrolls at the second or more. */
const LEGIBLE = 0.7;
const COMFORTABLE = 0.8;
const ROOMY = 1.45;

/** Fit goes down to this scale, at which the tree's shape can still be made out. */
const DISCERNIBLE = 0.15;

const ZOOM_STEP = 1.3;
const SCROLL_BAR = 16;

/** The room that a node needs on either side of its middle. */
const NODE_ROOM = 45;

/** The most of a drawing's width that can be written on when it fills a sheet of paper. */
const SHEET_WIDTH = 1300;

/** A tree of more nodes opens folded, at the deepest level that has few enough to fit. */
const MAX_UNFOLDED = 130;
const MAX_IN_LEVEL = 9;

export class Viewer {
  #camera = new Camera(() => this.#paint());
  #overview = new Overview((x, y) => this.#camera.centre(x, y));
  #levels = html('select', { name: 'levels', 'aria-label': 'Fold', change: () => this.#foldToLevel() });
  #complaint = html('p', { class: 'fault', role: 'alert', hidden: true });
  #lesson;
  #picture;
  #look;
  #focus;
  #mayFold;
  #overlay;

  /** The width of the view when the tree was last fitted to it, in the drawing's units. */
  #room = 0;

  /** The nodes that are folded, and those of them that the current step opens for now. */
  #folded = new Set();
  #line = new Set();

  /**
   * Puts `head` above the tree, `beside` next to it, `tools` below it, and `overlay` on the node in focus.
   * `onPick` hears a click on a node, and whether that was on its branch.
   * `heading` gives what is printed above the tree.
   */
  constructor({ head, beside = false, overlay, tools, onPick, heading }) {
    this.#overlay = overlay;
    const camera = this.#camera;
    const save = (how) => this.#save(how);
    this.element = html('div', { class: 'card viewer' }, head,
      html('div', { class: 'panes' }, html('div', { class: 'pane' }, camera.element, this.#overview.element), beside),
      html('div', { class: 'tools' },
        button('zoom-out', '−', () => camera.zoom(1 / ZOOM_STEP), { 'aria-label': 'Zoom out' }),
        button('zoom-in', '+', () => camera.zoom(ZOOM_STEP), { 'aria-label': 'Zoom in' }),
        button('fit', 'Fit', () => this.#fit(DISCERNIBLE)), this.#levels,
        document.fullscreenEnabled && button('full-screen', 'Full screen', () =>
          (document.fullscreenElement ? document.exitFullscreen() : this.element.requestFullscreen())),
        html('span', { class: 'spacer' }), tools,
        button('svg', 'SVG', () => save(saveSvg), { title: 'Download what is shown as SVG' }),
        button('png', 'PNG', () => save(savePng), { title: 'Download what is shown as PNG' })),
      this.#complaint);
    camera.element.addEventListener('click', ({ target }) => {
      const node = this.#lesson.nodes[target.closest('.node')?.dataset.index];
      if (target.closest('.fold')) {
        this.#toggle(node);
      } else if (node) {
        onPick(node, target.matches('.branch, .grip, .strike'));
      }
    });
    new ResizeObserver(() => this.#isShown && this.#fit(LEGIBLE)).observe(camera.element, { box: 'border-box' });
    addEventListener('beforeprint', () => {
      if (this.#isShown && !document.querySelector('.sheet')) {
        setSheet(heading(), this.sheets(this.#look, false));
      }
    });
  }

  get #isShown() {
    return this.#look && this.element.offsetWidth > 0;
  }

  /** Takes another tree, which `show` then draws. */
  load(lesson, mayFold) {
    const { nodes } = lesson;
    const depth = Math.max(...nodes.map((node) => node.depth));
    const levels = range(depth).slice(1);
    const fits = (level) => nodes.filter((node) => node.depth === level).length <= MAX_IN_LEVEL;
    this.#lesson = lesson;
    this.#picture = new Picture(lesson);
    this.#look = undefined;
    this.#mayFold = mayFold;
    this.#camera.aimAt(this.#picture);
    this.#camera.element.append(this.#overlay ?? '');
    this.#levels.replaceChildren(...options({ '': 'All levels' }),
      ...options(Object.fromEntries(levels.map((level) => [level, count(level, 'level')]))));
    const crowded = levels.find((level) => !fits(level + 1));
    this.#levels.value = mayFold && nodes.length > MAX_UNFOLDED ? crowded ?? '' : '';
    this.#folded = this.#belowLevel();
    this.element.style.setProperty('--tree-height', `${this.#picture.fullHeight}px`);
    this.element.style.setProperty('--tree-shape', this.#picture.fullHeight / this.#picture.fullWidth);
  }

  /** Paints the tree with a look, opens the nodes of `line`, and keeps `focus` in view. */
  show(look, line, focus) {
    const isFirst = !this.#look;
    const passesFolds = [...this.#line, ...line].some((node) => this.#folded.has(node));
    this.#look = look;
    this.#line = new Set(line);
    this.#focus = focus;
    this.#complaint.hidden = true;
    if (isFirst) {
      this.#open();
      return;
    }
    if (passesFolds) {
      this.#arrange();
    }
    this.#camera.follow(this.#picture.figureOf(focus), matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth');
    this.#overview.update(this.#picture, look);
    this.#paint();
  }

  /** Shows a node's value travelling up its branch. */
  carry(node, millis) {
    if (!matchMedia('(prefers-reduced-motion)').matches) {
      this.#picture.carry(node, millis);
    }
  }

  /** Drawings for paper, each a strip that is large enough to write on. `isWhole` opens the folds. */
  sheets(look, isWhole) {
    this.#picture.arrange((node) => !isWhole && this.#isFolded(node), SHEET_WIDTH / 2);
    const strips = Math.ceil(this.#picture.width / SHEET_WIDTH);
    const width = this.#picture.width / strips;
    const overlap = strips > 1 ? NODE_ROOM : 0;
    const drawings = range(strips).map((i) => this.#picture.snapshot(look, i * width - overlap, width + 2 * overlap));
    this.#arrange();
    this.#paint();
    return drawings;
  }

  /** A separate drawing of the tree as it is folded now. */
  snapshot(look) {
    const drawing = this.#picture.snapshot(look);
    this.#paint();
    return drawing;
  }

  #isFolded(node) {
    return this.#folded.has(node) && !this.#line.has(node);
  }

  #pack() {
    this.#picture.arrange((node) => this.#isFolded(node), this.#room);
  }

  /** The left and right ends of the line. */
  get #lineEnds() {
    const xs = [this.#focus, ...this.#line].map((node) => this.#picture.figureOf(node).x);
    return [Math.min(...xs) - NODE_ROOM, Math.max(...xs) + NODE_ROOM];
  }

  get #lineFits() {
    const [left, right] = this.#lineEnds;
    return right - left <= this.#camera.view.width;
  }

  /** Fits a new tree, and folds level after level until its line is all in view. */
  #open() {
    this.#fit(LEGIBLE);
    const levels = [...this.#levels.options].map(({ value }) => value).filter((level) => level && level < Number(this.#levels.value || Infinity));
    while (this.#mayFold && this.#isShown && !this.#lineFits && levels.length > 0) {
      this.#levels.value = levels.pop();
      this.#foldToLevel();
    }
  }

  #arrange() {
    this.#pack();
    this.#camera.rescale();
    this.#overview.update(this.#picture, this.#look);
  }

  #paint() {
    if (this.#look) {
      const { view } = this.#camera;
      this.#picture.paint(this.#look, view.left - view.width / 2, view.left + 1.5 * view.width);
      this.#overview.frame(view);
      this.#placeOverlay();
    }
  }

  #placeOverlay() {
    if (this.#overlay) {
      const { element, scale } = this.#camera;
      const { x, y } = this.#picture.figureOf(this.#focus);
      const margin = this.#picture.element.getBoundingClientRect().x - element.getBoundingClientRect().x + element.scrollLeft;
      Object.assign(this.#overlay.style, { left: `${margin + x * scale}px`, top: `${y * scale}px` });
    }
  }

  #fit(smallest) {
    const { offsetWidth, offsetHeight } = this.#camera.element;
    this.#pack();
    const tallest = Math.min(offsetHeight / this.#picture.height, document.fullscreenElement ? Infinity : ROOMY);
    const whole = Math.min(offsetWidth / this.#picture.packedWidth, tallest);
    this.#camera.rescale(whole >= smallest ? whole : Math.max(COMFORTABLE, tallest * (1 - SCROLL_BAR / offsetHeight)));
    this.#room = (offsetWidth - SCROLL_BAR) / this.#camera.scale;
    this.#arrange();
    const focus = this.#picture.figureOf(this.#focus);
    const [left, right] = this.#lineEnds;
    this.#camera.centre(this.#lineFits ? (left + right) / 2 : focus.x, focus.y);
    this.#paint();
  }

  #belowLevel() {
    const level = Number(this.#levels.value || Infinity);
    return new Set(this.#lesson.nodes.filter((node) => node.depth >= level));
  }

  #foldToLevel() {
    this.#folded = this.#belowLevel();
    this.#fit(LEGIBLE);
  }

  #toggle(node) {
    const figure = this.#picture.figureOf(node);
    this.#folded[figure.isFolded ? 'delete' : 'add'](node);
    this.#line.delete(node);
    this.#camera.holding({ x: figure.x, y: figure.y }, () => this.#arrange(), () => figure);
  }

  async #save(how) {
    try {
      await how(this.snapshot(this.#look), this.#lesson.style);
    } catch (fault) {
      this.#complaint.textContent = fault.message;
      this.#complaint.hidden = false;
    }
  }
}
