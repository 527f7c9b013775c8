// The rules for the web page's scripts. They are all built in, so ESLint needs no other package.
const BROWSER = `addEventListener AbortController Blob clearInterval clearTimeout crypto document
  DOMPoint fetch FormData location sessionStorage setInterval setTimeout TextDecoderStream
  dispatchEvent Event FileReader history performance URL
  confirm devicePixelRatio DOMParser getComputedStyle matchMedia Path2D print ResizeObserver XMLSerializer`;

const ERRORS = `array-callback-return consistent-return curly eqeqeq no-cond-assign no-const-assign
  no-constant-binary-expression no-dupe-class-members no-dupe-else-if no-dupe-keys no-duplicate-imports
  no-empty no-eval no-fallthrough no-implied-eval no-import-assign no-new-func no-redeclare
  no-self-assign no-self-compare no-shadow no-undef no-unreachable no-unsafe-optional-chaining
  no-unused-private-class-members no-unused-vars no-useless-assignment no-var prefer-const`;

// What users type must only ever be written as text.
const MARKUP = 'innerHTML outerHTML insertAdjacentHTML setHTMLUnsafe write';

const words = (text) => text.split(/\s+/);
const each = (text, value) => Object.fromEntries(words(text).map((word) => [word, value]));

export default [{
  files: ['**/*.js'],
  languageOptions: { ecmaVersion: 2023, sourceType: 'module', globals: each(BROWSER, 'readonly') },
  rules: {
    ...each(ERRORS, 'error'),
    'max-lines': ['error', 250],
    'max-lines-per-function': ['error', 50],
    'no-restricted-properties': ['error', ...words(MARKUP).map((property) => ({ property }))],
  },
}];
