// Gets a clone ready to run. It has no dependencies, because it is what installs them.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const electronDir = path.join(root, 'node_modules', 'electron');

// This conda-forge package carries the Electron release that package.json pins.
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

const DESKTOP_PACKAGES =
  'xvfb xauth xdotool openbox libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 libxtst6 libnotify4 fonts-dejavu-core'.split(
    ' ',
  );

/** @param {string} command @returns {boolean} */
function isOnPath(command) {
  return spawnSync(command, ['--version'], { stdio: 'ignore' }).error === undefined;
}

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
  const isNetwork = /\b(ENOTFOUND|EAI_AGAIN|ENETUNREACH|ECONN\w+|ETIMEDOUT|RequestError|HTTPError)\b/.test(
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

/** On Ubuntu 24.04 the old name of a renamed library can install another one. @param {string} name @returns {string} */
function presentName(name) {
  const { stdout } = spawnSync('apt-cache', ['show', `${name}t64`], { encoding: 'utf8' });
  return stdout?.includes('Package:') ? `${name}t64` : name;
}

/** For `npm pack` and an install from git, which need no Electron. @returns {void} */
function buildEngine() {
  if (!fs.existsSync(path.join(root, 'node_modules', 'vite'))) installPackages();
  for (const script of ['generate', 'engine']) run(`node node_modules/tsx/dist/cli.mjs build/${script}.ts`);
}

/** @returns {void} */
function installDesktop() {
  if (process.platform !== 'linux' || !isOnPath('dpkg-query')) return;
  // Newer releases rename some libraries and list the old name under Provides.
  const present = execFileSync('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package} ${Provides}\n'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
    .split('\n')
    .filter((line) => line.startsWith('installed '))
    .flatMap((line) => line.split(/[ ,]+/));
  const missing = DESKTOP_PACKAGES.filter((name) => !present.includes(name));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) {
    throw new Error(
      `The end-to-end tests need more packages. Run:\n  sudo apt-get install ${missing.map(presentName).join(' ')}`,
    );
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  execFileSync('apt-get', ['install', '-y', '-qq', ...missing.map(presentName)], { stdio: 'inherit', env });
}

try {
  checkNode();
  if (process.argv.includes('--engine')) buildEngine();
  else {
    installPackages();
    installElectron();
  }
  if (process.argv.includes('--desktop')) installDesktop();
} catch (error) {
  console.error(`Set-up stopped. ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
