// A student's answers: for each node's index, the `value`, `alpha` and `beta` typed, and `cut`.

import { windowText } from './looks.js';
import { pathTo } from './story.js';

const FIELDS = ['value', 'alpha', 'beta', 'cut'];

/** An end of a window that is left empty is still open. */
export const OPEN = { alpha: '-∞', beta: '+∞' };

/** What a student typed, written as the search writes it. */
export const tidy = (typed) => typed.normalize('NFKC').replace(/[\s*_]/g, '').toUpperCase()
  .replace(/[−–]/g, '-').replace('<=', '≤').replace('>=', '≥').replace(',', '.')
  .replace(/\\?INF(INITY|INITE|TY|IN)?\.?|OO/, '∞').replace(/(?<![-+])∞/, '+∞');

export class Answers {
  #entries = new Map();

  /** Reads what `toString` wrote. */
  constructor(text = '') {
    for (const entry of text.split('_').filter(Boolean)) {
      const [index, ...values] = entry.split('*');
      this.#entries.set(Number(index), Object.fromEntries(FIELDS.map((field, i) => [field, values[i] ?? ''])));
    }
  }

  of(node) {
    return this.#entries.get(node.index) ?? Object.fromEntries(FIELDS.map((field) => [field, '']));
  }

  set(node, field, text) {
    this.#entries.set(node.index, { ...this.of(node), [field]: text });
  }

  /** Whether the branch to this node, or one above it, is marked as cut. */
  isPruned(node) {
    return pathTo(node).some((above) => this.of(above).cut);
  }

  /** The look of a node as the student has it. */
  look(node, windows) {
    const { value, alpha, beta, cut } = this.of(node);
    if (this.isPruned(node)) {
      return { classes: ['pruned'], isCut: Boolean(cut) };
    }
    const state = value || alpha || beta ? { alpha: alpha || OPEN.alpha, beta: beta || OPEN.beta } : {};
    return { classes: [value ? 'visited' : 'blank'], value, window: windowText(node, state, windows) };
  }

  /** A short form for the address. */
  toString() {
    return [...this.#entries]
      .map(([index, entry]) => [index, ...FIELDS.map((field) => entry[field])].join('*').replace(/\*+$/, ''))
      .filter((entry) => entry.includes('*'))
      .join('_');
  }
}
