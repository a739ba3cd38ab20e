// What Linux must allow or provide before the app or its tests can run. Like `setup.js`, it has no dependencies.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline/promises';

/** The programs that the end-to-end tests start. */
const TOOLS = ['Xvfb', 'xvfb-run', 'xauth', 'xdotool', 'openbox'];

const DEBIAN_PACKAGES =
  'xvfb xauth xdotool openbox libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 libxtst6 libnotify4 fonts-dejavu-core'.split(
    ' ',
  );

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** @param {string} command @returns {boolean} */
export function isOnPath(command) {
  return spawnSync(command, ['--version'], { stdio: 'ignore' }).error === undefined;
}

/** @param {string} word @returns {string} */
const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/** @param {string} question @returns {Promise<boolean>} */
async function isAgreed(question) {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(question).finally(() => terminal.close());
  return /^y(es)?$/i.test(answer.trim());
}

/**
 * Runs commands that need root: at once as root, and otherwise through sudo if the user agrees.
 * @param {string} need @param {string[]} commands @returns {Promise<void>}
 */
async function runAsRoot(need, commands) {
  const isRoot = process.getuid?.() === 0;
  const lines = commands.map((command) => (isRoot ? command : `sudo ${command}`));
  const offer = `${need}\n\n${lines.map((line) => `  ${line}\n`).join('')}\n`;
  if (!isRoot && !(await isAgreed(`${offer}Run that now? [y/N] `))) throw new Error(`${offer}Run that, and try again.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const line of lines)
    if (spawnSync(line, { shell: true, stdio: 'inherit', env }).status !== 0) throw new Error(`\`${line}\` failed.`);
}

/** On Ubuntu 24.04 the old name of a renamed library can install another one. @param {string} name @returns {string} */
function presentName(name) {
  const { stdout } = spawnSync('apt-cache', ['show', `${name}t64`], { encoding: 'utf8' });
  return stdout?.includes('Package:') ? `${name}t64` : name;
}

/** @returns {string[]} */
function missingPackages() {
  // Newer releases rename some libraries and list the old name under Provides.
  const present = execFileSync('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package} ${Provides}\n'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  })
    .split('\n')
    .filter((line) => line.startsWith('installed '))
    .flatMap((line) => line.split(/[ ,]+/));
  return DEBIAN_PACKAGES.filter((name) => !present.includes(name));
}

/** @returns {Promise<void>} */
export async function installTestTools() {
  if (process.platform !== 'linux') return;
  if (isOnPath('dpkg-query') && isOnPath('apt-get')) {
    const missing = missingPackages();
    if (missing.length === 0) return;
    const need = 'The end-to-end tests need more packages:';
    // A new machine has no list of packages, and so no way to tell their present names.
    if (process.getuid?.() === 0) await runAsRoot(need, ['apt-get update -qq']);
    return runAsRoot(need, [`apt-get install -y -qq ${missing.map(presentName).join(' ')}`]);
  }
  const missing = TOOLS.filter((tool) => !isOnPath(tool));
  if (missing.length > 0)
    throw new Error(
      `The end-to-end tests need ${missing.join(', ')}. Install them with your package manager, and try again.`,
    );
}

/** It is tied to the program's path and not to its file, so it outlasts `npm ci`. @param {string} electron @returns {string[]} */
function allowInAppArmor(electron) {
  const name = `dicehall-${createHash('sha256').update(electron).digest('hex').slice(0, 8)}`;
  const file = `/etc/apparmor.d/${name}`;
  const pattern = electron.replace(/["\\*?[\]{}^]/g, '\\$&');
  const profile = `abi <abi/4.0>, profile ${name} "${pattern}" flags=(unconfined) { userns, }`;
  return [
    `sh -c ${quoted(`printf '%s\\n' "$1" > ${file}`)} sh ${quoted(profile)}`,
    `apparmor_parser --replace ${file}`,
  ];
}

/**
 * Finds out whether Chromium could start its sandbox, and offers to allow it. The sandbox is never dropped in its place.
 * @param {string} electron @returns {Promise<void>}
 */
export async function allowSandbox(electron) {
  if (process.platform !== 'linux' || process.getuid?.() === 0) return;
  /** @returns {boolean} */
  const isRefused = () =>
    /SUID sandbox|No usable sandbox/.test(spawnSync(electron, ['--version'], { encoding: 'utf8' }).stderr ?? '');
  if (!isRefused()) return;
  const need = "This system does not let Dicehall start Chromium's sandbox.";
  const helper = quoted(electron.replace(/[^/]+$/, 'chrome-sandbox'));
  if (fs.existsSync(APPARMOR_SWITCH) && fs.readFileSync(APPARMOR_SWITCH, 'utf8').trim() === '1')
    await runAsRoot(
      `${need} This allows it for this folder alone, and for good:`,
      allowInAppArmor(fs.realpathSync(electron)),
    );
  else
    await runAsRoot(`${need} This allows it until Electron is next installed:`, [
      `chown root ${helper}`,
      `chmod 4755 ${helper}`,
    ]);
  if (isRefused())
    throw new Error(`${need} That did not help; install the .deb instead, which brings its own permission.`);
}
