// A tree that a student fills in, to be checked, and that a teacher prints.

import { count, html } from '../dom.js';
import { Answers } from './answers.js';
import { button } from './controls.js';
import { Editor } from './editor.js';
import { setSheet } from './export.js';
import { blankLook, solvedLook } from './looks.js';
import { firstMistake } from './marking.js';
import { titleOf } from './searches.js';
import { isLeaf, pathTo } from './story.js';
import { Viewer } from './viewer.js';

const TASKS = {
  arrival: ' and the window [α, β] that it is given',
  final: ' and its window [α, β] when it is finished',
  cutoff: ' and the bound that would cut it off',
  none: '',
};

export class Exercise {
  #feedback = html('p', { class: 'feedback', role: 'status' });
  #reveal = button('solution', 'Show answers', () => this.#toggleSolution());
  #editor = new Editor({
    onType: (field, text) => this.#answer(field, text),
    onCut: () => this.#toggleCut(),
    onMove: (by) => this.#move(by),
  });

  #viewer;
  #onChange;
  #lesson;
  #windows;
  #answers;
  #selected;
  #mistaken;
  #isSolutionShown;

  /** `onChange` hears the parameters that reopen the work, and the nodes down to the selected one. */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#viewer = new Viewer({
      head: [
        html('div', { class: 'desk' }, this.#editor.element, html('div', { class: 'tools' },
          button('check', 'Check', () => this.#check(), { class: 'primary' }), this.#reveal,
          button('clear', 'Clear', () => confirm('Clear all your answers?') && this.#begin(new Answers())))),
        this.#feedback],
      overlay: this.#editor.entries,
      tools: [
        button('print-blank', 'Print blank', () => this.#print(false)),
        button('print-answers', 'Print answers', () => this.#print(true))],
      onPick: (node, isOnBranch) => this.#pick(node, isOnBranch),
      heading: () => this.#heading(this.#isSolutionShown),
    });
    this.element = this.#viewer.element;
  }

  load(lesson, { answers, windows }) {
    this.#lesson = lesson;
    this.#windows = windows;
    this.#viewer.load(lesson, false);
    this.#begin(new Answers(answers));
  }

  #begin(answers) {
    this.#answers = answers;
    this.#isSolutionShown = false;
    this.#instruct();
    this.#select(this.#lesson.root);
  }

  get #task() {
    const { hasWindows, cutRule, conventions } = this.#lesson;
    const order = conventions.rightToLeft ? 'right to left' : 'left to right';
    return hasWindows
      ? `Search from ${order}, and cut off when ${cutRule}. Give each node its value${TASKS[this.#windows]}.`
      : 'Give each node its value.';
  }

  #instruct() {
    const pruning = this.#lesson.hasWindows ? ', and a branch or a leaf to prune it' : '';
    this.#say('', `${this.#task} Pick a node and type into it${pruning}.`);
  }

  #say(mood, text, mistaken) {
    this.#feedback.className = `feedback ${mood}`;
    this.#feedback.textContent = text;
    this.#mistaken = mistaken;
  }

  #mayCut(node) {
    return this.#lesson.hasWindows && Boolean(node.parent);
  }

  #select(node) {
    this.#selected = node;
    this.#editor.show(node, this.#answers, { windows: this.#windows, mayCut: this.#mayCut(node) });
    this.#draw();
  }

  #draw() {
    const own = (node) => {
      const look = this.#answers.look(node, this.#windows);
      return { ...look, classes: [...look.classes, node === this.#selected && 'focus', node === this.#mistaken && 'mistaken'] };
    };
    const line = pathTo(this.#selected);
    this.#editor.element.inert = this.#isSolutionShown;
    this.#editor.entries.hidden = this.#isSolutionShown;
    this.#reveal.textContent = this.#isSolutionShown ? 'Hide answers' : 'Show answers';
    this.#viewer.show(this.#isSolutionShown ? solvedLook(this.#lesson, this.#windows) : own, line.slice(0, -1), this.#selected);
    this.#onChange({ answers: this.#answers.toString() }, line);
  }

  #pick(node, isOnBranch) {
    this.#select(node);
    if (!isOnBranch && !isLeaf(node)) {
      this.#editor.focus();
    } else if (this.#mayCut(node) && !this.#isSolutionShown) {
      this.#toggleCut();
    }
  }

  /** Goes to the next or the previous node that has something to answer, round and round. */
  #move(by) {
    const open = this.#lesson.nodes.filter((node) => node === this.#selected
      || ((!isLeaf(node) || this.#mayCut(node)) && !this.#answers.isPruned(node.parent)));
    this.#select(open.at((open.indexOf(this.#selected) + by) % open.length));
    this.#editor.focus();
  }

  #answer(field, text) {
    this.#answers.set(this.#selected, field, text);
    // What was said of a mistake stays in sight while it is mended, but praise may be out of date.
    if (!this.#mistaken) {
      this.#instruct();
    }
    this.#draw();
  }

  #toggleCut() {
    this.#answer('cut', this.#answers.of(this.#selected).cut ? '' : 'x');
    this.#select(this.#selected);
  }

  #check() {
    const { nodes, root, hasWindows } = this.#lesson;
    const mistake = firstMistake(this.#lesson, this.#answers, this.#windows);
    const spared = `, and ${count(nodes.filter(({ pruned }) => pruned).length, 'node')} of ${nodes.length} went unsearched`;
    this.#isSolutionShown = false;
    if (mistake) {
      this.#say(mistake.isWrong ? 'wrong' : 'unfinished', mistake.text, mistake.isWrong && mistake.node);
    } else {
      this.#say('right', `All correct. The value is ${root.value}${hasWindows ? spared : ''}.`);
    }
    this.#select(mistake?.node ?? root);
  }

  #toggleSolution() {
    this.#isSolutionShown = !this.#isSolutionShown;
    this.#instruct();
    this.#draw();
  }

  #heading(isSolved) {
    const { method, hasWindows, notes, steps } = this.#lesson;
    return [
      html('h1', {}, titleOf(method), isSolved ? ': answers' : html('span', { class: 'name' }, 'Name')),
      html('p', {}, `▲ is MAX and ▼ is MIN. ${this.#task}`, hasWindows && ' Cross out the branches that are pruned. ',
        isSolved && html('b', {}, ' ', steps.at(-1).text)),
      html('p', { class: 'aside' }, notes[0] ?? ''),
    ];
  }

  #print(isSolved) {
    const look = isSolved ? solvedLook(this.#lesson, this.#windows) : blankLook(this.#windows);
    setSheet(this.#heading(isSolved), this.#viewer.sheets(look, true));
    print();
  }
}
