import { expect, it } from 'vitest';
import { collectCredits } from './credits.ts';

it('credits what ships, down to indirect dependencies, and no build tool', () => {
  const credits = collectCredits();
  const names = credits.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining(['electron', 'lit-html', 'conf', 'zod', '@fontsource-variable/fraunces', '@pkmn/dex']),
  );
  for (const tool of ['vitest', 'vite', 'fast-check', '@electron/get']) expect(names).not.toContain(tool);
  expect(credits.filter(({ text }) => text.length < 200)).toEqual([]);
  expect(credits.find(({ name }) => name === 'zod')).toMatchObject({
    licence: 'MIT',
    text: expect.stringContaining('Permission is hereby granted'),
  });
});
