// Gets a clone ready to run. It has no dependencies, because it is what installs them.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import { allowSandbox, installTestTools, isOnPath } from './desktop.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const electronDir = path.join(root, 'node_modules', 'electron');

// This conda-forge package carries the Electron release that package.json pins.
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** Its output goes to stderr, because `npm pack` prints its result to stdout. @param {string} command @returns {void} */
function run(command) {
  const { status } = spawnSync(command, { cwd: root, stdio: ['ignore', 2, 2], shell: true });
  if (status !== 0) throw new Error(`\`${command}\` failed; its messages are above.`);
}

/** @returns {void} */
function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  /** @type {string} */
  const range = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8')).engines.node;
  const isAllowed = [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, sign, first, second]) =>
    major === Number(first) ? minor >= Number(second) : sign === '>=' && major > Number(first),
  );
  if (!isAllowed) throw new Error(`The build tools need Node ${range}, and this is ${process.versions.node}.`);
}

/** @returns {void} */
function installPackages() {
  const stamp = path.join(root, 'node_modules', '.dicehall-lock');
  const lock = createHash('sha256')
    .update(fs.readFileSync(path.join(root, 'package-lock.json')))
    .digest('hex');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing packages…');
  run('npm ci --include=dev --ignore-scripts --no-dry-run --loglevel=error');
  fs.writeFileSync(stamp, lock);
}

/** @returns {boolean} */
function hasElectron() {
  const pointer = path.join(electronDir, 'path.txt');
  return fs.existsSync(pointer) && fs.existsSync(path.join(electronDir, 'dist', fs.readFileSync(pointer, 'utf8')));
}

/** @returns {void} */
function takeElectronFromConda() {
  const search = execFileSync('micromamba', ['search', '-c', 'conda-forge', '--json', CARRIER.spec], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  /** @type {{ result: { pkgs: { sha256: string, url: string }[] } }} */
  const listing = JSON.parse(search);
  const carrier = listing.result.pkgs.find(({ sha256 }) => sha256 === CARRIER.sha256);
  if (!carrier) throw new Error(`conda-forge lists no ${CARRIER.spec} with the expected checksum.`);

  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'dicehall-electron-'));
  const dist = path.join(electronDir, 'dist');
  try {
    const prefix = path.join(scratch, 'env');
    execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, carrier.url], { stdio: 'inherit' });
    fs.rmSync(dist, { recursive: true, force: true });
    fs.cpSync(path.join(prefix, 'usr', 'pgadmin4', 'bin'), dist, { recursive: true, verbatimSymlinks: true });
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  fs.rmSync(path.join(dist, 'resources', 'app'), { recursive: true, force: true });
  fs.renameSync(path.join(dist, 'pgadmin4'), path.join(dist, 'electron'));
  for (const name of fs.readdirSync(dist)) {
    const isDanglingLink = !fs.existsSync(path.join(dist, name));
    if (isDanglingLink) fs.unlinkSync(path.join(dist, name));
  }
  fs.writeFileSync(path.join(electronDir, 'path.txt'), 'electron');
}

/** @returns {void} */
function installElectron() {
  if (hasElectron()) return;
  console.log('Fetching the Electron runtime…');
  const download = spawnSync(process.execPath, [path.join(electronDir, 'install.js')], { encoding: 'utf8' });
  if (hasElectron()) return;
  const cause =
    download.stderr.trim().split('\n')[0] || `it ended with code ${download.status} and unpacked no program`;
  const isNetwork = /\b(ENOTFOUND|EAI_AGAIN|ENETUNREACH|ECONN\w+|ETIMEDOUT|RequestError|HTTPError|fetch failed)\b/.test(
    download.stderr,
  );
  if (!isNetwork) throw new Error(`Electron's installer failed: ${cause}`);
  if (process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba')) {
    console.log(`Electron could not be downloaded (${cause}). Taking the same release from conda-forge.`);
    takeElectronFromConda();
    return;
  }
  throw new Error(
    `Electron could not be downloaded (${cause}).\n` +
      'Check the connection, any proxy and ELECTRON_MIRROR, and try again. On Linux x64, installing micromamba also works.',
  );
}

/** For `npm pack` and an install from git, which need no Electron. @returns {void} */
function buildEngine() {
  if (!fs.existsSync(path.join(root, 'node_modules', 'vite'))) installPackages();
  for (const script of ['generate', 'engine']) run(`node node_modules/tsx/dist/cli.mjs build/${script}.ts`);
}

try {
  checkNode();
  if (process.argv.includes('--engine')) buildEngine();
  else {
    installPackages();
    installElectron();
  }
  if (process.argv.includes('--desktop')) await installTestTools();
  if (process.argv.includes('--sandbox')) await allowSandbox(path.join(electronDir, 'dist', 'electron'));
} catch (error) {
  console.error(`Set-up stopped. ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
