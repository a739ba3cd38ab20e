// Takes the little that the app needs out of two large packages, into files that git ignores.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

const INPUTS = [
  'build/pokemon/extract.ts',
  'build/pokemon/dex.ts',
  'build/pokemon/art.ts',
  'build/pokemon/data/movesets.csv',
  'build/pokemon/data/stat-moves.csv',
  'node_modules/@pkmn/dex/package.json',
  'node_modules/pokesprite-images/package.json',
];

async function refresh(file: string, stamp: string, make: () => string | Promise<string>): Promise<void> {
  const heading = `// Written by build/pokemon/extract.ts (${stamp}). Do not edit.\n`;
  if (fs.existsSync(file) && fs.readFileSync(file, 'utf8').startsWith(heading)) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, heading + (await make()));
}

/** Writes below `root`. DICEHALL_NO_POKEMON_ART=1 leaves the pictures out. */
export async function extractPokemon(root = '.'): Promise<void> {
  const hasArt = ['', '0'].includes(process.env.DICEHALL_NO_POKEMON_ART ?? '');
  const hash = INPUTS.reduce((sum, file) => sum.update(fs.readFileSync(file)), createHash('sha256'));
  const stamp = `${hash.digest('hex').slice(0, 12)}, ${hasArt ? 'with' : 'without'} art`;
  const screens = path.join(root, 'renderer/games/pokemon/generated');

  await refresh(path.join(root, 'engine/pokemon/generated/dex.ts'), stamp, async () =>
    (await import('./dex.ts')).dexModule(),
  );
  await refresh(path.join(screens, 'art.ts'), stamp, async () => {
    const pictures = hasArt ? (await import('./art.ts')).readPictures() : [];
    return `export const PICTURES: { url: string; width: number; height: number }[] = ${JSON.stringify(pictures)};\n`;
  });
  // Apart from the pictures, so that asking does not load them.
  await refresh(path.join(screens, 'has-art.ts'), stamp, () => `export const HAS_ART: boolean = ${hasArt};\n`);
}
