// The controls in which a player chooses who plays, how the next game starts, and a move by its button.

import { byId, html } from './dom.js';
import { HUMAN, LEVELS, PLAYERS } from './games.js';

const select = (attributes, options) =>
  html('select', attributes, options.map(([value, text]) => html('option', { value }, text)));

const playerFields = () => [...byId('players').querySelectorAll('select')];

export function offerPlayers({ sides, guests }) {
  const options = PLAYERS.slice(0, LEVELS + guests.length)
    .map((name, level) => [level, level === HUMAN || level >= LEVELS ? name : `${name} engine`]);
  byId('players').replaceChildren(...sides.map((name, side) => html('label', {}, name, select({ id: `player-${side}` }, options))));
}

export function showPlayers(players) {
  playerFields().forEach((field, side) => Object.assign(field, { value: players[side] }));
}

export const chosenPlayers = () => playerFields().map(({ value }) => Number(value));

/** Fills the form with a game's fields, holding this set-up. */
export function showSetup({ options }, setup) {
  const values = setup.split(',');
  const field = ({ name, choices, ...limits }, value) => {
    if (choices) {
      const all = [...new Set([...choices, value])];
      return Object.assign(select({ name }, all.map((choice) => [choice, choice])), { value });
    }
    return html('input', { name, value, autocomplete: 'off', ...('min' in limits ? { type: 'number', required: true } : {}), ...limits });
  };
  byId('setup').replaceChildren(...options.map(({ label, ...option }, i) => html('label', {}, label, field(option, values[i]))));
}

export const chosenSetup = () => [...new FormData(byId('setup')).values()].join(',');

/** Shows a button for each of these moves. Buttons that stay the same keep the focus. */
export function showButtons(buttons, isEnabled, hint) {
  const pad = byId('pad');
  const same = buttons.length === pad.children.length && buttons.every(({ move }, i) => pad.children[i].value === move);
  if (!same) {
    const hadFocus = pad.contains(document.activeElement);
    pad.replaceChildren(...buttons.map(({ move, label }) => html('button', { value: move, 'aria-label': move }, label)));
    pad.style.setProperty('--longest', Math.max(1, ...buttons.map(({ label }) => label.length)));
    if (hadFocus) {
      pad.firstChild?.focus({ preventScroll: true });
    }
  }
  for (const button of pad.children) {
    button.ariaDisabled = !isEnabled;
    button.classList.toggle('hinted', button.value === hint);
  }
}
