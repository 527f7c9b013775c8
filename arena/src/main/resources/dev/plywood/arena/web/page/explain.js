// Explain: steps through the search of a game's position, or of a typed or random tree.

import { byId } from './dom.js';
import { TreeScreen } from './tree/screen.js';
import { Walkthrough } from './tree/walkthrough.js';

const screen = new TreeScreen(byId('explain'), Walkthrough, { hasFigures: true });

export const enter = (place) => screen.enter(place);
export const leave = () => screen.leave();
