// The page's address, #MODE/GAME?key=value, which always names what is shown.
//
// A place is its `mode`, `game` and `params`. Each parameter is text, but `moves` is a list, written
// with + between its items.

/** Browsers stop a page that keeps rewriting its address, so after a burst the rewrites are spaced out. */
const BURST = 10;
const REWRITE_MILLIS = 150;

const listeners = [];
let unwritten;
let recentWrites = 0;

/** The address of the screen on show. The browser's differs from a navigation until its `hashchange`. */
let shownHash = location.hash;

/** Leaves alone the punctuation that survives being pasted, so that an address can be read. */
const encode = (text) => encodeURIComponent(text).replace(/%(2C|3A|2F)/g, decodeURIComponent);

function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    // An address that was cut off may end in half a character.
    return text;
  }
}

/** Splits at the first `separator`. */
function split(text, separator) {
  const [head, ...tail] = text.split(separator);
  return [head, tail.join(separator)];
}

function parse(hash) {
  const [path, query] = split(hash.slice(1), '?');
  const [mode, game] = split(path, '/').map(decode);
  const pairs = query.split('&').filter(Boolean).map((pair) => split(pair, '='));
  const value = (key, text) => (key === 'moves' ? text.split('+').filter(Boolean).map(decode) : decode(text));
  return { mode, game, params: Object.fromEntries(pairs.map(([key, text]) => [key, value(key, text)])) };
}

/** The address of a place. Parameters that are undefined, false or empty text are left out. */
export function href({ mode, game, params = {} }) {
  const query = Object.entries(params)
    .filter(([, value]) => ![undefined, false, ''].includes(value))
    .map(([key, value]) => `${key}=${[value].flat().map(encode).join('+')}`);
  return `#${mode}/${encode(game)}${query.length > 0 ? '?' : ''}${query.join('&')}`;
}

/** The place that is shown. `isRecorded` tells an address that the page wrote from one that was followed. */
export const here = () => ({ ...parse(pendingHash() ?? location.hash), isRecorded: history.state === 'recorded' });

/** Goes to another place, as a link does. */
export function go(place) {
  write();
  const hash = href(place);
  if (new URL(hash, location.href).hash === location.hash) {
    dispatchEvent(new Event('hashchange'));
  } else {
    location.hash = hash;
  }
}

/** Rewrites the address to say what is now shown, without entering the mode again or adding to the history. */
export function record(params, { mode, game } = here()) {
  if (location.hash !== shownHash) {
    // The screen that is about to be left must not overwrite the next one's address.
    return;
  }
  unwritten = { over: location.hash, hash: href({ mode, game, params }) };
  writeSoon();
  listeners.forEach((listener) => listener());
}

export function onRecord(listener) {
  listeners.push(listener);
}

/** The address that is waiting to be written, unless the user has gone elsewhere meanwhile. */
function pendingHash() {
  return unwritten?.over === location.hash ? unwritten.hash : undefined;
}

function write() {
  if (pendingHash()) {
    history.replaceState('recorded', '', pendingHash());
    shownHash = location.hash;
  }
  unwritten = undefined;
}

function writeSoon() {
  if (unwritten && recentWrites < BURST) {
    write();
    recentWrites++;
    setTimeout(() => {
      recentWrites--;
      writeSoon();
    }, recentWrites * REWRITE_MILLIS);
  }
}

// A reload that overtakes a rewrite comes back with the older address, and without its mark.
if (performance.getEntriesByType('navigation').some(({ type }) => type === 'reload')) {
  history.replaceState('recorded', '');
}

// A link that is followed, or an address that is about to be copied, must not find the old one.
addEventListener('click', ({ target }) => target.closest('a') && write(), true);
addEventListener('blur', write);
addEventListener('hashchange', () => { shownHash = location.hash; });
