// Playing: against an engine, against a friend, or watching two engines.

import { href, record } from './address.js';
import { Board } from './board.js';
import { chosenPlayers, chosenSetup, offerPlayers, showButtons, showPlayers, showSetup } from './choices.js';
import { ending, lastMove, markMove, showMoves, showStatus, showThought } from './commentary.js';
import { byId, isSpokenFor, onSubmit, sentence } from './dom.js';
import { CHANCE, HUMAN, gameNamed } from './games.js';
import { Lookback } from './lookback.js';
import { complain, dismiss, notify } from './notice.js';
import { recordParams } from './records.js';
import { Session } from './session.js';
import { earlier, positionParams } from './state.js';
import { authorsOf, gameAt, gameParams, namesOf, save } from './takeaway.js';

const board = new Board(byId('play-board'), (move) => attempt(() => session.play(move)));

const lookback = new Lookback(() => session && render());
let isFlipped = false;

/** The kind of game, and the one that is being played, while Play is on show. */
let kind;
let session;

/** What the list of moves and the form were last filled from. They are left alone until it changes. */
let listed;
let offered;

const focusBoard = () => byId('play-board').focus({ preventScroll: true, focusVisible: false });

function status() {
  const { view, marks, game } = session;
  const authors = authorsOf(game, view);
  const people = view.sides.map((_, side) => side).filter((side) => authors[side].includes(HUMAN));
  if (lookback.view) {
    return { headline: 'Looking back', detail: lastMove(lookback.view) || 'The start', aside: kind.tally(lookback.view) };
  } else if (view.result) {
    return ending(kind.name, view, people.length === 1 ? people[0] : undefined);
  }
  const mover = view.sides[view.side];
  let headline = view.side === CHANCE ? 'Chance is moving…' : `${mover} is thinking…`;
  if (session.isHumanTurn) {
    headline = marks.hint ? `Hint: ${marks.hint}` : `Your move, ${mover}`;
  } else if (game.paused) {
    headline = view.moves.length > 0 ? 'Paused' : 'Ready to start';
  }
  return { headline, detail: lastMove(view), aside: kind.tally(view) };
}

function showControls() {
  const { view, game, isHumanTurn } = session;
  const isOn = Boolean(view) && !view.result;
  const isHeld = isOn && game.paused && !isHumanTurn;
  byId('undo').disabled = session.undoLength < 0;
  byId('hint').disabled = !isHumanTurn;
  byId('hint').hidden = session.isWatching || isHeld;
  byId('pause').disabled = !isOn;
  byId('pause').hidden = !byId('hint').hidden;
  byId('pause').textContent = (!isHeld && 'Pause') || (view.moves.length > 0 ? 'Resume' : 'Start');
  byId('pause').classList.toggle('primary', isHeld);
  byId('new').classList.toggle('primary', !isOn);
  byId('previous').hidden = earlier(kind.name).length === 0;
  byId('save').disabled = !view;
  byId('review').hidden = !view?.result;
  const saved = view?.result && recordParams({ names: namesOf(game, view), verdict: view.verdict });
  byId('review').href = href({ mode: 'replay', game: kind.name, params: { review: 'yes', ...saved, ...positionParams(game) } });
  byId('flip').hidden = !kind.flips;
  byId('latest').disabled = !lookback.view;
  byId('heat-key').hidden = Object.keys(session.marks.heat ?? {}).length === 0;
}

function render() {
  const { view, game, marks, isLoading } = session;
  const isHumanTurn = session.isHumanTurn && !lookback.view;
  showControls();
  showThought(session.thinking);
  byId('play-board').ariaBusy = isLoading;
  showButtons(view && !session.isWatching && view.side !== CHANCE ? kind.buttons(view) : [], isHumanTurn, marks.hint);
  if (view) {
    const flipped = isFlipped !== (!session.isHuman(0) && session.isHuman(1));
    board.show(kind.name, lookback.view ?? view, { ...(!lookback.view && marks), active: isHumanTurn && !isLoading, flipped });
    showStatus(byId('status'), status());
    record(gameParams(game));
  } else {
    board.clear();
    showStatus(byId('status'), { headline: isLoading ? '' : 'No game is open' });
  }
  if (listed !== view) {
    listed = view;
    showMoves(byId('moves'), view ?? {}, (played) => lookback.show(session.game, played).catch(complain));
  }
  markMove(byId('moves'), (lookback.view ?? view)?.moves.length);
  if (!isLoading && offered !== game.setup) {
    offered = game.setup;
    // Filling the form again would take the focus from the field that has just asked for this set-up.
    if (chosenSetup() !== offered) {
      showSetup(kind, offered);
    }
  }
}

