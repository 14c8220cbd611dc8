import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layerRules } from './build/lint-layers.js';
import { nameRules } from './build/lint-names.js';

export default defineConfig(
  { ignores: ['dist', 'test/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['**/*.svelte'], rules: { 'no-undef': 'off' } },
  { rules: { eqeqeq: 'error' } },
  {
    files: ['{src,workers,bench,build,examples}/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layerRules,
  nameRules,
);
