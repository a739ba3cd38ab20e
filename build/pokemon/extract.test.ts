import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readPictures } from './art.ts';
import { extractPokemon } from './extract.ts';

test('every species has a picture of its own, trimmed', () => {
  const pictures = readPictures();
  expect(new Set(pictures.map(({ url }) => url)).size).toBe(151);
  for (const { width, height } of pictures) {
    expect(Math.min(width, height)).toBeGreaterThan(8);
    expect(width).toBeLessThan(68);
  }
});

test('the switch takes the pictures out, and files that are up to date are left alone', async () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'dicehall-extract-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    fs.rmSync(root, { recursive: true });
  });
  const file = (name: string) => path.join(root, 'renderer/games/pokemon/generated', name);
  async function extract(noArt: string) {
    vi.stubEnv('DICEHALL_NO_POKEMON_ART', noArt);
    await extractPokemon(root);
    return fs.readFileSync(file('art.ts'), 'utf8') + fs.readFileSync(file('has-art.ts'), 'utf8');
  }

  expect((await extract('')).match(/data:image\/png/g)).toHaveLength(151);
  fs.appendFileSync(file('art.ts'), '// untouched');
  expect(await extract('')).toContain('// untouched');
  const bare = await extract('1');
  expect(bare).not.toContain('data:image');
  expect(bare).toContain('HAS_ART: boolean = false');
});
