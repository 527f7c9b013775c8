// Steps through a search, and says in words what happens at each step.

import { html } from '../dom.js';
import { Stepper } from '../stepper.js';
import { Code } from './code.js';
import { button, options } from './controls.js';
import { lineAt, lookAt } from './looks.js';
import { titleOf } from './searches.js';
import { Viewer } from './viewer.js';

/** The milliseconds between steps. */
const SPEEDS = { 150: 'Very fast', 500: 'Fast', 1100: 'Steady', 2500: 'Slow' };
const STEADY = 1100;

export class Walkthrough {
  #narration = html('p', { class: 'narration', role: 'status' });
  #speed = html('select', { 'aria-label': 'Speed', change: () => this.#offer(this.#stepper.at) }, options(SPEEDS));
  #code = new Code();
  #stepper;
  #viewer;
  #onChange;
  #lesson;
  #windows;
  #step;

  /**
   * The arrow keys step while `section` is shown. `onChange` hears the parameters that reopen what
   * is shown, and the nodes down to the one in question.
   */
  constructor(onChange, section) {
    const controls = html('div');
    this.#onChange = onChange;
    this.#speed.value = STEADY;
    this.#stepper = new Stepper(controls, section, (step) => this.#show(step));
    this.#viewer = new Viewer({
      head: html('div', { class: 'narrator' }, controls, this.#narration),
      beside: this.#code.element,
      tools: [this.#speed, button('print', 'Print', () => print())],
      onPick: (node) => this.#stepper.go(node.reached),
      heading: () => [html('h1', {}, titleOf(this.#lesson.method)), html('p', {}, this.#narration.textContent)],
    });
    this.element = this.#viewer.element;
  }

  /** Opens at `step`, and without one at the end. */
  load(lesson, { step, windows }) {
    this.#lesson = lesson;
    this.#windows = windows;
    this.#viewer.load(lesson, true);
    this.#offer(/^\d+$/.test(step) ? Number(step) : Infinity);
  }

  unload() {
    this.#stepper.stop();
    this.#lesson = undefined;
  }

  #offer(step) {
    this.#stepper.reset(this.#lesson.steps.length - 1, step, Number(this.#speed.value));
  }

  #show(step) {
    const lesson = this.#lesson;
    if (lesson) {
      const { node, text, call } = lesson.steps[step];
      const line = lineAt(lesson, step);
      this.#narration.textContent = text;
      this.#viewer.show(lookAt(lesson, step, this.#windows), line, node);
      this.#code.show(lesson, step);
      if (call !== node && step === this.#step + 1) {
        this.#viewer.carry(node, Math.min(STEADY, Number(this.#speed.value)) * 0.7);
      }
      this.#step = step;
      this.#onChange({ step: step < lesson.steps.length - 1 ? String(step) : undefined }, line);
    }
  }
}
