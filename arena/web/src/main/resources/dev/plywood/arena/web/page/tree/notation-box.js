// The box in which a tree is typed. A copy of its text lies behind it, to highlight a mistake and to
// make the box grow with its lines.

import { html } from '../dom.js';

export class NotationBox {
  #copy = html('div', { class: 'copy', 'aria-hidden': 'true' });
  #area = html('textarea', {
    name: 'tree', 'aria-label': 'The tree', spellcheck: 'false', autocapitalize: 'none', input: () => this.mark(),
  });

  element = html('div', { class: 'notation' }, html('div', {}, this.#copy, this.#area));

  /** Highlights the characters from `start` to before `end`, or none. */
  mark(start, end) {
    const text = `${this.#area.value} `;
    const mistake = start !== undefined && html('mark', {}, text.slice(start, Math.max(end, start + 1)));
    this.#copy.replaceChildren(...(mistake ? [text.slice(0, start), mistake, text.slice(start + mistake.textContent.length)] : [text]));
    this.#area.ariaInvalid = Boolean(mistake);
    if (mistake && document.activeElement !== this.#area) {
      this.element.scrollTop = mistake.offsetTop - mistake.offsetHeight;
    }
  }
}
