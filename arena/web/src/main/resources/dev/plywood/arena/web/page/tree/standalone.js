// The whole of a page that `arena tree --format html` writes. It needs no server.

import { here, record } from '../address.js';
import { html } from '../dom.js';
import { Exercise } from './exercise.js';
import { key, searchCards, titleOf } from './searches.js';
import { retell } from './story.js';
import { Walkthrough } from './walkthrough.js';

export function start({ lesson: recorded, isExercise }) {
  const lesson = retell(recorded);
  const page = html('main', { class: 'lesson alone' });
  const place = { mode: isExercise ? 'practice' : 'explain', game: 'tree' };
  const activity = new (isExercise ? Exercise : Walkthrough)((progress) => record(progress, place), page);
  const cards = isExercise ? [] : searchCards(lesson, true);
  page.append(html('h1', {}, titleOf(lesson.method)), activity.element, html('div', { class: 'searches' }, cards), key(lesson));
  document.body.append(page);
  activity.load(lesson, { ...here().params, windows: lesson.hasWindows ? 'arrival' : 'none' });
}
