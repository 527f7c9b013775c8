// Practice: sets the same trees as exercises.

import { byId } from './dom.js';
import { TreeScreen } from './tree/screen.js';
import { Exercise } from './tree/exercise.js';

const screen = new TreeScreen(byId('practice'), Exercise, { hasFigures: false });

export const enter = (place) => screen.enter(place);
export const leave = () => screen.leave();
