// The manual's examples of the engine, to be run the way a user's script would be.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export const EXAMPLES: string[] = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .flatMap((file) => [...readFileSync(`docs/${file}`, 'utf8').matchAll(/```js\n([^]*?)```/g)])
  .map(([, code]) => code);

/** The lines that it prints. */
export function run(code: string, cwd = '.'): string[] {
  return execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    encoding: 'utf8',
    cwd,
    env: { ...process.env, FORCE_COLOR: '0' },
  })
    .trim()
    .split('\n');
}

/** The lines that its comments say it prints. */
export function statedOutput(code: string): string[] {
  return [...code.matchAll(/; \/\/ (.*)/g)].map(([, output]) => output);
}
