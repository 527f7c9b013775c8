// The search's pseudocode beside its tree, with the line that a step has reached and the variables' values.
import { html } from '../dom.js';
import { options } from './controls.js';

const FORMS = { textbook: 'MAX and MIN', negamax: 'Negamax' };
const NEGATED = { '+∞': '-∞', '-∞': '+∞', 0: '0' };

/** A value from the other side's viewpoint. */
const negated = (value) => NEGATED[value]
  ?? value.replace(/^[-WL]?/, (sign) => ({ '': '-', '-': '', W: 'L', L: 'W' })[sign]);

/** One function's lines. Each comes with the event of the steps that mark it. */
function routine({ name, start, update, narrow, cut }, hasWindows) {
  return [
    [`${name}(node${hasWindows ? ', α, β' : ''})`],
    ['  if leaf: return its value'],
    [`  v ← ${start}`, 'enter'],
    ['  for each child'],
    [`    v ← ${update}`, 'value'],
    ...(hasWindows ? [[`    ${narrow}`, 'window'], [`    if ${cut}: return v`, 'cut']] : []),
    ['  return v', 'return'],
  ];
}

/** The functions of a form, by the kind of node that runs each. */
function routines(form, { hasWindows, cutRule: cut, method }) {
  const child = (window) => `(child${hasWindows ? `, ${window}` : ''})`;
  const call = (name) => (method === 'expectimax' ? 'Value' : name) + child('α, β');
  const max = { name: 'Max', start: '-∞', update: `max(v, ${call('Min')})`, narrow: 'α ← max(α, v)', cut };
  if (form === 'negamax') {
    return { MAX: { ...max, name: 'Negamax', update: `max(v, -Negamax${child('-β, -α')})` } };
  }
  return {
    MAX: max,
    MIN: { name: 'Min', start: '+∞', update: `min(v, ${call('Max')})`, narrow: 'β ← min(β, v)', cut },
    ...(method === 'expectimax' && { CHANCE: { name: 'Chance', start: '0', update: 'v + P(child) × Value(child)' } }),
  };
}

export class Code {
  #form = html('select', { name: 'form', 'aria-label': 'Form', change: () => this.show(...this.#shown) }, options(FORMS));
  #lines = html('pre');
  #variables = html('p', { class: 'variables' });
  #shown;

  element = html('details', { class: 'code', open: '' }, html('summary', {}, 'Pseudocode'), this.#form, this.#variables, this.#lines);

  show(lesson, step) {
    this.#shown = [lesson, step];
    // Negamax has no place for an average, or for a side that moves twice.
    this.#form.hidden = lesson.nodes.some(({ kind, parent }) => kind === 'CHANCE' || kind === parent?.kind);
    const form = this.#form.hidden ? 'textbook' : this.#form.value;
    const { event, call, state } = lesson.steps[step];
    const running = form === 'negamax' ? 'MAX' : call.kind;
    this.#lines.replaceChildren(...Object.entries(routines(form, lesson)).flatMap(([kind, parts]) =>
      routine(parts, lesson.hasWindows).map(([text, marks], i) =>
        html('span', { class: i === 0 && 'name', 'aria-current': kind === running && marks === event && 'step' }, text))));
    this.#showVariables(lesson, call, state, form === 'negamax' && call.kind === 'MIN');
  }

  #showVariables({ hasWindows }, call, { alpha, beta, best } = {}, isNegated) {
    const v = best || { MAX: '-∞', MIN: '+∞', CHANCE: '0' }[call.kind] || call.value;
    const values = isNegated ? { α: negated(beta), β: negated(alpha), v: negated(v) } : { α: alpha, β: beta, v };
    this.#variables.replaceChildren(`At ${call.label || 'the root'}:`, ...Object.entries(values)
      .filter(([name]) => hasWindows || name === 'v').map(([name, value]) => html('b', {}, `${name} = ${value}`)));
  }
}
