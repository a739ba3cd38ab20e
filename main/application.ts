import path from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { seedsFrom } from './context.ts';
import type { Desktop } from './desktop.ts';
import { dispatcher, type Dispatch } from './ipc/dispatch.ts';
import { openSaves } from './saves.ts';
import type { Services } from './services.ts';
import { logError } from './storage/error-log.ts';
import { watchShape } from './window/appearance.ts';
import { electronDesktop } from './window/electron-desktop.ts';
import { HOME_URL } from './window/pages.ts';

/** A window that is never painted asks for no game, but its pets must still be looked after. */
const LATEST_START_MS = 1000;

export interface Application {
  desktop: Desktop;
  dispatch: Dispatch;
  openFiles(paths: string[]): void;
}

export interface Launch {
  window: BrowserWindow;
  outFolder: string;
  root: string;
  failToStart(error: unknown): void;
}

/** Joins the player's data to the window at once, and the rest of the services when the first call needs them. */
export function startApplication({ window, outFolder, root, failToStart }: Launch): Application {
  const log = (error: unknown): void => logError(root, error);
  const desktop = electronDesktop(window);
  let saves = openSaves(root, desktop);
  let services: Services | undefined;
  let loading: Promise<Services> | undefined;

  async function load(): Promise<Services> {
    const [{ startServices }, { workerAnalyst }] = await Promise.all([
      import('./services.ts'),
      import('./analysis/analyst.ts'),
    ]);
    const analyst = workerAnalyst(path.join(outFolder, 'main', 'worker.js'), log);
    const newSeed = seedsFrom(app.commandLine.getSwitchValue('seed'));
    const start = (): Services => startServices(saves, { desktop, analyst, reopen, now: () => Date.now(), newSeed });
    function reopen(): void {
      services?.stop();
      saves = openSaves(root, desktop);
      services = start();
      void window.loadURL(HOME_URL);
    }
    return (services = start());
  }

  async function started(): Promise<Services> {
    if (!loading) (loading = load()).catch(failToStart);
    return services ?? loading;
  }

  setTimeout(started, LATEST_START_MS);
  watchShape(window, (shape) =>
    saves.data.attempt(() => saves.settings.write({ ...saves.settings.value, window: shape })),
  );
  window.webContents.on('did-navigate', () => services?.tickets.cancelAll());
  app.on('will-quit', () => services?.stop());
  // electron-store's writer takes these over as it loads, and would end the process without `will-quit`.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.removeAllListeners(signal).on(signal, () => app.quit());

  return {
    desktop,
    async dispatch(name, payload) {
      const isEarly = !loading && Object.hasOwn(saves.channels, String(name));
      return isEarly ? dispatcher(saves.channels, log)(name, payload) : (await started()).dispatch(name, payload);
    },
    openFiles: (paths) =>
      void started()
        .then(({ intake }) => intake.openPaths(paths))
        .catch(log),
  };
}
