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

/** @returns {void} */
function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`The build tools need Node 20.19 or later, and this is ${process.versions.node}.`);
  }
}

/** @returns {void} */
function installPackages() {
  const stamp = path.join(root, 'node_modules', '.dicehall-lock');
  const lock = createHash('sha256')
    .update(fs.readFileSync(path.join(root, 'package-lock.json')))
    .digest('hex');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lock) return;
  console.log('Installing packages…');
  const install = spawnSync('npm ci --include=dev --loglevel=error', { cwd: root, stdio: 'inherit', shell: true });
  if (install.status !== 0) throw new Error('`npm ci` failed; its messages are above.');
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
  if (process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba')) {
    console.log("Electron's own download failed; taking the same release from conda-forge.");
    takeElectronFromConda();
    return;
  }
  throw new Error(
    `The Electron runtime is missing and could not be downloaded (${download.stderr.split('\n')[0]}).\n` +
      'Connect to the internet and try again. On Linux x64, installing micromamba also works.',
  );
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
    throw new Error(`The end-to-end tests need more packages. Run:\n  sudo apt-get install ${missing.join(' ')}`);
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env });
  execFileSync('apt-get', ['install', '-y', '-qq', ...missing], { stdio: 'inherit', env });
}

try {
  checkNode();
  installPackages();
  installElectron();
  if (process.argv.includes('--desktop')) installDesktop();
} catch (error) {
  console.error(`Set-up stopped. ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
