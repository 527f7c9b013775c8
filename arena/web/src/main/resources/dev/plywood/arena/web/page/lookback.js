// Looks at an earlier position of the game that is being played, which goes on meanwhile.
import { Latest, ask } from './api.js';

export class Lookback {
  /** The earlier position that is on show, if one is. */
  view;

  #task = new Latest();
  #onChange;
  #wanted;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Shows the position after this many of a game's moves. The last one is the game itself. */
  async show({ game, setup, moves }, played) {
    if (played >= moves.length) {
      this.end();
    } else {
      this.#wanted = Math.max(0, played);
      this.view = await ask('view', { game, setup, moves: moves.slice(0, this.#wanted) }, this.#task.restart());
    }
    this.#onChange();
  }

  /** Goes a move back or forward from the position that was last asked for. */
  step(game, by) {
    return this.show(game, (this.#wanted ?? game.moves.length) + by);
  }

  end() {
    this.#task.restart();
    this.#wanted = undefined;
    this.view = undefined;
  }
}
