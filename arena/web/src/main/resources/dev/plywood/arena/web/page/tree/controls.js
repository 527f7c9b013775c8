// Small controls that the tree's modules share.

import { html } from '../dom.js';

/** A button whose `action` names it for styles and tests. */
export const button = (action, text, click, attributes = {}) =>
  html('button', { type: 'button', 'data-action': action, click, ...attributes }, text);

/** The options of a select, from an object of values and their texts. */
export const options = (texts) => Object.entries(texts).map(([value, text]) => html('option', { value }, text));

export const labelled = (text, control) => html('label', {}, text, control);
