// Starts an Electron app undisturbed, as a user would, and only then attaches to its page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import type { CallInput, CallName, CallOutput } from '../../preload/contract.ts';
import { electronPath, sandboxFlags } from '../electron.ts';

const SETTLE_MS = 2500;

export interface RunningApp {
  page: Page;
  /** From the start of the process to the first paint, or to the home screen being usable if that is later. */
  startMs: number;
  /** Once it has settled, before anything attaches to it. */
  settledMegabytes: number;
  megabytes(): number;
  /** Main's first. */
  pids(): number[];
  call<Name extends CallName>(name: Name, input: CallInput<Name>): Promise<CallOutput<Name>>;
}

/** Empty if the process or thread has ended since it was listed. */
function readProc(file: string): string {
  try {
    return fs.readFileSync(`/proc/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function family(pid: number): number[] {
  const tasks = fs.existsSync(`/proc/${pid}/task`) ? fs.readdirSync(`/proc/${pid}/task`) : [];
  const children = tasks.flatMap((task) => readProc(`${pid}/task/${task}/children`).match(/\d+/g) ?? []);
  return [pid, ...children.flatMap((child) => family(Number(child)))];
}

/** Proportional set size, which counts memory that the processes share only once. */
export function megabytesOf(pid: number): number {
  const kilobytes = (member: number): number =>
    Number(/^Pss:\s+(\d+)/m.exec(readProc(`${member}/smaps_rollup`))?.[1] ?? 0);
  return family(pid).reduce((sum, member) => sum + kilobytes(member), 0) / 1024;
}

/** Waits for an expression to be truthy. Playwright's own way needs `eval`, which the content policy forbids. */
export function until<T>(page: Page, expression: string): Promise<T> {
  return page.evaluate(
    `new Promise(function check(resolve) { (${expression}) ? resolve(${expression}) : setTimeout(check, 5, resolve); })`,
  );
}

function usableAt(page: Page, isDicehall: boolean): Promise<number> {
  const marks = JSON.stringify(isDicehall ? ['first-contentful-paint', 'home-usable'] : ['first-contentful-paint']);
  return until(
    page,
    `performance.timeOrigin + Math.max(...${marks}.map((name) => performance.getEntriesByName(name)[0]?.startTime))`,
  );
}

export async function withApp<T>(
  folder: string,
  profile: string,
  work: (app: RunningApp) => T | Promise<T>,
): Promise<T> {
  const startedAt = Date.now();
  const child = spawn(electronPath, [
    folder,
    ...sandboxFlags,
    `--user-data-dir=${profile}`,
    '--remote-debugging-port=0',
  ]);
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (chunk: Buffer) => (output += chunk.toString()));
  try {
    await setTimeout(SETTLE_MS);
    const megabytes = (): number => megabytesOf(child.pid ?? 0);
    const settledMegabytes = megabytes();
    const address = /ws:\S+/.exec(output)?.[0];
    if (!address) throw new Error(`The app did not start:\n${output}`);
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const call: RunningApp['call'] = (name, input) =>
      page.evaluate(
        `dicehall.call('${name}', ${JSON.stringify(input)}).then((result) => result.ok ? result.value : Promise.reject(new Error(result.error.message)))`,
      );
    return await work({
      page,
      startMs: (await usableAt(page, folder === '.')) - startedAt,
      settledMegabytes,
      megabytes,
      pids: () => family(child.pid ?? 0),
      call,
    });
  } finally {
    child.kill('SIGTERM');
    await exited;
  }
}

export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dicehall-bench-'));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Lets page scripts look inside shadow roots, and time an action up to the end of the frame that shows its result. */
const PAGE_TOOLS = `
  window.deep = (selector, root = document) =>
    [...root.querySelectorAll('*')].flatMap((element) => [...(element.matches(selector) ? [element] : []), ...(element.shadowRoot ? deep(selector, element.shadowRoot) : [])]);
  window.named = (name) => deep('button').find((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(name));
  window.painted = async (act, isShown) => {
    const start = performance.now();
    act();
    do await new Promise(requestAnimationFrame); while (!isShown());
    await new Promise((resolve) => scheduler.postTask(resolve));
    return performance.now() - start;
  };`;

/** `act` and `isShown` are source text, which may use `deep` and `named`. `before` runs untimed. */
export function timeToPaint(
  page: Page,
  { before = '', act, isShown }: { before?: string; act: string; isShown: string },
): Promise<number> {
  return page.evaluate(`(() => { ${PAGE_TOOLS} ${before}; return painted(() => ${act}, () => ${isShown}); })()`);
}