/** Does what the player asked for, or says why not. Either way the fields then name the real players. */
async function attempt(action) {
  const acting = session;
  try {
    dismiss();
    lookback.end();
    await action();
  } catch (fault) {
    if (session === acting) {
      complain(fault);
    }
  }
  if (session) {
    showPlayers(session.game.players);
  }
}

const goBack = () => attempt(() => load(earlier(kind.name)[0]));

async function load(game) {
  const { view } = session;
  const acting = session;
  if (await session.load(game) && !view?.result && session === acting) {
    notify('The game that you were playing has been put aside.', { briefly: true, action: { label: 'Back to it', run: goBack } });
  }
}

async function startNew(paused) {
  const setup = chosenSetup();
  try {
    await load({ setup, moves: [], paused });
  } catch (fault) {
    // What was typed stays to be mended, but a set-up that never arrived must not seem to be in play.
    if (!fault.status && session) {
      showSetup(kind, session.game.setup);
    }
    throw fault;
  }
}

/** Shows the first of these games that the rules accept, and says what is wrong with the one before. */
async function open([game, ...fallbacks], where) {
  const acting = session;
  try {
    await load(game);
  } catch (fault) {
    if (session !== acting) {
      return;
    }
    if (fault.status && fallbacks.length > 0) {
      await open(fallbacks, 'in this tab');
      notify(`The game ${where} cannot be opened${fault.move ? `, at move ${fault.move}` : ''}. ${sentence(fault.message)}`);
    } else {
      complain(fault, { label: 'Try again', run: () => open([game, ...fallbacks], where) });
    }
  }
  if (session === acting) {
    showPlayers(session.game.players);
  }
}

export function enter(place) {
  kind = gameNamed(place.game);
  session = new Session(kind.name, { onChange: render, onFault: (fault) => complain(fault) });
  offered = session.game.setup;
  isFlipped = false;
  byId('type').reset();
  byId('rules').textContent = kind.rules;
  byId('typed').placeholder = kind.example ? `Type a move, such as ${kind.example}` : 'Type a move';
  offerPlayers(kind);
  showPlayers(session.game.players);
  showSetup(kind, offered);
  const asked = gameAt(place);
  const known = [session.game, { setup: kind.setup, moves: [] }];
  open(asked ? [asked, ...known] : known, asked ? 'in this address' : 'in this tab');
  focusBoard();
}

export function leave() {
  lookback.end();
  session?.close();
  session = undefined;
}

function onClick(id, action) {
  byId(id).addEventListener('click', (event) => attempt(() => action(event)));
}

onClick('undo', () => session.undo());
onClick('hint', () => session.hint());
onClick('pause', () => session.pause(!session.game.paused));
onClick('save', () => save(session.game));
onClick('pad', ({ target }) => target.value && session.play(target.value));
byId('previous').addEventListener('click', goBack);
byId('back').addEventListener('click', () => lookback.step(session.game, -1).catch(complain));
byId('forward').addEventListener('click', () => lookback.step(session.game, 1).catch(complain));
byId('latest').addEventListener('click', () => lookback.show(session.game, Infinity));
byId('flip').addEventListener('click', () => {
  isFlipped = !isFlipped;
  render();
});
byId('players').addEventListener('change', () => attempt(() => session.seat(chosenPlayers())));
onSubmit(byId('setup'), () => {
  attempt(() => startNew(false));
  focusBoard();
});
byId('setup').addEventListener('change', () => {
  // Before the first move there is nothing to lose, so a new set-up shows at once.
  if (session?.game.moves.length === 0 && byId('setup').checkValidity()) {
    attempt(() => startNew(session.game.paused));
  }
});
onSubmit(byId('type'), () => attempt(async () => {
  if (!session.isHumanTurn) {
    notify(session.view?.result ? 'The game is over.' : 'It is not your move.', { briefly: true });
    return;
  }
  await session.play(byId('typed').value.trim());
  byId('type').reset();
}));

// The arrow keys look back and forward, unless they are moves or steer the board's cursor.
addEventListener('keydown', (event) => {
  if (!session || isSpokenFor(event) || event.defaultPrevented) {
    return;
  }
  const step = !session.view?.result && !lookback.view && kind.STEPS?.[event.key];
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !step) {
    event.preventDefault();
    lookback.step(session.game, by).catch(complain);
  } else if (step) {
    event.preventDefault();
    // A key that is held down must not queue up steps for after it is let go.
    if (!event.repeat || !session.isChanging) {
      attempt(() => session.play(step));
    }
  }
});

// A control that was worked with a pointer hands the keys back to the board.
let isPointing = false;
addEventListener('pointerdown', () => { isPointing = true; }, true);
addEventListener('keydown', () => { isPointing = false; }, true);
byId('play').addEventListener('click', ({ target }) => isPointing && target.matches('button') && focusBoard());
byId('play').addEventListener('change', ({ target }) => isPointing && target === document.activeElement && focusBoard());
