import { mkdirSync, mkdtempSync, readFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { _electron, expect, test as base, type ElectronApplication, type Page } from '@playwright/test';
import { openDisplay } from '../../build/display.ts';
import { electronPath } from '../../build/electron.ts';
import type { Preferences } from '../../preload/calls/settings.ts';
import type { CallInput, CallName, CallOutput } from '../../preload/contract.ts';

export { expect };

/** The debugger can lose the answer to a function that main has run, if main collects garbage just then. */
function whenRun(evaluation: Promise<unknown>) {
  return evaluation.catch((error: Error) => {
    if (!/garbage collected/.test(error.message)) throw error;
  });
}

/** The real app on a profile of its own. */
export class Hall {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'dicehall-e2e-'));
  readonly profile = path.join(this.folder, 'profile');
  readonly data = path.join(this.profile, 'data');
  /** Chromium's record of all network activity, if it was asked for. It is complete once the app has quit. */
  readonly netLog = path.join(this.folder, 'net.json');
  /** Playwright turns the sandbox off for every user, so a second launch must too. `package.spec.ts` runs with it on. */
  readonly args = [process.cwd(), '--no-sandbox', `--user-data-dir=${this.profile}`];
  /** Errors that a page threw or logged. A test fails if any is left. */
  errors: string[] = [];
  /** Each launch takes the next one, so a test rolls the same dice in every run. */
  seed = 1;
  app!: ElectronApplication;
  page!: Page;
  private running = false;

  /** From the next launch on. The network service gets a process of its own, as main can exit before the record is written. */
  recordNetwork() {
    this.args.push(`--log-net-log=${this.netLog}`, '--disable-features=NetworkServiceInProcess2');
  }

  async launch(...files: string[]) {
    this.app = await _electron.launch({
      executablePath: electronPath,
      args: [...this.args, `--seed=${this.seed++}`, ...files],
      colorScheme: null,
    });
    this.running = true;
    this.page = await this.app.firstWindow();
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    await expect(this.button('Dicehall home')).toBeVisible();
    if (await this.page.evaluate(() => screen.availWidth < 1240 || screen.availHeight < 800))
      await this.resize(1240, 800);
    return this.page;
  }

  async quit() {
    if (this.running) await this.app.close();
    this.running = false;
  }

  /** No chance to tidy up. Given the pid, it does not even wait for main to be idle. */
  async kill(pid?: number, signal = 'SIGKILL') {
    const child = this.app.process();
    const exited = new Promise((resolve) => child.once('exit', resolve));
    process.kill(pid ?? (await this.app.evaluate(() => process.pid)), signal);
    await exited;
    this.running = false;
  }

  async restart(how: 'quit' | 'kill' = 'kill') {
    await this[how]();
    return this.launch();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** The lines of a match's log. */
  get log() {
    return this.page.getByRole('log').locator('p');
  }

  get result() {
    return this.page.getByRole('region', { name: 'Result' });
  }

  /** Calls main through the bridge, to set a scene or check one. */
  async call<Name extends CallName>(name: Name, input: CallInput<Name>): Promise<CallOutput<Name>> {
    const result = await this.page.evaluate(`dicehall.call(${JSON.stringify(name)}, ${JSON.stringify(input)})`);
    const { ok, value, error } = result as { ok: boolean; value: CallOutput<Name>; error: { message: string } };
    if (!ok) throw new Error(error.message);
    return value;
  }

  async goTo(...route: (string | number)[]) {
    await this.page.evaluate((hash) => void (location.hash = hash), `#/${route.join('/')}`);
  }

  async prefer(preferences: Partial<Preferences>) {
    await this.call('settings.set', preferences);
    await this.page.reload();
    await expect(this.button('Dicehall home')).toBeVisible();
  }

  /** A screen that is too small for the window has the page's size emulated. The frame's width differs between systems. */
  async resize(width: number, height: number, zoom = 1) {
    const measure = () =>
      this.app.evaluate(({ BrowserWindow }) => {
        const [window] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
        return { outer: window.getSize(), inner: window.getContentSize() };
      });
    await whenRun(
      this.app.evaluate(
        ({ BrowserWindow }, [width, height, zoom]) => {
          const [window] = BrowserWindow.getAllWindows().sort((a, b) => a.id - b.id);
          window.setSize(width, height);
          window.webContents.setZoomFactor(zoom);
        },
        [width, height, zoom],
      ),
    );
    await expect(async () => {
      const { outer, inner } = await measure();
      const page = { width: width - outer[0] + inner[0], height: height - outer[1] + inner[1] };
      if (outer[0] < width || outer[1] < height || this.page.viewportSize()) await this.page.setViewportSize(page);
      const shown = await this.page.evaluate(() => [innerWidth, innerHeight]);
      expect(Math.abs(shown[0] * zoom - page.width) + Math.abs(shown[1] * zoom - page.height)).toBeLessThanOrEqual(4);
    }).toPass({ intervals: [20, 50, 100], timeout: 20_000 });
  }

  /** Writes screenshots/<name>.png. */
  async shoot(name: string) {
    await this.page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    // Playwright's own screenshot ignores the zoom, and Electron's can give an old frame.
    const devtools = await this.page.context().newCDPSession(this.page);
    const { data: png } = await devtools.send('Page.captureScreenshot');
    mkdirSync('screenshots', { recursive: true });
    writeFileSync(path.join('screenshots', `${name}.png`), png, 'base64');
  }

  clickMenu(id: string) {
    return whenRun(
      this.app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id),
    );
  }

  /** Has the native dialogs answer with these paths. */
  answerDialogs(...paths: string[]) {
    return whenRun(
      this.app.evaluate(({ dialog }, paths) => {
        dialog.showOpenDialog = async () => ({ canceled: paths.length === 0, filePaths: paths });
        dialog.showSaveDialog = async () => ({ canceled: paths.length === 0, filePath: paths[0] ?? '' });
      }, paths),
    );
  }

  /** Has the native questions answered with their first button. */
  agreeToQuestions() {
    return whenRun(
      this.app.evaluate(
        ({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false })),
      ),
    );
  }

  async drop(...files: string[]) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 30, data });
  }

  clipboard() {
    return this.app.evaluate(({ clipboard }) => clipboard.readText());
  }

  /** A path in the test's folder, written first if there is content. */
  file(name: string, content?: string | Uint8Array) {
    const file = path.join(this.folder, name);
    if (content !== undefined) writeFileSync(file, content);
    return file;
  }

  takeErrorLog() {
    const file = path.join(this.data, 'errors.log');
    const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
    rmSync(file, { force: true });
    return text;
  }

  async dispose() {
    await this.quit();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export type Tour = (hall: Hall, stop: (name: string) => Promise<void>) => Promise<void>;

/** `hall` is the app at its home screen, with animation and sound off. */
export const test = base.extend<{ hall: Hall; recordNetwork: boolean }, { display: undefined }>({
  display: [
    // Playwright reads a fixture's needs from this pattern.
    async ({ playwright: _playwright }, use) => {
      const close = await openDisplay();
      await use(undefined);
      close();
    },
    { scope: 'worker', auto: true },
  ],
  recordNetwork: [false, { option: true }],
  hall: async ({ recordNetwork }, use) => {
    const hall = new Hall();
    if (recordNetwork) hall.recordNetwork();
    try {
      await hall.launch();
      await hall.prefer({ animation: 'off', sound: false });
      await use(hall);
      expect([...hall.errors, hall.takeErrorLog()].filter(Boolean)).toEqual([]);
    } finally {
      await hall.dispose();
    }
  },
});
