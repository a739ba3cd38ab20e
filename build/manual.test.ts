import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { expect, it } from 'vitest';

const inDocs = readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((file) => path.join('docs', file));
const PAGES = ['README.md', 'CONTRIBUTING.md', ...inDocs.filter((file) => file.endsWith('.md'))];

const prose = (page: string) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');

/** As GitHub names them. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  [...prose(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
    file: file ? path.join(path.dirname(page), file) : page,
    anchor,
  }));

it.each(PAGES)('has no broken link in %s', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it.each(PAGES)('names only files and commands that exist in %s', (page) => {
  const files = [...prose(page).matchAll(/`((?:build|cast|e2e|engine|main|preload|renderer)\/[\w./-]*)`/g)];
  expect(files.map(([, file]) => file).filter((file) => !existsSync(file))).toEqual([]);
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const commands = [...readFileSync(page, 'utf8').matchAll(/npm run ([\w:-]+)/g)].map(([, command]) => command);
  expect(commands.filter((command) => !(command in scripts))).toEqual([]);
});

it('leads to every page and picture', () => {
  const linked = PAGES.flatMap(linksOf).map(({ file }) => file);
  expect(inDocs.filter((file) => path.extname(file) && !linked.includes(file))).toEqual([]);
});

it('explains every dependency rule', () => {
  const { forbidden } = createRequire(import.meta.url)('../.dependency-cruiser.cjs');
  const page = prose('docs/developers/architecture.md');
  expect(forbidden.filter(({ name }: { name: string }) => !page.includes(`\`${name}\``))).toEqual([]);
});
