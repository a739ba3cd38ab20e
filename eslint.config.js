import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing.ts', 'e2e/**'];

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'screenshots', '**/generated']),
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { console: 'readonly', URL: 'readonly', module: 'readonly' } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression[elements.0.type!="SpreadElement"]',
          message: 'Give each name a line of its own.',
        },
      ],
      'max-lines': ['error', { max: 320, skipBlankLines: true, skipComments: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'window', 'document', 'process', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Roll the Dice you were given.' },
      ],
    },
  },
  {
    files: ['renderer/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'lit/directives/style-map.js', message: 'The content policy blocks style attributes; use vars().' },
        { name: 'lit/directives/unsafe-html.js', message: "Players' text must stay text." },
        { name: 'lit/directives/unsafe-svg.js', message: "Players' text must stay text." },
      ],
    },
  },
);
