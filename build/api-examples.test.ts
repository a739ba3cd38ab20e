// Runs the manual's examples against the built engine, the way a user's script would.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const examples = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) => [...readFileSync(`docs/${file}`, 'utf8').matchAll(/```js\n([^]*?)```/g)])
  .map(([, code]) => code);
const run = (code: string) =>
  execFileSync(process.execPath, ['--input-type=module', '--eval', code], { encoding: 'utf8' }).trim().split('\n');

it.each(examples)('gives the output in the comments of example %#', (code) => {
  expect(run(code)).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, output]) => output));
});

it('has an example of every export', () => {
  const exported = run(`console.log(Object.keys(await import('dicehall')).join('\\n'))`);
  expect(exported.filter((name) => !examples.some((code) => code.includes(`${name}(`)))).toEqual([]);
});
