// Buttons and a slider that go through numbered steps, by hand or by themselves.

import { html, isSpokenFor, svg } from './dom.js';

const ICONS = {
  First: 'M3 3h2v10H3zm10 0v10L5 8z',
  Back: 'M10.5 2 12 3.5 7.5 8l4.5 4.5-1.5 1.5-6-6z',
  Run: 'M4 2l10 6-10 6z',
  Stop: 'M3.5 3h3v10h-3zm6 0h3v10h-3z',
  Next: 'M5.5 2 4 3.5 8.5 8 4 12.5 5.5 14l6-6z',
  Last: 'M11 3h2v10h-2zM3 3v10l8-5z',
};

function dress(button, name) {
  button.title = name;
  button.ariaLabel = name;
  button.replaceChildren(svg('svg', { viewBox: '0 0 16 16' }, svg('path', { d: ICONS[name] })));
  return button;
}

export class Stepper {
  #slider = html('input', { type: 'range', min: 0, max: 0, 'aria-label': 'Step', input: () => this.go(this.at) });
  #count = html('span', { class: 'count' });
  #runner = dress(html('button', { class: 'primary', click: () => this.#toggle() }), 'Run');
  #onStep;
  #millis;
  #timer;

  /** The left and right arrows step too, anywhere in `section` but in a field. */
  constructor(holder, section, onStep) {
    this.#onStep = onStep;
    const button = (name, step) => dress(html('button', { click: () => this.go(step()) }), name);
    holder.classList.add('stepper');
    holder.append(
      button('First', () => 0), button('Back', () => this.at - 1), this.#runner,
      button('Next', () => this.at + 1), button('Last', () => this.#last), this.#slider, this.#count);
    addEventListener('keydown', (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      // A list of games or a file's button keeps the focus, and has no use for left and right.
      const isFree = !isSpokenFor(event) || (event.target.matches('[data-steps]') && !event.altKey);
      if (by && !section.hidden && isFree && !event.defaultPrevented) {
        event.preventDefault();
        this.go(this.at + by);
      }
    });
  }

  get at() {
    return Number(this.#slider.value);
  }

  get #last() {
    return Number(this.#slider.max);
  }

  /** Offers the steps from 0 to `last`, which run `millis` apart, and goes to one. */
  reset(last, step, millis) {
    this.#slider.max = last;
    this.#millis = millis;
    this.go(step);
  }

  go(step) {
    this.stop();
    this.#show(step);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    dress(this.#runner, 'Run');
  }

  #show(step) {
    this.#slider.value = Math.max(0, Math.min(step, this.#last));
    this.#count.textContent = `${this.at} / ${this.#last}`;
    this.#onStep(this.at);
  }

  #toggle() {
    if (this.#timer) {
      this.stop();
      return;
    }
    this.#show(this.at === this.#last ? 0 : this.at + 1);
    dress(this.#runner, 'Stop');
    this.#timer = setInterval(() => (this.at < this.#last ? this.#show(this.at + 1) : this.stop()), this.#millis);
  }
}
