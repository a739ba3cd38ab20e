// Lists the packages that ship in the app, with their licences, by following the source's own imports.
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';

export interface Credit {
  name: string;
  version: string;
  licence: string;
  text: string;
}

interface Manifest {
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

const SOURCE_FOLDERS = ['cast', 'engine', 'main', 'preload', 'renderer'];
const IMPORT = /(?:from|import|require)\s*\(?'((?:@[\w-]+\/)?\w[\w.-]*)[^']*'/g;
/** Their files or data are copied in at build time, but nothing that they depend on is. */
const ASSET_PACKAGES = [
  'electron',
  '@iconify-json/game-icons',
  '@iconify-json/lucide',
  '@pkmn/dex',
  'pokesprite-images',
];

/** For the packages that come without a licence file: the text that covers them. */
const NOTICES: Record<string, string> = {
  '@iconify-json/game-icons': 'build/notices/game-icons.txt',
  '@iconify-json/lucide': 'build/notices/lucide.txt',
  '@lit-labs/ssr-dom-shim': 'node_modules/lit/LICENSE',
  ...Object.fromEntries(
    ['client', 'data', 'dex', 'protocol', 'randoms', 'sets', 'types'].map((name) => [
      `@pkmn/${name}`,
      'node_modules/@pkmn/sim/LICENSE',
    ]),
  ),
};

function importedPackages(folders: string[]): string[] {
  return folders
    .flatMap((folder) =>
      fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => path.join(folder, file)),
    )
    .filter((file) => /\.(ts|css)$/.test(file) && !/test(ing)?\.ts$|generated/.test(file))
    .flatMap((file) => [...fs.readFileSync(file, 'utf8').matchAll(IMPORT)].map(([, name]) => name))
    .filter((name) => name !== 'node' && !isBuiltin(name));
}

/** As Node finds it: in the nearest node_modules at or above `from`. */
function locate(name: string, from: string): string | undefined {
  const folder = path.join(from, 'node_modules', name);
  if (fs.existsSync(folder)) return folder;
  return path.dirname(from) === from ? undefined : locate(name, path.dirname(from));
}

export function collectCredits(product: 'app' | 'engine' = 'app'): Credit[] {
  const credits = new Map<string, Credit>();
  function visit(name: string, from: string): void {
    const folder = locate(name, from);
    if (!folder || credits.has(folder) || name.startsWith('@types/') || name === 'type-fest') return;
    const {
      version,
      license = 'See its text',
      dependencies = {},
    } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8')) as Manifest;
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const notice = file ? path.join(folder, file) : NOTICES[name];
    if (!notice) throw new Error(`${name} has no licence file. Name its notice in build/credits.ts.`);
    credits.set(folder, {
      name,
      version,
      licence: license,
      text: fs.readFileSync(notice, 'utf8').trim(),
    });
    if (!ASSET_PACKAGES.includes(name)) for (const dependency of Object.keys(dependencies)) visit(dependency, folder);
  }
  const names =
    product === 'app'
      ? [...ASSET_PACKAGES, ...importedPackages(SOURCE_FOLDERS)]
      : ['@pkmn/dex', ...importedPackages(['engine'])];
  for (const name of names) visit(name, process.cwd());
  return [...credits.values()].sort((a, b) => a.name.replace('@', '').localeCompare(b.name.replace('@', '')));
}

export function formatNotices(credits: Credit[]): string {
  return credits
    .map(({ name, version, licence, text }) => `${name} ${version} (${licence})\n\n${text}\n`)
    .join(`\n${'-'.repeat(78)}\n\n`);
}

export function writeCredits(file: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, JSON.stringify(collectCredits()));
}
