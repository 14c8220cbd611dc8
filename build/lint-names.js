/** The verbs that may start a function's name. Add a verb when none of these is exact. */
const VERBS = `
  abort accumulate activate add aggregate align allocate analyze append apply assert assign attach average bind
  bootstrap build calibrate call can cancel carry catch center change check clamp classify clear click close cluster
  collect combine compare compile compose compute concatenate confirm convert copy count create decode decrypt
  deduplicate define delete derive describe detect discover dismiss dispatch download draw drop emit encode encrypt
  ensure erase escape estimate evaluate expand expect export extend extract fetch fill filter find finish fit flush
  fold format generate get group guard handle has hash identify ignore import index infer initialize inject insert
  instantiate intern interrupt interpolate is iterate join keep limit list load lock map mark match measure merge migrate move
  multiply navigate needs normalize open pack pad pair parse partition peek permute pick predict prefetch prepare
  press print probe project provide put query rank read record redact reduce register reject reload release remove rename render
  reorder replace report request require resample reserve reset resize resolve restore restrict round run sample save
  scale scan score search select serialize serve set should show shuffle skip solve simulate sort spawn split standardize start stop
  store stream submit summarize switch throttle to toggle tokenize trace train transcribe translate transpose trim
  truncate try unpack update upload use validate wait warn with wrap write`
  .trim()
  .split(/\s+/);

/** Names that are fixed by convention: in mathematics, i18next or JavaScript. */
const CONVENTIONAL = ['t', 'noop', 'range', 'sum', 'mean', 'median', 'dot', 'clamp', 'multiply', 'transpose'];

/** Everyday words and metaphors that once named things here. No part of a declared name may be one of them. */
const BANNED_WORDS = `
  bridge clutter company counterparts? doubts? folders? game lanes? meter notebook patience pieces? reigns? rivals?
  sittings? stretch(es)? takeover thinning tidy twins? wanted`
  .trim()
  .split(/\s+/);

const capitalize = (word) => word[0].toUpperCase() + word.slice(1);
const FUNCTION_NAME = `/^(?:(?:${VERBS.join('|')})[A-Z]|(?:${CONVENTIONAL.join('|')})$)/`;
const BANNED_NAME = `/(?:^(?:${BANNED_WORDS.join('|')})|${BANNED_WORDS.map(capitalize).join('|')})(?![a-z])/`;
const EXPORTED_FUNCTION = 'ExportNamedDeclaration > VariableDeclaration > [init.type="ArrowFunctionExpression"]';
const DECLARATION =
  ':matches(:function, VariableDeclarator, ClassDeclaration, TSInterfaceDeclaration, TSTypeAliasDeclaration)';

export const nameRules = {
  rules: {
    'no-restricted-syntax': [
      'error',
      {
        selector: `:matches(FunctionDeclaration, ${EXPORTED_FUNCTION}) > Identifier.id[name!=${FUNCTION_NAME}]`,
        message: 'Name a function with a verb and a noun. The verbs are in build/lint-names.js.',
      },
      {
        selector: `${DECLARATION} > Identifier:matches(.id, .params)[name=${BANNED_NAME}]`,
        message: 'Use the technical term, not an everyday word or a metaphor.',
      },
    ],
  },
};
