import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { unwrap, type Result } from '../engine/core/result.ts';
import { ignoreProgress } from '../engine/core/task.ts';
import type { CallInput, CallName, CallOutput } from '../preload/contract.ts';
import { perform } from './analysis/work.ts';
import type { Desktop } from './desktop.ts';
import { openSaves } from './saves.ts';
import { startServices, type Dependencies } from './services.ts';

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'dicehall-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Every file below a folder, by relative path, with a character for each byte. */
export function snapshot(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => path.join(file.parentPath, file.name)).sort();
  return Object.fromEntries(
    paths.map((file) => [path.relative(folder, file).replaceAll(path.sep, '/'), readFileSync(file, 'latin1')]),
  );
}

export const canLimitFileSize = spawnSync('prlimit', ['--version']).status === 0;

/** As on a nearly full disk: a write past `bytes` first stops short without an error, and then fails. */
export async function withLittleRoom<T>(bytes: number, work: () => Promise<T>) {
  const limit = (size: number | string) => execFileSync('prlimit', ['--pid', `${process.pid}`, `--fsize=${size}:`]);
  // The store's exit hook would end the process on this signal, which a real full disk does not send.
  process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => undefined);
  limit(bytes);
  try {
    return await work();
  } finally {
    limit('unlimited');
  }
}

function fakeDesktop() {
  return {
    tell: vi.fn(),
    chooseFiles: vi.fn<Desktop['chooseFiles']>(async () => []),
    chooseSavePath: vi.fn<Desktop['chooseSavePath']>(async () => null),
    chooseFolder: vi.fn<Desktop['chooseFolder']>(async () => null),
    ask: vi.fn<Desktop['ask']>(async ({ answers }) => answers.length - 1),
    copy: vi.fn(),
    applyTheme: vi.fn(),
    showPage: vi.fn(),
    notify: vi.fn(),
    printPdf: vi.fn(async (html: string) => new TextEncoder().encode(html)),
  };
}

/** The real services on a scratch folder, with seeded dice, a fake desktop and analysis on this thread. */
export function startTestApp(overrides: Partial<Dependencies & { root: string }> = {}) {
  const desktop = fakeDesktop();
  let seed = 1;
  let time = 1_800_000_000_000;
  const dependencies: Dependencies & { root: string } = {
    root: overrides.root ?? scratchFolder(),
    desktop,
    analyst: { run: (_queue, name, input, watch) => perform(name, input, watch?.progress ?? ignoreProgress) },
    now: () => time++,
    newSeed: () => seed++,
    reopen: () => app.restart(),
    ...overrides,
  };
  const start = () => startServices(openSaves(dependencies.root, dependencies.desktop), dependencies);
  const app = {
    root: dependencies.root,
    desktop,
    services: start(),
    /** Gives the Result. */
    send: <Name extends CallName>(name: Name, input: CallInput<Name>) =>
      app.services.dispatch(name, input) as Promise<Result<CallOutput<Name>>>,
    /** Gives the value, or throws the refusal. */
    call: async <Name extends CallName>(name: Name, input: CallInput<Name>) => unwrap(await app.send(name, input)),
    /** As from the command line. Gives what came of them. */
    async openFiles(...files: string[]) {
      await app.services.intake.openPaths(files);
      return app.services.intake.takeArrivals();
    },
    alerts: () => app.services.data.alerts.list().map(({ message }) => message),
    /** `whileClosed` can change files or the clock between the two runs. */
    restart(whileClosed?: () => void) {
      app.services.stop();
      whileClosed?.();
      app.services = start();
    },
  };
  onTestFinished(() => app.services.stop());
  return app;
}

export type TestApp = ReturnType<typeof startTestApp>;
