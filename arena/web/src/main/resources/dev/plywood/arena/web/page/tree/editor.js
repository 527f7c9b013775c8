// The fields in which a student answers. Its `entries` lie on the node itself, and its `element` has the buttons.

import { html } from '../dom.js';
import { OPEN, tidy } from './answers.js';
import { button } from './controls.js';
import { boundsOf } from './looks.js';
import { isLeaf } from './story.js';

const LABELS = { alpha: 'α', beta: 'β', value: 'Value' };
const LONGEST = 28;

export class Editor {
  #title = html('strong');
  #inputs;
  #cut;

  /** `onType` hears a field's name and text, and `onMove` -1 or 1 for another node. */
  constructor({ onType, onCut, onMove }) {
    const field = (name) => html('input', {
      name,
      'aria-label': LABELS[name],
      placeholder: OPEN[name] ?? 'value',
      maxlength: LONGEST,
      autocomplete: 'off',
      autocapitalize: 'none',
      input: ({ target }) => onType(name, tidy(target.value)),
      keydown: (event) => {
        if (event.key === 'Enter') {
          // The key would otherwise also press the button that the cursor moves to.
          event.preventDefault();
          onMove(event.shiftKey ? -1 : 1);
        }
      },
    });
    this.#inputs = Object.keys(LABELS).map(field);
    this.#cut = button('cut', 'Pruned', onCut);
    this.element = html('div', { class: 'editor', role: 'group', 'aria-label': 'Your answer' },
      button('previous', '‹', () => onMove(-1), { 'aria-label': 'Previous node' }), this.#title,
      button('next', '›', () => onMove(1), { 'aria-label': 'Next node' }),
      this.#cut);
    this.entries = html('div', { class: 'entries' }, this.#inputs);
  }

  show(node, answers, { windows, mayCut }) {
    const answer = answers.of(node);
    const asked = isLeaf(node) || answers.isPruned(node) ? [] : [...boundsOf(node, windows), 'value'];
    this.#title.replaceChildren(node.label || 'Root', html('small', {}, isLeaf(node) ? `leaf ${node.value}` : node.kind));
    for (const input of this.#inputs) {
      input.value = answer[input.name];
      input.hidden = !asked.includes(input.name);
    }
    this.#cut.hidden = !mayCut;
    this.#cut.ariaPressed = Boolean(answer.cut);
  }

  /** Puts the cursor in the first field. A node that has none keeps it on the way to the next. */
  focus() {
    const first = this.#inputs.find((input) => !input.hidden);
    (first ?? this.element.querySelector('[data-action=next]')).focus({ preventScroll: true });
    first?.select();
  }
}
