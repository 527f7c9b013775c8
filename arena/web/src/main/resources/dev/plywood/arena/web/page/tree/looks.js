// How nodes look. A look is a function from a node to its `classes`, its `value` and `window`
// texts, and whether the branch to it `isCut`.

import { bestLine, isLeaf, pathTo } from './story.js';

const GAP = '\u2003\u2002';

/** The ways in which courses write a window. */
export const WINDOWS = {
  arrival: '[α, β] on arrival',
  final: '[α, β] when finished',
  cutoff: 'Cut-off bound only',
  none: 'No windows',
};

/** The ends of a node's window that are written. Only β can cut MAX off, and only α MIN. */
export function boundsOf(node, windows) {
  if (windows === 'none' || isLeaf(node)) {
    return [];
  }
  return windows === 'cutoff' ? [node.kind === 'MAX' ? 'beta' : 'alpha'] : ['alpha', 'beta'];
}

/** The window that stays written on a finished node. */
export const keptState = (node, windows) => node.states.at(windows === 'final' ? -1 : 0);

export function windowText(node, { alpha = GAP, beta = GAP }, windows) {
  const texts = { 'alpha,beta': `[${alpha}, ${beta}]`, alpha: `cut ≤ ${alpha}`, beta: `cut ≥ ${beta}` };
  return texts[boundsOf(node, windows)] ?? '';
}

function textsAt(node, step, windows) {
  if (step >= node.settled) {
    const value = node.relation.replace('=', '') + node.value;
    return { value, window: windowText(node, keptState(node, windows), windows) };
  }
  const state = node.states[node.updated.filter((at) => at <= step).length];
  return { value: `${state.best}?`, window: windowText(node, state, windows) };
}

/** The nodes that a step is about: the way down to its node, or at the end the best line. */
export const lineAt = ({ steps, root }, step) =>
  (step === steps.length - 1 ? bestLine(root) : pathTo(steps[step].node));

/** The search as it stood at a step. */
export function lookAt(lesson, step, windows) {
  const line = new Set(lineAt(lesson, step));
  const focus = step < lesson.steps.length - 1 && lesson.steps[step].node;
  return (node) => {
    const stage = step < node.reached ? 'waiting' : node.pruned ? 'pruned' : 'visited';
    return {
      classes: [stage, line.has(node) && 'active', node === focus && 'focus'],
      isCut: stage === 'pruned' && !node.parent.pruned,
      ...(stage === 'visited' && !isLeaf(node) && textsAt(node, step, windows)),
    };
  };
}

export const solvedLook = (lesson, windows) => lookAt(lesson, lesson.steps.length - 1, windows);

export const blankLook = (windows) => (node) => ({ classes: ['blank'], window: windowText(node, {}, windows) });
