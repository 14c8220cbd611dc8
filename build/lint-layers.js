/** The directories of `src`, from the top. One may import only from its own row and the rows below. */
const LAYERS = [
  ['ui'],
  ['charts', 'cli'],
  ['i18n'],
  ['platform'],
  ['studies'],
  ['pipeline'],
  ['lexical-change', 'word-similarity', 'dialectometry'],
  ['language-distance', 'embedding', 'alignment'],
  ['corpus-stats'],
  ['corpus'],
  ['io'],
  ['compute'],
  ['numeric'],
  ['core'],
];

const NODE = ['node:*', '**/platform/node/*'];
const BROWSER = ['idb', '**/platform/browser/*'];
const PAGE = ['svelte', 'svelte/*'];

/** What each directory may not import besides the layers above it. The default is all of these. */
const FORBIDDEN = {
  ui: [...NODE, '**/cli/*'],
  charts: [...NODE, ...BROWSER, ...PAGE, '**/cli/*'],
  cli: [...BROWSER, ...PAGE, '**/charts/*'],
  'platform/browser': [...NODE, ...PAGE, '../node/*'],
  'platform/node': [...BROWSER, ...PAGE, '../browser/*'],
};

function restrictImports(directory) {
  const row = LAYERS.findIndex((names) => names.includes(directory.split('/')[0]));
  const above = ['index', 'node', 'public-api', ...LAYERS.slice(0, row).flat()];
  const patterns = [
    { regex: `^(\\.\\./)+(${above.join('|')})(/|$)`, message: 'Imports run down the layers of build/lint-layers.js.' },
    { group: FORBIDDEN[directory] ?? [...NODE, ...BROWSER, ...PAGE], message: 'It belongs to another runtime.' },
  ];
  return { files: [`src/${directory}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export const layerRules = [...LAYERS.flat(), 'platform/browser', 'platform/node'].map(restrictImports);
