// The screen that Explain and Practice share. It asks the server for the tree that the form
// describes, hands that to the mode's activity, and keeps the address up to date.

import { record } from '../address.js';
import { Latest, ask } from '../api.js';
import { Board } from '../board.js';
import { html, sentence } from '../dom.js';
import { gameNamed } from '../games.js';
import { positionAt, positionParams } from '../state.js';
import { TreeForm } from './form.js';
import { key, searchCards } from './searches.js';
import { retell } from './story.js';

/** The pause in typing after which the tree is drawn. */
const TYPING_MILLIS = 350;

/** What the address leaves out. */
const USUAL = { search: 'alpha-beta', windows: 'arrival' };

/** The tree that was typed last, for an address that names none. */
let lastTyped = {};

export class TreeScreen {
  #task = new Latest();
  #form = new TreeForm((isTyping) => this.#refreshAfter(isTyping ? TYPING_MILLIS : 0));
  #fault = html('p', { class: 'card fault', role: 'alert', hidden: true });
  #searches = html('div', { class: 'searches', role: 'group', 'aria-label': 'Search' });
  #key = html('div', { class: 'key' });
  #boardHolder = html('div');
  #board = new Board(this.#boardHolder);
  #side = html('div', { class: 'side' }, this.#boardHolder, this.#searches, this.#form.options);
  #work;
  #activity;
  #hasFigures;
  #timer;
  #source;
  #position;
  #search;
  #shown;

  /** The step and the answers for each question, so that changing a field and back loses nothing. */
  #progress = new Map();

  /** Fills `section` with a Walkthrough or an Exercise. `hasFigures` shows each search's result. */
  constructor(section, Activity, { hasFigures }) {
    this.#activity = new Activity((progress, line) => this.#advance(progress, line), section);
    this.#hasFigures = hasFigures;
    section.classList.add('lesson');
    this.#work = html('div', { class: 'work' }, this.#fault, this.#activity.element, this.#key);
    section.append(this.#work, this.#side);
  }

  enter(place) {
    const { game, params } = place;
    this.#position = gameNamed(game) && positionAt(place);
    this.#source = this.#position ? 'game' : game;
    this.#search = params.search ?? USUAL.search;
    this.#form.open(this.#source, game === 'homework' && !params.tree ? { ...lastTyped, ...params } : params);
    (game === 'homework' ? this.#work : this.#side).prepend(this.#form.source);
    const question = JSON.stringify(this.#question);
    // Answers stay out of Explain's address, and are still there on the way back from it.
    const answers = this.#hasFigures ? undefined : params.answers ?? this.#progress.get(question)?.answers;
    this.#progress.set(question, { step: params.step, answers });
    [this.#activity.element, this.#boardHolder].forEach((part) => part.toggleAttribute('hidden', true));
    [this.#key, this.#searches].forEach((part) => part.replaceChildren());
    this.#refresh();
  }

  leave() {
    clearTimeout(this.#timer);
    this.#task.restart();
    this.#activity.unload?.();
    this.#shown = undefined;
  }

  /** All that decides the tree and its search. */
  get #question() {
    return { ...this.#form.values, windows: undefined, source: this.#source, search: this.#search, ...this.#position };
  }

  #record() {
    const { values } = this.#form;
    const params = Object.entries({
      ...(this.#position && positionParams(this.#position)),
      ...values,
      search: this.#search,
      ...this.#progress.get(JSON.stringify(this.#question)),
    });
    record(Object.fromEntries(params.filter(([name, value]) => value !== USUAL[name])));
    lastTyped = this.#source === 'homework' ? { tree: values.tree, branching: values.branching } : lastTyped;
  }

  #refreshAfter(millis) {
    this.leave();
    this.#record();
    this.#timer = setTimeout(() => this.#refresh(), millis);
  }

  async #refresh() {
    const signal = this.#task.restart();
    const question = this.#question;
    this.#record();
    try {
      const [recorded, view] =
        await Promise.all([ask('tree', question, signal), this.#position && ask('view', this.#position, signal)]);
      this.#show(retell(recorded), view, JSON.stringify(question));
    } catch (fault) {
      if (!signal.aborted) {
        this.#showFault(fault);
      }
    }
  }

  #show(lesson, view, question) {
    this.#shown = { view, question };
    this.#showFault();
    this.#showSearches(lesson);
    this.#key.replaceChildren(key(lesson));
    this.#boardHolder.hidden = !view;
    this.#activity.element.hidden = false;
    const windows = lesson.hasWindows ? this.#form.values.windows : 'none';
    this.#activity.load(lesson, { ...this.#progress.get(question), windows });
  }

  #showSearches(lesson) {
    const onChoose = (method) => {
      this.#search = method;
      this.#refreshAfter(0);
    };
    const hadFocus = this.#searches.contains(document.activeElement);
    this.#searches.replaceChildren(...searchCards(lesson, this.#hasFigures, lesson.method !== 'expectimax' && onChoose));
    if (hadFocus) {
      this.#searches.querySelector('.chosen')?.focus();
    }
  }

  /** The last good tree stays, dimmed, so that the screen does not jump while a tree is typed. */
  #showFault(fault) {
    this.#fault.textContent = fault ? sentence(fault.message) : '';
    this.#fault.hidden = !fault;
    this.#form.mark(fault?.start, fault?.end);
    this.#activity.element.inert = Boolean(fault);
    if (fault) {
      this.#showSearches({ method: this.#search, totals: [] });
    }
  }

  #advance(progress, line) {
    if (!this.#shown) {
      return;
    }
    const { view, question } = this.#shown;
    this.#progress.set(question, { ...this.#progress.get(question), ...progress });
    this.#record();
    if (view) {
      // Where a board draws a line as one figure's steps, the other side's moves are no part of it.
      const { game } = this.#position;
      const drawn = line.slice(1).filter(({ parent }) => !gameNamed(game).STEPS || parent.kind === 'MAX');
      this.#board.show(game, view, { line: drawn.map(({ label }) => label) });
    }
  }
}
