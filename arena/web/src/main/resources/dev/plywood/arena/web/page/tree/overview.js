// A strip that shows the whole of a tree that is too large for the view, and moves the view.

import { html } from '../dom.js';

/** The branches' styles, from the back to the front: a node's class, a colour and a width. */
const STROKES = [['waiting', '--soft', 0.3], ['visited', '--soft', 1], ['blank', '--soft', 1], ['pruned', '--fault', 1], ['active', '--ink', 3]];

/** The wait before a drawing grows with the tree, to a third of a second at the limit. */
const NODES_A_MILLI = 15;

const percent = (part, whole) => `${Math.min(100, 100 * part / whole)}%`;

export class Overview {
  #canvas = html('canvas');
  #frame = html('div', { class: 'frame' });
  #picture;
  #look;
  #isDue = false;

  /** `onPoint` hears the place in the picture that was pointed at. */
  constructor(onPoint) {
    const point = ({ buttons, pointerId, clientX, clientY }) => {
      if (buttons === 1) {
        this.element.setPointerCapture(pointerId);
        const { x, y, width, height } = this.#canvas.getBoundingClientRect();
        onPoint((clientX - x) / width * this.#picture.width, (clientY - y) / height * this.#picture.height);
      }
    };
    this.element = html('div', { class: 'overview idle', 'aria-hidden': 'true', pointerdown: point, pointermove: point },
      this.#canvas, this.#frame);
  }

  /** Redraws soon. A large tree takes longer than a frame, so steps in quick succession share one drawing. */
  update(picture, look) {
    this.#picture = picture;
    this.#look = look;
    if (!this.#isDue) {
      this.#isDue = true;
      setTimeout(() => this.#draw(this.#picture, this.#look), picture.unfolded.length / NODES_A_MILLI);
    }
  }

  #draw(picture, look) {
    this.#isDue = false;
    const canvas = this.#canvas;
    canvas.width = this.element.clientWidth * devicePixelRatio;
    canvas.height = this.element.clientHeight * devicePixelRatio;
    const at = ({ x, y }) => [Math.round(x / picture.width * canvas.width), y / picture.height * canvas.height];
    const paths = new Map(STROKES.map(([name]) => [name, new Path2D()]));
    for (const figure of picture.unfolded.slice(1)) {
      const path = paths.get(look(figure.node).classes.findLast((name) => paths.has(name)));
      path.moveTo(...at(figure));
      path.lineTo(...at(picture.figureOf(figure.node.parent)));
    }
    const pen = canvas.getContext('2d');
    for (const [name, colour, width] of STROKES) {
      pen.strokeStyle = getComputedStyle(canvas).getPropertyValue(colour);
      pen.lineWidth = width;
      pen.stroke(paths.get(name));
    }
  }

  /** Frames the part that is in view. Where that is all, the strip is not needed. */
  frame({ left, top, width, height }) {
    const whole = this.#picture;
    this.element.classList.toggle('idle', width + 2 >= whole.width && height + 2 >= whole.height);
    Object.assign(this.#frame.style, {
      left: percent(left, whole.width),
      top: percent(top, whole.height),
      width: percent(width, whole.width),
      height: percent(height, whole.height),
    });
  }
}
