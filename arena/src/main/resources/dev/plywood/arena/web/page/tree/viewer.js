// A tree that can be read at any size: its picture with zoom, folding, an overview and downloads.

import { html, range } from '../dom.js';
import { Camera } from './camera.js';
import { button, options } from './controls.js';
import { savePng, saveSvg, setSheet } from './export.js';
import { Overview } from './overview.js';
import { Picture } from './picture.js';
import { count } from './story.js';

/** A tree opens at a scale between these, and scrolls where it does not fit. */
const LEGIBLE = 0.8;
const ROOMY = 1.45;

const ZOOM_STEP = 1.3;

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
  #isFitted;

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
        button('fit', 'Fit', () => this.#fit(0)), this.#levels,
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
    this.#isFitted = false;
    this.#camera.aimAt(this.#picture);
    this.#levels.replaceChildren(...options({ '': 'All levels' }),
      ...options(Object.fromEntries(levels.map((level) => [level, count(level, 'level')]))));
    const crowded = levels.find((level) => !fits(level + 1));
    this.#levels.value = mayFold && nodes.length > MAX_UNFOLDED ? crowded ?? '' : '';
    this.#folded = this.#belowLevel();
    this.element.style.setProperty('--tree-height', `${this.#picture.height}px`);
    this.element.style.setProperty('--tree-shape', this.#picture.height / this.#picture.fullWidth);
  }

  /** Paints the tree with a look, opens the nodes of `line`, and keeps `focus` in view. */
  show(look, line, focus) {
    this.#look = look;
    this.#line = new Set(line);
    this.#focus = focus;
    this.#complaint.hidden = true;
    this.#arrange();
    if (this.#isFitted) {
      this.#camera.follow(this.#picture.figureOf(focus), matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth');
      this.#paint();
    } else {
      this.#fit(LEGIBLE);
    }
  }

  /** A separate drawing of the tree as it is folded now. */
  snapshot(look) {
    const drawing = this.#picture.snapshot(look);
    this.#paint();
    return drawing;
  }

  #arrange() {
    this.#picture.arrange((node) => this.#folded.has(node) && !this.#line.has(node));
    this.#camera.rescale();
    this.#overview.draw(this.#picture, this.#look);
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
    const fitting = Math.min(offsetWidth / this.#picture.width, offsetHeight / this.#picture.height);
    this.#camera.rescale(Math.max(smallest, Math.min(fitting, document.fullscreenElement ? Infinity : ROOMY)));
    this.#camera.follow(this.#picture.figureOf(this.#focus), 'instant');
    this.#overview.draw(this.#picture, this.#look);
    this.#paint();
    this.#isFitted = true;
  }

  #belowLevel() {
    const level = Number(this.#levels.value || Infinity);
    return new Set(this.#lesson.nodes.filter((node) => node.depth >= level));
  }

  #foldToLevel() {
    this.#folded = this.#belowLevel();
    this.#arrange();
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
