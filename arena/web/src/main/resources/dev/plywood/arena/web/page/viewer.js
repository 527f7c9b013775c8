// Steps through one game: its board, its status and its moves. It needs no server.

import { Board } from './board.js';
import { ending, lastMove, markMove, showMoves, showStatus } from './commentary.js';
import { byId } from './dom.js';
import { gameNamed } from './games.js';
import { resultOf } from './records.js';
import { Stepper } from './stepper.js';

export class Viewer {
  #board = new Board(byId('replay-board'));
  #stepper;
  #game;
  #view;
  #isFlipped = false;

  /** `onStep` hears how many moves are to be shown, and should answer by calling show(). */
  constructor(onStep) {
    this.#stepper = new Stepper(byId('replay-stepper'), byId('replay'), (played) => this.#game && onStep(played));
  }

  /** Offers a game, given the view of its `end`, and goes to a step. records.js says what else a saved game has. */
  open(game, end, step) {
    this.#game = game;
    byId('replay-stepper').hidden = false;
    showMoves(byId('replay-moves'), end, (played) => this.#stepper.go(played));
    this.#stepper.reset(game.moves.length, step, 2 * gameNamed(game.game).pace);
  }

  go(step) {
    this.#stepper.go(step);
  }

  flip() {
    this.#isFlipped = !this.#isFlipped;
    this.show(this.#view);
  }

  show(view) {
    this.#view = view;
    const { game, moves, verdict, differs } = this.#game;
    const played = view.moves.length;
    let status = { headline: played > 0 ? lastMove(view) : 'The start', aside: gameNamed(game).tally(view) };
    if (view.result) {
      status = ending(game, view);
    } else if (played === moves.length && verdict && verdict.outcome !== 'unknown' && !differs) {
      // The game ended off the board, by resignation, a forfeit or the referee's ruling.
      status = { headline: 'Game over', detail: resultOf(this.#game), tone: 'over' };
    }
    this.#board.show(game, view, { flipped: this.#isFlipped });
    showStatus(byId('replay-status'), status);
    markMove(byId('replay-moves'), played);
  }

  /** Shows these words in place of a position, until the next step is shown. */
  blank(headline, detail) {
    this.#stepper.stop();
    this.#board.clear();
    showStatus(byId('replay-status'), { headline, detail });
  }

  /** Shows these words, and offers no game. */
  close(headline = '') {
    this.#game = undefined;
    this.blank(headline);
    byId('replay-stepper').hidden = true;
    showMoves(byId('replay-moves'), {});
  }
}
