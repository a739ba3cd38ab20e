import { expect, it } from 'vitest';
import { EXAMPLES, run, statedOutput } from './api-examples.ts';

it.each(EXAMPLES)('gives the output in the comments of example %#', (code) => {
  expect(run(code)).toEqual(statedOutput(code));
});

it('has an example of every export', () => {
  const exported = run(`console.log(Object.keys(await import('dicehall')).join('\\n'))`);
  expect(exported.filter((name) => !EXAMPLES.some((code) => code.includes(`${name}(`)))).toEqual([]);
});
