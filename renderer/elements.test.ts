import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// A clash shows only once both games have been opened in one run of the app.
it('gives every element a name of its own', () => {
  const names = readdirSync('renderer', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      [...readFileSync(`renderer/${file}`, 'utf8').matchAll(/^@customElement\('(.+)'\)/gm)].map(([, name]) => name),
    );
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
