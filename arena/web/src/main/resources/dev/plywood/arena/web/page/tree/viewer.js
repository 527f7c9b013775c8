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

  /** The width of the view when the tree was last fitted to it, in the drawing's units. */
  #room = 0;

  /** The nodes that are folded, and those of them that the current step opens for now. */
  #folded = new Set();
  #line = new Set();

  /**
   * Puts `head` above the tree and `tools` below it. `onPick` hears a click on a node, and whether
   * that was on its branch. `heading` gives what is printed above the tree.
   */
  constructor({ head, tools, onPick, heading }) {
    const camera = this.#camera;
    const save = (how) => this.#save(how);
    this.element = html('div', { class: 'card viewer' }, head, camera.element, this.#overview.element,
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
        setSheet(heading(), this.snapshot(this.#look));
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
    this.#camera.aimAt(this.#picture);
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
      this.#fit(LEGIBLE);
      return;
    }
    if (passesFolds) {
      this.#arrange();
    }
    this.#camera.follow(this.#picture.figureOf(focus), matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth');
    this.#overview.update(this.#picture, look);
    this.#paint();
  }

  /** A separate drawing of the tree as it is folded now. */
  snapshot(look) {
    const drawing = this.#picture.snapshot(look);
    this.#paint();
    return drawing;
  }

  #pack() {
    this.#picture.arrange((node) => this.#folded.has(node) && !this.#line.has(node), this.#room);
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
    this.#camera.follow(this.#picture.figureOf(this.#focus), 'instant');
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
