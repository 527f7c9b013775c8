// Retells a recorded search step by step. The values and windows are all the server's.

import { count } from '../dom.js';

export const isLeaf = (node) => node.kind === 'LEAF';
export const nameOf = (node) => node.label || 'the root';

/** The nodes from the root down to this one. */
export const pathTo = (node) => (node ? [...pathTo(node.parent), node] : []);

/** The nodes that best play goes through, from this one on. */
export const bestLine = (node) => (node ? [node, ...bestLine(node.children[node.choice])] : []);

const who = (node) => (node.mover ? `${node.kind} (${node.mover})` : node.kind);

function arrival(node, hasWindows) {
  const [{ alpha, beta }] = node.states;
  const where = node.parent && node.mover ? `After ${node.label}` : `At ${nameOf(node)}`;
  if (node.kind === 'CHANCE') {
    return `${where}, chance picks one of ${count(node.children.length, 'outcome')}.`;
  }
  return `${where}, ${who(node)} is to choose${hasWindows ? `, with α = ${alpha} and β = ${beta}` : ''}.`;
}

function report(parent, index) {
  const child = parent.children[index];
  const [before, after] = parent.states.slice(index, index + 2);
  const bound = { '=': '', '≤': 'at most ', '≥': 'at least ' }[child.relation];
  const found = `${isLeaf(child) ? 'The leaf ' : ''}${child.label} is worth ${bound}${child.value}`;
  if (parent.kind === 'CHANCE') {
    return `${found}, with probability ${child.probability}. The weighted sum is now ${after.best}.`;
  }
  if (after.best === before.best) {
    return `${found}. ${parent.kind} already has ${before.best}, and keeps it.`;
  }
  const rises = after.alpha !== before.alpha ? `, so α rises to ${after.alpha}` : '';
  const falls = after.beta !== before.beta ? `, so β falls to ${after.beta}` : '';
  return `${found}. That is ${parent.kind}'s best so far${rises}${falls}.`;
}

/** Why a node's remaining children cannot matter. */
export function whyCut(node) {
  const { alpha, beta, best } = node.states.at(-1);
  if (best.endsWith('∞')) {
    return `${node.kind} gets ${best} here, and nothing can beat that.`;
  }
  return node.kind === 'MAX'
    ? `MAX gets at least ${best} here, but MIN has ${beta} elsewhere and will not allow it.`
    : `MIN gets ${best} or less here, but MAX has ${alpha} elsewhere and will not come this way.`;
}

function conclusion({ root, caveat }) {
  const move = root.children[root.choice];
  return `The value is ${root.value}${move ? `, and ${who(root)} plays ${move.label}` : ''}.${caveat && ` The tree is ${caveat}.`}`;
}

/** Lists the nodes in the order of the search, and tells each its place in the tree. */
function enlist(node, parent, nodes) {
  Object.assign(node, { parent, index: nodes.length, depth: parent ? parent.depth + 1 : 0, updated: [] });
  nodes.push(node);
  node.children.forEach((child) => enlist(child, node, nodes));
  node.size = nodes.length - node.index;
  return nodes;
}

/**
 * Returns the lesson with its `nodes` and `steps`. A step has its `text`, the `node` that it is about, and its `event` in the `call` that is running, with that call's `state`.
 * A node learns the steps at which it is `reached`, `updated` and `settled`.
 */
export function retell({ explanation, drawing, style }) {
  const { root, method, conventions } = explanation;
  const hasWindows = method === 'alpha-beta' || method === 'ordered';
  const cutRule = conventions.pruneOnTies ? 'α ≥ β' : 'α > β';
  const nodes = enlist(root, undefined, []);
  const steps = [];
  const add = (node, text, event, call = node, state = node.states.at(-1)) => steps.push({ node, text, event, call, state }) - 1;

  function visit(node) {
    node.reached = steps.length;
    if (!isLeaf(node)) {
      add(node, arrival(node, hasWindows), 'enter', node, node.states[0]);
    }
    node.children.filter((child) => !child.pruned).forEach((child, index) => {
      visit(child);
      const [before, after] = node.states.slice(index, index + 2);
      const event = before.alpha === after.alpha && before.beta === after.beta ? 'value' : 'window';
      node.updated.push(add(child, report(node, index), event, node, after));
    });
    const first = node.children.find((child) => child.pruned);
    if (first) {
      const spared = nodes.slice(first.index, node.index + node.size);
      const step = add(node, `Cut-off, since ${cutRule}. ${whyCut(node)} That spares ${count(spared.length, 'node')}.`, 'cut');
      spared.forEach((skipped) => Object.assign(skipped, { reached: step, settled: step }));
    }
    node.settled = steps.length;
  }

  visit(root);
  add(root, conclusion(explanation), 'return');
  return { ...explanation, drawing, style, hasWindows, cutRule, nodes, steps };
}
