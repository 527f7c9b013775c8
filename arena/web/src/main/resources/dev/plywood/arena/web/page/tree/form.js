// The fields that choose a tree and how it is searched. Each is named as its key in the address.

import { html } from '../dom.js';
import { button, labelled, options } from './controls.js';
import { WINDOWS } from './looks.js';
import { NotationBox } from './notation-box.js';

const SHORT_SEEDS = 10_000;

const EXAMPLES = {
  'Nested lists': { tree: '[[3,12,8],[2,4,6],[14,5,2]]' },
  'A row of leaves': { tree: '3 5 6 9 1 2 0 -1', branching: '2' },
  'Named nodes': { tree: 'A[B[d=3,e=12],C[f=2,g=4]]' },
  'Unknown leaves': { tree: '[[3,12],[2,x,y]]' },
  'Infinite leaves': { tree: '[[3,inf],[-inf,7],[4,5]]' },
  'Chance nodes': { tree: '[chance[0.5:2,0.5:4],chance[0.1:0,0.9:5]]' },
};

const newSeed = () => String(Math.floor(Math.random() * SHORT_SEEDS));

const input = (name, attributes) => html('input', { name, autocomplete: 'off', ...attributes });
const number = (name, min, max) => input(name, { type: 'number', min, max });
const check = (name, text) => html('label', { class: 'check' }, input(name, { type: 'checkbox' }), text);

/** What each source's fields hold where the address says nothing. */
const DEFAULTS = {
  homework: () => EXAMPLES['Nested lists'],
  random: () => ({ seed: newSeed(), depth: '3', branching: '2' }),
  game: () => ({ depth: '3', width: '3' }),
};

export class TreeForm {
  /** The card that says which tree, and the card of options. */
  source = html('div', { class: 'card source' });
  options = html('div', { class: 'card options' });

  #box = new NotationBox();
  #onChange;

  /** `onChange` hears whether the change is typing, which may not be finished yet. */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const card of [this.source, this.options]) {
      card.addEventListener('input', ({ target }) => target.name && onChange(target.matches('textarea, input:not([type=checkbox])')));
    }
    this.source.addEventListener('input', () => this.#lockDepth());
  }

  get #fields() {
    return [this.source, this.options].flatMap((card) => [...card.querySelectorAll('[name]')]);
  }

  get values() {
    return Object.fromEntries(this.#fields.map(({ name, type, checked, value }) =>
      [name, type === 'checkbox' ? (checked ? '1' : '') : value]));
  }

  /** Shows the fields for `homework`, `random` or `game`, filled from the address's parameters. */
  open(source, params) {
    this.source.replaceChildren(...this.#sourceFields(source));
    this.options.replaceChildren(...[
      source !== 'game' && check('min', 'MIN at the root'),
      check('right-to-left', 'Search from right to left'),
      check('no-prune-on-ties', 'Do not prune on ties'),
      labelled('Windows', html('select', { name: 'windows' }, options(WINDOWS)))].filter(Boolean));
    const windows = Object.hasOwn(WINDOWS, params.windows) ? params.windows : 'arrival';
    this.#fill({ ...DEFAULTS[source](), ...params, windows });
  }

  /** Points at a mistake in the typed tree, or at none. */
  mark(start, end) {
    this.#box.mark(start, end);
  }

  #fill(values) {
    for (const field of this.#fields) {
      field[field.type === 'checkbox' ? 'checked' : 'value'] = values[field.name] ?? '';
    }
    this.mark();
    this.#lockDepth();
  }

  /** A branching factor for each level gives the depth too. */
  #lockDepth() {
    const { branching = '' } = this.values;
    this.source.querySelector('[name=depth]')?.toggleAttribute('disabled', /\d\D+\d/.test(branching));
  }

  #change(values) {
    this.#fill({ ...this.values, ...values });
    this.#onChange(false);
  }

  #sourceFields(source) {
    if (source === 'game') {
      return [labelled('Depth', number('depth', 1, 8)), labelled('Moves a node', number('width', 1, 40))];
    }
    if (source === 'random') {
      return [
        labelled('Seed', number('seed', 0, false)), labelled('Depth', number('depth', 1, 11)),
        labelled('Branching', input('branching')), button('new-tree', 'New tree', () => this.#change({ seed: newSeed() }))];
    }
    const change = ({ target }) => {
      this.#change({ branching: '', ...EXAMPLES[target.value] });
      target.value = '';
    };
    const names = Object.fromEntries(Object.keys(EXAMPLES).map((name) => [name, name]));
    return [this.#box.element, html('div', { class: 'beside' },
      html('select', { 'aria-label': 'Examples', change }, options({ '': 'Examples…', ...names })),
      labelled('Branching, for a flat row', input('branching', { placeholder: '3, or 3,2,2' })))];
  }
}
