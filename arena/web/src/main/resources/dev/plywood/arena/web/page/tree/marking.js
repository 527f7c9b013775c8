// Checks a student's answers in the order of the search, and says why the first mistake is one.

import { OPEN } from './answers.js';
import { boundsOf, keptState } from './looks.js';
import { isLeaf, nameOf, whyCut } from './story.js';

const GREEK = { alpha: 'α', beta: 'β' };

/** An average may be rounded to two decimal places. */
const ROUNDING = 0.00501;

const wrong = (node, text) => ({ node, text, isWrong: true });
const missing = (node, text) => ({ node, text: `Correct up to here. ${text}`, isWrong: false });
const searched = (node) => node.children.filter((child) => !child.pruned);

const READABLE = /^([-+]?(∞|(\d+\.?\d*|\.\d+)(\/\d+)?)|[WL]\d+)$/;

/** A value's place on the number line, where a nearer win is higher. */
function sizeOf(value) {
  const [, kind, distance] = value.match(/^([WL])(\d+)$/) ?? [];
  const [top, bottom = 1] = value.replace('∞', 'Infinity').split('/');
  return kind ? (kind === 'W' ? 1 : -1) * (1e6 - distance) : top / bottom;
}

/** A value as a fail-hard search has it: held within the window that its node was given. */
function held(value, { states: [{ alpha, beta }] }) {
  return sizeOf(value) < sizeOf(alpha) ? alpha : sizeOf(value) > sizeOf(beta) ? beta : value;
}

function isSame(typed, expected, tolerance = 0) {
  const [top, bottom = 1] = typed.split('/');
  return typed === expected || Math.abs(top / bottom - sizeOf(expected)) <= tolerance;
}

/** The child whose value moved one end of a node's window to where it stood in `states[index]`. */
function sourceOf(node, bound, index) {
  const first = node.states.findIndex((state) => state[bound] === node.states[index][bound]);
  if (first > 0) {
    return node.children[first - 1];
  }
  return node.parent && sourceOf(node.parent, bound, node.parent.children.indexOf(node));
}

function whyBound(node, bound, index) {
  const [player, mover] = bound === 'alpha' ? ['MAX', 'raised'] : ['MIN', 'lowered'];
  const source = sourceOf(node, bound, index);
  if (!source) {
    return `No ${player} node on the way here has ${mover} it yet.`;
  }
  const handed = source.parent === node ? '' : ', and it is handed down from there';
  return `${player} ${mover} it at ${nameOf(source.parent)} when ${source.label} came back with ${source.value}${handed}.`;
}

function whyValue(node) {
  const children = searched(node);
  if (node.kind === 'CHANCE') {
    const terms = children.map(({ probability, value }) => `${probability} × ${value}`);
    return `Chance takes the weighted average, ${terms.join(' + ')}.`;
  }
  const values = children.map(({ value }) => value).join(', ');
  const which = children.length < node.children.length ? 'the children that it searched' : 'its children';
  return `${node.kind} takes the ${node.kind === 'MAX' ? 'highest' : 'lowest'} of ${which}: ${values}.`;
}

class Marker {
  constructor(lesson, answers, windows) {
    Object.assign(this, { lesson, answers, windows });
  }

  * check(node) {
    if (this.answers.of(node).cut) {
      const { alpha, beta } = node.parent.states[node.parent.children.indexOf(node)];
      yield wrong(node, `${node.label} is not pruned. When its turn comes, ${nameOf(node.parent)} has α = ${alpha} and`
        + ` β = ${beta}, and a cut-off needs ${this.lesson.cutRule}.`);
    }
    if (isLeaf(node)) {
      return;
    }
    yield* this.#legibility(node);
    const isFinal = this.windows === 'final';
    yield* isFinal ? [] : this.#window(node);
    for (const child of node.children) {
      yield* child.pruned ? this.#cut(child) : this.check(child);
    }
    yield* isFinal ? this.#window(node) : [];
    yield* this.#value(node);
  }

  * #legibility(node) {
    const answer = this.answers.of(node);
    const typed = [...boundsOf(node, this.windows).map((bound) => answer[bound]), answer.value.replace(/^[≤≥=]/, '')];
    for (const text of typed.filter((each) => each && !READABLE.test(each))) {
      yield { node, text: `“${text}” at ${nameOf(node)} cannot be read. Type a number, or inf or -inf.`, isWrong: false };
    }
  }

  /** Courses differ on a window that closes: some stop before the last update, and some fail hard. */
  #acceptable(node, bound) {
    const state = keptState(node, this.windows);
    const isClosed = this.windows === 'final' && sizeOf(state.alpha) >= sizeOf(state.beta);
    return [state[bound], ...(isClosed ? [(node.states.at(-2) ?? state)[bound], held(state[bound], node)] : [])];
  }

  * #window(node) {
    const answer = this.answers.of(node);
    const state = keptState(node, this.windows);
    for (const bound of boundsOf(node, this.windows)) {
      if (!this.#acceptable(node, bound).some((right) => isSame(answer[bound] || OPEN[bound], right))) {
        const when = this.windows === 'final' ? `When ${nameOf(node)} is finished` : `On arrival at ${nameOf(node)}`;
        const why = whyBound(node, bound, node.states.indexOf(state));
        yield answer[bound] || answer.value
          ? wrong(node, `${when}, ${GREEK[bound]} is ${state[bound]}, not ${answer[bound] || OPEN[bound]}. ${why}`)
          : missing(node, `Next, fill in the window of ${nameOf(node)}.`);
      }
    }
  }

  * #cut(child) {
    const { parent } = child;
    const isMarked = (node) => this.answers.of(node).cut || (!isLeaf(node) && node.children.every(isMarked));
    if (!isMarked(child)) {
      const { alpha, beta } = parent.states.at(-1);
      yield this.answers.of(parent).value
        ? wrong(child, `${child.label} is pruned. After ${searched(parent).at(-1).label}, ${nameOf(parent)} has`
          + ` α = ${alpha} and β = ${beta}, so ${this.lesson.cutRule}. ${whyCut(parent)}`)
        : missing(parent, `Next, work out ${nameOf(parent)}.`);
    }
  }

  /** A sign for a bound may be left out, but one that is given must be true. */
  * #value(node) {
    const [, relation, typed] = this.answers.of(node).value.match(/^([≤≥=]?)(.*)/);
    const wrongWay = { '≤': '≥', '≥': '≤' }[node.relation];
    if (!typed) {
      yield missing(node, `Next, work out ${nameOf(node)}.`);
    } else if (!isSame(typed, node.value, this.lesson.method === 'expectimax' ? ROUNDING : 0)
      && !(this.lesson.hasWindows && isSame(typed, held(node.value, node)))) {
      yield wrong(node, `The value of ${nameOf(node)} is ${node.value}, not ${typed}. ${whyValue(node)}`);
    } else if (relation === wrongWay) {
      const bound = node.relation === '≤' ? 'at most' : 'at least';
      yield wrong(node, `After its cut-off, ${nameOf(node)} is worth ${bound} ${node.value}: write ${node.relation}.`);
    }
  }
}

/** The first `node` that is wrong or not filled in, with a `text` and `isWrong`; or nothing. */
export const firstMistake = (lesson, answers, windows) =>
  new Marker(lesson, answers, windows).check(lesson.root).next().value;
