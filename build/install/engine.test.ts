// Both start from what is committed.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../main/testing.ts';
import { EXAMPLES, run, statedOutput } from '../api-examples.ts';

// Nothing listens there, so an install that tried to fetch Electron would fail.
const NO_ELECTRON = { ELECTRON_MIRROR: 'http://127.0.0.1:1/', force_no_cache: 'true' };
const sh = (command: string, cwd: string) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe', env: { ...process.env, ...NO_ELECTRON } }).trim();

function clone() {
  const folder = scratchFolder();
  sh(`git clone -q "${process.cwd()}" .`, folder);
  return folder;
}

function expectToInstall(source: string) {
  const project = scratchFolder();
  writeFileSync(path.join(project, 'package.json'), '{}');
  sh(`npm install --no-audit --allow-git=root "${source}"`, project);
  for (const code of EXAMPLES) expect(run(code, project)).toEqual(statedOutput(code));

  const installed = path.join(project, 'node_modules/dicehall');
  const files = readdirSync(installed, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.map(({ name }) => name)).toEqual(expect.arrayContaining(['LICENSE', 'NOTICES.txt', 'index.d.ts']));
  // How a PNG starts, in base 64 or as it is.
  expect(
    files.filter(({ parentPath, name }) =>
      /iVBORw0KGgo|^\x89PNG/.test(readFileSync(path.join(parentPath, name), 'latin1')),
    ),
  ).toEqual([]);
  expect(existsSync(path.join(project, 'node_modules/electron'))).toBe(false);
}

it('installs from a git URL', () => expectToInstall(`git+${pathToFileURL(clone())}`));

it('installs from a packed clone', () => {
  const folder = clone();
  expectToInstall(path.join(folder, sh('npm pack --silent', folder)));
});
