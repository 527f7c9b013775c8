// A game while it is on show in Play: takes each change to the server, and runs the engines.
//
// A change is kept only once the server has drawn it, so `view` is always the game being played.

import { Latest, ask, wait } from './api.js';
import { CHANCE, HUMAN, PLAYERS, gameNamed } from './games.js';
import { TAB, current, replace, update } from './state.js';
import { isBetweenMachines } from './takeaway.js';

export class Session {
  /** The position as the server last drew it. */
  view;

  /** What the board shows on top of that. */
  marks = {};

  /** The engine's latest `report`, and a `title` that says whom it was thinking for. */
  thinking = {};

  #name;
  #listener;
  #task = new Latest();
  #queue = Promise.resolve();
  #waiting = 0;
  #loads = 0;
  #isClosed = false;

  /** The listener hears `onChange()`, and `onFault(fault)` from work in the background. */
  constructor(name, listener) {
    this.#name = name;
    this.#listener = listener;
  }

  get game() {
    return current(this.#name);
  }

  get #position() {
    const { game, setup, moves } = this.game;
    return { game, setup, moves };
  }

  /** Whether any change is still on its way to the server. */
  get isChanging() {
    return this.#waiting > 0;
  }

  /** Whether another game is about to take the board. */
  get isLoading() {
    return this.#loads > 0;
  }

  get isWatching() {
    return !this.game.players.includes(HUMAN);
  }

  get isHumanTurn() {
    return Boolean(this.view) && !this.view.result && this.isHuman(this.view.side);
  }

  /** How many moves an undo leaves, or -1 if there is nothing to undo. */
  get undoLength() {
    const movers = this.view?.movers ?? [];
    return this.isWatching ? movers.length - 1 : movers.findLastIndex((side) => this.isHuman(side));
  }

  isHuman(side) {
    return this.game.players[side] === HUMAN;
  }

  /** Plays this game in place of the current one, and resolves to whether that was put aside. */
  async load(game) {
    this.#loads++;
    this.#tell();
    try {
      return await this.#change(() => game, replace);
    } finally {
      this.#loads--;
      this.#tell();
    }
  }

  /** Plays a person's move, if it is their turn by then. */
  play(move) {
    return this.#change(() => this.isHumanTurn && !this.isLoading && { moves: [...this.view.moves, move], paused: false });
  }

  undo() {
    return this.#change(() => this.undoLength >= 0 && { moves: this.view.moves.slice(0, this.undoLength), paused: this.isWatching });
  }

  /** Takes effect at once, even if the server is away. */
  pause(paused) {
    this.#task.restart();
    update(this.#name, { paused });
    this.#tell();
    return paused ? this.#queue : this.#change(() => ({}));
  }

  /** An engine that would move now waits to be started, since the other side may be about to change too. */
  seat(players) {
    return this.#change(() => ({ players, paused: !this.view?.result && players[this.view?.side] !== HUMAN }));
  }

  async hint() {
    await this.#queue;
    if (this.isHumanTurn) {
      const [hint] = await this.#think(PLAYERS.indexOf(gameNamed(this.#name).adviser), 'Hint', this.#task.restart());
      this.marks = { ...this.marks, hint };
      this.#tell();
    }
  }

  close() {
    this.#isClosed = true;
    this.#task.restart();
  }

  #tell() {
    if (!this.#isClosed) {
      this.#listener.onChange();
    }
  }

  /**
   * Makes the changes that `decide` returns, if any, and then lets the engines play on. Changes wait
   * for each other, so that quick key presses are neither lost nor reordered.
   */
  #change(decide, keep = update) {
    const made = this.#queue.then(async () => {
      const changes = !this.#isClosed && decide();
      if (!changes) {
        return false;
      }
      this.#task.restart();
      try {
        return await this.#commit(changes, keep);
      } finally {
        // Even after a refusal: the game is then as it was, and may be an engine's to move.
        this.#startEngines();
      }
    });
    this.#waiting++;
    this.#queue = made.catch(() => {}).then(() => this.#waiting--);
    return made;
  }

  async #commit(changes, keep) {
    const view = await this.#draw({ ...this.game, ...changes });
    const kept = keep(this.#name, { ...changes, setup: view.setup, moves: view.moves });
    const isOnward = keep === update && view.moves.length >= this.view?.moves.length;
    this.thinking = isOnward ? this.thinking : {};
    this.marks = {};
    this.view = view;
    return kept;
  }

  #draw({ game, setup, moves, players }, signal) {
    // Choosing other players after the end must not undo a draw between engines.
    const isOver = Boolean(this.view?.result) && moves.length === this.view.moves.length;
    const machines = isBetweenMachines(isOver ? this.game : { players });
    return ask('view', { game, setup, moves, machines }, signal);
  }

  #startEngines() {
    this.#tell();
    const signal = this.#task.restart();
    this.#runEngines(signal).catch((fault) => {
      if (!signal.aborted) {
        this.pause(true);
        this.#listener.onFault(fault);
      }
    });
  }

  async #runEngines(signal) {
    const { pace } = gameNamed(this.#name);
    while (this.view && !this.view.result && !this.isHumanTurn && !this.game.paused && !this.#isClosed) {
      const [turn] = await Promise.all([this.#nextTurn(signal), wait(pace, signal)]);
      for (const [i, move] of turn.entries()) {
        await wait(i === 0 ? 0 : pace, signal);
        this.view = await this.#draw({ ...this.game, moves: [...this.view.moves, move] }, signal);
        this.marks = { ...this.marks, line: this.marks.line?.slice(1) ?? [] };
        update(this.#name, { moves: this.view.moves });
        this.#tell();
      }
    }
  }

  async #nextTurn(signal) {
    const { side } = this.view;
    return side === CHANCE ? [(await ask('chance', this.#position, signal)).move] : this.#think(this.game.players[side], 'Engine', signal);
  }

  /** Shows the engine's thoughts as they come, and returns the turn that it would play. */
  async #think(level, role, signal) {
    const title = `${role}, for ${this.view.sides[this.view.side]}`;
    // An engine's line would give away its plans to the person who plays against it.
    const showsLine = this.isWatching || this.game.players.length === 1;
    const { thought } = await ask('think', { ...this.#position, tab: TAB, level }, signal, (report) => {
      const { nodes, heat, line } = report.thought;
      // A move that needed no search has no heat map or speed, so the last ones stay.
      this.thinking = { title, report, measured: nodes > 0 ? report : this.thinking.measured };
      this.marks = { heat: nodes > 0 ? heat : this.marks.heat, line: showsLine ? line : [] };
      this.#tell();
    });
    return thought.moves;
  }
}
