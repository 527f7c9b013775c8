// Zooms and pans a picture. Panning is the browser's own scrolling, so that the wheel, a finger and
// the scroll bars all work as usual. Places are in the drawing's units unless they are a pointer's.

import { html } from '../dom.js';

const SMALLEST = 0.15;
const LARGEST = 4;
const DRAG_PIXELS = 5;

/** How close to the edge of the view a followed node may come. */
const CLEARANCE = 70;

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class Camera {
  element = html('div', { class: 'viewport', tabindex: 0, role: 'group', 'aria-label': 'The search tree' });
  scale = 1;

  #picture;
  #onMove;
  #drag;
  #pinch;

  /** `onMove` hears that another part of the picture is in view. */
  constructor(onMove) {
    this.#onMove = onMove;
    const on = (type, listener, options) => this.element.addEventListener(type, listener, options);
    on('scroll', onMove);
    on('wheel', (event) => this.#wheel(event), { passive: false });
    on('touchstart', (event) => this.#touch(event, true), { passive: false });
    on('touchmove', (event) => this.#touch(event, false), { passive: false });
    on('pointerdown', (event) => this.#grab(event));
    on('pointermove', (event) => this.#pull(event));
  }

  aimAt(picture) {
    this.#picture = picture;
    this.element.replaceChildren(picture.element);
  }

  /** The part of the picture that is in view. */
  get view() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const [left, top, width, height] = [scrollLeft, scrollTop, clientWidth, clientHeight].map((n) => n / this.scale);
    return { left, top, width, height };
  }

  /** Sets the scale. It is also called when the picture's width has changed. */
  rescale(scale = this.scale) {
    const { element, width, height } = this.#picture;
    this.scale = clamp(scale, SMALLEST, LARGEST);
    element.style.width = `${Math.floor(width * this.scale)}px`;
    element.style.height = `${Math.floor(height * this.scale)}px`;
  }

  /** Makes a change to the picture or the scale, after which `after` stands where `before` stood. */
  holding(before, change, after = () => before) {
    const onScreen = ({ x, y }) => new DOMPoint(x, y).matrixTransform(this.#picture.element.getScreenCTM());
    const was = onScreen(before);
    change();
    const now = onScreen(after());
    this.element.scrollBy(now.x - was.x, now.y - was.y);
    this.#onMove();
  }

  /** Zooms about a pointer's place, or about the middle of the view. */
  zoom(factor, pointer) {
    const frame = this.element.getBoundingClientRect();
    const { clientX = frame.x + frame.width / 2, clientY = frame.y + frame.height / 2 } = pointer ?? {};
    const fixed = new DOMPoint(clientX, clientY).matrixTransform(this.#picture.element.getScreenCTM().inverse());
    this.holding(fixed, () => this.rescale(this.scale * factor));
  }

  centre(x, y, behavior = 'instant') {
    const { width, height } = this.view;
    this.element.scrollTo({ left: (x - width / 2) * this.scale, top: (y - height / 2) * this.scale, behavior });
  }

  /** Brings a place into view, unless it is there already. */
  follow({ x, y }, behavior) {
    const { left, top, width, height } = this.view;
    const middle = (at, start, size) => (at > start + CLEARANCE && at < start + size - CLEARANCE ? start + size / 2 : at);
    this.centre(middle(x, left, width), middle(y, top, height), behavior);
  }

  /** A trackpad's pinch comes as the wheel with Ctrl. */
  #wheel(event) {
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      this.zoom(2 ** (-clamp(event.deltaY, -30, 30) / 100), event);
    }
  }

  #touch(event, isStart) {
    const [one, other] = event.touches;
    if (other && event.cancelable) {
      event.preventDefault();
      const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const between = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
      this.zoom(isStart ? 1 : spread / this.#pinch, between);
      this.#pinch = spread;
    }
  }

  #grab({ pointerType, target, clientX, clientY }) {
    const isOnPicture = pointerType === 'mouse' && this.#picture.element.contains(target);
    this.#drag = isOnPicture && { clientX, clientY, left: this.element.scrollLeft, top: this.element.scrollTop };
  }

  #pull({ buttons, pointerId, clientX, clientY }) {
    if (buttons !== 1 || !this.#drag) {
      this.#drag = undefined;
      return;
    }
    const [dx, dy] = [clientX - this.#drag.clientX, clientY - this.#drag.clientY];
    if (Math.hypot(dx, dy) > DRAG_PIXELS) {
      // Once the pointer is captured, letting go clicks no node.
      this.element.setPointerCapture(pointerId);
      this.element.scrollTo(this.#drag.left - dx, this.#drag.top - dy);
    }
  }
}
